//! Sapper: Minesweeper for the Linux desktop and the terminal, as Model-View-Presenter.
//!
//! | Module | Holds |
//! | --- | --- |
//! | [`engine`] | the model: boards, rules and moves |
//! | [`solver`] | odds, hints, auto-play and no-guess boards |
//! | `coach` | the path, lessons, puzzles and what is due |
//! | [`presenter`] | the owner of the game: commands in, news out |
//! | `text` | the sentences for hints, reviews and endings |
//! | `ui`, `cli` | the views: the GTK window; the terminal game and the subcommands |
//! | [`formats`], `storage` | board text, codes and other programs' files; the settings and the history |
//! | `lawn` | the mower's world: walking, aiming and what there is to draw |
//! | `paper` | worksheets and pictures of positions, as PDF and SVG |
//! | `sound` | events in, samples out |
//! | `host` | the one session that every front end runs: the presenter, the history, the settings and the jobs |
//!
//! Imports run one way: `ui`, `cli` → `host` → `text` → `presenter` → `coach` → `solver` → `engine`.
//! Only `ui` names a GTK type.

// Much is there for the window alone. The build with it finds what is really unused.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

pub mod engine;
pub mod formats;
pub mod presenter;
pub mod solver;

mod allocator;
mod cli;
mod coach;
mod folders;
mod host;
mod i18n;
#[cfg(feature = "gui")]
mod lawn;
mod message;
mod paper;
#[cfg(feature = "gui")]
mod sound;
mod storage;
mod text;
#[cfg(feature = "gui")]
mod ui;

use std::process::ExitCode;

#[cfg(fuzzing)]
pub use storage::fuzz::{exercise_scores, exercise_settings};

/// Runs the program with the process's arguments. Call it before any thread starts. `locale_folder` is
/// where its translations were installed, if they were.
pub fn run(locale_folder: Option<&str>) -> ExitCode {
    allocator::give_back_large_blocks();
    i18n::init(locale_folder);
    #[cfg(feature = "gui")]
    let window = Some(ui::run as cli::WindowRunner);
    #[cfg(not(feature = "gui"))]
    let window = None;
    cli::run(window)
}
