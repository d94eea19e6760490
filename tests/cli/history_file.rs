//! The history's file: old, changed by hand, damaged, read-only, or short of room.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use rusqlite::Connection;
use serde_json::{Value, json};

use crate::history::{PLAY, RESUME};
use crate::support::{BOARD, Home, PROGRAM};
use crate::terminal::Terminal;

const HISTORY: &str = ".local/share/sapper/history.sqlite";
/// A person's game, which stores every move at once.
const PLAIN: [&str; 3] = ["play", "--plain", BOARD];

fn home_with_first_version() -> Home {
    let home = Home::new();
    home.write(HISTORY, include_bytes!("../fixtures/history-1.sqlite"));
    home
}

fn run_sql(home: &Home, sql: &str) {
    Connection::open(home.history()).expect("a database").execute_batch(sql).expect(sql);
}

/// Plays with a limit on the size of a file, in blocks of 512 bytes.
fn play_with_file_limit(home: &Home, blocks: u32, play: [&str; 3]) -> Command {
    let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$@\"");
    let mut command = Command::new("/bin/sh");
    command.args(["-c", &script, "sh", PROGRAM]).args(play);
    command.env_clear().env("HOME", home.0.path());
    command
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
    let database = Connection::open(home.history()).unwrap();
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
    Connection::open(home.history()).unwrap().pragma_update(None, "user_version", 999).unwrap();
    let file = fs::read(home.history()).unwrap();

    assert_goes_on_unsaved(home.command(&PLAY), "newer version");
    let stats = home.run(&["stats"], "");
    assert!(stats.status == Some(1) && stats.errors.contains("newer version"), "{stats:?}");
    assert_eq!(fs::read(home.history()).unwrap(), file);
}

#[test]
fn a_read_only_history_is_read_and_no_record_is_claimed() {
    let home = home_with_first_version();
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
    assert_goes_on_unsaved(play_with_file_limit(&home, 1, PLAY), "history.sqlite");
    assert_eq!(home.run(&RESUME, "board\n").answers()[0]["rows"], json!(["....", "12..", "01.."]));
}

#[test]
fn with_no_room_for_its_migration_an_old_history_is_still_read() {
    let home = home_with_first_version();
    let script = "trap '' XFSZ; ulimit -f 70; exec \"$0\" stats --csv";
    let mut command = Command::new("/bin/sh");
    command.args(["-c", script, PROGRAM]).env_clear().env("HOME", home.0.path());
    let listed = String::from_utf8(assert_cmd::Command::from_std(command).unwrap().stdout).unwrap();
    assert_eq!(listed.lines().count(), include_str!("../fixtures/history-1.csv").lines().count());
    assert_opens_whole(&home);
}

#[test]
fn with_no_room_at_all_the_history_is_read_again_and_again() {
    // What a crash leaves, what a copy of that may lack, and what quitting leaves.
    for removed in [&[][..], &["-shm"], &["-shm", "-wal"]] {
        let home = home_with_first_version();
        let expected = home.run(&["stats", "--csv"], "").output;
        home.converse(&PLAIN).ask_plain("open 3 1");
        for suffix in removed {
            fs::remove_file(home.0.path().join(format!("{HISTORY}{suffix}"))).unwrap();
        }
        for _ in 0..3 {
            let script = "trap '' XFSZ; ulimit -f 0; exec \"$0\" stats --csv";
            let mut command = Command::new("/bin/sh");
            command.args(["-c", script, PROGRAM]);
            command.env_clear().env("HOME", home.0.path()).env("TZ", "UTC0");
            let listed = assert_cmd::Command::from_std(command).unwrap().stdout;
            assert_eq!(String::from_utf8(listed).unwrap(), expected, "{removed:?}");
        }
    }
}

