//! What is due to be practised, the timed runs, and the days without an invitation.

use jiff::civil::Date;
use rusqlite::named_params;

use super::sql::{execute, rows};
use super::{History, HistoryError};

/// A try at a missed puzzle or a blunder.
#[derive(Debug, Clone, Copy)]
pub(crate) struct RepeatRow {
    pub(crate) streak: u32,
    /// In Unix milliseconds.
    pub(crate) tried_at: i64,
    /// `None` once it is known.
    pub(crate) due_on: Option<Date>,
}

impl History {
    /// Their games' ids and their streaks: those that have waited longest, then the newest untried.
    /// A blunder waits until its pattern is one of these.
    pub(crate) fn due_blunders(
        &mut self,
        today: Date,
        patterns: &[&str],
        most: u32,
    ) -> Result<Vec<(i64, u32)>, HistoryError> {
        let sql = "SELECT game, streak FROM losses
            WHERE cause = 'blunder' AND NOT is_solved AND (due_on IS NULL OR due_on <= :today)
                AND (pattern IS NULL OR pattern IN (SELECT value FROM json_each(:patterns)))
            ORDER BY due_on NULLS LAST, game DESC LIMIT :most";
        let (today, patterns) = (today.to_string(), serde_json::json!(patterns).to_string());
        let values = named_params! { ":today": today, ":patterns": patterns, ":most": most };
        self.read(|connection| {
            rows(connection, sql, values, |row| Ok((row.get("game")?, row.get("streak")?)))
        })
    }

    /// Their boards and their streaks, those that have waited longest first.
    pub(crate) fn due_puzzles(
        &mut self,
        today: Date,
        most: u32,
    ) -> Result<Vec<(String, u32)>, HistoryError> {
        let sql = "SELECT board, streak FROM missed_puzzles WHERE due_on <= :today
            ORDER BY due_on, tried_at LIMIT :most";
        let today = today.to_string();
        let values = named_params! { ":today": today, ":most": most };
        self.read(|connection| {
            rows(connection, sql, values, |row| Ok((row.get("board")?, row.get("streak")?)))
        })
    }

    pub(crate) fn save_try_at_blunder(
        &mut self,
        game: i64,
        RepeatRow { streak, tried_at, due_on }: RepeatRow,
    ) -> Result<(), HistoryError> {
        let sql = "UPDATE losses SET streak = :streak, tried_at = :tried_at, due_on = :due_on,
            is_solved = :due_on IS NULL WHERE game = :game";
        let due_on = due_on.map(|day| day.to_string());
        let values = named_params! {
            ":game": game, ":streak": streak, ":tried_at": tried_at, ":due_on": due_on,
        };
        self.write(|connection, _| execute(connection, sql, values))
    }

    pub(crate) fn save_try_at_missed_puzzle(
        &mut self,
        board: &str,
        RepeatRow { streak, tried_at, due_on }: RepeatRow,
    ) -> Result<(), HistoryError> {
        let Some(due_on) = due_on.map(|day| day.to_string()) else {
            let sql = "DELETE FROM missed_puzzles WHERE board = :board";
            let values = named_params! { ":board": board };
            return self.write(|connection, _| execute(connection, sql, values));
        };
        let sql = "INSERT INTO missed_puzzles (board, streak, tried_at, due_on)
            VALUES (:board, :streak, :tried_at, :due_on)
            ON CONFLICT DO UPDATE SET streak = :streak, tried_at = :tried_at, due_on = :due_on";
        let values = named_params! {
            ":board": board, ":streak": streak, ":tried_at": tried_at, ":due_on": due_on,
        };
        self.write(|connection, _| execute(connection, sql, values))
    }

    /// When the player last tried a puzzle of any kind, in Unix milliseconds.
    pub(crate) fn last_practice(&mut self) -> Result<Option<i64>, HistoryError> {
        let sql = "SELECT max(time) AS time FROM (SELECT played_at AS time FROM puzzles
            UNION ALL SELECT tried_at FROM losses UNION ALL SELECT tried_at FROM missed_puzzles)";
        self.read(|connection| Ok(connection.query_one(sql, [], |row| row.get("time"))?))
    }

    pub(crate) fn add_timed_run(&mut self, played_at: i64, score: u32) -> Result<(), HistoryError> {
        let sql = "INSERT INTO timed_runs (played_at, score) VALUES (:played_at, :score)";
        let values = named_params! { ":played_at": played_at, ":score": score };
        self.write(|connection, _| execute(connection, sql, values))
    }

    pub(crate) fn best_timed_run(&mut self) -> Result<Option<u32>, HistoryError> {
        let sql = "SELECT score FROM timed_runs ORDER BY score DESC";
        let scores = self.read(|connection| rows(connection, sql, &[], |row| row.get("score")))?;
        Ok(scores.first().copied())
    }

    pub(crate) fn add_dismissal(&mut self, day: Date) -> Result<(), HistoryError> {
        let sql = "INSERT INTO dismissals (day) VALUES (:day) ON CONFLICT DO NOTHING";
        let day = day.to_string();
        self.write(|connection, _| execute(connection, sql, named_params! { ":day": day }))
    }

    pub(crate) fn has_dismissal(&mut self, day: Date) -> Result<bool, HistoryError> {
        self.read(|connection| {
            let mut query =
                connection.prepare_cached("SELECT day FROM dismissals WHERE day = :day")?;
            Ok(query.exists(named_params! { ":day": day.to_string() })?)
        })
    }
}
