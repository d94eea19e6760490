//! The SQL that stores one game, a function for each statement. The `schema` files have the tables.

use rusqlite::{Connection, named_params};

use super::category::{COLUMNS, VALUES, is_its_record};
use super::error::DatabaseError;
use super::sql::execute;
use super::{Category, Origin};
use crate::engine::{FirstEnding, GameRecord, Layout, Seed, Step};
use crate::formats::bitmap;
use crate::formats::words::Word;

const STEPS_PER_PAGE: usize = 64;

/// What a game's row says so far.
pub(super) struct RowState {
    /// Whether it was won or lost. A game that was left can be gone back to.
    pub(super) has_ending: bool,
    pub(super) assisted: bool,
}

pub(super) fn has_game(connection: &Connection, id: i64) -> Result<bool, DatabaseError> {
    let mut query = connection.prepare_cached("SELECT id FROM games WHERE id = :id")?;
    Ok(query.exists(named_params! { ":id": id })?)
}

pub(super) fn is_unfinished(connection: &Connection, id: i64) -> Result<bool, DatabaseError> {
    let mut query = connection.prepare_cached("SELECT game FROM unfinished WHERE game = :id")?;
    Ok(query.exists(named_params! { ":id": id })?)
}

pub(super) fn read_state(connection: &Connection, id: i64) -> Result<RowState, DatabaseError> {
    let mut query = connection.prepare_cached(
        "SELECT three_bv IS NOT NULL AS has_ending, assisted FROM games WHERE id = :id",
    )?;
    Ok(query.query_row(named_params! { ":id": id }, |row| {
        Ok(RowState { has_ending: row.get("has_ending")?, assisted: row.get("assisted")? })
    })?)
}

/// Adds a game with no progress yet. Returns its id.
pub(super) fn insert_game(
    connection: &Connection,
    origin: Origin,
    category: Category,
) -> Result<i64, DatabaseError> {
    let mut statement = category.prepare(
        connection,
        &format!(
            "INSERT INTO games ({COLUMNS}, origin, played_at, assisted, millis)
            VALUES ({VALUES}, :origin, 0, FALSE, 0)"
        ),
        named_params! { ":origin": origin.word() },
    )?;
    statement.raw_execute()?;
    Ok(connection.last_insert_rowid())
}

/// A game that was left is in play again after this.
pub(super) fn update_game(
    connection: &Connection,
    id: i64,
    game: &GameRecord,
    is_layout_known: bool,
) -> Result<(), DatabaseError> {
    let category = Category::of(game);
    execute(
        connection,
        "UPDATE games SET first_click = :first_click, win_rule = :win_rule, no_guess = :no_guess,
            guesses = :guesses, grade = :grade, was_paused = :was_paused, is_ranked = :is_ranked,
            played_at = :played_at, assisted = :assisted, millis = :millis, result = NULL
        WHERE id = :id",
        named_params! {
            ":id": id,
            ":first_click": category.first_click.word(),
            ":win_rule": category.win_rule.word(),
            ":no_guess": category.no_guess,
            ":guesses": category.guesses.word(),
            ":grade": category.grade.word(),
            ":played_at": game.played_at.unwrap_or_else(|| jiff::Timestamp::now().as_millisecond()),
            ":assisted": game.assist.is_some() || is_layout_known,
            ":was_paused": game.are_pauses_known.then_some(game.was_paused),
            ":is_ranked": game.options.is_ranked,
            ":millis": game.first_ending.map_or(game.clock_millis, |ending| ending.millis),
        },
    )
}

pub(super) fn write_ending(
    connection: &Connection,
    id: i64,
    ending: FirstEnding,
    is_record: bool,
) -> Result<(), DatabaseError> {
    let FirstEnding { result, figures, .. } = ending;
    execute(
        connection,
        "UPDATE games SET result = :result, is_record = :is_record, effective = :effective,
            three_bv = :three_bv, solved = :solved, clicks = :clicks, flagged = :flagged
        WHERE id = :id",
        named_params! {
            ":id": id,
            ":result": result.word(),
            ":is_record": is_record,
            ":effective": figures.effective,
            ":three_bv": figures.three_bv,
            ":solved": figures.solved,
            ":clicks": figures.clicks,
            ":flagged": figures.has_flagged,
        },
    )
}

/// Returns the place of the record that was just stored. Of equal times, the earlier ranks first.
pub(super) fn rank(
    connection: &Connection,
    category: Category,
    millis: u32,
) -> Result<u32, DatabaseError> {
    let mut query = category.prepare(
        connection,
        &format!(
            "SELECT count(*) AS rank FROM games WHERE {} AND millis <= :millis",
            is_its_record()
        ),
        named_params! { ":millis": millis },
    )?;
    let mut rows = query.raw_query();
    let row = rows.next()?.ok_or(rusqlite::Error::QueryReturnedNoRows)?;
    Ok(row.get("rank")?)
}

