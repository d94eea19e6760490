//! Stores a game move by move, and reads it back.

use std::sync::Arc;

use rusqlite::{CachedStatement, Connection, OptionalExtension, ToSql, params};

use super::database::Trouble;
use super::entry::word;
use super::hold::Hold;
use super::{Category, History, HistoryError, Origin, Outcome};
use crate::engine::{Figures, Layout, Rules, Step, View};
use crate::formats::words::Word;
use crate::formats::{read_bitmap, write_bitmap};

const PAGE_STEPS: usize = 64;

/// A game's row, and how much of the game it has. While this lives, no other process resumes it.
#[derive(Debug)]
pub(crate) struct Kept {
    id: i64,
    generation: u32,
    steps: usize,
    has_layout: bool,
    hold: Option<Hold>,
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
    /// The first ending, and the game as it was then.
    pub(crate) result: Option<(Outcome, Figures, Progress)>,
}

/// A game as it was stored.
pub(crate) struct Stored {
    pub(crate) progress: Progress,
    /// Flags can stand before the mines are laid.
    pub(crate) layout: Option<Arc<Layout>>,
    pub(crate) steps: Vec<Step>,
}

impl Stored {
    pub(crate) fn rules(&self) -> Rules {
        let Progress { category: Category { first_click, win_rule, .. }, question_marks, .. } =
            self.progress;
        Rules { first_click, win_rule, question_marks }
    }
}

