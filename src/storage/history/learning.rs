//! What the player has learnt: lessons, puzzles, and the verdicts on lost games.

use rusqlite::{Connection, Row, named_params};

use super::error::DatabaseError;
use super::sql::{Parameters, execute};
use super::{History, HistoryError};
use crate::formats::words::Word;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct LessonRow {
    pub(crate) name: String,
    pub(crate) page: u32,
    pub(crate) is_done: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct PuzzleRow {
    /// In Unix milliseconds.
    pub(crate) played_at: i64,
    pub(crate) pattern: String,
    pub(crate) rating: u32,
    pub(crate) was_named: bool,
    pub(crate) is_solved: bool,
    pub(crate) millis: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Cause {
    Blunder,
    BadLuck,
}

impl Word for Cause {}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) struct LossCounts {
    pub(crate) blunders: u32,
    pub(crate) bad_luck: u32,
    /// Of the blunders.
    pub(crate) unsolved: u32,
}

impl History {
    /// A lesson that was done once stays done.
    pub(crate) fn save_lesson(&mut self, lesson: &LessonRow) -> Result<(), HistoryError> {
        let sql = "INSERT INTO lessons (name, page, is_done) VALUES (:name, :page, :is_done)
            ON CONFLICT DO UPDATE SET page = :page, is_done = is_done OR :is_done";
        let values = named_params! {
            ":name": lesson.name,
            ":page": lesson.page,
            ":is_done": lesson.is_done,
        };
        self.write(|connection, _| execute(connection, sql, values))
    }

    pub(crate) fn lessons(&mut self) -> Result<Vec<LessonRow>, HistoryError> {
        self.read(|connection| {
            rows(connection, "SELECT name, page, is_done FROM lessons", &[], |row| {
                Ok(LessonRow {
                    name: row.get("name")?,
                    page: row.get("page")?,
                    is_done: row.get("is_done")?,
                })
            })
        })
    }

    pub(crate) fn add_puzzle(&mut self, puzzle: &PuzzleRow) -> Result<(), HistoryError> {
        let sql = "INSERT INTO puzzles (played_at, pattern, rating, was_named, is_solved, millis)
            VALUES (:played_at, :pattern, :rating, :was_named, :is_solved, :millis)";
        let values = named_params! {
            ":played_at": puzzle.played_at,
            ":pattern": puzzle.pattern,
            ":rating": puzzle.rating,
            ":was_named": puzzle.was_named,
            ":is_solved": puzzle.is_solved,
            ":millis": puzzle.millis,
        };
        self.write(|connection, _| execute(connection, sql, values))
    }

    /// The oldest first.
    pub(crate) fn puzzles(&mut self) -> Result<Vec<PuzzleRow>, HistoryError> {
        let sql = "SELECT played_at, pattern, rating, was_named, is_solved, millis
            FROM puzzles ORDER BY id";
        self.read(|connection| {
            rows(connection, sql, &[], |row| {
                Ok(PuzzleRow {
                    played_at: row.get("played_at")?,
                    pattern: row.get("pattern")?,
                    rating: row.get("rating")?,
                    was_named: row.get("was_named")?,
                    is_solved: row.get("is_solved")?,
                    millis: row.get("millis")?,
                })
            })
        })
    }

    /// The ids of the player's lost games that have no verdict yet, the newest first.
    pub(crate) fn unjudged_losses(&mut self) -> Result<Vec<i64>, HistoryError> {
        let sql = "SELECT id FROM games WHERE result = 'lost' AND origin != 'piped'
            AND id NOT IN (SELECT game FROM losses) ORDER BY id DESC";
        self.read(|connection| rows(connection, sql, &[], |row| row.get("id")))
    }

    /// Each game with what lost it, or with `None` if it cannot be judged.
    pub(crate) fn add_verdicts(
        &mut self,
        verdicts: &[(i64, Option<Cause>)],
    ) -> Result<(), HistoryError> {
        // Another process may have judged a game since, or deleted it.
        let sql = "INSERT INTO losses (game, cause) SELECT id, :cause FROM games WHERE id = :game
            ON CONFLICT DO NOTHING";
        self.write(|connection, _| {
            for &(game, cause) in verdicts {
                let values = named_params! { ":game": game, ":cause": cause.map(Cause::word) };
                execute(connection, sql, values)?;
            }
            Ok(())
        })
    }

    pub(crate) fn loss_counts(&mut self) -> Result<LossCounts, HistoryError> {
        let sql = "SELECT count(*) FILTER (WHERE cause = 'blunder') AS blunders,
                count(*) FILTER (WHERE cause = 'bad-luck') AS bad_luck,
                count(*) FILTER (WHERE cause = 'blunder' AND NOT is_solved) AS unsolved
            FROM losses";
        self.read(|connection| {
            Ok(connection.query_one(sql, [], |row| {
                Ok(LossCounts {
                    blunders: row.get("blunders")?,
                    bad_luck: row.get("bad_luck")?,
                    unsolved: row.get("unsolved")?,
                })
            })?)
        })
    }

    /// The ids of their games: the newest of those never tried, and then those tried longest ago.
    pub(crate) fn unsolved_blunders(&mut self, most: u32) -> Result<Vec<i64>, HistoryError> {
        let sql = "SELECT game FROM losses WHERE cause = 'blunder' AND NOT is_solved
            ORDER BY tried_at NULLS FIRST, game DESC LIMIT :most";
        let values = named_params! { ":most": most };
        self.read(|connection| rows(connection, sql, values, |row| row.get("game")))
    }

    pub(crate) fn save_try_at_blunder(
        &mut self,
        game: i64,
        tried_at: i64,
        is_solved: bool,
    ) -> Result<(), HistoryError> {
        let sql = "UPDATE losses SET tried_at = :tried_at, is_solved = is_solved OR :is_solved
            WHERE game = :game";
        let values =
            named_params! { ":game": game, ":tried_at": tried_at, ":is_solved": is_solved };
        self.write(|connection, _| execute(connection, sql, values))
    }
}

/// Leaves out a row with a bad value, which only another program can have written.
fn rows<T>(
    connection: &Connection,
    sql: &str,
    parameters: Parameters,
    read: impl Fn(&Row) -> rusqlite::Result<T>,
) -> Result<Vec<T>, DatabaseError> {
    let mut query = connection.prepare_cached(sql)?;
    let mut rows = query.query(parameters)?;
    let mut all = Vec::new();
    while let Some(row) = rows.next()? {
        match read(row).map_err(DatabaseError::from) {
            Ok(value) => all.push(value),
            Err(DatabaseError::BadValue) => {}
            Err(error) => return Err(error),
        }
    }
    Ok(all)
}
