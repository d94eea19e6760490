//! The lock that a process has on each game that it may go on with.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use super::files;
use crate::folders;
use crate::formats::file::{identity, identity_of};

/// A locked file that is named after the game's id. The system unlocks it however its process ends.
#[derive(Debug)]
pub(super) struct GameLock {
    path: PathBuf,
    /// `None` where no file can be made. The game is then played without a lock.
    file: Option<File>,
}

impl GameLock {
    /// Returns `None` if the game is locked already.
    pub(super) fn take(folder: &Path, game: i64) -> Option<Self> {
        let locks = files::locks(folder);
        let path = locks.join(game.to_string());
        loop {
            let Ok(file) = folders::create(&locks).and_then(|()| File::create(&path)) else {
                return Some(Self { path, file: None });
            };
            if let Err(TryLockError::WouldBlock) = file.try_lock() {
                return None;
            }
            // Its last owner may have removed the file just now. Then try again with a new one.
            if file.metadata().ok().as_ref().map(identity_of) == identity(&path) {
                return Some(Self { path, file: Some(file) });
            }
        }
    }

    pub(super) fn is_taken(folder: &Path, game: i64) -> bool {
        Self::take(folder, game).is_none()
    }
}

impl Drop for GameLock {
    fn drop(&mut self) {
        if self.file.is_some() {
            let _ = fs::remove_file(&self.path);
        }
    }
}
