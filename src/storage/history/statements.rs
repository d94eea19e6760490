//! Runs SQL with its values.

use rusqlite::{CachedStatement, Connection, ToSql};

use super::Category;
use super::database::DatabaseError;

pub(super) fn run(
    connection: &Connection,
    sql: &str,
    values: &[&dyn ToSql],
) -> Result<usize, DatabaseError> {
    Ok(connection.prepare_cached(sql)?.execute(values)?)
}

/// A statement whose first six parameters are a category's, ready to run.
pub(super) fn with_category<'a>(
    connection: &'a Connection,
    sql: &str,
    category: Category,
    values: &[&dyn ToSql],
) -> Result<CachedStatement<'a>, DatabaseError> {
    let mut statement = connection.prepare_cached(sql)?;
    category.bind(&mut statement)?;
    values
        .iter()
        .zip(7..)
        .try_for_each(|(value, place)| statement.raw_bind_parameter(place, value))?;
    Ok(statement)
}
