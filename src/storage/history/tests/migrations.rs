//! Migrations, with versions that only these tests know.

use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs, thread};

use super::*;

const HAS_NOTES: &str = "SELECT count(*) FROM pragma_table_info('games') WHERE name = 'notes'";

const ADD_NOTES: &str = "ALTER TABLE games ADD COLUMN notes TEXT";

/// Writes more than SQLite keeps in memory, and then counts for minutes.
const ADD_NOTES_SLOWLY: &str = "ALTER TABLE games ADD COLUMN notes TEXT;
    DELETE FROM moves;
    UPDATE games SET notes = hex(zeroblob(8000000));
    WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers LIMIT 1e9)
    SELECT count(*) FROM numbers";

const CURRENT: usize = MIGRATIONS.len();

/// The migrations of a later Sapper, whose next one is this.
fn followed_by(sql: &'static str) -> &'static [Migration] {
    [MIGRATIONS, &[Migration { sql, is_applied: HAS_NOTES }]].concat().leak()
}

fn history_with(migrations: &'static [Migration], folder: &Path) -> History {
    History { migrations, ..History::in_folder(folder.to_owned()) }
}

fn version(connection: &Connection) -> usize {
    connection.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0)).unwrap()
        as usize
}

fn answer<T: rusqlite::types::FromSql>(connection: &Connection, sql: &str) -> T {
    connection.query_one(sql, [], |row| row.get(0)).unwrap()
}

#[test]
fn the_file_is_copied_first_with_what_is_only_in_its_log() {
    // While `old` is open, nothing moves the log into the file.
    let (folder, mut old) = new_history();
    TestGame::begin(&mut old).end(&mut old, GameResult::Won).unwrap();
    let entries = old.entries().unwrap();
    assert_eq!(history_with(followed_by(ADD_NOTES), folder.path()).entries().unwrap(), entries);
    assert_eq!(version(&connect(&folder)), CURRENT + 1);

    let (restored_folder, mut restored) = new_history();
    fs::copy(files::backup(folder.path(), CURRENT), files::database(restored_folder.path()))
        .unwrap();
    assert_eq!(version(&connect(&restored_folder)), CURRENT);
    assert_eq!(restored.entries().unwrap(), entries);
}

#[test]
fn without_a_copy_there_is_no_migration() {
    let (folder, mut old) = new_history();
    TestGame::begin(&mut old);
    fs::create_dir(files::backup(folder.path(), CURRENT)).unwrap();
    history_with(followed_by(ADD_NOTES), folder.path()).entries().unwrap_err();
    assert_eq!(version(&connect(&folder)), CURRENT);
}

#[test]
fn a_migration_is_not_repeated_when_the_stated_version_is_too_low() {
    let folder = TempDir::new().unwrap();
    let mut history = history_with(followed_by(ADD_NOTES), folder.path());
    TestGame::begin(&mut history).end(&mut history, GameResult::Won).unwrap();
    for stated in 0..=CURRENT as u32 {
        connect(&folder).pragma_update(None, "user_version", stated).unwrap();
        assert_eq!(results(&mut history.reopened()), [GameResult::Won]);
        assert_eq!(version(&connect(&folder)), CURRENT + 1);
    }
}

#[test]
fn an_older_sapper_that_is_still_running_stops_writing() {
    let (folder, mut old) = new_history();
    let mut game = TestGame::begin(&mut old);
    let mut new = history_with(followed_by(ADD_NOTES), folder.path());
    TestGame::begin(&mut new).end(&mut new, GameResult::Won).unwrap();

    let errors = [game.play(&mut old).unwrap_err(), game.leave(&mut old).unwrap_err()];
    for error in errors {
        assert!(error.to_string().ends_with("made by a newer version of Sapper"), "{error}");
    }
    assert!(old.take_warnings().is_empty());
    drop((game, old));

    assert_eq!(answer::<String>(&connect(&folder), "PRAGMA integrity_check"), "ok");
    assert_eq!(results(&mut new), [GameResult::Won]);
    assert_eq!(TestGame::resume(&mut new).1.steps.len(), 1);
}

/// The test starts itself again as the process to kill. This variable gives that one the folder.
const CHILD_FOLDER: &str = "SAPPER_TEST_MIGRATION_FOLDER";

#[test]
fn a_kill_during_a_migration_loses_nothing() {
    if let Some(folder) = env::var_os(CHILD_FOLDER) {
        history_with(followed_by(ADD_NOTES_SLOWLY), Path::new(&folder)).entries().unwrap();
        return;
    }
    let (folder, mut history) = new_history();
    let steps = TestGame::begin(&mut history).steps;
    drop(history);

    let mut child = Command::new(env::current_exe().unwrap())
        .arg("a_kill_during_a_migration_loses_nothing")
        .env(CHILD_FOLDER, folder.path())
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    let log = files::with_suffix(&files::database(folder.path()), "-wal");
    let is_under_way = || fs::metadata(&log).is_ok_and(|log| log.len() > 4_000_000);
    let deadline = Instant::now() + Duration::from_mins(1);
    while !is_under_way() && Instant::now() < deadline {
        thread::sleep(Duration::from_millis(5));
    }
    child.kill().unwrap();
    assert_eq!(child.wait().unwrap().code(), None, "it ended before it was killed");
    assert!(is_under_way());

    // The old version goes on as before, and a newer one can still migrate.
    for migrations in [MIGRATIONS, followed_by(ADD_NOTES)] {
        let mut history = history_with(migrations, folder.path());
        assert_eq!(TestGame::resume(&mut history).1.steps, steps);
        assert!(history.take_warnings().is_empty());
        let connection = connect(&folder);
        assert_eq!(version(&connection), migrations.len());
        assert_eq!(answer::<bool>(&connection, HAS_NOTES), migrations.len() > CURRENT);
        assert_eq!(answer::<String>(&connection, "PRAGMA integrity_check"), "ok");
    }
}

#[test]
fn what_was_learnt_in_the_third_version_is_kept() {
    let (folder, mut history) = new_history();
    let fixture = include_bytes!("../../../../tests/fixtures/history-3.sqlite");
    fs::write(files::database(folder.path()), fixture).unwrap();

    let lesson = LessonRow { name: "numbers".into(), page: 2, is_done: false };
    assert_eq!(history.lessons().unwrap(), [lesson]);
    let puzzle = PuzzleRow {
        played_at: 1_798_522_863_482,
        pattern: "done".into(),
        rating: 670,
        was_named: false,
        is_solved: false,
        is_capped: false,
        millis: 6242,
    };
    assert_eq!(history.puzzles().unwrap(), [puzzle]);
    assert_eq!(
        history.due_blunders(jiff::civil::date(2027, 1, 1), &[], 9).unwrap(),
        [(10, 0), (7, 0)]
    );
}

#[test]
fn an_older_games_chord_that_began_with_the_right_button_stays_one_click() {
    let (folder, mut history) = new_history();
    let step = |click, is_wasted| Step::new(0, click, Cell::new(1, 1), is_wasted);
    let steps = vec![step(Click::Open, false), step(Click::Flag, true), step(Click::Chord, true)];
    let mut game = TestGame { steps, ..TestGame::default() };
    game.end(&mut history, GameResult::Lost).unwrap();
    let mut clicks = || history.record(game.id()).unwrap().unwrap().steps.len();
    assert_eq!(clicks(), 4);
    connect(&folder).execute_batch("UPDATE games SET was_paused = NULL").unwrap();
    assert_eq!(clicks(), 3);
}
