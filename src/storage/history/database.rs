//! The database file: opening it, bringing it up to date, and setting it aside.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior};

use crate::formats::file::identity;
use crate::i18n::gettext;
use crate::message;

pub(super) const FILE: &str = "history.sqlite";
/// The nth of these turns version n into the next. `PRAGMA user_version` holds the version.
const MIGRATIONS: [&str; 1] = [include_str!("schema-1.sql")];
/// How long to wait for another process, which may be storing a million moves of auto-play.
const PATIENCE: Duration = Duration::from_secs(5);

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub(super) enum DatabaseError {
    Damaged,
    /// One game holds a value that Sapper does not write.
    BadValue,
    Newer,
    ReadOnly,
    Full,
    Locked,
    Other(String),
}

impl DatabaseError {
    fn message(&self) -> String {
        match self {
            Self::Damaged | Self::BadValue => gettext("it is damaged"),
            Self::Newer => gettext("it was made by a newer version of Sapper"),
            Self::ReadOnly => gettext("it is read-only"),
            Self::Full => gettext("the disk is full"),
            Self::Locked => gettext("another program keeps it locked"),
            Self::Other(cause) => cause.clone(),
        }
    }
}

impl From<rusqlite::Error> for DatabaseError {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::Error::{
            FromSqlConversionFailure, IntegralValueOutOfRange, InvalidColumnType, Utf8Error,
        };
        if let FromSqlConversionFailure(..)
        | IntegralValueOutOfRange(..)
        | InvalidColumnType(..)
        | Utf8Error(..) = error
        {
            return Self::BadValue;
        }
        match error.sqlite_error_code() {
            // With no special code, a table or a column is missing.
            None
            | Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown) => {
                Self::Damaged
            }
            Some(ErrorCode::ReadOnly) => Self::ReadOnly,
            Some(ErrorCode::DiskFull) => Self::Full,
            Some(ErrorCode::DatabaseBusy) => Self::Locked,
            Some(ErrorCode::CannotOpen) => Self::Other(gettext("it cannot be opened")),
            Some(_) => Self::Other(message::printable(&error.to_string())),
        }
    }
}

impl From<io::Error> for DatabaseError {
    fn from(error: io::Error) -> Self {
        Self::Other(message::cause(&error))
    }
}

pub(super) struct Database {
    connection: Connection,
    file: Option<(u64, u64)>,
    is_read_only: bool,
}

