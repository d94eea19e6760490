//! How a game ended.

use std::time::Duration;

use super::{Actor, LossVerdict, Rank};
use crate::engine::{Assist, Cell, Click, Face, FigureSet, Figures, Game, Ruling, Step};

/// How a game ended. It is built once, after the game has been stored.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Ending {
    /// Won or lost, and what there is to say of that.
    pub outcome: Outcome,
    /// The time from the first opened cell to the last move, without pauses.
    pub time: Duration,
    /// Who made the last move: the player, or auto-play.
    pub by: Actor,
    pub(crate) figures: Figures,
    /// Only under fair play.
    pub(crate) fair_guesses: Option<FairGuesses>,
    pub(crate) was_paused: bool,
}

/// Won or lost.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Outcome {
    /// With what the win counts for.
    Won(Standing),
    /// With why.
    Lost {
        /// What set the mine off.
        mistake: Mistake,
        /// `None` for auto-play, and where the solver could not tell.
        verdict: Option<LossVerdict>,
        /// After a forced guess, unless the next game is a fair one anyway.
        offers_fair_play: bool,
    },
}

/// A win's place among the best times, or why it has none.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    /// The history has stored it among them.
    Ranked(Rank),
    /// The player had help.
    Assisted(Assist),
    /// It was paused under the rankings' rules.
    Paused,
    /// One click won it, or a script did, or it could not be stored yet.
    Unranked,
}

/// What lost a game.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Mistake {
    /// This cell held a mine.
    OpenedMine(Cell),
    /// A chord trusted the flag on this cell.
    WrongFlag(Cell),
    /// Auto-play had to guess, with this chance of a mine.
    LostGuess(f64),
}

/// The guesses that fair play has protected.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct FairGuesses {
    pub(crate) forced: u32,
    /// How many of those would have lost.
    pub(crate) rescued: u32,
}

impl Ending {
    /// Whether it was won.
    pub fn is_win(&self) -> bool {
        matches!(self.outcome, Outcome::Won(_))
    }

    pub(crate) fn rank(&self) -> Option<Rank> {
        match self.outcome {
            Outcome::Won(Standing::Ranked(rank)) => Some(rank),
            _ => None,
        }
    }

    /// The figures in which it beats every earlier win.
    pub(crate) fn bests(&self) -> FigureSet {
        self.rank().map(|rank| rank.bests).unwrap_or_default()
    }

    /// Whether no time on this kind of board was better.
    pub(crate) fn is_best_time(&self) -> bool {
        self.rank().is_some_and(|rank| rank.place == 1)
    }

    pub(crate) fn verdict(&self) -> Option<LossVerdict> {
        match self.outcome {
            Outcome::Lost { verdict, .. } => verdict,
            Outcome::Won(_) => None,
        }
    }

    /// If auto-play lost on a guess, that cell's chance of a mine.
    pub fn lost_guess(&self) -> Option<f64> {
        match self.outcome {
            Outcome::Lost { mistake: Mistake::LostGuess(chance), .. } => Some(chance),
            _ => None,
        }
    }

    pub(crate) fn offers_fair_play(&self) -> bool {
        matches!(self.outcome, Outcome::Lost { offers_fair_play: true, .. })
    }

    /// The safe cell that the board marks after a loss under fair play.
    pub(super) fn missed_cell(&self) -> Option<Cell> {
        if self.fair_guesses.is_some() { self.verdict()?.safe_cell() } else { None }
    }
}

impl FairGuesses {
    pub(crate) fn of(steps: &[Step]) -> Self {
        let count = |ruling| steps.iter().filter(|step| step.ruling() == Some(ruling)).count();
        let rescued = count(Ruling::Rescued) as u32;
        Self { forced: count(Ruling::Forced) as u32 + rescued, rescued }
    }
}

impl Mistake {
    pub(super) fn of(lost_game: &Game, click: Click, cell: Cell) -> Self {
        let mut around = lost_game.spec().size().neighbours(cell);
        match around.find(|&near| lost_game.face(near) == Face::WrongFlag) {
            Some(flag) if click == Click::Chord => Self::WrongFlag(flag),
            _ => Self::OpenedMine(cell),
        }
    }
}
