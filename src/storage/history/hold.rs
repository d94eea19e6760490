//! Says which games a running process holds. The system lets go of a lock however its process ends.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use crate::formats::file::{identity, identity_of};

#[derive(Debug)]
pub(super) struct GameLock(Option<(PathBuf, File)>);

impl GameLock {
    /// `None` if somebody holds the game. Where no lock can be made, nobody does.
    pub(super) fn take(folder: &Path, game: i64) -> Option<Self> {
        let path = folder.join("held").join(game.to_string());
        let Ok(file) = fs::create_dir_all(folder.join("held")).and_then(|()| File::create(&path))
        else {
            return Some(Self(None));
        };
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return None;
        }
        // Its last holder may have removed the file just now.
        if file.metadata().ok().as_ref().map(identity_of) != identity(&path) {
            return Self::take(folder, game);
        }
        Some(Self(Some((path, file))))
    }
}

impl Drop for GameLock {
    fn drop(&mut self) {
        if let Some((path, _)) = &self.0 {
            let _ = fs::remove_file(path);
        }
    }
}