impl Database {
    pub(super) fn open(folder: &Path) -> Result<Self, DatabaseError> {
        fs::create_dir_all(folder)?;
        let _only_one = lock(folder)?;
        let path = folder.join(FILE);
        let has_log = beside(&path, "-wal").exists();
        if path.exists() && (is_read_only(folder) || is_read_only(&path)) {
            return Self::open_to_read(&path, has_log);
        } else if is_read_only(folder) {
            return Err(DatabaseError::ReadOnly);
        }
        let connection = Connection::open(&path)?;
        connection.busy_timeout(PATIENCE)?;
        // Until the file has proved to be ours, closing it must not move its log into it.
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_log)?;
        let version = version(&connection)?;
        // Each move reaches the system before it is shown, but none waits for the disk.
        connection.execute_batch(
            "PRAGMA synchronous = NORMAL; PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON",
        )?;
        let mut database = Self { connection, file: identity(&path), is_read_only: false };
        if version < MIGRATIONS.len() {
            database.write(|connection| {
                MIGRATIONS[version..]
                    .iter()
                    .try_for_each(|migration| connection.execute_batch(migration))?;
                Ok(connection.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?)
            })?;
        }
        database.connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
        Ok(database)
    }

    /// Without a log nobody is writing, and SQLite need not make the files that it locks with.
    fn open_to_read(path: &Path, has_log: bool) -> Result<Self, DatabaseError> {
        let escaped = data_encoding::HEXLOWER.encode(path.as_os_str().as_encoded_bytes());
        let escaped: String = escaped
            .chars()
            .enumerate()
            .flat_map(|(nth, digit)| (nth % 2 == 0).then_some('%').into_iter().chain([digit]))
            .collect();
        let uri = format!("file:{escaped}?immutable={}", u8::from(!has_log));
        let connection = Connection::open_with_flags(
            uri,
            OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI,
        )?;
        if version(&connection)? < MIGRATIONS.len() {
            return Err(DatabaseError::ReadOnly);
        }
        Ok(Self { connection, file: identity(path), is_read_only: true })
    }

    pub(super) fn is_at(&self, path: &Path) -> bool {
        self.file == identity(path)
    }

    pub(super) fn is_read_only(&self) -> bool {
        self.is_read_only
    }

    pub(super) fn leave_as_it_is(&self) {
        let _ = self.connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true);
    }

    pub(super) fn read<T>(
        &mut self,
        work: impl FnOnce(&Connection) -> Result<T, DatabaseError>,
    ) -> Result<T, DatabaseError> {
        let transaction = self.connection.transaction()?;
        version(&transaction)?;
        work(&transaction)
    }

    pub(super) fn write<T>(
        &mut self,
        work: impl FnOnce(&Connection) -> Result<T, DatabaseError>,
    ) -> Result<T, DatabaseError> {
        if self.is_read_only {
            return Err(DatabaseError::ReadOnly);
        }
        let done = self
            .connection
            .transaction_with_behavior(TransactionBehavior::Immediate)
            .map_err(DatabaseError::from)
            .and_then(|transaction| {
                // A newer Sapper may have come along since the last move.
                version(&transaction)?;
                let done = work(&transaction)?;
                transaction.commit()?;
                Ok(done)
            });
        // One wait for a lock that stays is enough: every move would hang.
        self.connection.busy_timeout(if matches!(done, Err(DatabaseError::Locked)) {
            Duration::ZERO
        } else {
            PATIENCE
        })?;
        done
    }
}

/// Renames the damaged `file`, unless another process has been quicker.
pub(super) fn set_aside(
    folder: &Path,
    file: Option<(u64, u64)>,
) -> Result<Option<PathBuf>, DatabaseError> {
    let _only_one = lock(folder)?;
    let path = folder.join(FILE);
    if file.is_none() || identity(&path) != file {
        return Ok(None);
    } else if is_read_only(folder) {
        return Err(DatabaseError::Damaged);
    }
    let mut names = (1..u32::MAX).map(|nth| folder.join(format!("history-damaged-{nth}.sqlite")));
    let aside = names.find(|name| !name.exists()).ok_or(DatabaseError::Damaged)?;
    for ending in ["-wal", "-shm", ""] {
        if beside(&path, ending).exists() {
            fs::rename(beside(&path, ending), beside(&aside, ending))?;
        }
    }
    Ok(Some(aside))
}

fn version(connection: &Connection) -> Result<usize, DatabaseError> {
    let version: u32 =
        connection.prepare_cached("PRAGMA user_version")?.query_row([], |row| row.get(0))?;
    Some(version as usize)
        .filter(|&version| version <= MIGRATIONS.len())
        .ok_or(DatabaseError::Newer)
}

/// SQLite does not wait for its turn while a file is being made. A file system without locks gets by.
fn lock(folder: &Path) -> io::Result<File> {
    File::open(folder).inspect(|folder| _ = folder.lock())
}

/// Also for root, who could write all the same.
fn is_read_only(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.permissions().readonly())
}

fn beside(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

/// What was read of one game, or `None` if a bad value spoils it. The other games are still good.
pub(super) fn unless_spoilt<T>(read: Result<T, DatabaseError>) -> Result<Option<T>, DatabaseError> {
    match read {
        Err(DatabaseError::BadValue) => Ok(None),
        read => read.map(Some),
    }
}
