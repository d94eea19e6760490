//! Hexagons and the wrapped board, in every command and in the terminal.

use std::fs;

use serde_json::{Value, json};

use crate::support::{CONFIG, Home};
use crate::terminal::Terminal;

/// The same mines in each shape.
const SQUARE: &str = "5x4x2/*..../...../...../...*.";
const HEX: &str = "5x4x2-hex/*..../...../...../...*.";
const WRAPPED: &str = "5x4x2-wrapped/*..../...../...../...*.";
const SHAPES: [&str; 2] = ["hex", "wrapped"];

fn answer(home: &Home, arguments: &[&str], input: &str) -> Value {
    let outcome = home.run(arguments, input);
    assert_eq!((outcome.status, &outcome.errors[..]), (Some(0), ""), "{arguments:?} {input}");
    outcome.answers().pop().expect("an answer")
}

#[test]
fn the_same_mines_give_each_shape_its_own_numbers() {
    for (board, shape, rows) in [
        (SQUARE, Value::Null, ["F1000", "11000", "00111", "001F1"]),
        (HEX, json!("hex"), ["F1000", "10000", "00011", "001F1"]),
        (WRAPPED, json!("wrapped"), ["F1112", "11001", "00111", "111F2"]),
    ] {
        let home = Home::new();
        let cells = (1..=4).flat_map(|row| (1..=5).map(move |column| (row, column)));
        let opens = cells.map(|(r, c)| format!("open {r} {c}\n"));
        let input = format!("flag 1 1\nflag 4 4\n{}", opens.collect::<String>());
        let last = answer(&home, &["play", "--json", board], &input);
        assert_eq!((&last["shape"], &last["rows"]), (&shape, &json!(rows)), "{board}");
    }
}

#[test]
fn a_board_keeps_its_shape_as_text_as_json_and_as_a_code() {
    let home = Home::new();
    for shape in SHAPES {
        let flags = ["generate", "--shape", shape, "--no-guess", "--start", "2,2", "--seed", "1"];
        let text = home.run(&flags, "").output;
        assert!(text.lines().next().unwrap().ends_with(&format!("-{shape}")), "{text}");
        let made = answer(&home, &[&flags[..], &["--json"]].concat(), "");
        let code = made["code"].as_str().unwrap();
        for source in [&text, &made.to_string(), code] {
            let read = answer(&home, &["inspect", "--json", "-"], source);
            assert_eq!(json!([read["shape"], read["rows"]]), json!([shape, made["rows"]]));
        }
        assert_eq!(home.run(&["convert", code, "-"], "").output, text);
        let end = answer(&home, &["play", "--json", code], "open 2 2\nfinish\n");
        assert_eq!(end["status"], "won");
    }
}

#[test]
fn a_header_names_its_shape_in_any_spelling_and_a_doubt_is_refused() {
    let home = Home::new();
    let rows = "\n*....\n.....\n.....\n...*.\n";
    for header in [
        "5x4x2-hex",
        "5 × 4 × 2 HEX",
        "5x4x2 (hex)",
        "Shape: Hex",
        "shape: hex\n5x4x2",
        "2 mines, shape:\u{a0}hex",
    ] {
        let read = answer(&home, &["inspect", "--json", "-"], &format!("{header}{rows}"));
        assert_eq!(read["shape"], "hex", "{header}");
    }
    for (text, cause) in [
        (format!("5x4x2-hexx{rows}"), "square, hex, wrapped"),
        (format!("shape: wrapped\n5x4x2-hex{rows}"), "second shape"),
        (format!("cut: top\nshape: hex{rows}"), "cut sides"),
        ("2x2x1-wrapped/*./..".into(), "at least 3"),
        (". 1 0 0\n . 1 0 0\n. . 1 0\n".into(), "shape: hex"),
    ] {
        let outcome = home.run(&["inspect", "-"], text);
        assert!(outcome.status == Some(1) && outcome.errors.contains(cause), "{outcome:?}");
    }
}

#[test]
fn analyze_reads_a_game_back_in_its_shape() {
    let home = Home::new();
    for (board, shape) in [HEX, WRAPPED].into_iter().zip(SHAPES) {
        let odds = answer(&home, &["play", "--json", board], "open 2 1\nodds\n");
        for flags in [&[][..], &["--json"], &["--plain"]] {
            let played = home.run(&[&["play", board], flags].concat(), "open 2 1\n").output;
            let read = answer(&home, &["analyze", "--json"], &played);
            assert_eq!(json!([read["shape"], read["odds"]]), json!([shape, odds["odds"]]));
        }
    }
}

#[test]
fn what_has_only_squares_refuses_by_name() {
    let home = Home::new();
    for (arguments, status, cause) in [
        (&["convert", HEX, "a.mine"][..], 1, "“hex”"),
        (&["convert", WRAPPED, "a.mbf"], 1, "“wrapped”"),
        (&["play", "--daily", "today", "--shape", "hex"], 2, "daily board"),
        (&["--view", "lawn", "--shape", "hex"], 2, "the lawn"),
        (&["play", "--size", "2x9", "--shape", "wrapped"], 2, "at least 3"),
        (&["autoplay", "--shape", "round"], 2, "square, hex, wrapped"),
    ] {
        let outcome = home.run(arguments, "");
        assert!(outcome.status == Some(status) && outcome.errors.contains(cause), "{outcome:?}");
    }
    assert_eq!(fs::read_dir(home.0.path()).unwrap().count(), 0);
}

