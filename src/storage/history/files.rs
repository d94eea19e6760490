//! The files in the history's folder: their names, and setting a damaged database aside.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use rustix::fs::Access;

use super::error::DatabaseError;
use crate::formats::file::identity;

pub(super) fn database(folder: &Path) -> PathBuf {
    folder.join("history.sqlite")
}

/// The copy that is made before the database is migrated from `version`.
pub(super) fn backup(folder: &Path, version: usize) -> PathBuf {
    folder.join(format!("history-version-{version}.sqlite"))
}

/// The folder of the games' locks and markers.
pub(super) fn locks(folder: &Path) -> PathBuf {
    folder.join("held")
}

pub(super) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Whether it is there and cannot be written, as on a read-only mount. The permissions are asked
/// too, so that they hold for root.
pub(super) fn is_read_only(path: &Path) -> bool {
    let Ok(file) = fs::metadata(path) else { return false };
    file.permissions().readonly() || rustix::fs::access(path, Access::WRITE_OK).is_err()
}

/// Keeps other processes from making, migrating or renaming the database until the result is dropped.
pub(super) fn lock_folder(folder: &Path) -> io::Result<File> {
    let file = File::open(folder)?;
    // On a file system without locks, go on without one.
    let _ = file.lock();
    Ok(file)
}

/// Renames the damaged `file` and returns its new path, or `None` if another process was quicker.
pub(super) fn set_aside(
    folder: &Path,
    file: Option<(u64, u64)>,
) -> Result<Option<PathBuf>, DatabaseError> {
    let _lock = lock_folder(folder)?;
    let path = database(folder);
    if file.is_none() || identity(&path) != file {
        return Ok(None);
    }
    if is_read_only(folder) {
        return Err(DatabaseError::Damaged);
    }
    let mut names = (1..u32::MAX).map(|nth| folder.join(format!("history-damaged-{nth}.sqlite")));
    let new_path = names.find(|name| !name.exists()).ok_or(DatabaseError::Damaged)?;
    for suffix in ["-wal", "-shm", ""] {
        if with_suffix(&path, suffix).exists() {
            fs::rename(with_suffix(&path, suffix), with_suffix(&new_path, suffix))?;
        }
    }
    Ok(Some(new_path))
}
