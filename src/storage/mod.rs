//! What Sapper keeps on disk.

mod document;
#[cfg(any(test, fuzzing))]
pub(crate) mod fuzz;
#[cfg(feature = "gui")]
pub(crate) mod game_list;
pub(crate) mod history;
mod keys;
mod lawn_settings;
pub(crate) mod lesson_files;
#[cfg(feature = "gui")]
mod notice;
mod period;
mod settings;
mod sound_settings;
mod speed_settings;
mod statistics;
mod store;
mod theme;
#[cfg(feature = "gui")]
pub(crate) mod window_sizes;

pub(crate) use lawn_settings::{Detail, LawnSettings, SkyColour};
#[cfg(feature = "gui")]
pub(crate) use notice::Notice;
pub(crate) use period::Period;
pub(crate) use settings::{Aids, Setting, Settings};
pub(crate) use sound_settings::{SoundScope, SoundSettings};
pub(crate) use speed_settings::{HandKey, PlayerName, SpeedSettings};
pub(crate) use statistics::Statistics;
pub(crate) use store::SettingsStore;
pub(crate) use theme::Theme;
