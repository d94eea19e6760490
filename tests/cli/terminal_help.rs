//! The terminal game's page of keys and signs, and its question before it helps.

use crate::support::{BOARD, Home};
use crate::terminal::Terminal;

const F1: &str = "\x1bOP";
const DOWN: &str = "\x1b[B";
const END: &str = "\x1b[F";
const QUESTION: &str = "The game will be assisted";

/// A game that could set a record, with one cell opened.
fn running_game(home: &Home) -> Terminal {
    let mut terminal = Terminal::play(home, &["--level", "expert"]);
    terminal.send(" ");
    terminal
}

#[test]
fn the_help_shows_keys_and_signs_and_the_key_that_closes_it_does_nothing_else() {
    for key in ["?", F1] {
        let home = Home::new();
        let mut terminal = Terminal::play(&home, &[BOARD]);
        terminal.send(&[" ", key].concat());
        terminal.wait_for("exploded mine");
        terminal.send(END);
        terminal.wait_for("Suspend to the Shell");
        // No new game begins, and this one takes moves again.
        terminal.send(&["n", DOWN, "f"].concat());
        terminal.wait_for("1 mine left");
        terminal.wait_for(" 1 ");
        assert!(!terminal.contents().contains("Press b"));
    }
}

#[test]
fn the_help_leaves_a_paused_game_paused_and_scrolls_in_a_small_terminal() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, &[BOARD]);
    terminal.resize(12, 40);
    terminal.wait_for("Space open  ? help");
    terminal.send(" p?");
    terminal.wait_for("↑↓ scroll");
    terminal.send(END);
    terminal.wait_for("Close the Replay");
    terminal.send("q");
    terminal.wait_for("Paused");
}

#[test]
fn each_key_that_would_assist_a_running_game_asks_and_any_answer_but_yes_declines() {
    let home = Home::new();
    let mut terminal = running_game(&home);
    let table = [
        ("h", "Hint?", "n"),
        ("o", "Show Odds?", "\x1b"),
        ("m", "Show Mines?", DOWN),
        ("a", "Finish Game?", "j"),
        ("w", "Explain This Cell?", "n"),
        ("s", "Play Safe Moves?", "N"),
        ("u", "Undo?", "n"),
        ("rr", "Restart?", "n"),
    ];
    for (key, question, answer) in table {
        terminal.send(key);
        terminal.wait_for(question);
        terminal.send(answer);
        terminal.wait_until_gone(QUESTION);
    }
    // A late yes does nothing, and only a running game can be paused.
    terminal.send("yp");
    terminal.wait_for("Paused");
    assert!(!terminal.contents().contains("Assisted"), "{}", terminal.contents());
}

#[test]
fn after_a_yes_that_game_asks_no_more() {
    let home = Home::new();
    let mut terminal = running_game(&home);
    terminal.send("hy");
    terminal.wait_for("Assisted");
    terminal.send("m");
    terminal.wait_for("Mines shown");
    terminal.send("mn h");
    terminal.wait_for(QUESTION);
}
