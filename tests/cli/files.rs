//! `inspect`, `convert`, and other programs' files.

use std::fs;

use serde_json::{Value, json};

use crate::support::{BOARD, Home, samples};

const REPLAY: &str = "Width: 3\nHeight: 1\nMines: 1\nPlayer: \u{202e}Kim\nBoard:\n0*0\nEvents:\n\
    0.5 lc (8 8)\n0.6 lr 1 1 (8 8)\n0.6 number1 1 1\n1.0 lc (40 8)\n1.85 lr (40 8)\nwon\n";

fn inspect(home: &Home, source: &str) -> Value {
    let outcome = home.run(&["inspect", "--json", source], "");
    outcome.answers().pop().unwrap_or_else(|| panic!("{source}: {outcome:?}"))
}

#[test]
fn a_replay_is_played_to_find_its_result_and_its_name_is_only_text() {
    let home = Home::new();
    home.write("game.TXT", REPLAY);
    let found = inspect(&home, "game.TXT");
    let keys = ["format", "width", "height", "mines", "3bv", "rows", "seconds", "won"];
    assert_eq!(
        json!(keys.map(|key| &found[key])),
        json!(["rawvf", 3, 1, 1, 2, [".*."], 1.25, true])
    );
    assert!(home.run(&["inspect", "game.TXT"], "").output.contains("Player: \\u{202e}Kim"));
    assert_eq!(
        home.run(&["play", "--json", "game.TXT"], "board").answers()[0]["start"],
        json!([1, 1])
    );
}

#[test]
fn codes_and_game_ids_are_played_from_the_command_line() {
    let home = Home::new();
    let code = inspect(&home, BOARD)["code"].as_str().unwrap().to_owned();
    for source in [code.as_str(), "4x3:3,0,u802"] {
        assert_eq!(
            home.run(&["play", "--json", source], "mines").answers()[0]["rows"],
            json!(["*...", "....", "..*."])
        );
    }
    for (source, cause) in [
        (&code[..code.len() - 2], "typo"),
        ("sapper3-abc", "newer version"),
        ("9x9n10#12345", "holds no mines"),
        ("4x3:u80", "must be 3"),
    ] {
        let outcome = home.run(&["play", source], "");
        assert!(outcome.status == Some(2) && outcome.errors.contains(cause), "{outcome:?}");
    }
}

#[test]
fn convert_leaves_no_half_file_and_never_harms_its_input() {
    let home = Home::new();
    home.write("board.txt", BOARD);
    home.write("kept.mbf", "kept");
    home.write("wide.txt", format!("*{}", ".".repeat(300)));
    let table = [
        ("board.txt", "./board.txt", 2, "being read"),
        ("board.txt", "board.avf", 2, ".txt, .mine, .mbf or .evf"),
        ("board.txt", "board.evf", 1, "only a board"),
        ("wide.txt", "kept.mbf", 1, "limit of 255"),
        ("board.txt", "missing/board.mbf", 1, "missing/board.mbf"),
    ];
    for (from, to, status, cause) in table {
        let outcome = home.run(&["convert", from, to], "");
        assert!(outcome.status == Some(status) && outcome.errors.contains(cause), "{outcome:?}");
    }
    let read = |name| fs::read(home.0.path().join(name)).unwrap();
    assert_eq!(
        (read("board.txt"), read("kept.mbf"), fs::read_dir(home.0.path()).unwrap().count()),
        (BOARD.into(), b"kept".into(), 3)
    );
    home.run(&["convert", "board.txt", "kept.mbf"], "");
    assert_eq!(read("kept.mbf"), [4, 3, 0, 2, 0, 0, 2, 2]);
}

