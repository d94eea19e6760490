//! Writes that fail, and the room that the log takes.

use std::time::Instant;
use std::{fs, thread};

use super::*;

#[test]
fn saving_again_after_a_failure_stores_everything() {
    let (folder, mut history) = new_history();
    let stored_once = TestGame::begin(&mut history);
    let never_stored = TestGame::default();
    for mut game in [stored_once, never_stored] {
        let blocker = block_writes(&folder, &mut history);
        // More than a page of steps.
        for _ in 0..70 {
            game.play(&mut history).unwrap_err();
        }
        game.end(&mut history, GameResult::Won).unwrap_err();
        drop(blocker);

        assert!(game.save(&mut history).unwrap().rank.is_some());
        assert_eq!(history.record(game.id()).unwrap().unwrap().steps, game.steps);
    }
    assert_eq!(results(&mut history), [GameResult::Won; 2]);
}

#[test]
fn a_save_that_fails_half_way_stores_nothing_and_can_be_repeated() {
    let (folder, mut history) = new_history();
    let mut game = TestGame::begin(&mut history);
    let refuse = "CREATE TRIGGER refuse BEFORE UPDATE OF three_bv ON games
        BEGIN SELECT RAISE(FAIL, 'not now'); END";
    connect(&folder).execute_batch(refuse).unwrap();
    game.end(&mut history, GameResult::Won).unwrap_err();
    assert_eq!(results(&mut history), []);

    connect(&folder).execute_batch("DROP TRIGGER refuse").unwrap();
    assert_eq!(game.save(&mut history).unwrap().rank, Some(1));
    assert_eq!(history.record(game.id()).unwrap().unwrap().steps, game.steps);
}

#[test]
fn leaving_again_after_a_failure_stores_it() {
    let (folder, mut history) = new_history();
    let game = TestGame::begin(&mut history);
    let blocker = block_writes(&folder, &mut history);
    game.leave(&mut history).unwrap_err();
    drop(blocker);
    game.leave(&mut history).unwrap();
    drop(game);
    assert_eq!(results(&mut history), [GameResult::Left]);
    assert!(history.resume(Origin::Player).unwrap().is_none());
}

#[test]
fn leaving_keeps_a_stored_win_or_loss() {
    for result in [GameResult::Won, GameResult::Lost] {
        for counts in [true, false] {
            let (_folder, mut history) = new_history();
            let mut game = TestGame::begin(&mut history);
            game.end(&mut history, result).unwrap();
            history.leave(game.row.as_ref().unwrap(), counts).unwrap();
            assert_eq!(results(&mut history), [result]);
        }
    }
}

#[test]
fn a_lock_that_stays_is_waited_for_once_and_then_only_on_request() {
    let (folder, mut history) = new_history();
    let mut game = TestGame::begin(&mut history);
    let blocker = block_writes(&folder, &mut history);
    history.lock_timeout = Duration::from_millis(1);
    let error = game.end(&mut history, GameResult::Won).unwrap_err();
    assert!(error.to_string().ends_with("another program keeps it locked"), "{error}");
    assert_eq!(history.lock_timeout, Duration::ZERO);

    history.wait_for_lock_again();
    let start = Instant::now();
    game.save(&mut history).unwrap_err();
    assert!(start.elapsed() >= LOCK_TIMEOUT);

    history.wait_for_lock_again();
    let other_program = thread::spawn(move || drop(blocker));
    assert_eq!(game.save(&mut history).unwrap().rank, Some(1));
    other_program.join().unwrap();
}

#[test]
fn the_log_stays_small() {
    let (folder, mut history) = new_history();
    let log = files::with_suffix(&files::database(folder.path()), "-wal");
    let log_size = || fs::metadata(&log).unwrap().len();
    let mut game = TestGame::default();
    for _ in 0..1000 {
        game.play(&mut history).unwrap();
        assert!(log_size() <= 512 * 1024, "{} bytes", log_size());
    }

    // Auto-play stores very many moves at once.
    game.steps.extend(vec![game.steps[0]; 200_000]);
    game.save(&mut history).unwrap();
    game.play(&mut history).unwrap();
    assert!(log_size() <= 512 * 1024, "{} bytes", log_size());
}

#[test]
fn a_write_waits_for_a_lock_as_briefly_as_it_is_told_until_the_last_try() {
    let (_folder, mut history) = new_history();
    let millis_of_wait = |history: &mut History| -> u32 {
        let ask = |connection: &rusqlite::Connection, _| {
            Ok(connection.pragma_query_value(None, "busy_timeout", |row| row.get(0))?)
        };
        history.write(ask).unwrap()
    };
    history.set_write_timeout(std::time::Duration::from_millis(500));
    assert_eq!(millis_of_wait(&mut history), 500);
    history.wait_for_lock_again();
    assert_eq!(millis_of_wait(&mut history), 5000);
}
