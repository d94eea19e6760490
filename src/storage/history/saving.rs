//! Stores a game move by move, and decides whether its ending may be a record.

use std::path::Path;

use jiff::civil::Date;
use rusqlite::Connection;

use super::error::DatabaseError;
use super::lock::GameLock;
use super::marker::{self, Marker};
use super::{Category, GameResult, History, HistoryError, Origin, tables, trails};
use crate::engine::{Figures, Layout, Seed, Step, Trail, View};

/// A game's row, and how much of the game it has. While this lives, no other process resumes it.
#[derive(Debug)]
pub(crate) struct GameRow {
    pub(super) id: i64,
    pub(super) generation: u32,
    pub(super) steps: usize,
    pub(super) samples: usize,
    pub(super) has_layout: bool,
    pub(super) is_layout_known: bool,
    pub(super) _lock: GameLock,
}

/// All of a game that changes as it is played, apart from its steps.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Progress {
    pub(crate) category: Category,
    pub(crate) question_marks: bool,
    pub(crate) view: View,
    pub(crate) assisted: bool,
    pub(crate) was_paused: bool,
    pub(crate) millis: u32,
    /// What further layouts are drawn from, for as long as the mines may move.
    pub(crate) seed: Option<Seed>,
    pub(crate) daily: Option<Date>,
}

/// A whole game, for [`History::save`].
#[derive(Clone, Copy)]
pub(crate) struct Save<'a> {
    pub(crate) origin: Origin,
    pub(crate) progress: Progress,
    pub(crate) layout: Option<&'a Layout>,
    pub(crate) steps: &'a [Step],
    /// `None` leaves the trail for a later save.
    pub(crate) trail: Option<&'a Trail>,
    pub(crate) is_over: bool,
    pub(crate) ending: Option<StoredEnding>,
}

/// A game's first ending, and the game as it was then.
#[derive(Debug, Clone, Copy)]
pub(crate) struct StoredEnding {
    pub(crate) result: GameResult,
    /// Whether it counts among the best times.
    pub(crate) is_record: bool,
    /// The day that it adds to the calendar.
    pub(crate) day_won: Option<Date>,
    pub(crate) figures: Figures,
    pub(crate) progress: Progress,
}

/// What [`History::save`] found out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Saved {
    /// The game's place among the best times, from the one save that stored it as a record.
    pub(crate) rank: Option<u32>,
    /// Whether the player may have seen the mines in another process. The game is then stored as
    /// assisted, whatever the caller says.
    pub(crate) is_layout_known: bool,
}

/// What one transaction stored. The [`GameRow`] learns of it only after the commit.
struct Written {
    saved: Saved,
    new_row: Option<GameRow>,
}

impl History {
    /// Stores what `row` lacks of the game, and makes the row if there is none.
    ///
    /// A failure leaves `row` as it was, so calling again later stores everything. Until then, a
    /// process that resumes the game gets it as assisted.
    pub(crate) fn save(
        &mut self,
        row: &mut Option<GameRow>,
        save: &Save,
    ) -> Result<Saved, HistoryError> {
        let folder = self.folder()?;
        let written = self.write(|connection, generation| {
            write_game(connection, &folder, generation, row.as_ref(), save)
        });
        if let Some(row) = row {
            // A game that got a new row may still have its old one, in a file that was moved.
            let is_up_to_date = written.as_ref().is_ok_and(|written| written.new_row.is_none());
            if is_up_to_date {
                Marker::Unsaved.remove(&folder, row.id);
            } else {
                let _ = Marker::Unsaved.set(&folder, row.id);
            }
        }
        let Written { saved, new_row } = written?;
        if new_row.is_some() {
            *row = new_row;
        }
        if let Some(row) = row {
            row.steps = save.steps.len();
            row.samples = save.trail.map_or(row.samples, |trail| trail.samples().len());
            row.has_layout = save.layout.is_some();
            row.is_layout_known = saved.is_layout_known;
        }
        Ok(saved)
    }

