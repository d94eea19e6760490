//! The presenter: it owns the game, takes [`Command`]s and answers with [`Event`]s.
//!
//! Those two types are all that a view knows. The window and the terminal are both such views.
//!
//! ```
//! use std::time::Instant;
//! use sapper::engine::{Cell, Level, Rules, Status};
//! use sapper::presenter::{Command, Presenter, Scene};
//!
//! let mut presenter = Presenter::new(Level::Expert.spec(), Rules::default(), None);
//! let mut scene = Scene::default();
//! for command in [Command::Describe, Command::Open(Cell::new(4, 4))] {
//!     for event in presenter.apply(command, Instant::now()) {
//!         scene.update(&event);
//!     }
//! }
//! assert_eq!(scene.state().status, Status::Playing);
//! ```

mod advice;
mod auto_play;
mod clock;
mod command;
pub(crate) mod commentary;
mod dealing;
mod event;
pub(crate) mod explain;
mod owner;
pub(crate) mod pace;
pub(crate) mod phrases;
pub(crate) mod pointer;
mod review;
mod round;
mod scene;
mod switching;
mod telling;
mod viewer;
mod work;

pub use auto_play::AutoPlay;
pub use clock::Clock;
pub use command::Command;
pub use dealing::Fallback;
pub use event::{Ending, Event, NoBoardFound, State};
pub use owner::Presenter;
pub use review::Review;
pub(crate) use round::Round;
pub use scene::Scene;
pub(crate) use scene::{Role, Tally};
pub(crate) use viewer::Playhead;
pub use viewer::Transport;
pub use work::{Answer, Job};