#[test]
fn a_read_only_copy_is_read_with_what_is_only_in_its_log() {
    let home = home_with_first_version();
    // While a game runs, nothing moves the log into the file.
    let mut game = home.converse(&PLAIN);
    game.ask_plain("open 3 1");
    run_sql(&home, "UPDATE games SET player = 'in the log'");
    let copy = Home::new();
    for suffix in ["", "-wal"] {
        let name = format!("{HISTORY}{suffix}");
        copy.write(&name, fs::read(home.0.path().join(&name)).unwrap());
    }
    let folder = copy.history().with_file_name("");
    fs::set_permissions(&folder, Permissions::from_mode(0o555)).unwrap();
    let stats = copy.run(&["stats", "--csv", "--export", "out"], "");
    assert!(stats.output.contains("in the log") && stats.errors.contains("Exported"), "{stats:?}");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    fs::set_permissions(&folder, Permissions::from_mode(0o755)).unwrap();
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
fn a_hundred_kilobytes_are_room_for_any_number_of_moves() {
    let home = Home::new();
    let moves = "open 1 4\n".to_owned() + &"flag 1 1\n".repeat(501);
    let done = assert_cmd::Command::from_std(play_with_file_limit(&home, 200, PLAIN))
        .write_stdin(moves)
        .unwrap();
    assert_eq!(String::from_utf8_lossy(&done.stderr), "");
    let resumed = home.run(&["play", "--plain", "--resume"], "board\n").output;
    assert!(resumed.starts_with("F100\n.211\n....\n"), "{resumed}");
}

#[test]
fn the_first_version_of_the_history_still_opens_whole() {
    assert_opens_whole(&home_with_first_version());
}

#[test]
fn a_history_with_added_columns_opens_whole() {
    let home = home_with_first_version();
    // Most of the new names are those of another table's columns.
    for (table, columns) in [
        ("games", ["game", "view", "saved_at", "start", "note"]),
        ("unfinished", ["id", "origin", "assisted", "result", "note"]),
        ("layouts", ["id", "width", "millis", "three_bv", "note"]),
        ("moves", ["id", "mines", "millis", "bitmap", "note"]),
    ] {
        for column in columns {
            run_sql(&home, &format!("ALTER TABLE {table} ADD COLUMN {column} TEXT"));
        }
    }
    run_sql(&home, "UPDATE moves SET note = 'mine'; UPDATE unfinished SET note = 'mine'");
    assert_opens_whole(&home);

    let database = Connection::open(home.history()).unwrap();
    let notes = "SELECT moves.note || unfinished.note FROM moves JOIN unfinished USING (game) WHERE game = 9";
    assert_eq!(database.query_one(notes, [], |row| row.get::<_, String>(0)).unwrap(), "minemine");
}

#[test]
fn a_history_that_was_dumped_and_reloaded_opens_whole() {
    let home = Home::new();
    home.write(HISTORY, "");
    // What `sqlite3 history-1.sqlite .dump` prints.
    run_sql(&home, include_str!("../fixtures/history-1.sql"));
    assert_opens_whole(&home);
}

#[test]
fn a_sound_file_with_other_tables_is_left_alone() {
    for (change, cause) in [
        ("DROP TABLE layouts", "no such table: layouts"),
        ("ALTER TABLE games DROP COLUMN assisted", "table games has no column named assisted"),
        ("DROP TABLE moves; PRAGMA user_version = 0", "table games already exists"),
    ] {
        let home = home_with_first_version();
        run_sql(&home, change);
        let file = fs::read(home.history()).unwrap();
        assert_goes_on_unsaved(home.command(&PLAY), &format!("not as Sapper made them: {cause}\n"));
        assert!(fs::read(home.history()).unwrap() == file, "{change}");
    }
}

#[test]
fn the_second_version_opens_whole() {
    let home = Home::new();
    home.write(HISTORY, include_bytes!("../fixtures/history-2.sqlite"));
    let stats = home.run(&["stats", "--csv"], "");
    assert_eq!(stats.errors, "");
    assert_eq!(stats.output, with_later_columns(include_str!("../fixtures/history-2.csv")));

    // A fair game with three rescues, the last of them undone.
    let answers = home.run(&RESUME, "board\nopen 4 6\nfinish\n").answers();
    let rows = ["1......2", "........", "..4.....", "........", "........", "2......2"];
    assert_eq!(answers[0]["rows"], json!(rows));
    assert_eq!(answers[1]["rows"][3], ".....4..");
    assert_eq!(answers[2]["status"], "won");
    assert!(answers[2]["rescues"].as_u64().unwrap() >= 3);

    let database = Connection::open(home.history()).unwrap();
    let won = database.query_one("SELECT day FROM days WHERE is_won", [], |row| row.get(0));
    assert_eq!(won, Ok("2027-03-01".to_owned()));
}

#[test]
fn the_third_version_opens_whole() {
    let home = Home::new();
    home.write(HISTORY, include_bytes!("../fixtures/history-3.sqlite"));
    let stats = home.run(&["stats", "--csv"], "");
    assert_eq!(stats.errors, "");
    assert_eq!(stats.output, with_later_columns(include_str!("../fixtures/history-3.csv")));

    // One click, and the automatic moves that followed it.
    let answers = home.run(&RESUME, "board\nundo\n").answers();
    assert_eq!(answers[0]["rows"][0], "0001F2100");
    assert_eq!(answers[1]["status"], "ready");
}

#[test]
fn the_fourth_version_opens_whole() {
    let home = Home::new();
    home.write(HISTORY, include_bytes!("../fixtures/history-4.sqlite"));
    let stats = home.run(&["stats", "--csv", "--export", "."], "");
    assert_eq!(stats.errors, "sapper: Exported 2 games\n");
    assert_eq!(stats.output, on_squares(include_str!("../fixtures/history-4.csv")));

    // A game with the mouse. ms_toollib 1.5 reads the same figures from its file.
    let replay = home.run(&["inspect", "--json", "intermediate-15.559s-3bv71.evf"], "").answers();
    let figures = ["left", "right", "chords", "effective", "zini", "path"];
    let figures = figures.map(|key| replay[0]["figures"][key].as_f64().unwrap().round());
    assert_eq!(json!(figures), json!([19.0, 39.0, 55.0, 113.0, 49.0, 579.0]));
}

#[test]
fn the_fifth_version_opens_whole() {
    let home = Home::new();
    home.write(HISTORY, include_bytes!("../fixtures/history-5.sqlite"));
    let stats = home.run(&["stats", "--csv", "--export", "."], "");
    assert_eq!(stats.errors, "sapper: Exported 3 games\n");
    assert_eq!(stats.output, on_squares(include_str!("../fixtures/history-5.csv")));
    let hinted = fs::read(home.0.path().join("4x3x2-2.300s-3bv3.evf")).unwrap();
    assert!(hinted[9] == 2 && hinted[34..].starts_with(b"Llama\0"), "{hinted:?}");

    // It was begun by the rankings' rules, and to be resumed is a pause.
    let mut terminal = Terminal::play(&home, &["--resume"]);
    terminal.wait_for("Paused");
    terminal.send("p\x1b[F ");
    terminal.wait_for("review");
    let board = &home.run(&["stats", "--json"], "").answers()[0]["boards"][0];
    assert_eq!(json!([board["wins"], board["best_times"]]), json!([2, []]));

    let database = Connection::open(home.history()).unwrap();
    let shown = database.query_one("SELECT day FROM days WHERE is_shown", [], |row| row.get(0));
    assert_eq!(shown, Ok("2027-03-01".to_owned()));
}

#[test]
fn the_seventh_version_opens_whole() {
    let home = Home::new();
    home.write(HISTORY, include_bytes!("../fixtures/history-7.sqlite"));
    let stats = home.run(&["stats", "--csv"], "");
    assert_eq!(
        (&stats.errors[..], &stats.output[..]),
        ("", include_str!("../fixtures/history-7.csv"))
    );
    let resumed = home.run(&["play", "--plain", "--resume"], "board\n").output;
    assert!(resumed.starts_with("F . . . .\n 1 . . . .\n"), "{resumed}");
}

/// The fourth version added two columns, which are empty for earlier games.
fn with_later_columns(table: &str) -> String {
    on_squares(&table.replace('\n', ",,\n").replacen(",,\n", ",effective,paused\n", 1))
}

/// The seventh version added the shape.
fn on_squares(table: &str) -> String {
    table.replace('\n', ",square\n").replacen(",square\n", ",shape\n", 1)
}

/// Checks all that the first version's fixture holds, and that a new game is stored beside it.
#[track_caller]
fn assert_opens_whole(home: &Home) {
    let stats = home.run(&["stats", "--csv"], "");
    assert_eq!(stats.errors, "");
    let mut expected = String::new();
    for (nth, line) in include_str!("../fixtures/history-1.csv").lines().enumerate() {
        expected.push_str(line);
        expected.push_str(if nth == 0 { ",guesses,grade\n" } else { ",luck,any\n" });
    }
    assert_eq!(stats.output, with_later_columns(&expected));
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
    let played = home.run(&PLAY, "open 3 1\n");
    assert_eq!(played.errors, "");
    assert_eq!(home.run(&RESUME, "board\n").answers(), played.answers());
}
