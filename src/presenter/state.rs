//! What a view shows around the board.

use std::time::Duration;

use jiff::civil::Date;

use super::{Activity, Assist, AutoPlay, Clock};
use crate::engine::{Cell, Grade, Guesses, Level, Spec, Status, View};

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
    /// The grade that was asked of such a board.
    pub grade: Grade,
    /// What becomes of a guess. It is [`Guesses::Luck`] once the mines could be known.
    pub guesses: Guesses,
    /// While auto-play runs: how far it will go, and where the last move was.
    pub auto_play: Option<(AutoPlay, Cell)>,
    /// The view to show the game in.
    pub view: View,
    /// The cell to mark as the start.
    pub start: Option<Cell>,
    /// The board that a new game will have.
    pub next_spec: Spec,
    /// Why the game is assisted, if it is.
    pub(crate) assist: Option<Assist>,
    /// The date of a daily board.
    pub(crate) daily: Option<Date>,
    /// While a replay is on show, all of the above is about that.
    pub(crate) replay: Option<Playhead>,
    /// The same holds for a lesson, a puzzle, a position and the editor.
    pub(crate) activity: Option<Activity>,
}

impl State {
    /// Whether something else is on the board, while the game waits.
    pub(crate) fn is_game_covered(self) -> bool {
        self.replay.is_some() || self.activity.is_some()
    }

    /// Whether the board is a lesson's or a puzzle's.
    #[cfg(feature = "gui")]
    pub(crate) fn shows_exercise(self) -> bool {
        matches!(self.activity, Some(Activity::Lesson | Activity::Puzzle))
    }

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
            grade: Grade::Any,
            guesses: Guesses::Luck,
            auto_play: None,
            view: View::Grid,
            start: None,
            next_spec: Level::Beginner.spec(),
            assist: None,
            daily: None,
            replay: None,
            activity: None,
        }
    }
}

/// How far a replay has come.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) struct Playhead {
    /// How many steps are on the board, and so the index of the next.
    pub(crate) step: usize,
    pub(crate) time: Duration,
    pub(crate) is_playing: bool,
    pub(crate) shows_path: bool,
    /// The cell to point at: the next move's, or while it plays the last one's.
    pub(crate) cell: Option<Cell>,
    /// Which page of the review's explanation is on show, counted from 0, and how many it has.
    pub(crate) page: usize,
    pub(crate) pages: usize,
    /// An index into [`SPEEDS`].
    speed: usize,
}

const SPEEDS: [(f32, &str); 5] = [(1.0, "1×"), (2.0, "2×"), (4.0, "4×"), (0.25, "¼×"), (0.5, "½×")];

impl Playhead {
    pub(crate) fn has_next_page(self) -> bool {
        self.page + 1 < self.pages
    }

    pub(crate) fn speed_name(self) -> &'static str {
        SPEEDS[self.speed].1
    }

    pub(super) fn speed(self) -> f32 {
        SPEEDS[self.speed].0
    }

    pub(super) fn change_speed(&mut self) {
        self.speed = (self.speed + 1) % SPEEDS.len();
    }
}
