//! Stores replays from files as the player's games.

use rusqlite::{Connection, named_params};

use super::error::DatabaseError;
use super::sql::execute;
use super::{Category, GameResult, History, HistoryError, Origin, loading, tables, trails};
use crate::engine::{Figures, Grade, Record, Status, Step};
use crate::formats::bitmap;
use crate::formats::words::Word;

/// Some formats keep only hundredths of a second.
const SAME_TIME: u32 = 10;

/// A replay, with what its row will say.
pub(crate) struct Imported {
    record: Record,
    played_at: i64,
    result: GameResult,
    figures: Figures,
}

impl Imported {
    /// `None` if it opens no cell. `file_date` is for a replay that does not say when it was played.
    pub(crate) fn of(record: Record, file_date: i64) -> Option<Self> {
        let game = record.game_after(record.steps.len());
        let result = match game.status() {
            Status::Ready => return None,
            Status::Playing => GameResult::Left,
            Status::Won => GameResult::Won,
            Status::Lost => GameResult::Lost,
        };
        let figures = Figures::of(&game, &record.layout, &record.steps);
        Some(Self { played_at: record.played_at.unwrap_or(file_date), record, result, figures })
    }
}

impl History {
    /// Adds the games that are not there yet, all or none. Returns for each whether it was added.
    pub(crate) fn import_replays(
        &mut self,
        games: &[&Imported],
    ) -> Result<Vec<bool>, HistoryError> {
        self.write(|connection, _| {
            let mut added = Vec::new();
            for game in games {
                let is_new = !is_stored(connection, &game.record)?;
                if is_new {
                    insert(connection, game)?;
                }
                added.push(is_new);
            }
            Ok(added)
        })
    }
}

/// The same game has the same mines, opens the same cells, and opens the last at the same time.
/// That holds in any format, and for a game of Sapper's own that was exported.
fn is_stored(connection: &Connection, record: &Record) -> Result<bool, DatabaseError> {
    let size = record.layout.spec().size();
    let mut query = connection.prepare_cached(
        "SELECT games.id AS id FROM layouts CROSS JOIN games ON games.id = layouts.game
        WHERE substr(layouts.bitmap, 1, 32) = substr(:bitmap, 1, 32) AND layouts.bitmap = :bitmap
            AND games.width = :width AND games.result IS NOT NULL
            AND (games.origin = 'player' OR abs(games.millis - :millis) <= :same_time)",
    )?;
    let values = named_params! {
        ":bitmap": bitmap(&record.layout),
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

fn insert(connection: &Connection, game: &Imported) -> Result<(), DatabaseError> {
    let Imported { record, played_at, result, figures } = game;
    let grade = Grade::Any.if_no_guess(record.no_guess);
    let category = Category::new(record.layout.spec(), record.rules, grade);
    let id = tables::insert_game(connection, Origin::Imported, category)?;
    execute(
        connection,
        "UPDATE games SET played_at = :played_at, millis = :millis, assisted = :assisted,
            player = nullif(:player, ''), result = :result, was_paused = FALSE
        WHERE id = :id",
        named_params! {
            ":id": id,
            ":played_at": played_at,
            ":millis": record.millis(),
            ":assisted": record.assisted,
            ":player": record.player,
            ":result": result.word(),
        },
    )?;
    if *result != GameResult::Left {
        let took_one_click = opening_steps(&record.steps).len() == 1;
        let is_record = *result == GameResult::Won && !record.assisted && !took_one_click;
        tables::write_ending(connection, id, *result, is_record, *figures)?;
    }
    tables::write_layout(connection, id, &record.layout)?;
    tables::write_steps(connection, id, &record.steps, 0)?;
    trails::write(connection, id, &record.trail, 0)
}