    /// Notes that a game was left for another, or deletes it if it does not count.
    ///
    /// A player's win or loss that is stored stays as it is. After a failure, call again later.
    pub(crate) fn leave(&mut self, row: &GameRow, counts: bool) -> Result<(), HistoryError> {
        let folder = self.folder()?;
        let written = self.write(|connection, generation| {
            if generation != row.generation {
                return Ok(());
            }
            if !counts {
                tables::delete_unless_ended(connection, row.id)?;
            }
            tables::set_left(connection, row.id)?;
            tables::delete_unfinished(connection, row.id)
        });
        if written.is_err() {
            // The game can still be resumed, and the next one may be a restart on the same mines.
            let _ = Marker::Unsaved.set(&folder, row.id);
        }
        written
    }
}

fn write_game(
    connection: &Connection,
    folder: &Path,
    generation: u32,
    old_row: Option<&GameRow>,
    save: &Save,
) -> Result<Written, DatabaseError> {
    let was_replayed =
        old_row.is_some_and(|row| row.is_layout_known || Marker::Replayed.is_set(folder, row.id));
    if let Some(row) = old_row
        && row.generation == generation
        && tables::has_game(connection, row.id)?
    {
        let saved = update_row(connection, row, save, was_replayed)?;
        return Ok(Written { saved, new_row: None });
    }
    // The game is new, or it was deleted, or the database was replaced.
    let row = insert_row(connection, folder, generation, save)?;
    let saved = update_row(connection, &row, save, was_replayed)?;
    Ok(Written { saved, new_row: Some(row) })
}

/// Locks the row before the commit makes it visible, so that no other process resumes the game.
fn insert_row(
    connection: &Connection,
    folder: &Path,
    generation: u32,
    save: &Save,
) -> Result<GameRow, DatabaseError> {
    marker::remove_stale(connection, folder)?;
    loop {
        let id = tables::insert_game(connection, save.origin, save.progress.category)?;
        if let Some(lock) = GameLock::take(folder, id) {
            return Ok(GameRow {
                id,
                generation,
                steps: 0,
                samples: 0,
                has_layout: false,
                is_layout_known: false,
                _lock: lock,
            });
        }
        // A game from a database that was set aside still has this id's lock. Take the next id.
        tables::delete_game(connection, id)?;
    }
}

fn update_row(
    connection: &Connection,
    row: &GameRow,
    save: &Save,
    was_replayed: bool,
) -> Result<Saved, DatabaseError> {
    let have_mines_moved = save.steps.iter().skip(row.steps).any(|step| step.moved_mines());
    if (!row.has_layout || have_mines_moved)
        && let Some(layout) = save.layout
    {
        tables::write_layout(connection, row.id, layout)?;
    }
    tables::write_steps(connection, row.id, save.steps, row.steps)?;
    if let Some(trail) = save.trail {
        trails::write(connection, row.id, trail, row.samples)?;
    }
    if save.is_over {
        tables::delete_unfinished(connection, row.id)?;
    } else {
        tables::write_unfinished(connection, row.id, save.progress)?;
    }

    let stored = tables::read_state(connection, row.id)?;
    if stored.has_ending {
        // A game has one result. Nothing that comes after it changes the game's row.
        return Ok(Saved { rank: None, is_layout_known: row.is_layout_known });
    }
    let mut progress = save.ending.map_or(save.progress, |ending| ending.progress);
    // If the row is assisted and the caller's game is not, another process has made it so.
    let is_layout_known = was_replayed || (stored.assisted && !progress.assisted);
    progress.assisted |= is_layout_known;
    tables::update_game(connection, row.id, progress)?;

    let mut rank = None;
    if let Some(mut ending) = save.ending {
        ending.is_record &= !is_layout_known;
        tables::write_ending(connection, row.id, ending.result, ending.is_record, ending.figures)?;
        if let Some(day) = ending.day_won {
            tables::set_day_won(connection, day)?;
        }
        if ending.is_record {
            rank = Some(tables::rank(connection, progress.category, progress.millis)?);
        }
    }
    Ok(Saved { rank, is_layout_known })
}
