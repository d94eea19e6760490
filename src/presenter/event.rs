//! What a view is told.

use std::sync::Arc;
use std::time::Duration;

use super::Clock;
use crate::engine::{Cell, Face, Layout, Level, Spec, Status};

/// Something that a view must show.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// Another board takes the place of the last, with every cell closed.
    Board(Spec),
    /// All the cells that one command changed, with their new faces.
    Cells(Vec<(Cell, Face)>),
    /// Something around the board changed.
    State(State),
    /// The game was won or lost.
    Ended(Ending),
    /// A game was left in mid-play. [`Command::GoBack`](super::Command::GoBack) returns to it.
    SetAside,
    /// Every safe cell is open, and the win rule asks for the mines to be flagged too.
    OnlyFlagsMissing,
}

/// All that a view shows apart from the cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct State {
    /// How far the game has come.
    pub status: Status,
    /// The mines less the flags.
    pub mines_left: i32,
    /// The time played.
    pub clock: Clock,
    /// While the game is paused, a view hides the board.
    pub paused: bool,
    /// Whether Show Mines is on.
    pub mines_shown: bool,
    /// The cell to mark as the start.
    pub start: Option<Cell>,
    /// The board that a new game will have.
    pub next_spec: Spec,
}

impl Default for State {
    fn default() -> Self {
        Self {
            status: Status::Ready,
            mines_left: 0,
            clock: Clock::default(),
            paused: false,
            mines_shown: false,
            start: None,
            next_spec: Level::Beginner.spec(),
        }
    }
}

/// How a game ended.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// Whether it was won.
    pub won: bool,
    /// The time from the first opened cell to the last move, without pauses.
    pub time: Duration,
    /// Whether the player could have known where mines were.
    pub assisted: bool,
    /// Every cell's content.
    pub layout: Arc<Layout>,
}
