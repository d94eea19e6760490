//! How a game ended.

use std::sync::Arc;
use std::time::{Duration, Instant};

use jiff::civil::Date;

use super::round::Round;
use super::{Actor, Assist, Loss};
use crate::engine::{
    Cell, Click, Face, FigureSet, Figures, Game, Guesses, Layout, Ruling, Status, Step,
};
use crate::solver::Guess;

/// How a game ended.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
#[allow(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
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
    /// Who made the last move.
    pub by: Actor,
    /// The reason for `assisted`.
    pub(crate) assist: Option<Assist>,
    /// After a loss, the cell that is to blame.
    pub(crate) mistake: Option<Mistake>,
    /// Whether the loss was bad luck, as far as the solver can tell.
    pub(crate) loss: Option<Loss>,
    /// After bad luck, unless the next game is a fair one anyway.
    pub(crate) offers_fair_play: bool,
    /// Only under fair play.
    pub(crate) fair_guesses: Option<FairGuesses>,
    /// The date of a daily board.
    pub(crate) daily: Option<Date>,

    pub(crate) figures: Figures,
    pub(crate) was_paused: bool,
    /// Its place among the best times, from 1, once the history has stored it as one.
    pub(crate) rank: Option<u32>,
    /// The figures in which it beats every earlier win, which the history knows too.
    pub(crate) bests: FigureSet,
}

/// The guesses that fair play has protected.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct FairGuesses {
    pub(crate) forced: u32,
    /// How many of those would have lost.
    pub(crate) rescued: u32,
}

/// What lost a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mistake {
    OpenedMine(Cell),
    /// A chord trusted the flag on this cell.
    WrongFlag(Cell),
}

impl Ending {
    /// `None` while the game goes on. `guess` is auto-play's, if its last move was one.
    pub(super) fn of(round: &Round, by: Actor, guess: Option<Guess>, now: Instant) -> Option<Self> {
        let game = round.game();
        if !game.status().is_over() {
            return None;
        }
        let layout = game.layout()?;
        let &last = round.record().steps.last()?;
        let mut ending = Self {
            won: game.status() == Status::Won,
            time: round.clock().elapsed(now),
            assisted: round.assist().is_some(),
            lost_guess: None,
            layout: Arc::clone(layout),
            by: if by == Actor::Automatic { Actor::Player } else { by },
            assist: round.assist(),
            mistake: None,
            loss: None,
            offers_fair_play: false,
            fair_guesses: None,
            daily: round.record().daily,

            figures: Figures::of(game, layout, &round.record().steps),
            was_paused: round.record().was_paused,
            rank: None,
            bests: FigureSet::default(),
        };
        if !ending.won {
            ending.lost_guess = guess.map(|guess| guess.chance);
            ending.mistake = Mistake::of(game, last);
        }
        if game.rules().guesses != Guesses::Luck {
            ending.fair_guesses = Some(FairGuesses::of(&round.record().steps));
        }
        Some(ending)
    }

    /// Whether no time on this kind of board was better.
    #[cfg(feature = "gui")]
    pub(crate) fn is_best_time(&self) -> bool {
        self.rank == Some(1)
    }

    /// The safe cell that the board marks after a loss under fair play.
    pub(crate) fn missed_cell(&self) -> Option<Cell> {
        if self.fair_guesses.is_some() { self.loss?.safe_cell() } else { None }
    }

    /// For when the history knows that another process has shown the mines.
    pub(crate) fn mark_layout_known(&mut self) {
        self.assisted = true;
        self.assist.get_or_insert(Assist::LayoutKnown);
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
    fn of(lost_game: &Game, last: Step) -> Option<Self> {
        if last.click() != Click::Chord {
            return Some(Self::OpenedMine(last.cell()));
        }
        let mut around = lost_game.spec().size().neighbours(last.cell());
        around.find(|&cell| lost_game.face(cell) == Face::WrongFlag).map(Self::WrongFlag)
    }
}
