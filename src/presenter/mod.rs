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

mod clock;
mod command;
mod event;
mod owner;
pub(crate) mod phrases;
pub(crate) mod pointer;
mod round;
mod scene;

pub use clock::Clock;
pub use command::Command;
pub use event::{Ending, Event, State};
pub use owner::Presenter;
pub use scene::Scene;
