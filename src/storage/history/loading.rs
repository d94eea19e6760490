//! Reads a stored game back, to go on with it or to watch it.

use std::sync::Arc;

use rusqlite::Connection;

use super::database::{DatabaseError, unless_spoilt};
use super::entry::word;
use super::hold::GameLock;
use super::{Category, GameRow, History, HistoryError, Origin, Progress};
use crate::engine::{Layout, Rules, Step};
use crate::formats::layout_of_bitmap;
use crate::formats::words::Word;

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
    /// Takes hold of the last unfinished game that no running process holds.
    pub(crate) fn resume(
        &mut self,
        origin: Origin,
    ) -> Result<Option<(GameRow, Stored)>, HistoryError> {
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
            let Some(hold) = GameLock::take(&folder, id) else { continue };
            // Its last holder may have finished it in the meantime.
            let stored = self.read(|connection| {
                let is_unfinished = unfinished(connection)?.contains(&id);
                is_unfinished.then(|| unless_spoilt(read_game(connection, id))).transpose()
            })?;
            self.warn_of_spoilt(matches!(stored, Some(None)).into());
            if let Some(stored) = stored.flatten().flatten() {
                let (steps, has_layout) = (stored.steps.len(), stored.layout.is_some());
                return Ok(Some((
                    GameRow {
                        id,
                        generation: self.generation,
                        steps,
                        has_layout,
                        hold: Some(hold),
                    },
                    stored,
                )));
            }
        }
        Ok(None)
    }

    /// `None` for a game that has been deleted or spoilt, or is only an imported time.
    #[cfg(feature = "gui")]
    pub(crate) fn record(
        &mut self,
        id: i64,
    ) -> Result<Option<crate::engine::Record>, HistoryError> {
        let stored = self.read(|connection| unless_spoilt(read_game(connection, id)))?;
        Ok(stored.flatten().and_then(|stored| {
            Some(crate::engine::Record::new(stored.layout.clone()?, stored.rules(), stored.steps))
        }))
    }
}

fn read_game(connection: &Connection, id: i64) -> Result<Option<Stored>, DatabaseError> {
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
        let layout = layout_of_bitmap(&bitmap, category.spec).ok_or(DatabaseError::BadValue)?;
        Ok(Arc::new(match start {
            Some(index) if index >= size.area() => return Err(DatabaseError::BadValue),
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
                    .ok_or(DatabaseError::BadValue)?,
            );
        }
    }
    Ok(Some(Stored { progress, layout: layout.transpose()?, steps }))
}
