//! The settings file, as `play` reads it.

use std::fs;

use serde_json::json;

use crate::support::{CONFIG, Home, Outcome, shape};

fn first_board(home: &Home, flags: &[&str]) -> Outcome {
    let config = if flags.contains(&"--config") { &[][..] } else { &CONFIG };
    home.run(&[&["play", "--json"], config, flags].concat(), "board")
}

#[test]
fn the_first_start_writes_a_comment_on_each_key() {
    let home = Home::new();
    let outcome = home.run(&["play", "--plain", "--level", "expert"], "board");
    assert!(outcome.output.contains("mines left: 99"), "{outcome:?}");
    let text = fs::read_to_string(home.settings()).unwrap();
    let lines: Vec<&str> = text.lines().collect();
    for key in [
        "width = 9",
        "height = 9",
        "mines = 10",
        "first-click = \"opening\"",
        "no-guess = false",
        "guesses = \"fair\"",
        "new-game-key = \"none\"",
        "win-rule = \"auto\"",
        "question-marks = false",
        "end-dialog = true",
        "show-mines = false",
    ] {
        let place = lines.iter().position(|&line| line == key).expect(key);
        assert!(lines[place - 1].starts_with("# "), "{key}");
    }
    assert_eq!(first_board(&home, &[]).errors, "");
}

#[test]
fn the_first_format_still_opens_whole() {
    let home = Home::new();
    home.write_settings(include_bytes!("../fixtures/settings-1.toml"));
    let outcome =
        home.run(&["play", "--json", CONFIG[0], CONFIG[1]], "open 1 2\nflag 1 1\nflag 1 1\nmines");
    assert_eq!(outcome.errors, "");
    let answers = outcome.answers();
    assert_eq!(answers[0], json!({"status": "playing", "mines_left": 2, "rows": ["*2*"]}));
    assert_eq!(answers[3]["rows"], json!(["?2."]));
}

#[test]
fn keys_and_words_are_read_however_they_are_saved() {
    let text = "\u{feff}WIDTH = 5\r\nHeight = \"4\"\r\nmines = 3\r\nFirst_Click = 'SAFE'\r\nview = \"Grid\"\r\n";
    for bytes in [text.into(), text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<u8>>()]
    {
        let home = Home::new();
        home.write_settings(bytes);
        let outcome = first_board(&home, &[]);
        assert_eq!((shape(&outcome.answers()[0]), outcome.errors.as_str()), ((5, 4, 3), ""));
    }
}

#[test]
fn a_fault_is_named_with_its_line_and_the_other_keys_apply() {
    let home = Home::new();
    home.write_settings("width = 12\nheight = -6\n\ncolour = 1\nwin-rule = \"luck\"\n");
    let outcome = first_board(&home, &[]);
    assert_eq!(shape(&outcome.answers()[0]), (12, 9, 10));
    let faults = [
        "line 2: height is “-6”",
        "line 4: “colour” is not a setting",
        "line 5: win-rule is “luck”",
    ];
    assert_eq!(outcome.errors.lines().count(), faults.len());
    for (line, fault) in outcome.errors.lines().zip(faults) {
        assert!(line.contains(&format!("settings.toml, {fault}")), "{line}");
    }
}

#[test]
fn a_file_that_is_not_toml_gives_the_defaults_and_is_left_alone() {
    let (home, text) = (Home::new(), "width = 12\nheight: 12\n");
    home.write("mine.toml", text);
    let outcome = first_board(&home, &["--config", "mine.toml"]);
    assert_eq!(shape(&outcome.answers()[0]), (9, 9, 10));
    assert!(outcome.errors.contains("mine.toml, line 2"), "{outcome:?}");
    assert_eq!(fs::read_to_string(home.0.path().join("mine.toml")).unwrap(), text);
}

#[test]
fn a_folder_that_cannot_be_written_costs_one_warning() {
    let home = Home::new();
    home.write(".config", "a file in the folder's place");
    for flags in [&[][..], &["--config", "missing/settings.toml"]] {
        let outcome = home.run(&[&["play", "--plain"], flags].concat(), "board");
        assert_eq!(outcome.status, Some(0));
        assert!(outcome.output.starts_with(&".........\n".repeat(9)), "{outcome:?}");
        assert!(
            outcome.errors.contains("not saved") && outcome.errors.lines().count() == 1,
            "{outcome:?}"
        );
    }
}

#[test]
fn an_edit_takes_effect_while_the_game_runs_and_then_wins_over_a_flag() {
    let home = Home::new();
    home.write_settings("");
    let mut game = home.converse(&["play", "--json", CONFIG[0], CONFIG[1], "--level", "expert"]);
    assert_eq!(shape(&game.ask("board")), (30, 16, 99));
    home.write_settings("question-marks = true");
    assert_eq!(shape(&game.ask("board")), (30, 16, 99));
    home.write_settings("width = 20\nheight = 20\nmines = 90");
    assert_eq!(shape(&game.ask("open 1 1")), (20, 20, 90));
    home.write_settings("width = 5");
    assert_eq!(shape(&game.ask("board")), (20, 20, 90));
    assert_eq!(shape(&game.ask("new")), (5, 9, 10));
}

#[test]
fn automatic_moves_are_made_in_a_piped_game_and_undone_with_their_move() {
    let home = Home::new();
    home.write_settings(b"auto-flag = true");
    let answers = home
        .run(&["play", "--json", CONFIG[0], CONFIG[1], "*.*./..../..../...."], "open 4 4\nundo")
        .answers();
    assert_eq!(answers[0]["rows"], json!(["....", "1211", "0000", "0000"]));
    let answers = home
        .run(&["play", "--json", CONFIG[0], CONFIG[1], ".*../..../..../...."], "open 4 4\nundo")
        .answers();
    assert_eq!(answers[0]["rows"], json!([".F10", "1110", "0000", "0000"]));
    assert_eq!(answers[1]["rows"], json!(["....", "....", "....", "...."]));
}

#[test]
fn a_script_names_a_missing_file_and_writes_none() {
    let home = Home::new();
    home.write_settings("");
    fs::remove_file(home.settings()).unwrap();
    let outcome = first_board(&home, &[]);
    assert_eq!(shape(&outcome.answers()[0]), (9, 9, 10));
    assert!(outcome.errors.contains("there is no such file"), "{outcome:?}");
    assert!(!home.settings().exists());
}
