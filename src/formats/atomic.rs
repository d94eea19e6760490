//! Replaces a file so that a reader, or a crash, sees the old one or the new one, never half.

use std::fs::{self, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::i18n::gettext;

/// As many links as Linux follows.
const MOST_LINKS: usize = 40;

/// Writes `bytes` to `path`. A link stays a link, and the file keeps its permissions.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let target = follow_links(path);
    let existing = fs::metadata(&target).ok();
    // Renaming would get around both of these, and put a plain file in place of /dev/null.
    if existing.as_ref().is_some_and(|file| !file.is_file()) {
        return Err(io::Error::other(gettext("it is not a plain file")));
    }
    if existing.as_ref().is_some_and(|file| file.permissions().readonly()) {
        return Err(io::Error::other(gettext("the file is read-only")));
    }

    let mut file = temporary_beside(&target)?;
    if let Some(existing) = existing {
        file.as_file().set_permissions(existing.permissions())?;
    }
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(&target)?;
    Ok(())
}

/// Writes a file that is not there yet. No old one is at stake, so it does not wait for the disk.
pub(crate) fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = temporary_beside(path)?;
    file.write_all(bytes)?;
    file.persist(path)?;
    Ok(())
}

fn temporary_beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(Path::new("."));
    tempfile::Builder::new().permissions(Permissions::from_mode(0o666)).tempfile_in(folder)
}

/// Where a path leads, even if no file is there yet.
pub(crate) fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(link) = fs::read_link(&path) else { break };
        path = path.with_file_name(link);
    }
    path
}
