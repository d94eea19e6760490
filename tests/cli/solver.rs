//! `analyze`, `autoplay`, `--no-guess`, and the solver in `play`.

use std::fs;

use serde_json::{Value, json};

use crate::support::{BOARD, Home, samples};
use crate::terminal::Terminal;

const POSITION: &str = "4x3x2/F100/.211/....";

#[test]
fn analyze_gives_odds_proofs_and_the_best_cell() {
    let expected = concat!(
        r#"{"exact":true,"odds":[[0.5,null,null,null],[0.5,null,null,null],[0.0,0.0,1.0,0.0]],"#,
        r#""safe":[[3,1],[3,2],[3,4]],"mined":[[3,3]],"best":[3,1]}"#,
        "\n"
    );
    let home = Home::new();
    home.write("position.txt", "f 1 0 0\r\nh 2 1 1\r\n? # . .\r\n");
    assert_eq!(home.run(&["analyze", "--json", "-"], POSITION).output, expected);
    assert_eq!(
        home.run(&["analyze", "--json", "--mines", "2", "position.txt"], "").output,
        expected
    );
    let drawn = home.run(&["analyze", POSITION], "").output;
    assert!(
        drawn.contains("50%") && drawn.contains("[0%]") && drawn.contains("is row 3, column 2"),
        "{drawn}"
    );
}

#[test]
fn analyze_gives_the_chance_to_win_only_after_a_search_to_the_end() {
    let home = Home::new();
    let mut batch = home.converse(&["analyze", "--batch"]);
    let answer = batch.ask("3x3x2/.../.../...");
    assert_eq!(answer["best"], json!([1, 2]));
    assert_eq!(answer["endgame"], json!({ "wins": 24, "layouts": 36, "win_chance": 2.0 / 3.0 }));
    assert_eq!(batch.ask(&format!("9x9x10{}", "/.........".repeat(9))).get("endgame"), None);

    let drawn = home.run(&["analyze", "3x3x2/.../.../..."], "").output;
    assert!(drawn.contains("the best play wins 24 of the 36 possible layouts"), "{drawn}");
}

#[test]
fn a_batch_answers_each_line_at_once_and_goes_on_after_a_bad_one() {
    let home = Home::new();
    let mut batch = home.converse(&["analyze", "--batch"]);
    let table = [
        ("3x1x1/2..", "the 2 in row 1, column 1 cannot be met"),
        ("3x1x2/0..", "mine total of 2"),
        ("_1./_1./_1.", "may be empty or closed"),
        (BOARD, "layout"),
    ];
    for (line, cause) in table {
        assert!(batch.ask(line)["error"].as_str().unwrap().contains(cause), "{line}");
        let alone = home.run(&["analyze"], line);
        assert!(alone.status == Some(1) && alone.errors.contains(cause), "{alone:?}");
    }
    assert_eq!(batch.ask("2x1x1/1.")["best"], Value::Null);
    assert_eq!(home.run(&["analyze", "--mines", "12", POSITION], "").status, Some(2));
}

#[test]
fn the_sample_positions_come_out_exact() {
    let Some(folder) = samples() else { return };
    let files = fs::read_dir(folder.join("positions")).unwrap();
    let paths: Vec<_> = files
        .map(|file| file.unwrap().path())
        .filter(|path| path.extension().unwrap() == "odds")
        .collect();
    assert!(!paths.is_empty());
    for path in paths {
        let answer = &Home::new()
            .run(&["analyze", "--json"], fs::read(path.with_extension("txt")).unwrap())
            .answers()[0];
        assert_eq!(answer["exact"], true);
        for (row, line) in fs::read_to_string(&path).unwrap().lines().enumerate() {
            for (column, expected) in line.split_whitespace().enumerate() {
                let found = answer["odds"][row][column].as_f64().unwrap_or(-1.0);
                assert!(
                    (found - expected.parse().unwrap_or(-1.0)).abs() < 1e-9,
                    "{path:?} {row} {column}"
                );
            }
        }
    }
}