#[test]
fn inspect_and_convert_take_standard_input_and_keep_a_positions_flags() {
    let home = Home::new();
    let position = "4x3x3\nF100\n.211\n....\n";
    assert_eq!(home.run(&["convert", "-", "-"], position.replace('.', "?")).output, position);
    home.run(&["convert", "-", "kept.mine"], position);
    assert_eq!(inspect(&home, "kept.mine")["rows"], json!(["F100", ".211", "...."]));

    let binary = &home.run(&["inspect", "--json", "-"], [4, 3, 0, 2, 0, 0, 2, 2]).answers()[0];
    assert_eq!(json!([binary["format"], binary["3bv"]]), json!(["mbf", 3]));
    assert_eq!(inspect(&home, "F1/11")["mines"], Value::Null);
    let no_total = home.run(&["convert", "F1/11", "a.mine"], "");
    assert!(no_total.errors.contains("number of mines is not given"), "{no_total:?}");
}

#[test]
fn convert_keeps_the_open_cells_of_a_layout_in_a_mine_file() {
    let home = Home::new();
    home.write("seen.mine", "4x3x2\nM100\nH211\nHHMH\n");
    home.run(&["convert", "seen.mine", "copy.mine"], "");
    assert_eq!(inspect(&home, "copy.mine")["rows"], json!(["*...", "....", "..*."]));
    let analysis = |name| home.run(&["analyze", "--json", name], "").answers();
    assert_eq!(analysis("copy.mine"), analysis("seen.mine"));
}

#[test]
fn a_cut_or_misnamed_file_gets_its_format_and_its_fault() {
    let home = Home::new();
    let table: [(&str, &[u8], &str); 5] = [
        ("a.MBF", &[4, 3, 0, 2, 0, 0, 2], "no valid MBF: it is cut short after byte 7"),
        ("b.mbf", &[4, 3, 0, 2, 0, 0, 4, 0], "row 1, column 5 is off the board"),
        ("c.avf", &[4, 3, 0, 2, 0, 0, 2, 2], "its name says AVF, but it holds MBF"),
        ("d.rmv", b"", "no valid RMV"),
        ("e.mine", b"3x2x1\nHHH\nHH\n", "line 3 is not a row of width 3"),
    ];
    for (name, bytes, cause) in table {
        home.write(name, bytes);
        let outcome = home.run(&["inspect", name], "");
        assert!(outcome.status == Some(1) && outcome.errors.contains(cause), "{outcome:?}");
    }
}

#[test]
fn every_sample_gives_its_values_and_each_replay_gives_them_again_from_evf() {
    let Some(folder) = samples() else { return };
    let home = Home::new();
    let table = |name| fs::read_to_string(folder.join(name)).unwrap();
    let shown = |found: &Value, keys: &[&str]| -> Vec<String> {
        let show = |value: &Value| match value {
            Value::Null => "-".to_owned(),
            Value::Bool(won) => if *won { "yes" } else { "no" }.to_owned(),
            number if number.is_f64() => format!("{:.3}", number.as_f64().unwrap()),
            other => other.to_string(),
        };
        keys.iter().map(|&key| show(&found[key])).collect()
    };
    let keys = ["width", "height", "mines", "3bv", "seconds", "won"];
    for line in table("expected.tsv").lines().skip(1) {
        let fields: Vec<&str> = line.split('\t').collect();
        let path = folder.join(fields[0]).to_string_lossy().into_owned();
        assert_eq!(shown(&inspect(&home, &path), &keys), fields[2..8], "{path}");
        if fields[7] != "-" {
            assert_eq!(home.run(&["convert", &path, "trip.evf"], "").status, Some(0));
            assert_eq!(
                shown(&inspect(&home, "trip.evf"), &keys),
                fields[2..8],
                "{path} through EVF"
            );
        }
    }
    for line in table("tatham-ids.tsv").lines().skip(1) {
        let fields: Vec<&str> = line.split('\t').collect();
        let found = inspect(&home, fields[0]);
        assert_eq!(
            (shown(&found, &keys[..4]), &found),
            (
                fields[1..5].iter().map(|&field| field.to_owned()).collect(),
                &inspect(&home, fields[6])
            )
        );
    }
}
