//! Replaces a file so that a reader, or a crash, sees the old one or the new one, never half.

use std::fs::{self, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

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

    let folder = target.parent().unwrap_or(Path::new("."));
    let mut builder = tempfile::Builder::new();
    let mut file = builder.permissions(Permissions::from_mode(0o666)).tempfile_in(folder)?;
    if let Some(existing) = existing {
        file.as_file().set_permissions(existing.permissions())?;
    }
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(&target)?;
    Ok(())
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
