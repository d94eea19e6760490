//! The news that a command brings.

use super::{Achievement, Job, PencilCommand};
use crate::engine::{Cell, Click, Face, Spec};

/// Something that has just happened. How things stand now is in the [`Scene`](super::Scene).
#[derive(Debug, Clone, PartialEq)]
pub enum Event {
    /// Another board has taken the place of the last. It comes before all other news.
    NewBoard,
    /// Cells have other faces without a move: under Show Mines, in a replay, or for an answer.
    FacesChanged,
    /// A game has come onto the board.
    Began {
        /// Where it came from.
        from: Beginning,
        /// Whether the last game was left in mid-play, so that it can be gone back to.
        has_set_aside: bool,
    },
    /// All the moves of one command. A click that changed nothing is no move.
    Moved {
        /// In their order.
        moves: Vec<Move>,
        /// The cells that they changed.
        cells: Vec<(Cell, Face)>,
    },
    /// The game was won or lost, and is stored.
    Ended,
    /// The figures on show have got the fewest clicks.
    FewestClicksFound,
    /// Every safe cell is open, and the win rule asks for the mines to be flagged too.
    OnlyFlagsMissing,
    /// The pencil marks have changed.
    Pencilled(PencilCommand),
    /// A hint has come, or has gone to another stage.
    Hint,
    /// The player has turned a lesson's page, or had a first try at a puzzle.
    Achieved(Achievement),
    /// Work to run, on any thread, and to answer with [`Command::Answer`](super::Command::Answer).
    Job(Job),
    /// The first click got no no-guess board, and the player must choose what to play.
    NoBoardFound(NoBoardFound),
}

/// Why there is no no-guess board.
#[derive(Debug, Clone, PartialEq, Eq)]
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
pub enum Actor {
    /// The person at the board.
    Player,
    /// The solver.
    AutoPlay,
    /// Auto-flag or auto-open, after a move of the player's. An ending by it is the player's.
    Automatic,
}

impl Move {
    pub(super) fn by_player(click: Click, cell: Cell) -> Self {
        Self { click, cell, by: Actor::Player }
    }
}
