//! What a view is told.

use std::sync::Arc;
use std::time::Duration;

use super::{AutoPlay, Clock, Job, Playhead, Review};
use crate::engine::{Cell, Face, Figures, Layout, Level, Record, Spec, Status, View};
use crate::solver::{Hint, Odds};

/// Something that a view must show.
#[derive(Debug, Clone, PartialEq)]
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
    /// The mines that [`Command::Export`](super::Command::Export) asked for, if they are laid.
    Exported(Arc<Layout>),
    /// The game so far, which comes with its exported mines.
    Recorded(Arc<Record>),
    /// A replay that takes the game's place, or none any more.
    Replay(Option<Arc<Record>>),
    /// What the solver makes of the replay's moves.
    Reviewed(Arc<Review>),
    /// Trouble with the history, in the player's language.
    Warning(String),
    /// A hint to show, or none any more.
    Hint(Option<Arc<Hint>>),
    /// The odds to show, or none any more. Another board has none until they are told again.
    Odds(Option<Arc<Odds>>),
    /// Work to run, on any thread, and to answer with [`Command::Answer`](super::Command::Answer).
    Job(Job),
    /// The first click got no no-guess board, and the player must choose what to play.
    NoBoardFound(NoBoardFound),
}

/// Why there is no no-guess board.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct NoBoardFound {
    /// In the player's language.
    pub cause: String,
    /// A board of the same size that is worth a try, if there is one.
    pub fewer_mines: Option<Spec>,
}

/// All that a view shows apart from the cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
#[allow(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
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
    /// Whether Show Odds is on.
    pub odds_shown: bool,
    /// Whether this board needs no guess, or will need none once its mines are laid.
    pub no_guess: bool,
    /// While auto-play runs: how far it will go, and where the last move was.
    pub auto_play: Option<(AutoPlay, Cell)>,
    /// The view to show the game in.
    pub view: View,
    /// The cell to mark as the start.
    pub start: Option<Cell>,
    /// The board that a new game will have.
    pub next_spec: Spec,
    pub(crate) can_undo: bool,
    /// While a replay is on show, all of the above is about that.
    pub(crate) replay: Option<Playhead>,
}

impl State {
    /// The cell of auto-play's move, or of a replay's.
    pub(crate) fn pointed_at(self) -> Option<Cell> {
        self.auto_play.map(|(_, cell)| cell).or(self.replay.and_then(|head| head.cell))
    }
}

impl Default for State {
    fn default() -> Self {
        Self {
            status: Status::Ready,
            mines_left: 0,
            clock: Clock::default(),
            paused: false,
            mines_shown: false,
            odds_shown: false,
            no_guess: false,
            auto_play: None,
            view: View::Grid,
            start: None,
            next_spec: Level::Beginner.spec(),
            can_undo: false,
            replay: None,
        }
    }
}

/// How a game ended.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Ending {
    /// Whether it was won.
    pub won: bool,
    /// The time from the first opened cell to the last move, without pauses.
    pub time: Duration,
    /// Whether the player could have known where mines were.
    pub assisted: bool,
    /// If auto-play lost on a guess, that cell's chance of a mine.
    pub lost_guess: Option<f64>,
    /// Every cell's content.
    pub layout: Arc<Layout>,
    pub(crate) figures: Figures,
    /// Its place among the best times, from 1, once the history has stored it as one.
    pub(crate) rank: Option<u32>,
}
