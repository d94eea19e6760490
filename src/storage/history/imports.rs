//! Stores replays from files as the player's games.

use std::cell::Cell;
use std::mem;

use rusqlite::{Connection, named_params};

use super::duplicates::KnownGames;
use super::error::DatabaseError;
use super::sql::execute;
use super::{Category, History, HistoryError, Origin, tables, trails};
use crate::engine::{GameRecord, Layout, Source};

impl History {
    /// Adds the games that are not there yet, all or none. Returns for each whether it was added.
    pub(crate) fn import_replays(
        &mut self,
        games: &[&GameRecord],
        known: &mut KnownGames,
    ) -> Result<Vec<bool>, HistoryError> {
        if games.is_empty() {
            return Ok(Vec::new());
        }
        // A transaction that fails is tried again, and must not know the games that it took back.
        let so_far = Cell::new(mem::take(known));
        let (added, known_now) = self.write(|connection, _| {
            let mut known = so_far.take();
            let mut added = Vec::new();
            for game in games {
                match &game.layout {
                    Some(layout) if !known.has(connection, layout, game)? => {
                        insert(connection, game, layout)?;
                        added.push(true);
                    }
                    _ => added.push(false),
                }
            }
            Ok((added, known))
        })?;
        *known = known_now;
        Ok(added)
    }
}

fn insert(
    connection: &Connection,
    record: &GameRecord,
    layout: &Layout,
) -> Result<(), DatabaseError> {
    let id = tables::insert_game(connection, Origin::Imported, Category::of(record))?;
    tables::update_game(connection, id, record, false)?;
    if let Source::File { program, mode } = &record.source {
        execute(
            connection,
            "UPDATE games SET player = nullif(:player, ''), source_program = :program,
                source_mode = :mode
            WHERE id = :id",
            named_params! { ":id": id, ":player": record.player, ":program": program, ":mode": mode },
        )?;
    }
    match record.first_ending {
        Some(ending) => tables::write_ending(connection, id, ending, record.sets_record())?,
        None => tables::set_left(connection, id)?,
    }
    tables::write_layout(connection, id, layout)?;
    tables::write_steps(connection, id, &record.steps, 0)?;
    trails::write(connection, id, &record.trail, 0)
}
