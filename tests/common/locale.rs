//! A language to run in, on a machine that has no locale for it.

use std::path::Path;

/// The variables that choose it. Since version 2.39, glibc translates nothing under `C.UTF-8`, so
/// this offers that locale under another name.
pub(crate) fn speaking(language: &str, home: &Path) -> [(&'static str, String); 3] {
    let name = "en_US.UTF-8";
    let _ = std::os::unix::fs::symlink("/usr/lib/locale/C.utf8", home.join(name));
    [
        ("LOCPATH", home.to_string_lossy().into()),
        ("LANG", name.into()),
        ("LANGUAGE", language.into()),
    ]
}