#[test]
fn autoplay_gives_one_result_whatever_the_threads_and_plays_as_finish_does() {
    let home = Home::new();
    let board = ["--size", "9x9", "--mines", "18", "--first-click", "safe", "--seed", "4"];
    let result = |flags: &[&str]| {
        let report = home
            .run(&[&["autoplay", "--json", "--games", "30"], &board[..], flags].concat(), "")
            .answers()
            .remove(0);
        (report["wins"].as_u64().unwrap(), report["guesses"].as_u64().unwrap())
    };
    let (wins, guesses) = result(&["--threads", "1"]);
    assert!((5..25).contains(&wins) && guesses > 30);
    assert_eq!([result(&["--threads", "3"]), result(&["--watch"])], [(wins, guesses); 2]);

    let finished =
        home.run(&[&["play", "--json"], &board[..]].concat(), "finish\nnew\n".repeat(30)).answers();
    assert_eq!(finished.iter().filter(|answer| answer["status"] == "won").count() as u64, wins);
    assert_eq!(
        finished.iter().filter(|answer| answer["lost_guess"].is_f64()).count() as u64,
        30 - wins
    );
}

#[test]
fn no_guess_boards_are_won_without_a_guess_and_are_the_same_in_play() {
    let home = Home::new();
    let board = ["--no-guess", "--size", "9x9", "--mines", "35", "--seed", "2"];
    let report = &home
        .run(&[&["autoplay", "--json", "--games", "20"], &board[..]].concat(), "")
        .answers()[0];
    assert_eq!((&report["wins"], &report["guesses"]), (&json!(20), &json!(0)));

    let layout = home.run(&[&["generate", "--start", "5,5"], &board[..]].concat(), "").output;
    let shown = &home
        .run(&[&["play", "--json", "--show-mines"], &board[..]].concat(), "board")
        .answers()[0];
    assert_eq!(shown["rows"], json!(layout.lines().skip(1).collect::<Vec<_>>()));
}

#[test]
fn a_command_exits_with_1_when_there_is_no_no_guess_board() {
    for command in
        [&["generate", "--start", "2,2"][..], &["autoplay"], &["play"], &["play", "--show-mines"]]
    {
        let outcome = Home::new()
            .run(&[command, &["--no-guess", "--size", "4x4", "--mines", "8"]].concat(), "open 2 2");
        assert!(
            outcome.status == Some(1)
                && outcome.output.is_empty()
                && outcome.errors.contains("room for 7"),
            "{outcome:?}"
        );
    }
}

#[test]
fn a_piped_hint_names_its_cell_its_numbers_and_its_reason() {
    let answers = Home::new()
        .run(&["play", "--json", ".*..."], "open 1 1\nopen 1 3\nflag 1 2\nhint\nfinish\nhint")
        .answers();
    let reason = "This 1 already touches its mine, so the marked cell is safe.";
    assert_eq!(
        answers[3]["hint"],
        json!({
            "cell": [1, 4], "kind": "safe", "odds": 0.0, "because": [[1, 3], [1, 1]], "reason": reason,
            "pattern": "done", "known": [[1, 2]], "suppose": false,
            "steps": [{
                "numbers": [[1, 3]], "uses": [], "total": false, "cells": [[1, 4]], "mines": [0, 0],
                "text": "The 1 in row 1, column 3 already touches its mine. So its other cell is safe. See row 1, column 4.",
            }],
        })
    );
    assert_eq!(answers[3]["rows"], answers[2]["rows"]);
    assert_eq!((&answers[4]["status"], &answers[5]["hint"]), (&json!("won"), &Value::Null));
}

#[test]
fn the_terminal_game_has_odds_hints_and_auto_play() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, &["play", BOARD], &[]);
    terminal.wait_for("q quit");
    terminal.send("\x1b[A\x1b[F o");
    terminal.wait_for("00 00 ## 00");
    terminal.send("h");
    terminal.wait_for("1-1 Pattern · Where to look");
    terminal.send("h");
    terminal.wait_for("The circled 1 has its mine in the two shaded");
    terminal.send("h");
    terminal.wait_for("o\u{a0}safe\u{a0}cell");
    terminal.send("a");
    terminal.wait_for("Auto-play won");
}

#[test]
fn the_terminal_game_asks_what_to_play_when_there_is_no_no_guess_board() {
    let home = Home::new();
    let mut terminal =
        Terminal::start(&home, &["play", "--no-guess", "--size", "9x9", "--mines", "73"], &[]);
    terminal.wait_for("q quit");
    terminal.send(" ");
    terminal.wait_for("ordinary");
    terminal.send("l");
    terminal.wait_for("32 mines left");
    terminal.wait_for("[ ]");
    terminal.send("+++ay");
    terminal.wait_for("Esc to stop");
    terminal.send("++");
    terminal.wait_for("Auto-play won");
}
