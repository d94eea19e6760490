//! What the player has learnt: lessons, the path's boards, puzzles, and the verdicts on lost games.

use rusqlite::named_params;

use super::sql::{execute, rows};
use super::{History, HistoryError};
use crate::engine::{Grade, Spec, Step};
use crate::formats::words::Word;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct LessonRow {
    pub(crate) name: String,
    pub(crate) page: u32,
    pub(crate) is_done: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct PathBoardRow {
    pub(crate) name: String,
    pub(crate) is_unaided: bool,
    pub(crate) is_quick: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct PathTryRow {
    pub(crate) name: String,
    pub(crate) steps: Vec<Step>,
    pub(crate) was_aided: bool,
    pub(crate) millis: u32,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct PuzzleRow {
    /// In Unix milliseconds.
    pub(crate) played_at: i64,
    pub(crate) pattern: String,
    pub(crate) rating: u32,
    pub(crate) was_named: bool,
    pub(crate) is_solved: bool,
    pub(crate) is_capped: bool,
    pub(crate) millis: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Cause {
    Blunder,
    PoorGuess,
    BadLuck,
}

impl Word for Cause {}

#[derive(Debug, Clone, Copy)]
pub(crate) struct VerdictRow {
    pub(crate) game: i64,
    /// `None` if it cannot be judged.
    pub(crate) cause: Option<Cause>,
    /// What a blunder missed.
    pub(crate) pattern: Option<&'static str>,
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
        let sql = "INSERT INTO puzzles
            (played_at, pattern, rating, was_named, is_solved, is_capped, millis)
            VALUES (:played_at, :pattern, :rating, :was_named, :is_solved, :is_capped, :millis)";
        let values = named_params! {
            ":played_at": puzzle.played_at,
            ":pattern": puzzle.pattern,
            ":rating": puzzle.rating,
            ":was_named": puzzle.was_named,
            ":is_solved": puzzle.is_solved,
            ":is_capped": puzzle.is_capped,
            ":millis": puzzle.millis,
        };
        self.write(|connection, _| execute(connection, sql, values))
    }

    /// The oldest first.
    pub(crate) fn puzzles(&mut self) -> Result<Vec<PuzzleRow>, HistoryError> {
        let sql = "SELECT played_at, pattern, rating, was_named, is_solved, is_capped, millis
            FROM puzzles ORDER BY id";
        self.read(|connection| {
            rows(connection, sql, &[], |row| {
                Ok(PuzzleRow {
                    played_at: row.get("played_at")?,
                    pattern: row.get("pattern")?,
                    rating: row.get("rating")?,
                    was_named: row.get("was_named")?,
                    is_solved: row.get("is_solved")?,
                    is_capped: row.get("is_capped")?,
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

    pub(crate) fn add_verdicts(&mut self, verdicts: &[VerdictRow]) -> Result<(), HistoryError> {
        // Another process may have judged a game since, or deleted it.
        let sql = "INSERT INTO losses (game, cause, pattern)
            SELECT id, :cause, :pattern FROM games WHERE id = :game ON CONFLICT DO NOTHING";
        self.write(|connection, _| {
            for &VerdictRow { game, cause, pattern } in verdicts {
                let cause = cause.map(Cause::word);
                let values = named_params! { ":game": game, ":cause": cause, ":pattern": pattern };
                execute(connection, sql, values)?;
            }
            Ok(())
        })
    }

    /// Each lost game that could be judged, with what lost it.
    pub(crate) fn loss_causes(&mut self) -> Result<Vec<(i64, Cause)>, HistoryError> {
        let sql = "SELECT game, cause FROM losses WHERE cause IS NOT NULL";
        let losses: Vec<(i64, String)> = self.read(|connection| {
            rows(connection, sql, &[], |row| Ok((row.get("game")?, row.get("cause")?)))
        })?;
        Ok(losses
            .into_iter()
            .filter_map(|(game, cause)| Some((game, Cause::from_word(&cause).ok()?)))
            .collect())
    }

    /// A star that was earned once stays.
    pub(crate) fn save_path_board(&mut self, board: &PathBoardRow) -> Result<(), HistoryError> {
        let sql = "INSERT INTO path_boards (name, is_unaided, is_quick)
            VALUES (:name, :is_unaided, :is_quick) ON CONFLICT DO UPDATE
            SET is_unaided = is_unaided OR :is_unaided, is_quick = is_quick OR :is_quick";
        let values = named_params! {
            ":name": board.name,
            ":is_unaided": board.is_unaided,
                        ":is_quick": board.is_quick,
        };
        self.write(|connection, _| {
            let end_try = "DELETE FROM path_tries WHERE name = :name";
            execute(connection, end_try, named_params! { ":name": board.name })?;
            execute(connection, sql, values)
        })
    }

    pub(crate) fn save_path_try(&mut self, row: &PathTryRow) -> Result<(), HistoryError> {
        let sql = "INSERT OR REPLACE INTO path_tries (name, steps, was_aided, millis)
            VALUES (:name, :steps, :was_aided, :millis)";
        let steps: Vec<u8> = row.steps.iter().flat_map(|step| step.to_bytes()).collect();
        let values = named_params! {
            ":name": row.name,
            ":steps": steps,
            ":was_aided": row.was_aided,
            ":millis": row.millis,
        };
        self.write(|connection, _| execute(connection, sql, values))
    }

    pub(crate) fn path_tries(&mut self) -> Result<Vec<PathTryRow>, HistoryError> {
        self.read(|connection| {
            rows(connection, "SELECT name, steps, was_aided, millis FROM path_tries", &[], |row| {
                let bytes: Vec<u8> = row.get("steps")?;
                let steps = bytes.as_chunks().0.iter().map_while(|&step| Step::from_bytes(step));
                Ok(PathTryRow {
                    name: row.get("name")?,
                    steps: steps.collect(),
                    was_aided: row.get("was_aided")?,
                    millis: row.get("millis")?,
                })
            })
        })
    }

    /// Those that have been won.
    pub(crate) fn path_boards(&mut self) -> Result<Vec<PathBoardRow>, HistoryError> {
        self.read(|connection| {
            rows(connection, "SELECT name, is_unaided, is_quick FROM path_boards", &[], |row| {
                Ok(PathBoardRow {
                    name: row.get("name")?,
                    is_unaided: row.get("is_unaided")?,
                    is_quick: row.get("is_quick")?,
                })
            })
        })
    }

    /// How many games count among the best times, for each board of squares and each grade.
    pub(crate) fn unassisted_wins(&mut self) -> Result<Vec<(Spec, Grade, u32)>, HistoryError> {
        let sql = "SELECT width, height, mines, grade, count(*) AS wins FROM games
            WHERE is_record AND shape = 'square' GROUP BY width, height, mines, grade";
        let wins = self.read(|connection| {
            rows(connection, sql, &[], |row| {
                let spec = Spec::new(row.get("width")?, row.get("height")?, row.get("mines")?);
                let grade = Grade::from_word(&row.get::<_, String>("grade")?);
                let wins = row.get("wins")?;
                Ok(spec.ok().zip(grade.ok()).map(|(spec, grade)| (spec, grade, wins)))
            })
        })?;
        Ok(wins.into_iter().flatten().collect())
    }
}