impl History {
    /// Stores what is new since `kept`. For a win that joins the best times, it gives the place.
    pub(crate) fn save(
        &mut self,
        kept: &mut Option<Kept>,
        save: &Save,
    ) -> Result<Option<u32>, HistoryError> {
        let (folder, mut hold) = (self.folder.clone().unwrap_or_default(), None);
        let (id, generation, rank) = self.write(|connection, generation| {
            let known = kept.as_ref().filter(|kept| kept.generation == generation);
            let id = known.map(|kept| kept.id);
            let (id, has_result, is_new) = write_game(connection, id, save)?;
            let known = known.filter(|_| !is_new);
            // Before the row can be seen, so that no other process takes the game.
            hold = is_new.then(|| Hold::take(&folder, id));
            if let Some(layout) = save.layout.filter(|_| !known.is_some_and(|kept| kept.has_layout))
            {
                let start = layout.start().map(|cell| layout.spec().size().index(cell) as u32);
                run(
                    connection,
                    "INSERT INTO layouts VALUES (?, ?, ?)",
                    params![id, start, write_bitmap(layout)],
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
            let rank = match save.result.filter(|_| !has_result) {
                Some(result) => write_result(connection, id, result, save)?,
                None => None,
            };
            Ok((id, generation, rank))
        })?;
        let hold = hold.unwrap_or_else(|| kept.take()?.hold);
        *kept = Some(Kept {
            id,
            generation,
            steps: save.steps.len(),
            has_layout: save.layout.is_some(),
            hold,
        });
        Ok(rank)
    }

    /// Notes that a game was left for another. One that does not count is of no more use.
    pub(crate) fn leave(&mut self, kept: &Kept, counts: bool) -> Result<(), HistoryError> {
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

    /// Takes hold of the last unfinished game that no running process holds.
    pub(crate) fn resume(
        &mut self,
        origin: Origin,
    ) -> Result<Option<(Kept, Stored)>, HistoryError> {
        let folder = self.folder.clone().unwrap_or_default();
        let unfinished = |connection: &Connection| {
            let mut games = connection.prepare_cached(
                "SELECT game FROM unfinished CROSS JOIN games ON id = game WHERE origin = ? ORDER BY saved_at DESC",
            )?;
            Ok(games
                .query_map([origin.word()], |row| row.get(0))?
                .collect::<Result<Vec<i64>, _>>()?)
        };
        for id in self.read(unfinished)? {
            let Some(hold) = Hold::take(&folder, id) else { continue };
            // Its last holder may have finished it in the meantime.
            let stored = self.read(|connection| {
                if unfinished(connection)?.contains(&id) {
                    read_game(connection, id)
                } else {
                    Ok(None)
                }
            })?;
            if let Some(stored) = stored {
                let (steps, has_layout) = (stored.steps.len(), stored.layout.is_some());
                return Ok(Some((
                    Kept { id, generation: self.generation, steps, has_layout, hold: Some(hold) },
                    stored,
                )));
            }
        }
        Ok(None)
    }

    /// `None` for a game that has been deleted, or is only an imported time.
    #[cfg(feature = "gui")]
    pub(crate) fn record(
        &mut self,
        id: i64,
    ) -> Result<Option<crate::engine::Record>, HistoryError> {
        Ok(self.read(|connection| read_game(connection, id))?.and_then(|stored| {
            Some(crate::engine::Record::new(stored.layout.clone()?, stored.rules(), stored.steps))
        }))
    }
}

pub(super) fn run(
    connection: &Connection,
    sql: &str,
    values: &[&dyn ToSql],
) -> Result<usize, Trouble> {
    Ok(connection.prepare_cached(sql)?.execute(values)?)
}

/// A statement whose first six parameters are a category's, ready to run.
pub(super) fn with_category<'a>(
    connection: &'a Connection,
    sql: &str,
    category: Category,
    values: &[&dyn ToSql],
) -> Result<CachedStatement<'a>, Trouble> {
    let mut statement = connection.prepare_cached(sql)?;
    category.bind(&mut statement)?;
    values
        .iter()
        .zip(7..)
        .try_for_each(|(value, place)| statement.raw_bind_parameter(place, value))?;
    Ok(statement)
}

/// Returns the row's id, whether it has its ending, and whether it is new: it may have been deleted.
fn write_game(
    connection: &Connection,
    id: Option<i64>,
    save: &Save,
) -> Result<(i64, bool, bool), Trouble> {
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
    (outcome, figures, Progress { category, assisted, millis, .. }): (Outcome, Figures, Progress),
    save: &Save,
) -> Result<Option<u32>, Trouble> {
    let took_one_click =
        save.steps.iter().position(|step| step.opens()) == Some(save.steps.len() - 1);
    let is_record =
        outcome == Outcome::Won && !assisted && !took_one_click && save.origin == Origin::Player;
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

fn read_game(connection: &Connection, id: i64) -> Result<Option<Stored>, Trouble> {
    let mut statement = connection.prepare_cached(&format!(
        "SELECT {}, ifnull(question_marks, 0), ifnull(view, 'grid'), assisted OR three_bv IS NOT NULL,
            ifnull(unfinished.millis, games.millis), start, bitmap
        FROM games LEFT JOIN unfinished ON unfinished.game = id LEFT JOIN layouts ON layouts.game = id WHERE id = ?",
        Category::COLUMNS
    ))?;
    let mut rows = statement.query([id])?;
    let Some(row) = rows.next()? else { return Ok(None) };
    let category = Category::read(row)?;
    let progress = Progress {
        category,
        question_marks: row.get(6)?,
        view: word(row, 7)?,
        assisted: row.get(8)?,
        millis: row.get(9)?,
    };
    let (size, start) = (category.spec.size(), row.get::<_, Option<u32>>(10)?);
    let layout = row.get::<_, Option<Vec<u8>>>(11)?.map(|bitmap| {
        let layout = read_bitmap(&bitmap, category.spec).ok_or(Trouble::Damaged)?;
        Ok(Arc::new(match start {
            Some(index) if index >= size.area() => return Err(Trouble::Damaged),
            Some(index) => layout.laid_for(size.cell(index as usize)),
            None => layout,
        }))
    });

    let mut steps = Vec::new();
    let mut statement =
        connection.prepare_cached("SELECT steps FROM moves WHERE game = ? ORDER BY page")?;
    for page in statement.query_map([id], |row| row.get::<_, Vec<u8>>(0))? {
        for &bytes in page?.as_chunks().0 {
            steps.push(
                Step::from_bytes(bytes)
                    .filter(|step| size.contains(step.cell()))
                    .ok_or(Trouble::Damaged)?,
            );
        }
    }
    Ok(Some(Stored { progress, layout: layout.transpose()?, steps }))
}
