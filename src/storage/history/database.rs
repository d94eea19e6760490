//! The connection to the database file, and its transactions.

use std::path::Path;
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags, TransactionBehavior};

use super::error::DatabaseError;
use super::migration::{self, Migration};
use super::{Access, files};
use crate::folders;
use crate::formats::file::identity;

/// SQLite moves its log into the file when the log has this many pages, of 4 KiB each.
/// A move takes three. That moving waits for the disk, so it should not come too often either.
const LOG_PAGES: u32 = 120;
/// What the log is cut back to after one large write.
const LOG_BYTES: u32 = 512 * 1024;

pub(super) struct Database {
    connection: Connection,
    migrations: &'static [Migration],
    file: Option<(u64, u64)>,
    is_read_only: bool,
}

impl Database {
    /// Opens the database in `folder`. Makes it, or brings it up to date, if need be.
    pub(super) fn open(
        folder: &Path,
        migrations: &'static [Migration],
        access: Access,
        lock_timeout: Duration,
    ) -> Result<Self, DatabaseError> {
        folders::create(folder)?;
        // SQLite does not wait for its turn while a file is being made.
        let _lock = files::lock_folder(folder)?;
        let path = files::database(folder);
        if files::is_read_only(folder) || files::is_read_only(&path) {
            return Self::open_read_only(&path, migrations);
        }
        match Self::open_writable(folder, migrations, lock_timeout) {
            // With no room for its log, or to bring it up to date, it can still be read.
            Err(
                DatabaseError::Full
                | DatabaseError::WriteRefused(_)
                | DatabaseError::ReadOnly
                | DatabaseError::CannotOpen,
            ) if access == Access::Read => Self::open_read_only(&path, migrations),
            opened => opened,
        }
    }

    fn open_writable(
        folder: &Path,
        migrations: &'static [Migration],
        lock_timeout: Duration,
    ) -> Result<Self, DatabaseError> {
        let path = files::database(folder);
        let has_log = files::with_suffix(&path, "-wal").exists();
        let mut connection = Connection::open(&path)?;
        connection.busy_timeout(lock_timeout)?;
        // Until the file has proved to be ours, closing it must not move its log into it.
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_log)?;
        migration::update(&mut connection, folder, migrations)?;
        // Each move reaches the system before it is shown, but does not wait for the disk.
        connection.execute_batch(&format!(
            "PRAGMA synchronous = NORMAL;
            PRAGMA journal_mode = WAL;
            PRAGMA wal_autocheckpoint = {LOG_PAGES};
            PRAGMA journal_size_limit = {LOG_BYTES};
            PRAGMA foreign_keys = ON"
        ))?;
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
        Ok(Self { connection, migrations, file: identity(&path), is_read_only: false })
    }

    /// Makes no file and changes none, so it works on a full disk too.
    fn open_read_only(
        path: &Path,
        migrations: &'static [Migration],
    ) -> Result<Self, DatabaseError> {
        if !path.exists() {
            return Err(DatabaseError::ReadOnly);
        }
        let has = |suffix| files::with_suffix(path, suffix).exists();
        let (option, locking) = match (has("-wal"), has("-shm")) {
            // Another process may be writing, and the two share the log's index.
            (true, true) => ("readonly_shm=1", "NORMAL"),
            // Nobody has the log open. This keeps its index in memory.
            (true, false) => ("vfs=unix-none", "EXCLUSIVE"),
            (false, _) => ("immutable=1", "NORMAL"),
        };
        let uri = format!("file:{}?{option}", percent_encoded(path));
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
        let mut connection = Connection::open_with_flags(uri, flags)?;
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        connection.pragma_update(None, "locking_mode", locking)?;
        let version = migration::real_version(&connection, migrations)?;
        if version < migrations.len() {
            connection = migration::updated_copy(&connection, version, migrations)?;
        }
        Ok(Self { connection, migrations, file: identity(path), is_read_only: true })
    }

    pub(super) fn is_at(&self, path: &Path) -> bool {
        self.file == identity(path)
    }

    pub(super) fn is_read_only(&self) -> bool {
        self.is_read_only
    }

    pub(super) fn set_lock_timeout(&self, timeout: Duration) -> Result<(), DatabaseError> {
        Ok(self.connection.busy_timeout(timeout)?)
    }

    /// Closes the connection and leaves the file and its log as they are.
    pub(super) fn close_without_writing(self) {
        let _ = self.connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true);
    }

    pub(super) fn read<T>(
        &mut self,
        work: impl Fn(&Connection) -> Result<T, DatabaseError>,
    ) -> Result<T, DatabaseError> {
        self.in_transaction(TransactionBehavior::Deferred, work)
    }

    pub(super) fn write<T>(
        &mut self,
        work: impl Fn(&Connection) -> Result<T, DatabaseError>,
    ) -> Result<T, DatabaseError> {
        if self.is_read_only {
            return Err(DatabaseError::ReadOnly);
        }
        match self.in_transaction(TransactionBehavior::Immediate, &work) {
            Err(DatabaseError::Full | DatabaseError::WriteRefused(_)) => {
                // Once the log is moved into the file, the room that it has is used again.
                self.connection.execute_batch("PRAGMA wal_checkpoint(PASSIVE)")?;
                self.in_transaction(TransactionBehavior::Immediate, &work)
            }
            result => result,
        }
    }

    fn in_transaction<T>(
        &mut self,
        behavior: TransactionBehavior,
        work: impl Fn(&Connection) -> Result<T, DatabaseError>,
    ) -> Result<T, DatabaseError> {
        let transaction = self.connection.transaction_with_behavior(behavior)?;
        // A newer Sapper may have migrated the file since the last transaction.
        migration::stated_version(&transaction, self.migrations)?;
        let answer = work(&transaction)?;
        transaction.commit()?;
        Ok(answer)
    }
}

/// Spells every byte as `%XX`, so that no `?` or `#` in the path is taken for part of the URI.
fn percent_encoded(path: &Path) -> String {
    let bytes = path.as_os_str().as_encoded_bytes();
    let codes: Vec<String> = bytes.iter().map(|byte| format!("%{byte:02x}")).collect();
    codes.concat()
}
