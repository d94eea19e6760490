//! The versions of the database's tables, and how a file gets from one to the next.

use std::fs::{self, File};
use std::path::Path;
use std::time::Duration;

use rusqlite::backup::Backup;
use rusqlite::{Connection, TransactionBehavior, named_params};

use super::error::DatabaseError;
use super::files;

/// Turns one version of the tables into the next.
#[derive(Clone, Copy)]
pub(super) struct Migration {
    pub(super) sql: &'static str,
    /// A query that tells from the tables alone whether `sql` has been run.
    pub(super) is_applied: &'static str,
}

/// A file of version n has had the first n of these. Add to the end, and never change one.
pub(super) const MIGRATIONS: &[Migration] = &[
    Migration {
        sql: include_str!("schema-1.sql"),
        is_applied: "SELECT count(*) = 4 FROM sqlite_schema
        WHERE name IN ('games', 'unfinished', 'layouts', 'moves')",
    },
    Migration {
        sql: include_str!("schema-2.sql"),
        is_applied: "SELECT count(*) = 1 FROM sqlite_schema WHERE name = 'days'",
    },
    Migration {
        sql: include_str!("schema-3.sql"),
        is_applied: "SELECT count(*) = 1 FROM sqlite_schema WHERE name = 'losses'",
    },
    Migration {
        sql: include_str!("schema-4.sql"),
        is_applied: "SELECT count(*) = 1 FROM sqlite_schema WHERE name = 'trails'",
    },
    Migration {
        sql: include_str!("schema-5.sql"),
        is_applied: "SELECT count(*) = 1 FROM pragma_table_info('days') WHERE name = 'is_shown'",
    },
    Migration {
        sql: include_str!("schema-6.sql"),
        is_applied: "SELECT count(*) = 1 FROM sqlite_schema WHERE name = 'path_boards'",
    },
    Migration {
        sql: include_str!("schema-7.sql"),
        is_applied: "SELECT count(*) = 1 FROM pragma_table_info('games') WHERE name = 'shape'",
    },
];

/// Returns the version that the file states. One that is newer than `migrations` is an error.
pub(super) fn stated_version(
    connection: &Connection,
    migrations: &[Migration],
) -> Result<usize, DatabaseError> {
    let mut statement = connection.prepare_cached("PRAGMA user_version")?;
    let version: u32 = statement.query_row([], |row| row.get("user_version"))?;
    if version as usize > migrations.len() {
        return Err(DatabaseError::Newer);
    }
    Ok(version as usize)
}

/// Returns the version that the tables have. A file that was dumped and reloaded states version 0.
pub(super) fn real_version(
    connection: &Connection,
    migrations: &[Migration],
) -> Result<usize, DatabaseError> {
    let stated = stated_version(connection, migrations)?;
    for (index, migration) in migrations.iter().enumerate().skip(stated).rev() {
        if connection.query_one(migration.is_applied, [], |row| row.get(0))? {
            return Ok(index + 1);
        }
    }
    Ok(stated)
}

/// Brings the database to the newest version. It is one transaction, so a kill changes nothing.
pub(super) fn update(
    connection: &mut Connection,
    folder: &Path,
    migrations: &[Migration],
) -> Result<(), DatabaseError> {
    if stated_version(connection, migrations)? == migrations.len() {
        return Ok(());
    }
    // Otherwise a migration that rebuilds a table would delete the rows that refer to it.
    connection.pragma_update(None, "foreign_keys", false)?;
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let version = real_version(&transaction, migrations)?;
    if version > 0 && version < migrations.len() {
        check_tables(&transaction, &migrations[..version])?;
        back_up(folder, version)?;
    }
    for migration in &migrations[version..] {
        transaction.execute_batch(migration.sql)?;
    }
    transaction.pragma_update(None, "user_version", migrations.len() as u32)?;
    Ok(transaction.commit()?)
}

/// An up-to-date copy in memory, for a file of this version that cannot be written.
pub(super) fn updated_copy(
    original: &Connection,
    version: usize,
    migrations: &[Migration],
) -> Result<Connection, DatabaseError> {
    let mut copy = Connection::open_in_memory()?;
    Backup::new(original, &mut copy)?.run_to_completion(i32::MAX, Duration::ZERO, None)?;
    for migration in &migrations[version..] {
        copy.execute_batch(migration.sql)?;
    }
    Ok(copy)
}

/// Fails if a table or a column that these migrations make is missing. Such a file is left alone.
fn check_tables(connection: &Connection, applied: &[Migration]) -> Result<(), DatabaseError> {
    let model = Connection::open_in_memory()?;
    for migration in applied {
        model.execute_batch(migration.sql)?;
    }
    let mut inserts = model.prepare(
        "SELECT format('INSERT INTO %s (%s) VALUES (NULL)', tables.name, columns.name) AS sql
        FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
        WHERE tables.type = 'table' AND tables.name NOT LIKE 'sqlite%'",
    )?;
    for sql in inserts.query_map([], |row| row.get::<_, String>("sql"))? {
        // Preparing it is the check. It is never run.
        connection.prepare(&sql?)?;
    }
    Ok(())
}

/// Copies the database, with what is still in its log. The caller's transaction keeps writers out.
fn back_up(folder: &Path, version: usize) -> Result<(), DatabaseError> {
    let backup = files::backup(folder, version);
    // The copy gets its name only when it is whole. A kill may have left an earlier try.
    let partial = files::with_suffix(&backup, ".part");
    let _ = fs::remove_file(&partial);

    // VACUUM cannot run inside a transaction, so it needs a connection of its own.
    let reader = Connection::open(files::database(folder))?;
    let path = partial.as_os_str().as_encoded_bytes();
    let copied = reader.execute("VACUUM INTO CAST(:path AS TEXT)", named_params! { ":path": path });
    if let Err(error) = copied {
        let _ = fs::remove_file(&partial);
        return Err(error.into());
    }
    File::open(&partial)?.sync_all()?;
    Ok(fs::rename(partial, backup)?)
}
