//! The history: every game, in an SQLite database that any number of processes share.

mod database;
mod entry;
pub(crate) mod gnome_mines;
mod hold;
mod list;
mod loading;
mod saving;
mod statements;

use std::path::PathBuf;

use rusqlite::Connection;

use crate::folders::Base;
use crate::formats::file::identity;
use crate::i18n::{gettext, gettext_f, ngettext_f};
use crate::message;
use database::{Database, DatabaseError};
pub(crate) use entry::{Category, Entry, Origin, Outcome};
pub(crate) use saving::{Conclusion, GameRow, Progress, Save};

/// Why the history could not be read or written, with its path.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct HistoryError(String);

/// The database is opened when it is first needed, and made when there is first something to store.
pub(crate) struct History {
    /// `None` for a user with no home folder.
    folder: Option<PathBuf>,
    database: Option<Database>,
    /// Rises when a damaged database is set aside, which makes all its ids void.
    generation: u32,
    warnings: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Need {
    Read,
    Write,
}

impl History {
    pub(crate) fn of_user() -> Self {
        Self { folder: Base::Data.own(), database: None, generation: 0, warnings: Vec::new() }
    }

    /// What the player has not been told yet.
    pub(crate) fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    fn warn_of_spoilt(&mut self, games: u32) {
        self.warnings.extend((games > 0).then(|| {
            ngettext_f(
                "{count} game in the history is damaged, and is left out",
                "{count} games in the history are damaged, and are left out",
                games,
                &[],
            )
        }));
    }

    /// Reads. Where there is no database, the answer is the empty one.
    fn read<T: Default>(
        &mut self,
        work: impl Fn(&Connection) -> Result<T, DatabaseError>,
    ) -> Result<T, HistoryError> {
        self.with(Need::Read, |database, _| {
            database.map_or_else(|| Ok(T::default()), |database| database.read(&work))
        })
    }

    /// Writes all or nothing. `work` gets the generation too.
    fn write<T>(
        &mut self,
        mut work: impl FnMut(&Connection, u32) -> Result<T, DatabaseError>,
    ) -> Result<T, HistoryError> {
        self.with(Need::Write, |database, generation| {
            database
                .ok_or(DatabaseError::ReadOnly)?
                .write(|connection| work(connection, generation))
        })
    }

    /// Damage can come to light at any time. The work is then done again, on a fresh database.
    fn with<T>(
        &mut self,
        need: Need,
        mut work: impl FnMut(Option<&mut Database>, u32) -> Result<T, DatabaseError>,
    ) -> Result<T, HistoryError> {
        let folder =
            self.folder.clone().ok_or_else(|| HistoryError(gettext("there is no home folder")))?;
        let (path, mut is_fresh) = (folder.join(database::FILE), false);
        let failure =
            |trouble: DatabaseError| HistoryError(format!("{}: {trouble}", message::path(&path)));
        loop {
            // Another process may have set it aside, or the player may have moved it.
            if self.database.take_if(|database| !database.is_at(&path)).is_some() {
                self.generation += 1;
            }
            let file = identity(&path);
            if need == Need::Write {
                self.database.take_if(|database| database.is_read_only());
            }
            let opened = match self.database.take() {
                None if need == Need::Read && file.is_none() => Ok(None),
                None => Database::open(&folder).map(Some),
                open => Ok(open),
            };
            let done = opened.and_then(|database| {
                self.database = database;
                work(self.database.as_mut(), self.generation)
            });
            if !matches!(done, Err(DatabaseError::Damaged))
                || std::mem::replace(&mut is_fresh, true)
            {
                return done.map_err(failure);
            }
            self.database.take().inspect(Database::leave_as_it_is);
            self.generation += 1;
            if let Some(aside) = database::set_aside(&folder, file).map_err(failure)? {
                self.warnings.push(gettext_f(
                    "the history was damaged, so a new one is begun; the old one is kept as {path}",
                    &[("path", &message::path(&aside))],
                ));
            }
        }
    }
}
