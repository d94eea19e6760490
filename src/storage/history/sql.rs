//! Helpers for running SQL with named parameters and reading its rows.

use rusqlite::{Connection, Row, ToSql};

use super::error::DatabaseError;
use crate::formats::words::Word;

/// What `rusqlite::named_params!` makes.
pub(super) type Parameters<'a> = &'a [(&'a str, &'a dyn ToSql)];

/// Runs a statement that returns no rows.
pub(super) fn execute(
    connection: &Connection,
    sql: &str,
    parameters: Parameters,
) -> Result<(), DatabaseError> {
    connection.prepare_cached(sql)?.execute(parameters)?;
    Ok(())
}

/// Reads a column that holds one of a type's words.
pub(super) fn word<T: Word>(row: &Row, column: usize) -> Result<T, DatabaseError> {
    let stored = row.get_ref(column)?.as_bytes().map_err(|_| DatabaseError::BadValue)?;
    // Comparing bytes is quick, and a hundred thousand games have six words each.
    let index = T::WORDS.iter().position(|word| word.as_bytes().eq_ignore_ascii_case(stored));
    index.map(|index| T::ALL[index]).ok_or(DatabaseError::BadValue)
}

/// Leaves out a row with a bad value, which only another program can have written.
pub(super) fn rows<T>(
    connection: &Connection,
    sql: &str,
    parameters: Parameters,
    read: impl Fn(&Row) -> rusqlite::Result<T>,
) -> Result<Vec<T>, DatabaseError> {
    let mut query = connection.prepare_cached(sql)?;
    let mut rows = query.query(parameters)?;
    let mut all = Vec::new();
    while let Some(row) = rows.next()? {
        match read(row).map_err(DatabaseError::from) {
            Ok(value) => all.push(value),
            Err(DatabaseError::BadValue) => {}
            Err(error) => return Err(error),
        }
    }
    Ok(all)
}
