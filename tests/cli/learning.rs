//! `sapper puzzle`, `sapper lesson`, and the path and practice in the terminal game.

use rusqlite::Connection;
use serde_json::Value;

use crate::support::{BOARD, Home};
use crate::terminal::Terminal;

#[test]
fn analyze_agrees_with_each_puzzle_and_a_seed_repeats_them() {
    let home = Home::new();
    let arguments = ["puzzle", "--count", "30", "--seed", "5", "--json"];
    let outcome = home.run(&arguments, "");
    assert_eq!((outcome.status, &outcome.errors[..]), (Some(0), ""));
    assert_eq!(home.run(&arguments, "").output, outcome.output);
    let puzzles = outcome.answers();
    let position = |puzzle: &Value| puzzle["position"].as_str().unwrap().to_owned();
    let positions: Vec<String> = puzzles.iter().map(position).collect();
    let analyses = home.run(&["analyze", "--batch"], positions.join("\n")).answers();
    assert_eq!(analyses.len(), 30);

    for (puzzle, analysis) in puzzles.iter().zip(&analyses) {
        assert_eq!(puzzle["safe"], analysis["safe"], "{puzzle}");
        let [mined, proved] = [puzzle, analysis].map(|object| object["mined"].as_array().unwrap());
        assert!(mined.iter().all(|mine| proved.contains(mine)), "{puzzle}");
        assert_eq!(mined.len() + position(puzzle).matches('F').count(), proved.len(), "{puzzle}");
        assert!((400..2200).contains(&puzzle["rating"].as_u64().unwrap()), "{puzzle}");
    }
    assert!(puzzles.iter().any(|puzzle| puzzle["pattern"] != puzzles[0]["pattern"]));
    assert!(!home.history().exists() && !home.settings().exists());
}

#[test]
fn a_worksheet_has_the_same_puzzles_with_the_answers_at_its_end() {
    let home = Home::new();
    let arguments = ["puzzle", "--pattern", "1-2-1", "--count", "3", "--seed", "1"];
    let sheet = home.run(&arguments, "").output;
    let (questions, answers) = sheet.split_once("Answers").unwrap();
    let count = |text: &str, sign: char| -> usize {
        let rows = text.lines().filter(|line| line.starts_with('|'));
        rows.map(|row| row.matches(sign).count()).sum()
    };
    let puzzles = home.run(&[&arguments[..], &["--json"]].concat(), "").answers();
    assert!(puzzles.iter().all(|puzzle| puzzle["pattern"] == "1-2-1"));
    for (key, sign) in [("safe", 's'), ("mined", 'M')] {
        let cells = puzzles.iter().map(|puzzle| puzzle[key].as_array().unwrap().len()).sum();
        assert_eq!((count(questions, sign), count(answers, sign)), (0, cells));
    }
    assert!(questions.contains("Puzzle 3") && answers.contains("Puzzle 3"));
}

#[test]
fn a_wrong_argument_is_named_with_what_is_allowed() {
    for (flag, value, allowed) in [
        ("--pattern", "1-3", "one of: full, done, 1-1"),
        ("--count", "0", "from 1 to 10000"),
        ("--seed", "-1", "from 0 to"),
        ("--rating", "high", "from 0 to 3000"),
    ] {
        let outcome = Home::new().run(&["puzzle", flag, value], "");
        assert_eq!((outcome.status, &outcome.output[..]), (Some(2), ""));
        let is_named = outcome.errors.contains(&format!("{flag} is “{value}”"));
        assert!(is_named && outcome.errors.contains(allowed), "{}", outcome.errors);
    }
}

#[test]
fn the_manuals_lesson_passes_the_check_and_a_false_claim_does_not() {
    let manual = include_str!("../../docs/teaching.md");
    let lesson = manual.split("```toml").nth(1).unwrap().split("```").next().unwrap();
    let home = Home::new();
    home.write("good.toml", lesson);
    let outcome = home.run(&["lesson", "good.toml"], "");
    assert_eq!((outcome.status, &outcome.errors[..]), (Some(0), ""));
    assert!(outcome.output.contains("2. [mark] "), "{}", outcome.output);

    home.write("bad.toml", lesson.replace("* . s * .", "* s s * ."));
    let outcome = home.run(&["lesson", "bad.toml"], "");
    let error =
        "sapper: bad.toml: page 1: row 2, column 2: nothing proves that this cell is safe\n";
    assert_eq!((outcome.status, &outcome.errors[..]), (Some(1), error));
}

#[test]
fn the_terminal_plays_puzzles_while_the_game_waits() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, &[BOARD]);
    terminal.send("\x1b[A\x1b[C z");
    terminal.wait_for("Your rating: 900");
    terminal.wait_for("to mark");
    terminal.send("a");
    terminal.wait_for("The puzzle is rated");
    terminal.wait_for("(−");
    terminal.send("z");
    terminal.wait_until_gone("(−");
    terminal.send("h");
    terminal.wait_for("(−");
    terminal.send("\x1b");
    terminal.wait_for("Paused");

    let database = Connection::open(home.history()).unwrap();
    let sql = "SELECT count(*) FROM puzzles WHERE NOT is_solved";
    assert_eq!(database.query_one(sql, [], |row| row.get(0)), Ok(2));
}

#[test]
fn the_terminal_invites_to_the_path_and_runs_against_the_clock() {
    let home = Home::new();
    home.write(".local/state/sapper/fair-offered", "");
    let mut terminal = Terminal::play(&home, &[]);
    terminal.wait_for("New to Minesweeper? · Press k");
    terminal.send("k ");
    terminal.wait_for("Well done");
    terminal.send("\rbt");
    terminal.wait_for("to skip this chapter");
    terminal.send("\x1b");
    terminal.wait_until_gone("to skip this chapter");
    terminal.wait_for("New to Minesweeper?");
    terminal.send("\x1b");
    terminal.wait_until_gone("New to Minesweeper?");
    terminal.send("x");
    terminal.wait_for("Score: 0");
    terminal.wait_for("2:5");
}

#[test]
fn the_line_game_speaks_the_path_and_a_script_has_none() {
    let home = Home::new();
    let lines = "learn\ntest\nopen 1 1\nclose\nlearn\nopen 5 5\nnext\nnext\n";
    let outcome = home.run(&["play", "--plain"], lines);
    assert_eq!(outcome.errors, "");
    for said in
        ["to skip this chapter", "Well done", "Circled: Row 4, column 3", "Type: back, next"]
    {
        assert!(outcome.output.contains(said), "{said}: {}", outcome.output);
    }
    assert!(home.run(&["play"], "learn\n").errors.contains("is not a command"));
}

#[test]
fn a_worksheet_is_written_as_a_pdf_with_pages_for_the_answers() {
    let home = Home::new();
    let outcome = home.run(&["puzzle", "--output", "sheet.png"], "");
    assert_eq!(outcome.status, Some(2));
    assert!(outcome.errors.contains("must end in .pdf"), "{}", outcome.errors);

    let sheet = home.settings().with_file_name("sheet.pdf");
    home.write_settings("");
    let arguments = ["puzzle", "--count", "7", "--output", sheet.to_str().unwrap()];
    let outcome = home.run(&arguments, "");
    if outcome.errors.contains("no installed font") {
        eprintln!("skipped: this machine has no font");
        return;
    }
    assert_eq!((outcome.status, &outcome.output[..], &outcome.errors[..]), (Some(0), "", ""));
    let pdf = String::from_utf8_lossy(&std::fs::read(sheet).unwrap()).into_owned();
    assert!(pdf.starts_with("%PDF-") && pdf.contains("/Count 4"));
}
