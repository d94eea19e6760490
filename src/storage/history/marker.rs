//! Empty files that tell other processes why a game must set no record.
//!
//! They stand outside the database, because they are needed most when that cannot be written.
//! An empty file can still be made on most full disks.

use std::fmt::Display;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use rusqlite::Connection;

use super::error::DatabaseError;
use super::files;
use super::lock::GameLock;
use super::tables::is_unfinished;
use crate::folders;

/// Its file is named after what it is about: a game's id, or the date of a daily board.
#[derive(Debug, Clone, Copy)]
pub(super) enum Marker {
    /// The game's replay was opened before its ending. It is assisted for whoever goes on with it.
    Replayed,
    /// The player has seen more of the game than is stored. It is assisted for whoever resumes it.
    Unsaved,
    /// The day has had its first try.
    DayTried,
    /// An assisted game has shown something of the day's mines.
    DayShown,
}

impl Marker {
    pub(super) fn set(self, folder: &Path, subject: impl Display) -> io::Result<()> {
        folders::create(&files::locks(folder))?;
        File::create(self.path(folder, subject))?;
        Ok(())
    }

    pub(super) fn is_set(self, folder: &Path, subject: impl Display) -> bool {
        self.path(folder, subject).is_file()
    }

    pub(super) fn remove(self, folder: &Path, game: i64) {
        let _ = fs::remove_file(self.path(folder, game));
    }

    fn path(self, folder: &Path, subject: impl Display) -> PathBuf {
        let extension = match self {
            Self::Replayed => "replayed",
            Self::Unsaved => "unsaved",
            Self::DayTried => "tried",
            Self::DayShown => "shown",
        };
        files::locks(folder).join(format!("{subject}.{extension}"))
    }
}

/// Removes the markers of games that nobody can go on with. A new database uses their ids again.
pub(super) fn remove_stale(connection: &Connection, folder: &Path) -> Result<(), DatabaseError> {
    let Ok(entries) = fs::read_dir(files::locks(folder)) else { return Ok(()) };
    for entry in entries.flatten() {
        let Some(game) = marked_game(&entry.file_name().to_string_lossy()) else { continue };
        if !is_unfinished(connection, game)? && !GameLock::is_taken(folder, game) {
            Marker::Replayed.remove(folder, game);
            Marker::Unsaved.remove(folder, game);
        }
    }
    Ok(())
}

/// Returns the id in the name of a game's marker. A lock's name has no extension.
fn marked_game(file_name: &str) -> Option<i64> {
    let (game, _extension) = file_name.split_once('.')?;
    game.parse().ok()
}