/// Changes no game that has a result.
pub(super) fn set_left(connection: &Connection, id: i64) -> Result<(), DatabaseError> {
    let sql = "UPDATE games SET result = 'left' WHERE id = :id AND result IS NULL";
    execute(connection, sql, named_params! { ":id": id })
}

/// For a game whose mines have been shown. Changes no game that has an ending.
pub(super) fn set_assisted(connection: &Connection, id: i64) -> Result<(), DatabaseError> {
    let sql = "UPDATE unfinished SET seed = NULL WHERE game = :id";
    execute(connection, sql, named_params! { ":id": id })?;
    let sql = "UPDATE games SET assisted = TRUE WHERE id = :id AND three_bv IS NULL";
    execute(connection, sql, named_params! { ":id": id })
}

/// The game's rows in the other tables go with it.
pub(super) fn delete_game(connection: &Connection, id: i64) -> Result<(), DatabaseError> {
    execute(connection, "DELETE FROM games WHERE id = :id", named_params! { ":id": id })
}

/// A piped game's ending is in no statistics, so that game goes in any case.
pub(super) fn delete_unless_ended(connection: &Connection, id: i64) -> Result<(), DatabaseError> {
    let sql = "DELETE FROM games WHERE id = :id AND (three_bv IS NULL OR origin = 'piped')";
    execute(connection, sql, named_params! { ":id": id })
}

/// Makes the game the first to be resumed.
pub(super) fn write_unfinished(
    connection: &Connection,
    id: i64,
    game: &GameRecord,
) -> Result<(), DatabaseError> {
    let seed = if game.can_move_mines() { game.seed } else { None };
    execute(
        connection,
        "INSERT INTO unfinished (game, saved_at, millis, view, question_marks, seed, daily)
        VALUES (:id, :saved_at, :millis, :view, :question_marks, :seed, :daily)
        ON CONFLICT (game) DO UPDATE
        SET saved_at = :saved_at, millis = :millis, view = :view, question_marks = :question_marks,
            seed = :seed",
        named_params! {
            ":id": id,
            ":saved_at": next_saved_at(connection)?,
            ":millis": game.clock_millis,
            ":view": game.view.word(),
            ":question_marks": game.options.rules.question_marks,
            ":seed": seed.map(Seed::to_bytes),
            ":daily": game.daily.map(|day| day.to_string()),
        },
    )
}

/// Returns the time now, or a time just after the last save if the clock has been set back.
fn next_saved_at(connection: &Connection) -> Result<i64, DatabaseError> {
    let mut query =
        connection.prepare_cached("SELECT ifnull(max(saved_at), 0) AS last FROM unfinished")?;
    let last: i64 = query.query_row([], |row| row.get("last"))?;
    Ok(jiff::Timestamp::now().as_microsecond().max(last.saturating_add(1)))
}

pub(super) fn delete_unfinished(connection: &Connection, id: i64) -> Result<(), DatabaseError> {
    execute(connection, "DELETE FROM unfinished WHERE game = :id", named_params! { ":id": id })
}

pub(super) fn write_layout(
    connection: &Connection,
    id: i64,
    layout: &Layout,
) -> Result<(), DatabaseError> {
    let start = layout.start().map(|cell| layout.spec().size().index(cell) as u32);
    execute(
        connection,
        "INSERT INTO layouts (game, start, bitmap) VALUES (:id, :start, :bitmap)
        ON CONFLICT (game) DO UPDATE SET bitmap = :bitmap",
        named_params! { ":id": id, ":start": start, ":bitmap": bitmap(layout) },
    )
}

/// Writes the pages that have steps after the first `stored` ones.
pub(super) fn write_steps(
    connection: &Connection,
    id: i64,
    steps: &[Step],
    stored: usize,
) -> Result<(), DatabaseError> {
    if steps.len() == stored {
        return Ok(());
    }
    for (page, steps) in steps.chunks(STEPS_PER_PAGE).enumerate().skip(stored / STEPS_PER_PAGE) {
        let bytes: Vec<u8> = steps.iter().flat_map(|step| step.to_bytes()).collect();
        execute(
            connection,
            "INSERT INTO moves (game, page, steps) VALUES (:id, :page, :steps)
            ON CONFLICT (game, page) DO UPDATE SET steps = :steps",
            named_params! { ":id": id, ":page": page as u32, ":steps": bytes },
        )?;
    }
    Ok(())
}
