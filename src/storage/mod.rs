//! What Sapper keeps on disk.

pub(crate) mod atomic;
mod document;
mod keys;
mod lawn_settings;
mod settings;
mod store;
#[cfg(feature = "gui")]
pub(crate) mod story;

pub(crate) use lawn_settings::{Detail, LawnSettings, SkyColour};
pub(crate) use settings::{Setting, Settings};
pub(crate) use store::SettingsStore;

use std::env;
use std::path::PathBuf;

/// Sapper's folder under one of the user's base folders. The XDG rules ignore a relative path.
pub(crate) fn user_folder(variable: &str, under_home: &str) -> Option<PathBuf> {
    let named = env::var_os(variable).map(PathBuf::from).filter(|path| path.is_absolute());
    Some(named.or_else(|| Some(env::home_dir()?.join(under_home)))?.join("sapper"))
}
