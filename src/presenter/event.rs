//! What a view is told.

use std::sync::Arc;

use super::{Card, Ending, Job, Report, Review, State};
use crate::engine::{Cell, Click, Face, GameRecord, Layout, Spec};
use crate::solver::{Hint, Odds};

/// Something that has happened, or that a view must show.
///
/// The events of one command begin with what to draw: the board, its cells and the state, each at
/// most once. The others follow in the order in which they happened.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// Another board takes the place of the last, with every cell closed.
    Board(Spec),
    /// All the cells that one command changed, with their new faces.
    Cells(Vec<(Cell, Face)>),
    /// Something around the board changed.
    State(State),
    /// A game has come onto the board.
    Began(Beginning),
    /// The moves that one command made. A click that changed nothing is no move.
    Moved(Vec<Move>),
    /// The game was won or lost.
    Ended(Ending),
    /// A game has made way for another, whether it had ended or not.
    Left(LeftGame),
    /// A game was left in mid-play. [`Command::GoBack`](super::Command::GoBack) returns to it.
    SetAside,
    /// Every safe cell is open, and the win rule asks for the mines to be flagged too.
    OnlyFlagsMissing,
    /// The mines that [`Command::Export`](super::Command::Export) asked for, if they are laid.
    Exported(Arc<Layout>),
    /// The game so far, which comes with its exported mines.
    Recorded(Arc<GameRecord>),
    /// A replay that takes the game's place, or none any more.
    Replay(Option<Arc<GameRecord>>),
    /// What the solver makes of the replay's moves.
    Reviewed(Arc<Review>),
    /// What a lesson, a puzzle, a position or the editor has to say, or none any more.
    Card(Option<Arc<Card>>),
    /// The player has turned a lesson's page, or had a first try at a puzzle.
    Achieved(Report),
    /// A problem with the history, in the player's language.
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
    /// Whether the grade was the obstacle, so that a board of another is worth a try.
    pub is_for_grade: bool,
}

/// Where a game came from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Beginning {
    /// It will have new mines.
    New,
    /// It has the mines of the last game, or of the replay that was on show.
    Restart,
    /// Its mines were given.
    Load,
    /// It was set aside, and goes on.
    GoBack,
    /// It goes on from a position in a replay.
    PlayFromHere,
}

/// One move: what was done, where, and by whom.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// What was done.
    pub click: Click,
    /// Where. For an undo, it is the cell of the move that was taken back.
    pub cell: Cell,
    /// By whom.
    pub by: Actor,
}

/// Who made a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Actor {
    /// The person at the board.
    Player,
    /// The solver.
    AutoPlay,
    /// Auto-flag or auto-open, after a move of the player's. An ending by it is the player's.
    Automatic,
}

/// A game that is no longer on the board.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct LeftGame {
    /// Whether it was in mid-play, so that it can be gone back to.
    pub is_set_aside: bool,
    pub(crate) game: Box<GameRecord>,
    pub(crate) is_going_back: bool,
}
