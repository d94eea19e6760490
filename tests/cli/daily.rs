//! A daily board sets a record only while no other game has shown its mines.

use rusqlite::Connection;

use crate::import::column;
use crate::support::Home;
use crate::terminal::Terminal;

const DAY: [&str; 2] = ["--daily", "2027-03-01"];
const PIPED: [&str; 4] = ["play", "--json", DAY[0], DAY[1]];

/// The first try, with the marked cell open.
fn begin(home: &Home) -> Terminal {
    let mut terminal = Terminal::play(home, &DAY);
    // Pausing waits for the click to be taken.
    terminal.send(" p");
    terminal.wait_for("Paused");
    terminal.send("p");
    terminal.wait_until_gone("Paused");
    terminal
}

/// Opens every safe cell, and returns whether that was a record.
fn win(home: &Home, mut terminal: Terminal) -> bool {
    let mines = Home::new().run(&PIPED, "mines\n").answers().remove(0);
    let rows = mines["rows"].as_array().expect("rows");
    let mut keys = "\x1b[A".repeat(rows.len());
    for row in rows {
        keys += "\x1b[H";
        for cell in row.as_str().expect("a row").chars() {
            keys += if cell == '*' { "\x1b[C" } else { " \x1b[C" };
        }
        keys += "\x1b[B";
    }
    terminal.send(&keys);
    terminal.wait_for("You won");
    let has_rank = terminal.contents().contains("Rank 1");
    let games = home.run(&["stats", "--csv"], "");
    assert_eq!(column(&games, "result"), ["won"]);
    assert_eq!(column(&games, "assisted"), [(!has_rank).to_string()]);
    has_rank
}

fn lock(home: &Home) -> Connection {
    let other_program = Connection::open(home.history()).expect("a database");
    other_program.execute_batch("BEGIN IMMEDIATE").expect("the lock");
    other_program
}

#[test]
fn a_second_game_costs_the_record_once_it_shows_more_than_the_start() {
    for (commands, is_record) in [
        ("board\nflag 1 1\n", true),
        ("open 5 5\n", true),
        ("mines\n", false),
        ("restart\nmines\n", false),
        ("open 1 1\nopen 9 9\nopen 1 9\n", false),
        ("finish\n", false),
    ] {
        let home = Home::new();
        let first = begin(&home);
        home.run(&PIPED, commands);
        assert_eq!(win(&home, first), is_record, "{commands}");
    }
}

#[test]
fn mines_on_show_from_the_start_cost_the_record() {
    let home = Home::new();
    let first = begin(&home);
    Terminal::play(&home, &[DAY[0], DAY[1], "--show-mines"]).wait_for("Assisted");
    assert!(!win(&home, first));
}

#[test]
fn a_first_try_that_is_resumed_after_the_day_was_played_through_sets_no_record() {
    for (commands, is_record) in [("board\n", true), ("finish\n", false)] {
        let home = Home::new();
        let mut first = begin(&home);
        first.send("q");
        first.assert_ends_in_order();
        home.run(&PIPED, commands);
        let mut resumed = Terminal::play(&home, &["--resume"]);
        resumed.wait_for("Paused");
        resumed.send("p");
        assert_eq!(win(&home, resumed), is_record);
    }
}

#[test]
fn a_look_while_the_history_is_locked_costs_the_record() {
    for has_begun in [false, true] {
        let home = Home::new();
        home.run(&["play"], "open 1 1\n");
        let first = has_begun.then(|| begin(&home));
        let locked = lock(&home);
        let mut looking = Terminal::play(&home, &DAY);
        looking.send("my");
        looking.wait_for("Assisted");
        looking.wait_for("*");
        drop((looking, locked));
        assert!(!win(&home, first.unwrap_or_else(|| begin(&home))));
    }
}

#[test]
fn a_first_try_that_began_while_the_history_was_locked_keeps_its_record() {
    let home = Home::new();
    home.run(&["play"], "open 1 1\n");
    let locked = lock(&home);
    let first = begin(&home);
    drop(locked);
    assert!(win(&home, first));
}
