//! What Sapper keeps on disk.

#[cfg(any(test, fuzzing))]
pub(crate) mod fuzz;
pub(crate) mod game_list;
pub(crate) mod history;
pub(crate) mod lesson_files;
mod notice;
mod period;
mod settings;
mod statistics;
pub(crate) mod window_sizes;

pub(crate) use notice::Notice;
pub(crate) use period::Period;
pub(crate) use settings::rows;
pub(crate) use settings::store::SettingsStore;
pub(crate) use settings::values::PlayerName;
pub(crate) use settings::values::{Detail, HandKey, SoundScope, Theme};
pub(crate) use settings::{Setting, Settings};
pub(crate) use statistics::Statistics;
