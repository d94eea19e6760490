//! What can go wrong with the history, and how to say it.

use std::io;
use std::path::Path;

use rusqlite::{ErrorCode, ffi};

use crate::i18n::{gettext, gettext_f};
use crate::message;

const REFUSED_WRITES: [i32; 3] =
    [ffi::SQLITE_IOERR_WRITE, ffi::SQLITE_IOERR_SHMOPEN, ffi::SQLITE_IOERR_FSYNC];

/// Why the history could not be read or written, with its path.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct HistoryError(pub(super) String);

impl HistoryError {
    pub(super) fn new(path: &Path, error: &DatabaseError) -> Self {
        Self(format!("{}: {error}", message::path(path)))
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub(super) enum DatabaseError {
    /// SQLite finds the file corrupt. Nothing else sets it aside.
    Damaged,
    /// One game holds a value that Sapper does not write.
    BadValue,
    /// The file is sound, but somebody has changed its tables.
    Tables(String),
    Newer,
    ReadOnly,
    CannotOpen,
    Full,
    /// The system refused a write, as it does past a quota.
    WriteRefused(String),
    Locked,
    Other(String),
}

impl DatabaseError {
    fn message(&self) -> String {
        match self {
            Self::Damaged | Self::BadValue => gettext("it is damaged"),
            Self::Tables(cause) => {
                gettext_f("its tables are not as Sapper made them: {cause}", &[("cause", cause)])
            }
            Self::Newer => gettext("it was made by a newer version of Sapper"),
            Self::ReadOnly => gettext("it is read-only"),
            Self::CannotOpen => gettext("it cannot be opened"),
            Self::Full => gettext("the disk is full"),
            Self::Locked => gettext("another program keeps it locked"),
            Self::WriteRefused(cause) | Self::Other(cause) => cause.clone(),
        }
    }

    fn of_sqlite(error: ffi::Error, cause: &str) -> Self {
        let cause = message::printable(cause);
        match error.code {
            ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase => Self::Damaged,
            // `Unknown` is SQLite's plain error: a table or a column is missing.
            ErrorCode::Unknown | ErrorCode::ConstraintViolation => Self::Tables(cause),
            ErrorCode::ReadOnly => Self::ReadOnly,
            ErrorCode::DiskFull => Self::Full,
            ErrorCode::DatabaseBusy => Self::Locked,
            ErrorCode::CannotOpen => Self::CannotOpen,
            _ if error.extended_code.get() == ffi::SQLITE_IOERR_SHMSIZE => Self::Full,
            _ if REFUSED_WRITES.contains(&error.extended_code.get()) => Self::WriteRefused(cause),
            _ => Self::Other(cause),
        }
    }
}

impl From<rusqlite::Error> for DatabaseError {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::Error;
        match &error {
            Error::FromSqlConversionFailure(..)
            | Error::IntegralValueOutOfRange(..)
            | Error::InvalidColumnType(..)
            | Error::Utf8Error(..) => Self::BadValue,
            Error::SqliteFailure(code, _) => Self::of_sqlite(*code, &error.to_string()),
            // Its own text would repeat the whole statement.
            Error::SqlInputError { error, msg, .. } => Self::of_sqlite(*error, msg),
            _ => Self::Other(message::printable(&error.to_string())),
        }
    }
}

impl From<io::Error> for DatabaseError {
    fn from(error: io::Error) -> Self {
        Self::Other(message::cause(&error))
    }
}
