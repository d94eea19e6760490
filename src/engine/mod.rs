//! The model: boards, rules and moves. It has no clock, does no I/O and knows no front end.
//!
//! ```
//! use sapper::engine::{Cell, Face, Game, Level, Rules, Seed};
//!
//! let mut game = Game::new(Level::Expert.spec(), Rules::default(), Seed::new(7));
//! let corner = Cell::new(0, 0);
//! game.open(corner);
//! assert_eq!(game.face(corner), Face::Open(0));
//! ```

mod assist;
mod band;
mod face;
mod figures;
mod game;
mod lattice;
mod layout;
mod mouse;
mod options;
mod place;
mod position;
mod race;
mod record;
mod rules;
mod seed;
mod shape;
mod shown;
mod size;
mod spec;
mod step;
mod trail;

pub use assist::Assist;
pub use face::Face;
pub(crate) use figures::{BoardFigures, Clicks, Figure, FigureSet, Figures, Scorecard};
pub(crate) use game::Changes;
pub use game::{Game, Status};
pub(crate) use lattice::{Lattice, Place};
pub use layout::Layout;
pub(crate) use mouse::{Button, Gesture, Mouse, MouseClick};
pub(crate) use options::{Aids, NumberStyle};
pub use options::{Automation, GameOptions};
pub(crate) use position::Position;
pub(crate) use race::{Headway, RaceStanding, Split};
pub use record::GameRecord;
pub(crate) use record::{FirstEnding, GameResult, Source};
pub use rules::{FirstClick, Grade, Guesses, Rules, View, WinRule};
pub use seed::Seed;
pub(crate) use seed::SeededRng;
pub use shape::Shape;
pub(crate) use shape::{MOST_NEIGHBOURS, Offset};
pub(crate) use shown::{BoardPicture, ShownPosition, Transcript};
pub(crate) use size::Sides;
pub use size::{Cell, Side, Size, SpecError};
pub use spec::{Level, Spec};
pub use step::Click;
pub(crate) use step::{Ruling, Step};
pub(crate) use trail::{Buttons, PointerSample, Trail};
