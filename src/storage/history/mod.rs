//! The history: every game, in an SQLite database that any number of processes share.

mod category;
mod database;
mod days;
mod duplicates;
mod entry;
mod error;
mod files;
pub(crate) mod gnome_mines;
mod imports;
mod learning;
mod list;
mod loading;
mod lock;
mod marker;
mod migration;
mod patterns;
mod practice;
mod saving;
mod sql;
mod tables;
#[cfg(test)]
mod tests;
mod trails;

use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::Connection;

use crate::folders::Base;
use crate::formats::file::identity;
use crate::i18n::{gettext, gettext_f, ngettext_f};
use crate::message;
pub(crate) use category::Category;
use database::Database;
pub(crate) use days::DaysWon;
pub(crate) use duplicates::KnownGames;
pub(crate) use entry::{Entry, Origin};
use error::DatabaseError;
pub(crate) use error::HistoryError;
pub(crate) use learning::{Cause, LessonRow, PathBoardRow, PathTryRow, PuzzleRow, VerdictRow};
use migration::{MIGRATIONS, Migration};
pub(crate) use practice::RepeatRow;
pub(crate) use saving::{GameRow, SaveRequest};

/// How long to wait for another process, which may be storing a million moves of auto-play.
const LOCK_TIMEOUT: Duration = Duration::from_secs(5);

/// The database is opened when it is first needed, and made when there is first something to
/// store, unless it is opened ahead.
pub(crate) struct History {
    /// `None` for a user with no home folder.
    folder: Option<PathBuf>,
    migrations: &'static [Migration],
    database: Option<Database>,
    /// Rises when the database file is replaced, which makes all its ids void.
    generation: u32,
    /// Zero once a wait has been in vain: otherwise every move would hang.
    lock_timeout: Duration,
    /// A write waits no longer than this either.
    write_timeout: Duration,
    warnings: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Access {
    Read,
    Write,
}

impl History {
    /// The history in the user's data folder.
    pub(crate) fn of_user() -> Self {
        Self::new(Base::Data.own())
    }

    /// The history in another folder, which is made when it is needed.
    #[cfg_attr(not(test), allow(dead_code))]
    pub(crate) fn in_folder(folder: PathBuf) -> Self {
        Self::new(Some(folder))
    }

    /// The same history with a connection of its own, for another thread.
    pub(crate) fn reopened(&self) -> Self {
        Self { migrations: self.migrations, ..Self::new(self.folder.clone()) }
    }

    /// Where a teacher puts further lessons.
    pub(crate) fn lessons_folder(&self) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join("lessons"))
    }

    fn new(folder: Option<PathBuf>) -> Self {
        Self {
            folder,
            migrations: MIGRATIONS,
            database: None,
            generation: 0,
            lock_timeout: LOCK_TIMEOUT,
            write_timeout: LOCK_TIMEOUT,
            warnings: Vec::new(),
        }
    }

    /// Opens the database now, so that the first move does not wait for that. Any failure comes
    /// again with that move, and is told then.
    pub(crate) fn open_ahead(&mut self) {
        if let Ok(folder) = self.folder() {
            let _ = self.open(&folder, Access::Write);
        }
    }

    /// Makes writes give up sooner on another program's lock, for a caller that tries again.
    pub(crate) fn set_write_timeout(&mut self, timeout: Duration) {
        self.write_timeout = timeout;
    }

    /// Makes the next write wait for another program's lock, even if an earlier one waited in vain.
    /// For the last try before the process ends.
    pub(crate) fn wait_for_lock_again(&mut self) {
        self.lock_timeout = LOCK_TIMEOUT;
        self.write_timeout = LOCK_TIMEOUT;
    }

    /// Returns what the player has not been told yet.
    pub(crate) fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    fn warn_of_damaged_games(&mut self, count: u32) {
        if count > 0 {
            self.warnings.push(ngettext_f(
                "{count} game in the history is damaged, and is left out",
                "{count} games in the history are damaged, and are left out",
                count,
                &[],
            ));
        }
    }

    fn folder(&self) -> Result<PathBuf, HistoryError> {
        self.folder.clone().ok_or_else(|| HistoryError(gettext("there is no home folder")))
    }

    /// Runs `work` in a transaction that only reads. With no database, returns the empty answer.
    fn read<T: Default>(
        &mut self,
        work: impl Fn(&Connection) -> Result<T, DatabaseError>,
    ) -> Result<T, HistoryError> {
        self.replacing_damaged_file(|history, folder| match history.open(folder, Access::Read)? {
            Some(database) => database.read(&work),
            None => Ok(T::default()),
        })
    }

    /// Runs `work` in a transaction that writes all or nothing. `work` gets the generation too.
    fn write<T>(
        &mut self,
        work: impl Fn(&Connection, u32) -> Result<T, DatabaseError>,
    ) -> Result<T, HistoryError> {
        self.replacing_damaged_file(|history, folder| {
            history.open(folder, Access::Write)?;
            let generation = history.generation;
            let database = history.database.as_mut().ok_or(DatabaseError::ReadOnly)?;
            let answer = database.write(|connection| work(connection, generation))?;
            history.lock_timeout = LOCK_TIMEOUT;
            Ok(answer)
        })
    }

    /// Damage can come to light at any time. The work is then done again, on a new database.
    fn replacing_damaged_file<T>(
        &mut self,
        work: impl Fn(&mut Self, &Path) -> Result<T, DatabaseError>,
    ) -> Result<T, HistoryError> {
        let folder = self.folder()?;
        let file = identity(&files::database(&folder));
        let mut result = work(self, &folder);
        if matches!(result, Err(DatabaseError::Damaged)) {
            result = self.set_aside(&folder, file).and_then(|()| work(self, &folder));
        }
        if matches!(result, Err(DatabaseError::Locked)) {
            self.lock_timeout = Duration::ZERO;
        }
        result.map_err(|error| HistoryError::new(&files::database(&folder), &error))
    }

    /// Opens the database unless it is open. Returns `None` if there is none to read.
    fn open(
        &mut self,
        folder: &Path,
        access: Access,
    ) -> Result<Option<&mut Database>, DatabaseError> {
        let path = files::database(folder);
        if let Some(database) = &self.database {
            if !database.is_at(&path) {
                // Another process has set it aside, or the player has moved it.
                self.database = None;
                self.generation += 1;
            } else if access == Access::Write && database.is_read_only() {
                // It may have been made writable since.
                self.database = None;
            }
        }
        let timeout = match access {
            Access::Read => self.lock_timeout,
            Access::Write => self.lock_timeout.min(self.write_timeout),
        };
        match &self.database {
            Some(database) => database.set_lock_timeout(timeout)?,
            None if access == Access::Read && !path.exists() => {}
            None => {
                self.database = Some(Database::open(folder, self.migrations, access, timeout)?);
            }
        }
        Ok(self.database.as_mut())
    }

    fn set_aside(&mut self, folder: &Path, file: Option<(u64, u64)>) -> Result<(), DatabaseError> {
        if let Some(database) = self.database.take() {
            database.close_without_writing();
        }
        self.generation += 1;
        if let Some(new_path) = files::set_aside(folder, file)? {
            self.warnings.push(gettext_f(
                "the history was damaged, so a new one is begun; the old one is kept as {path}",
                &[("path", &message::path(&new_path))],
            ));
        }
        Ok(())
    }
}
