//! The user's base folders.

use std::fs::DirBuilder;
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};
use std::{env, io};

#[derive(Debug, Clone, Copy)]
pub(crate) enum Base {
    Cache,
    Config,
    Data,
    State,
}

impl Base {
    /// `None` for a user with no home folder. The XDG rules ignore a relative path.
    pub(crate) fn path(self) -> Option<PathBuf> {
        let (variable, under_home) = match self {
            Self::Cache => ("XDG_CACHE_HOME", ".cache"),
            Self::Config => ("XDG_CONFIG_HOME", ".config"),
            Self::Data => ("XDG_DATA_HOME", ".local/share"),
            Self::State => ("XDG_STATE_HOME", ".local/state"),
        };
        let named = env::var_os(variable).map(PathBuf::from).filter(|path| path.is_absolute());
        named.or_else(|| Some(env::home_dir()?.join(under_home)))
    }

    /// Sapper's folder in it.
    pub(crate) fn own(self) -> Option<PathBuf> {
        Some(self.path()?.join("sapper"))
    }
}

/// Makes a folder, and any that are missing above it, for the user alone. As the XDG rules ask,
/// one that exists keeps its permissions.
pub(crate) fn create(folder: &Path) -> io::Result<()> {
    DirBuilder::new().recursive(true).mode(0o700).create(folder)
}
