//! No game is lost: processes that are killed, and several at once.

use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use rusqlite::{Connection, OpenFlags};
use serde_json::{Value, json};

use crate::support::{BOARD, Home, PROGRAM};
use crate::terminal::Terminal;

pub(crate) const PLAY: [&str; 3] = ["play", "--json", BOARD];
pub(crate) const RESUME: [&str; 3] = ["play", "--json", "--resume"];

/// Any move at all, the same on every run.
fn any_move(nth: u64) -> String {
    let dice = nth.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 20;
    let (row, column) = (1 + dice % 16, 1 + dice / 16 % 30);
    format!(
        "{} {row} {column}",
        ["flag", "flag", "open", "chord", "flag"][(dice / 480 % 5) as usize]
    )
}

#[test]
fn after_kill_9_every_answered_move_of_a_person_comes_back() {
    let home = Home::new();
    home.write_settings("question-marks = true\nguesses = 'strict'");
    // Dropping a conversation sends SIGKILL.
    let mut game = home.converse(&["play", "--plain", "--level", "expert", "--seed", "1"]);
    let mut board = game.ask_plain("flag 1 1");
    for nth in 0..400 {
        if nth % 23 == 0 {
            drop(game);
            game = home.converse(&["play", "--plain", "--resume"]);
            assert_eq!(game.ask_plain("board"), board, "after {nth} moves");
        }
        let before = std::mem::replace(&mut board, game.ask_plain(&any_move(nth)));
        if board.contains("lost") {
            board = game.ask_plain("undo");
            assert_eq!(board, before);
        }
    }
    assert!(board.contains("playing"));
}

#[test]
fn a_script_that_falls_silent_has_its_game_stored() {
    let home = Home::new();
    let mut game = home.converse(&PLAY);
    let board = game.ask("open 1 4");
    wait_until_stored(&home, 1);
    drop(game);
    assert_eq!(home.run(&RESUME, "board\n").answers(), [board]);
}

#[test]
fn a_script_that_was_told_to_ignore_a_signal_plays_on() {
    let home = Home::new();
    let mut shell = Command::new("/bin/sh");
    // The shell becomes the game, which gets the signal once it has answered.
    let script = "trap '' HUP; mkfifo moves answers
        (echo board; read -r answer <&3; kill -s HUP $$; echo quit) >moves 3<answers &
        exec \"$0\" play --json \"$1\" <moves >answers";
    shell.args(["-c", script, PROGRAM, BOARD]).current_dir(home.0.path());
    assert!(shell.env("XDG_DATA_HOME", home.0.path()).status().unwrap().success());
}

/// Waits until the history has this many games to resume.
fn wait_until_stored(home: &Home, games: u32) {
    let count = || {
        let history =
            Connection::open_with_flags(home.history(), OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        history.query_one("SELECT count(*) FROM unfinished", [], |row| row.get(0))
    };
    let deadline = Instant::now() + Duration::from_secs(20);
    while count() != Ok(games) {
        assert!(Instant::now() < deadline, "{:?}", count());
        thread::sleep(Duration::from_millis(20));
    }
}

#[test]
fn an_untouched_board_and_a_finished_game_are_not_resumed() {
    let home = Home::new();
    home.run(&PLAY, "board\nchord 1 1\nmines\n");
    assert_eq!(home.run(&["stats"], "").output, "No games yet\n");
    assert!(!home.history().exists());
    for moves in ["open 1 1\n", "open 1 4\nnew\n"] {
        home.run(&PLAY, moves);
        let outcome = home.run(&RESUME, "board\n");
        assert_eq!(outcome.answers()[0]["status"], "ready");
        assert!(outcome.errors.contains("no unfinished game"), "{outcome:?}");
    }
    assert_eq!(
        home.run(&["stats", "--json"], "").answers(),
        [json!({"boards": [], "patterns": []})]
    );
}

#[test]
fn games_played_at_once_stay_apart_and_a_held_one_is_not_taken() {
    let home = Home::new();
    let play = |seed: u64| {
        let mut game =
            home.converse(&["play", "--json", "--level", "expert", "--seed", &seed.to_string()]);
        game.ask("open 8 8");
        let boards: Vec<Value> = (0..100)
            .map(|nth| {
                game.ask(
                    &any_move(seed * 1000 + nth).replace("open", "flag").replace("chord", "flag"),
                )
            })
            .collect();
        (game, boards[99].clone())
    };
    let (games, mut boards): (Vec<_>, Vec<_>) = thread::scope(|scope| {
        [1, 2, 3, 4]
            .map(|seed| scope.spawn(move || play(seed)))
            .into_iter()
            .map(|thread| thread.join().unwrap())
            .unzip()
    });
    wait_until_stored(&home, 4);
    assert_eq!(home.run(&RESUME, "board\n").answers()[0]["status"], "ready");

    for game in games {
        game.end_by("TERM");
    }
    let mut resumed = [(); 4].map(|()| home.converse(&RESUME));
    let mut found: Vec<Value> = resumed.iter_mut().map(|game| game.ask("board")).collect();
    for boards in [&mut boards, &mut found] {
        boards.sort_by_key(Value::to_string);
    }
    assert_eq!(found, boards);
}

#[test]
fn the_terminal_resumes_paused_and_never_takes_a_piped_game() {
    let home = Home::new();
    let mut terminal = Terminal::play(&home, &[BOARD]);
    terminal.send("\x1b[A \x1b[Hf");
    terminal.wait_for("1 mine left   0:02");
    drop(terminal);
    home.run(&["play", "--level", "expert"], "open 1 1\n");

    let mut terminal = Terminal::play(&home, &["--resume"]);
    terminal.wait_for("4×3, 2 mines   1 mine left");
    terminal.wait_for("Paused");
    assert!(!terminal.contents().contains("0:00"), "the time since the last move is kept");
}

#[test]
fn the_last_game_is_resumed_after_the_clock_was_set_back() {
    let home = Home::new();
    home.run(&PLAY, "open 3 1\n");
    let a_year_on = "UPDATE unfinished SET saved_at = saved_at + 365 * 86400 * 1000000";
    Connection::open(home.history()).unwrap().execute_batch(a_year_on).unwrap();
    let last = home.run(&PLAY, "open 1 4\n");
    assert_eq!(home.run(&RESUME, "board\n").answers(), last.answers());
}