#[test]
fn the_setting_gives_the_shape_unless_a_flag_or_the_daily_board_does() {
    let home = Home::new();
    home.write_settings("shape = \"hex\"");
    for (flags, shape) in [
        (&[][..], json!("hex")),
        (&["--level", "expert"], json!("hex")),
        (&["--size", "5x5"], json!("hex")),
        (&["--shape", "wrapped"], json!("wrapped")),
        (&["--shape", "square"], Value::Null),
        (&["--daily", "2027-03-01"], Value::Null),
    ] {
        let play = [&["play", "--json"][..], &CONFIG, flags].concat();
        assert_eq!(answer(&home, &play, "board\n")["shape"], shape, "{flags:?}");
    }
    home.write_settings("width = 2\nshape = \"wrapped\"");
    let outcome = home.run(&["play", "--json", CONFIG[0], CONFIG[1]], "board\n");
    assert!(outcome.errors.contains("line 2") && outcome.errors.contains("at least 3"));
    assert_eq!(outcome.answers()[0]["rows"][0], "..");
}

#[test]
fn a_game_is_resumed_and_undone_in_its_shape() {
    for board in [HEX, WRAPPED] {
        let home = Home::new();
        let played = home.run(&["play", "--json", board], "open 2 1\nopen 3 4\n").answers();
        let resumed = home.run(&["play", "--json", "--resume"], "board\nundo\n").answers();
        assert_eq!([&resumed[0], &resumed[1]], [&played[1], &played[0]]);
    }
}

#[test]
fn each_shape_has_its_own_statistics_and_its_losses_get_a_verdict() {
    let home = Home::new();
    for board in [SQUARE, HEX, HEX, WRAPPED] {
        home.run(&["play", "--plain", "--guesses", "luck", board], "open 2 1\nopen 1 1\n");
    }
    let all = answer(&home, &["stats", "--json"], "");
    let boards = all["boards"].as_array().unwrap().iter();
    let counts: Value = boards.map(|board| json!([board["shape"], board["games"]])).collect();
    assert_eq!(counts, json!([["wrapped", 1], ["hex", 2], ["square", 1]]));
    let verdicts = all["verdicts"].as_object().unwrap().values();
    assert_eq!(verdicts.filter_map(Value::as_u64).sum::<u64>(), 4);

    let exported = home.run(&["stats", "--export", "out"], "");
    assert!(exported.output.contains("(Hexagons)"), "{exported:?}");
    assert!(
        ["“hex”", "“wrapped”", "Exported 1 game"].iter().all(|part| exported.errors.contains(part))
    );
}

#[test]
fn hexagons_are_staggered_and_a_pressed_number_marks_its_six_neighbours() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, &[HEX]);
    let (top, left) = terminal.wait_for("╭");
    // The middle of the second row's first cell, which lies half a cell to the right.
    let click = format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", left + 5, top + 3);
    terminal.send(&click);
    terminal.wait_for("│  [1]  ·   ·");
    terminal.send(" ");
    terminal.wait_for("│ ·'  ·'  ·   ·");
    terminal.wait_for("│  [1]  ·'  ·");
    terminal.send("f");
    terminal.wait_until_gone("·'");

    let read = answer(&home, &["inspect", "--json", "-"], &terminal.contents());
    assert_eq!(json!([read["shape"], read["rows"][1]]), json!(["hex", "1...."]));
}

#[test]
fn a_wrapped_board_shows_its_far_sides_and_goes_round() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, &[WRAPPED]);
    // Left from the first cell of the row is the last, which has a copy before the first.
    terminal.send("\x1b[H\x1b[Df");
    terminal.wait_for("╎ F  ·  ·  ·  · [F] · ╎");
    terminal.send("\x1b[1;2C\x1b[1;2C");
    terminal.wait_for("╎ ·  · [F] ·  ·  ·  · ╎");

    let read = answer(&home, &["inspect", "--json", "-"], &terminal.contents());
    assert_eq!(json!([read["shape"], read["rows"][2]]), json!(["wrapped", ".F..."]));
}

#[test]
fn a_large_wrapped_board_scrolls_round_with_the_cursor() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, &["--size", "200x100", "--shape", "wrapped"]);
    terminal.send("\x1b[Ff\x1b[C\x1b[Cf");
    terminal.wait_for("Row 51, column 2");
    terminal.wait_for("F · F");
}

#[test]
fn a_key_changes_the_shape_which_a_level_keeps_and_the_file_saves() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, &[]);
    terminal.send("42");
    terminal.wait_for("Intermediate (Hexagons)");
    terminal.send("q");
    terminal.assert_ends_in_order();
    assert!(fs::read_to_string(home.settings()).unwrap().contains("shape = \"hex\""));
}
