//! What Sapper keeps on disk.

mod document;
pub(crate) mod history;
mod keys;
mod lawn_settings;
mod settings;
mod statistics;
mod store;
#[cfg(feature = "gui")]
pub(crate) mod story;

pub(crate) use lawn_settings::{Detail, LawnSettings, SkyColour};
pub(crate) use settings::{Setting, Settings};
pub(crate) use statistics::Statistics;
pub(crate) use store::SettingsStore;
