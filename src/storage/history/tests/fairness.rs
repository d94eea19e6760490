//! No record for a game whose mines were seen in another process.

use std::fs;

use super::*;

const FAIR_RECORD: Saved = Saved { rank: Some(1), is_layout_known: false };
const LAYOUT_KNOWN: Saved = Saved { rank: None, is_layout_known: true };

#[track_caller]
fn assert_wins_assisted(game: &mut TestGame, history: &mut History) {
    assert_eq!(game.end(history, GameResult::Won).unwrap(), LAYOUT_KNOWN);
    let entries = history.entries().unwrap();
    let entry = entries.iter().find(|entry| entry.id == game.id()).unwrap();
    assert_eq!(entry.result, GameResult::Won);
    assert!(entry.assisted && !entry.is_record, "{entry:?}");
}

fn left_game(history: &mut History) -> TestGame {
    let game = TestGame::begin(history);
    game.leave(history).unwrap();
    game
}

fn watch_elsewhere(history: &History, id: i64) {
    history.reopened().record(id).unwrap().unwrap();
}

/// Another process finds the file damaged, and sets it aside.
fn replace_database(folder: &TempDir) {
    let file = identity(&files::database(folder.path()));
    files::set_aside(folder.path(), file).unwrap().unwrap();
}

#[test]
fn going_back_to_a_game_that_nobody_watched_can_set_a_record() {
    let (_folder, mut history) = new_history();
    let mut game = left_game(&mut history);
    let other = left_game(&mut history);
    watch_elsewhere(&history, other.id());
    assert_eq!(game.end(&mut history, GameResult::Won).unwrap(), FAIR_RECORD);
}

#[test]
fn a_left_game_that_was_watched_is_assisted_even_if_the_database_was_locked() {
    let (folder, mut history) = new_history();
    let mut game = left_game(&mut history);
    let blocker = block_writes(&folder, &mut history);
    watch_elsewhere(&history, game.id());
    drop(blocker);
    // A new game clears stale markers away, and this one is not stale.
    TestGame::begin(&mut history);
    assert_wins_assisted(&mut game, &mut history);
}

#[test]
fn every_later_save_tells_that_the_layout_is_known() {
    let (_folder, mut history) = new_history();
    let mut game = left_game(&mut history);
    watch_elsewhere(&history, game.id());
    for _ in 0..2 {
        assert_eq!(game.play(&mut history).unwrap(), LAYOUT_KNOWN);
    }
}

#[test]
fn an_unfinished_game_that_was_watched_is_resumed_as_assisted() {
    let (_folder, mut history) = new_history();
    let id = TestGame::begin(&mut history).id();
    watch_elsewhere(&history, id);
    left_game(&mut history);
    let (mut game, stored) = TestGame::resume(&mut history);
    assert!(stored.assist.is_some());
    assert_wins_assisted(&mut game, &mut history);
}

#[test]
fn watching_a_won_game_leaves_its_record() {
    let (_folder, mut history) = new_history();
    let mut game = TestGame::begin(&mut history);
    game.end(&mut history, GameResult::Won).unwrap();
    watch_elsewhere(&history, game.id());
    assert!(!game.save(&mut history).unwrap().is_layout_known);
    assert!(history.entries().unwrap()[0].is_record);
}

#[test]
fn a_deleted_game_stays_deleted_whatever_is_played_in_it() {
    let deletions: [fn(&mut History, i64); 2] =
        [|other, _| other.delete_all().unwrap(), |other, id| other.delete(id).unwrap()];
    for delete in deletions {
        let (_folder, mut history) = new_history();
        let mut won = TestGame::begin(&mut history);
        won.end(&mut history, GameResult::Won).unwrap();
        let watched = left_game(&mut history);
        watch_elsewhere(&history, watched.id());
        let left = left_game(&mut history);
        for mut game in [won, watched, left] {
            delete(&mut history.reopened(), game.id());
            game.play(&mut history).unwrap();
            assert_eq!(game.end(&mut history, GameResult::Won).unwrap().rank, None);
            game.leave(&mut history).unwrap();
        }
        assert_eq!(results(&mut history), []);
        assert!(history.resume(Origin::Player).unwrap().is_none());
    }
}

#[test]
fn where_no_marker_can_be_made_the_database_is_told_or_the_replay_is_refused() {
    let (folder, mut history) = new_history();
    fs::write(files::locks(folder.path()), "a file in the folder's place").unwrap();
    let mut game = TestGame::begin(&mut history);
    let mut other = history.reopened();
    let blocker = block_writes(&folder, &mut other);
    other.record(game.id()).unwrap_err();
    drop(blocker);

    other.record(game.id()).unwrap().unwrap();
    assert_wins_assisted(&mut game, &mut history);
}

#[test]
fn a_watched_game_stays_assisted_in_a_new_database_and_no_other_game_inherits_that() {
    let (folder, mut history) = new_history();
    let mut watched = left_game(&mut history);
    let abandoned = left_game(&mut history);
    watch_elsewhere(&history, watched.id());
    watch_elsewhere(&history, abandoned.id());
    let abandoned_id = abandoned.id();
    drop(abandoned);
    replace_database(&folder);

    let mut other = history.reopened();
    let mut new_game = TestGame::begin(&mut other);
    assert_eq!(new_game.id(), abandoned_id);
    assert_eq!(new_game.end(&mut other, GameResult::Won).unwrap(), FAIR_RECORD);
    assert_wins_assisted(&mut watched, &mut history);
}

#[test]
fn a_game_that_moved_to_a_new_database_is_still_locked() {
    let (folder, mut history) = new_history();
    let mut game = TestGame::begin(&mut history);
    replace_database(&folder);
    game.play(&mut history).unwrap();
    assert!(history.reopened().resume(Origin::Player).unwrap().is_none());
}

#[test]
fn a_game_that_went_further_than_was_stored_is_resumed_as_assisted() {
    let failures: [fn(&mut TestGame, &mut History) -> bool; 3] = [
        |game, history| game.end(history, GameResult::Lost).is_err(),
        |game, history| game.play(history).is_err(),
        |game, history| game.leave(history).is_err(),
    ];
    for fail in failures {
        let (folder, mut history) = new_history();
        let mut game = TestGame::begin(&mut history);
        let blocker = block_writes(&folder, &mut history);
        assert!(fail(&mut game, &mut history));
        drop((game, blocker));

        let mut history = history.reopened();
        let (mut game, stored) = TestGame::resume(&mut history);
        assert!(stored.assist.is_some());
        game.play(&mut history).unwrap();
        drop(game);
        assert_wins_assisted(&mut TestGame::resume(&mut history).0, &mut history);
    }
}

#[test]
fn a_game_that_caught_up_after_a_failure_is_resumed_unassisted() {
    let (folder, mut history) = new_history();
    let mut game = TestGame::begin(&mut history);
    let blocker = block_writes(&folder, &mut history);
    game.play(&mut history).unwrap_err();
    drop(blocker);
    game.save(&mut history).unwrap();
    drop(game);

    let (mut game, stored) = TestGame::resume(&mut history);
    assert!(stored.assist.is_none());
    assert_eq!(game.end(&mut history, GameResult::Won).unwrap(), FAIR_RECORD);
}
