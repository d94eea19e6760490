//! The real window on a display of its own: driven by real events, and read as a screen reader
//! reads it. `scripts/test` installs the display's programs.

mod accessible;
mod desktop;
mod dialogs;
mod endings;
mod fair_play;
mod history;
mod keyboard;
mod lawn;
mod layout;
mod learning;
#[path = "../common/locale.rs"]
mod locale;
mod looks;
mod monkey;
mod mouse;
mod orca;
mod player;
mod screen_reader;
mod settings;
mod shapes;
mod sharing;
mod solver;
mod sound;
mod sound_server;
mod speed;
mod translations;
mod zoom;
