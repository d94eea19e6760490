//! No game is lost: processes that are killed, several at once, and databases in trouble.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;
use std::thread;

use serde_json::{Value, json};

use crate::support::{BOARD, Home, PROGRAM};
use crate::terminal::Terminal;

const PLAY: [&str; 3] = ["play", "--json", BOARD];
const RESUME: [&str; 3] = ["play", "--json", "--resume"];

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
fn after_kill_9_every_answered_move_comes_back() {
    let home = Home::new();
    home.write_settings("question-marks = true");
    // Dropping a conversation sends SIGKILL.
    let mut game = home.converse(&["play", "--json", "--level", "expert", "--seed", "1"]);
    let mut board = game.ask("flag 1 1");
    for nth in 0..400 {
        if nth % 23 == 0 {
            drop(game);
            game = home.converse(&RESUME);
            assert_eq!(game.ask("board"), board, "after {nth} moves");
        }
        let before = std::mem::replace(&mut board, game.ask(&any_move(nth)));
        if board["status"] == "lost" {
            board = game.ask("undo");
            assert_eq!(board["rows"], before["rows"]);
        }
    }
    assert_eq!(board["status"], "playing");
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
    assert_eq!(home.run(&["stats", "--json"], "").answers(), [json!({"boards": []})]);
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
    assert_eq!(home.run(&RESUME, "board\n").answers()[0]["status"], "ready");

    drop(games);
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
fn a_damaged_database_is_set_aside_and_the_game_is_stored_in_a_new_one() {
    let damages: [fn(&mut Vec<u8>); 3] = [
        |file| *file = b"no database at all".repeat(99),
        |file| file.truncate(5000),
        |file| file[4096..].fill(0xa5),
    ];
    let home = Home::new();
    home.run(&PLAY, "open 3 1\n");
    for (damage, nth) in damages.into_iter().zip(1..) {
        let mut file = fs::read(home.history()).unwrap();
        damage(&mut file);
        fs::write(home.history(), &file).unwrap();

        let outcome = home.run(&PLAY, "open 1 4\nflag 1 1\n");
        let aside = format!("history-damaged-{nth}.sqlite");
        assert!(
            outcome.errors.contains(&aside) && outcome.errors.lines().count() == 1,
            "{outcome:?}"
        );
        assert_eq!(fs::read(home.history().with_file_name(aside)).unwrap(), file);
        assert_eq!(home.run(&RESUME, "board\n").answers()[0], outcome.answers()[1]);
    }
}

#[test]
fn a_bad_value_costs_only_its_own_game() {
    let home = Home::new();
    let sound = home.run(&PLAY, "open 3 1\n");
    home.run(&PLAY, "open 1 4\n");
    let database = rusqlite::Connection::open(home.history()).unwrap();
    database.execute_batch(
        "UPDATE moves SET steps = x'ffffffffffffffff' WHERE game = 2;
         INSERT INTO games (origin, played_at, width, height, mines, first_click, win_rule, no_guess, result, assisted, millis)
         VALUES ('player', 1, 9, 9, 10, 'safe', 'reveal', 0, 'lost', 0, 5), ('player', 2, 9, 9, 10, 'safe', 'reveal', 0, 'drawn', 0, 5),
                ('player', 3, 0, 9, 10, 'safe', 'reveal', 0, 'lost', 0, 5), ('player', 4, 9, 9, 10, 'safe', 'reveal', 0, 'lost', 0, -5)",
    ).unwrap();

    let resumed = home.run(&RESUME, "board\n");
    assert_eq!(resumed.answers(), sound.answers());
    assert!(resumed.errors.contains("1 game in the history is damaged"), "{resumed:?}");
    let stats = home.run(&["stats", "--json"], "");
    assert_eq!(stats.answers()[0]["boards"][0]["games"], 1);
    assert!(stats.errors.contains("3 games in the history are damaged"), "{stats:?}");
}

#[test]
fn a_newer_database_is_left_untouched() {
    let home = Home::new();
    home.run(&PLAY, "open 3 1\n");
    rusqlite::Connection::open(home.history())
        .unwrap()
        .pragma_update(None, "user_version", 999)
        .unwrap();
    let file = fs::read(home.history()).unwrap();

    assert_goes_on_unsaved(home.command(&PLAY), "newer version");
    let stats = home.run(&["stats"], "");
    assert!(stats.status == Some(1) && stats.errors.contains("newer version"), "{stats:?}");
    assert_eq!(fs::read(home.history()).unwrap(), file);
}

#[test]
fn a_read_only_history_is_read_and_no_record_is_claimed() {
    let home = Home::new();
    home.write(
        ".local/share/sapper/history.sqlite",
        include_bytes!("../fixtures/history-1.sqlite"),
    );
    let folder = home.history().with_file_name("");
    fs::set_permissions(&folder, Permissions::from_mode(0o555)).unwrap();

    assert_goes_on_unsaved(home.command(&PLAY), "read-only");
    let before = home.run(&["stats", "--csv"], "").output;
    assert!(before.lines().count() > 5, "{before}");
    let mut terminal = crate::statistics::small_game(&home);
    let result = crate::statistics::win(&mut terminal);
    assert!(!result.contains("Rank"), "{result}");
    assert_eq!(home.run(&["stats", "--csv"], "").output, before);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    fs::set_permissions(&folder, Permissions::from_mode(0o755)).unwrap();
}

#[test]
fn with_no_room_to_write_the_game_goes_on() {
    let home = Home::new();
    home.run(&PLAY, "open 3 1\n");
    let mut command = Command::new("/bin/sh");
    command.args(["-c", "trap '' XFSZ; ulimit -f 1; exec \"$@\"", "sh", PROGRAM]).args(PLAY);
    command.env_clear().env("HOME", home.0.path());
    assert_goes_on_unsaved(command, "history.sqlite");
    assert_eq!(home.run(&RESUME, "board\n").answers()[0]["rows"], json!(["....", "12..", "01.."]));
}

#[track_caller]
fn assert_goes_on_unsaved(command: Command, cause: &str) {
    let done = assert_cmd::Command::from_std(command)
        .write_stdin("open 1 4\nopen 3 1\nopen 3 4\n")
        .unwrap();
    let errors = String::from_utf8_lossy(&done.stderr);
    assert!(String::from_utf8_lossy(&done.stdout).contains("won"));
    assert!(
        errors.contains("not being saved") && errors.contains(cause) && errors.lines().count() == 1,
        "{errors}"
    );
}

#[test]
fn the_first_version_of_the_history_still_opens_whole() {
    let home = Home::new();
    home.write(
        ".local/share/sapper/history.sqlite",
        include_bytes!("../fixtures/history-1.sqlite"),
    );
    let mut stats = home.command(&["stats", "--csv"]);
    assert_eq!(
        String::from_utf8(stats.output().unwrap().stdout).unwrap(),
        include_str!("../fixtures/history-1.csv")
    );
    let answers = home.run(&RESUME, "board\nundo\nundo\nmines\n").answers();
    let rows: Vec<&Value> = answers.iter().map(|answer| &answer["rows"]).collect();
    assert_eq!(
        rows,
        [
            &json!(["?100", ".211", "..F."]),
            &json!(["F100", ".211", "..F."]),
            &json!([".100", ".211", "..F."]),
            &json!(["*100", ".211", "..F."])
        ]
    );
}
