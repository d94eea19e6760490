//! Stores a game move by move.

use rusqlite::{Connection, OptionalExtension, params};

use super::database::DatabaseError;
use super::hold::GameLock;
use super::statements::{run, with_category};
use super::{Category, History, HistoryError, Origin, Outcome};
use crate::engine::{Figures, Layout, Step, View};
use crate::formats::bitmap;
use crate::formats::words::Word;

const PAGE_STEPS: usize = 64;

/// A game's row, and how much of the game it has. While this lives, no other process resumes it.
#[derive(Debug)]
pub(crate) struct GameRow {
    pub(super) id: i64,
    pub(super) generation: u32,
    pub(super) steps: usize,
    pub(super) has_layout: bool,
    pub(super) hold: Option<GameLock>,
}

/// All of a game that changes as it is played, apart from its steps.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Progress {
    pub(crate) category: Category,
    pub(crate) question_marks: bool,
    pub(crate) view: View,
    pub(crate) assisted: bool,
    pub(crate) millis: u32,
}

pub(crate) struct Save<'a> {
    pub(crate) origin: Origin,
    pub(crate) progress: Progress,
    pub(crate) layout: Option<&'a Layout>,
    pub(crate) steps: &'a [Step],
    pub(crate) is_over: bool,
    pub(crate) conclusion: Option<Conclusion>,
}

/// A game's first ending, and the game as it was then.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Conclusion {
    pub(crate) outcome: Outcome,
    /// Whether it counts among the best times.
    pub(crate) is_record: bool,
    pub(crate) figures: Figures,
    pub(crate) progress: Progress,
}

impl History {
    /// Stores what is new since `kept`. For a win that joins the best times, it gives the place.
    pub(crate) fn save(
        &mut self,
        kept: &mut Option<GameRow>,
        save: &Save,
    ) -> Result<Option<u32>, HistoryError> {
        let (folder, mut hold) = (self.folder.clone().unwrap_or_default(), None);
        let (id, generation, rank) = self.write(|connection, generation| {
            let known = kept.as_ref().filter(|kept| kept.generation == generation);
            let id = known.map(|kept| kept.id);
            let (id, has_result, is_new) = write_game(connection, id, save)?;
            let known = known.filter(|_| !is_new);
            // Before the row can be seen, so that no other process takes the game.
            hold = is_new.then(|| GameLock::take(&folder, id));
            if let Some(layout) = save.layout.filter(|_| !known.is_some_and(|kept| kept.has_layout))
            {
                let start = layout.start().map(|cell| layout.spec().size().index(cell) as u32);
                run(
                    connection,
                    "INSERT INTO layouts VALUES (?, ?, ?)",
                    params![id, start, bitmap(layout)],
                )?;
            }
            let first_page = known.map_or(0, |kept| kept.steps) / PAGE_STEPS;
            for (page, steps) in save.steps.chunks(PAGE_STEPS).enumerate().skip(first_page) {
                let bytes: Vec<u8> = steps.iter().flat_map(|step| step.to_bytes()).collect();
                run(
                    connection,
                    "REPLACE INTO moves VALUES (?, ?, ?)",
                    params![id, page as u32, bytes],
                )?;
            }
            let rank = match save.conclusion.filter(|_| !has_result) {
                Some(conclusion) => write_result(connection, id, conclusion)?,
                None => None,
            };
            Ok((id, generation, rank))
        })?;
        let hold = hold.unwrap_or_else(|| kept.take()?.hold);
        *kept = Some(GameRow {
            id,
            generation,
            steps: save.steps.len(),
            has_layout: save.layout.is_some(),
            hold,
        });
        Ok(rank)
    }

    /// Notes that a game was left for another. One that does not count is of no more use.
    pub(crate) fn leave(&mut self, kept: &GameRow, counts: bool) -> Result<(), HistoryError> {
        self.write(|connection, generation| {
            if generation != kept.generation {
            } else if counts {
                run(
                    connection,
                    "UPDATE games SET result = 'left' WHERE id = ? AND result IS NULL",
                    params![kept.id],
                )?;
                run(connection, "DELETE FROM unfinished WHERE game = ?", params![kept.id])?;
            } else {
                run(connection, "DELETE FROM games WHERE id = ?", params![kept.id])?;
            }
            Ok(())
        })
    }
}

/// Returns the row's id, whether it has its ending, and whether it is new: it may have been deleted.
fn write_game(
    connection: &Connection,
    id: Option<i64>,
    save: &Save,
) -> Result<(i64, bool, bool), DatabaseError> {
    let Progress { category, question_marks, view, assisted, millis } = save.progress;
    let now = jiff::Timestamp::now();
    let has_result: Option<bool> = connection
        .prepare_cached("SELECT three_bv IS NOT NULL FROM games WHERE id = ?")?
        .query_row([id], |row| row.get(0))
        .optional()?;
    let id = id.filter(|_| has_result.is_some());
    if has_result != Some(true) {
        let sql = "INSERT INTO games (width, height, mines, first_click, win_rule, no_guess, id, origin, played_at, assisted, millis)
            VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11) ON CONFLICT (id) DO UPDATE
            SET first_click = ?4, win_rule = ?5, no_guess = ?6, played_at = ?9, assisted = ?10, millis = ?11, result = NULL";
        let values = params![id, save.origin.word(), now.as_millisecond(), assisted, millis];
        with_category(connection, sql, category, values)?.raw_execute()?;
    }
    let row = id.unwrap_or_else(|| connection.last_insert_rowid());
    if save.is_over {
        run(connection, "DELETE FROM unfinished WHERE game = ?", params![row])?;
    } else {
        let values = params![row, now.as_microsecond(), millis, view.word(), question_marks];
        run(connection, "REPLACE INTO unfinished VALUES (?, ?, ?, ?, ?)", values)?;
    }
    Ok((row, has_result == Some(true), id.is_none()))
}

fn write_result(
    connection: &Connection,
    id: i64,
    Conclusion { outcome, is_record, figures, progress }: Conclusion,
) -> Result<Option<u32>, DatabaseError> {
    let Progress { category, assisted, millis, .. } = progress;
    let Figures { three_bv, solved, clicks, has_flagged } = figures;
    run(
        connection,
        "UPDATE games SET (result, assisted, is_record, millis, three_bv, solved, clicks, flagged) = (?, ?, ?, ?, ?, ?, ?, ?) WHERE id = ?",
        params![
            outcome.word(),
            assisted,
            is_record,
            millis,
            three_bv,
            solved,
            clicks,
            has_flagged,
            id
        ],
    )?;
    if !is_record {
        return Ok(None);
    }
    // Of equal times, the earlier game ranks first.
    let sql = format!(
        "SELECT count(*) FROM games WHERE is_record AND ({}) = (?, ?, ?, ?, ?, ?) AND millis <= ?",
        Category::COLUMNS
    );
    let mut statement = with_category(connection, &sql, category, params![millis])?;
    Ok(statement.raw_query().next()?.map(|row| row.get(0)).transpose()?)
}
