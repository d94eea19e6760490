//! Stores replays from files as the player's games.

use rusqlite::{Connection, named_params};

use super::error::DatabaseError;
use super::sql::execute;
use super::{Category, History, HistoryError, Origin, loading, tables, trails};
use crate::engine::{GameRecord, Layout, Step};
use crate::formats::bitmap;

/// Some formats keep only hundredths of a second.
const SAME_TIME: u32 = 10;

impl History {
    /// Adds the games that are not there yet, all or none. Returns for each whether it was added.
    pub(crate) fn import_replays(
        &mut self,
        games: &[&GameRecord],
    ) -> Result<Vec<bool>, HistoryError> {
        self.write(|connection, _| {
            let mut added = Vec::new();
            for game in games {
                match &game.layout {
                    Some(layout) if !is_stored(connection, game, layout)? => {
                        insert(connection, game, layout)?;
                        added.push(true);
                    }
                    _ => added.push(false),
                }
            }
            Ok(added)
        })
    }
}

/// The same game has the same mines, opens the same cells, and opens the last at the same time.
/// That holds in any format, and for a game of Sapper's own that was exported.
fn is_stored(
    connection: &Connection,
    record: &GameRecord,
    layout: &Layout,
) -> Result<bool, DatabaseError> {
    let size = layout.spec().size();
    let mut query = connection.prepare_cached(
        "SELECT games.id AS id FROM layouts CROSS JOIN games ON games.id = layouts.game
        WHERE substr(layouts.bitmap, 1, 32) = substr(:bitmap, 1, 32) AND layouts.bitmap = :bitmap
            AND games.width = :width AND games.result IS NOT NULL
            AND (games.origin = 'player' OR abs(games.millis - :millis) <= :same_time)",
    )?;
    let values = named_params! {
        ":bitmap": bitmap(layout),
        ":width": size.width(),
        ":millis": record.millis(),
        ":same_time": SAME_TIME,
    };
    let openings = opening_steps(&record.steps);
    for id in query.query_map(values, |row| row.get("id"))? {
        match loading::read_steps(connection, id?, size) {
            Ok(steps) if are_same(&opening_steps(&steps), &openings) => return Ok(true),
            Ok(_) | Err(DatabaseError::BadValue) => {}
            Err(error) => return Err(error),
        }
    }
    Ok(false)
}

fn opening_steps(steps: &[Step]) -> Vec<Step> {
    Step::standing(steps).into_iter().filter(|step| step.opens()).collect()
}

fn are_same(one: &[Step], other: &[Step]) -> bool {
    let time = |steps: &[Step]| steps.last().map_or(0, |step| step.millis);
    one.iter().map(|step| step.cell()).eq(other.iter().map(|step| step.cell()))
        && time(one).abs_diff(time(other)) <= SAME_TIME
}

fn insert(
    connection: &Connection,
    record: &GameRecord,
    layout: &Layout,
) -> Result<(), DatabaseError> {
    let id = tables::insert_game(connection, Origin::Imported, Category::of(record))?;
    tables::update_game(connection, id, record, false)?;
    let sql = "UPDATE games SET player = nullif(:player, '') WHERE id = :id";
    execute(connection, sql, named_params! { ":id": id, ":player": record.player })?;
    match record.first_ending {
        Some(ending) => tables::write_ending(connection, id, ending, record.sets_record())?,
        None => tables::set_left(connection, id)?,
    }
    tables::write_layout(connection, id, layout)?;
    tables::write_steps(connection, id, &record.steps, 0)?;
    trails::write(connection, id, &record.trail, 0)
}
