//! Lets a binary that was built against the GTK of `scripts/with-gtk` run without that script.

use std::env;
use std::ffi::OsString;

/// Puts that GTK's data first. Without its own schemas, its file dialog aborts the process.
pub(super) fn make_findable() {
    let Some(prefix) = option_env!("SAPPER_GTK_PREFIX") else { return };
    let others = env::var_os("XDG_DATA_DIRS").filter(|folders| !folders.is_empty());
    let mut folders = OsString::from(format!("{prefix}/share:"));
    folders.push(others.unwrap_or_else(|| "/usr/local/share:/usr/share".into()));
    #[allow(unsafe_code)]
    // SAFETY: GTK takes this from the environment alone, and no other thread exists yet to read it.
    unsafe {
        env::set_var("XDG_DATA_DIRS", folders);
    }
}
