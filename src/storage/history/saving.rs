//! Stores a game move by move, and decides whether its ending may be a record.

use std::path::Path;

use rusqlite::Connection;

use super::error::DatabaseError;
use super::lock::GameLock;
use super::marker::{self, Marker};
use super::{Category, History, HistoryError, Origin, days, tables, trails};
use crate::engine::{GameRecord, GameResult};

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

/// How [`History::save`] is to store a game.
#[derive(Clone, Copy)]
pub(crate) struct SaveRequest {
    pub(crate) origin: Origin,
    /// Without it, the trail is left for a later save.
    pub(crate) with_trail: bool,
    /// Whether the last step ended the game, so that there is nothing to resume.
    pub(crate) is_over: bool,
}

/// What one transaction stored. The [`GameRow`] and the game learn of it only after the commit.
struct Written {
    rank: Option<u32>,
    /// Whether the player may have seen the mines in another process.
    is_layout_known: bool,
    new_row: Option<GameRow>,
}

impl History {
    /// Stores what `row` lacks of the game, and makes the row if there is none. A game whose mines
    /// another process has shown is marked as assisted. The one save that stores a record returns
    /// its place among the best times.
    ///
    /// A failure leaves `row` as it was, so calling again later stores everything. Until then, a
    /// process that resumes the game gets it as assisted.
    pub(crate) fn save(
        &mut self,
        row: &mut Option<GameRow>,
        game: &mut GameRecord,
        request: SaveRequest,
    ) -> Result<Option<u32>, HistoryError> {
        let folder = self.folder()?;
        let written = self.write(|connection, generation| {
            write_game(connection, &folder, generation, row.as_ref(), game, request)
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
        let Written { rank, is_layout_known, new_row } = written?;
        if new_row.is_some() {
            *row = new_row;
        }
        if let Some(row) = row {
            row.steps = game.steps.len();
            if request.with_trail {
                row.samples = game.trail.samples().len();
            }
            row.has_layout = game.layout.is_some();
            row.is_layout_known = is_layout_known;
        }
        if is_layout_known {
            game.mark_shown_elsewhere();
        }
        Ok(rank)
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
    game: &GameRecord,
    request: SaveRequest,
) -> Result<Written, DatabaseError> {
    let mut was_shown =
        old_row.is_some_and(|row| row.is_layout_known || Marker::Replayed.is_set(folder, row.id));
    if let Some(day) = game.daily {
        was_shown |= days::is_shown(connection, folder, day)?;
    }
    if let Some(row) = old_row
        && row.generation == generation
    {
        if !tables::has_game(connection, row.id)? {
            // The player has deleted it, and playing on does not bring it back.
            return Ok(Written { rank: None, is_layout_known: row.is_layout_known, new_row: None });
        }
        return update_row(connection, row, game, request, was_shown);
    }
    // The game is new, or the database was replaced.
    let row = insert_row(connection, folder, generation, request.origin, Category::of(game))?;
    let written = update_row(connection, &row, game, request, was_shown)?;
    Ok(Written { new_row: Some(row), ..written })
}

/// Locks the row before the commit makes it visible, so that no other process resumes the game.
fn insert_row(
    connection: &Connection,
    folder: &Path,
    generation: u32,
    origin: Origin,
    category: Category,
) -> Result<GameRow, DatabaseError> {
    marker::remove_stale(connection, folder)?;
    loop {
        let id = tables::insert_game(connection, origin, category)?;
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
    game: &GameRecord,
    request: SaveRequest,
    was_shown: bool,
) -> Result<Written, DatabaseError> {
    let have_mines_moved = game.steps.iter().skip(row.steps).any(|step| step.moved_mines());
    if (!row.has_layout || have_mines_moved)
        && let Some(layout) = &game.layout
    {
        tables::write_layout(connection, row.id, layout)?;
    }
    tables::write_steps(connection, row.id, &game.steps, row.steps)?;
    if request.with_trail {
        trails::write(connection, row.id, &game.trail, row.samples)?;
    }
    if request.is_over {
        tables::delete_unfinished(connection, row.id)?;
    } else {
        tables::write_unfinished(connection, row.id, game)?;
    }

    let stored = tables::read_state(connection, row.id)?;
    if stored.has_ending {
        // A game has one result. Nothing that comes after it changes the game's row.
        return Ok(Written { rank: None, is_layout_known: row.is_layout_known, new_row: None });
    }
    // If the row is assisted and the caller's game is not, another process has made it so.
    let is_layout_known = was_shown || (stored.assisted && game.assist.is_none());
    tables::update_game(connection, row.id, game, is_layout_known)?;
    let mut rank = None;
    if let Some(ending) = game.first_ending {
        let is_players = request.origin == Origin::Player && !ending.is_by_auto_play;
        let is_record = game.sets_record() && is_players && !is_layout_known;
        tables::write_ending(connection, row.id, ending, is_record)?;
        super::patterns::leave_out_if_shown(connection, row.id, game)?;
        if is_players
            && ending.result == GameResult::Won
            && let Some(day) = game.daily
        {
            days::set_won(connection, day)?;
        }
        if is_record {
            rank = Some(tables::rank(connection, Category::of(game), ending.millis)?);
        }
    }
    Ok(Written { rank, is_layout_known, new_row: None })
}
