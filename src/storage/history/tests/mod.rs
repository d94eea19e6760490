//! Tests of the history in a temporary folder. A second `History` stands for a second process.

mod failures;
mod fairness;
mod migrations;

use std::sync::LazyLock;

use rusqlite::Connection;
use tempfile::TempDir;

use super::*;
use crate::engine::{
    Cell, Click, Figures, FirstEnding, GameRecord, GameResult, Layout, Rules, Size, Step,
};

static LAYOUT: LazyLock<Layout> = LazyLock::new(|| {
    Layout::from_fn(Size::new(4, 3).unwrap(), |cell| cell == Cell::new(0, 0)).unwrap()
});

fn new_history() -> (TempDir, History) {
    let folder = TempDir::new().unwrap();
    let history = History::in_folder(folder.path().to_owned());
    (folder, history)
}

/// Opens the database as another program would.
fn connect(folder: &TempDir) -> Connection {
    Connection::open(files::database(folder.path())).unwrap()
}

/// Keeps the write lock until the result is dropped, and spares `history` its first wait for it.
fn block_writes(folder: &TempDir, history: &mut History) -> Connection {
    let connection = connect(folder);
    connection.execute_batch("BEGIN IMMEDIATE").unwrap();
    history.lock_timeout = Duration::ZERO;
    connection
}

/// What a save has told of a game.
#[derive(Debug, PartialEq)]
struct Saved {
    rank: Option<u32>,
    is_layout_known: bool,
}

/// A game as the host would keep it. The history does not check that its steps make sense.
#[derive(Default)]
struct TestGame {
    row: Option<GameRow>,
    steps: Vec<Step>,
    result: Option<GameResult>,
}

impl TestGame {
    /// A game with one stored move.
    fn begin(history: &mut History) -> Self {
        let mut game = Self::default();
        game.play(history).unwrap();
        game
    }

    fn resume(history: &mut History) -> (Self, GameRecord) {
        let (row, stored) = history.resume(Origin::Player).unwrap().unwrap();
        (Self { row: Some(row), steps: stored.steps.clone(), result: None }, stored)
    }

    fn id(&self) -> i64 {
        self.row.as_ref().unwrap().id
    }

    fn play(&mut self, history: &mut History) -> Result<Saved, HistoryError> {
        self.steps.push(Step::new(self.steps.len() as u32, Click::Open, Cell::new(2, 3), false));
        self.save(history)
    }

    fn end(&mut self, history: &mut History, result: GameResult) -> Result<Saved, HistoryError> {
        self.result = Some(result);
        self.play(history)
    }

    fn leave(&self, history: &mut History) -> Result<(), HistoryError> {
        history.leave(self.row.as_ref().unwrap(), true)
    }

    /// Always claims to be unassisted.
    fn save(&mut self, history: &mut History) -> Result<Saved, HistoryError> {
        let mut game =
            GameRecord::of_steps(LAYOUT.clone().into(), Rules::default(), self.steps.clone());
        let millis = self.steps.len() as u32;
        let figures =
            Figures { three_bv: 2, solved: 2, clicks: 2, effective: Some(2), has_flagged: false };
        game.clock_millis = millis;
        game.first_ending = self.result.map(|result| FirstEnding {
            result,
            millis,
            figures,
            is_by_auto_play: false,
        });
        let request = SaveRequest {
            origin: Origin::Player,
            with_trail: false,
            is_over: self.result.is_some(),
        };
        let rank = history.save(&mut self.row, &mut game, request)?;
        Ok(Saved { rank, is_layout_known: game.assist.is_some() })
    }
}

fn results(history: &mut History) -> Vec<GameResult> {
    history.entries().unwrap().iter().map(|entry| entry.result).collect()
}

#[test]
fn a_reopened_history_is_read_on_another_thread() {
    let (_folder, mut history) = new_history();
    TestGame::begin(&mut history).end(&mut history, GameResult::Lost).unwrap();
    let mut other = history.reopened();
    let found = std::thread::spawn(move || results(&mut other)).join().unwrap();
    assert_eq!(found, [GameResult::Lost]);
}

#[test]
fn the_last_game_is_resumed_after_the_clock_was_set_back() {
    let (folder, mut history) = new_history();
    let mut first = TestGame::begin(&mut history);
    let second = TestGame::begin(&mut history);
    let a_year_on = "UPDATE unfinished SET saved_at = saved_at + 365 * 86400 * 1000000";
    connect(&folder).execute_batch(a_year_on).unwrap();
    let third = TestGame::begin(&mut history);
    first.play(&mut history).unwrap();

    let expected = [first.id(), third.id(), second.id()];
    drop((first, second, third));
    let resumed = [(); 3].map(|()| TestGame::resume(&mut history).0);
    assert_eq!(resumed.each_ref().map(TestGame::id), expected);
}

#[test]
fn a_large_history_is_read_whole_and_in_order() {
    let (folder, mut history) = new_history();
    TestGame::begin(&mut history).end(&mut history, GameResult::Lost).unwrap();
    let copies =
        "WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers LIMIT 10000)
        INSERT INTO games (origin, played_at, width, height, mines, first_click, win_rule, no_guess,
            result, assisted, millis)
        SELECT 'player', -n, 4, 3, 1, 'safe', 'reveal', 0, 'left', 0, 0 FROM numbers";
    connect(&folder).execute_batch(copies).unwrap();
    assert!(history.entries().unwrap().iter().map(|entry| entry.id).eq((1..=10_001).rev()));
}

#[test]
fn a_win_is_ranked_only_among_those_of_its_shape() {
    let (folder, mut history) = new_history();
    let mut win = || TestGame::begin(&mut history).end(&mut history, GameResult::Won).unwrap().rank;
    assert_eq!([win(), win()], [Some(1), Some(2)]);
    connect(&folder).execute_batch("UPDATE games SET shape = 'hex'").unwrap();
    assert_eq!(win(), Some(1));
}
