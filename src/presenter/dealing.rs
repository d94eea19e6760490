//! Lays the mines of a no-guess board, which takes the solver and can fail.

use std::time::Instant;

use super::round::{Round, Terms};
use super::work::{Outcome, Pending, Question};
use super::{Answer, AutoPlay, Event, NoBoardFound, Presenter};
use crate::engine::{Cell, Spec};

/// What to play when there is no no-guess board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fallback {
    /// A no-guess board of [`NoBoardFound::fewer_mines`]. Later games have that many too.
    FewerMines,
    /// An ordinary board, this once.
    OrdinaryBoard,
}

/// A first click that waits for its mines.
#[derive(Debug)]
pub(super) struct Deal {
    start: Cell,
    /// Show Mines lays the mines without opening the cell.
    opens: bool,
    /// `None` once it has failed, while the player chooses.
    pub(super) job: Option<Pending>,
    fewer_mines: Option<Spec>,
    /// Auto-play that waits for the player's choice.
    auto_play: Option<AutoPlay>,
}

impl Presenter {
    /// Lays the mines for `start` if that can be done at once, and otherwise sets the solver on it.
    pub(super) fn lay_mines(&mut self, start: Cell, opens: bool) -> bool {
        let Round { game, seed, no_guess, .. } = &mut self.round;
        let Some(seed) = seed.filter(|_| *no_guess && game.layout().is_none()) else {
            game.lay_mines(start);
            return true;
        };
        let question = Question::NoGuessBoard(game.spec(), start, seed);
        if !self.is_dealing() {
            self.deal = Some(Deal {
                start,
                opens,
                job: Some(self.hand_out(question)),
                fewer_mines: None,
                auto_play: None,
            });
        }
        false
    }

    pub(super) fn is_dealing(&self) -> bool {
        self.deal.as_ref().is_some_and(|deal| deal.job.is_some())
    }

    pub(super) fn take_board(&mut self, answer: &Answer, now: Instant) {
        let Some(deal) = &mut self.deal else { return };
        match (Pending::take_if_answered(&mut deal.job, answer), &answer.outcome) {
            (true, Outcome::Board(Ok(layout))) => {
                self.round.game.lay(layout.clone());
                self.finish_deal(now);
            }
            (true, Outcome::Board(Err(failure))) => {
                deal.fewer_mines = failure.fewer_mines();
                deal.auto_play = self.auto_play.take().map(|run| run.mode);
                self.events.push(Event::NoBoardFound(NoBoardFound {
                    cause: failure.to_string(),
                    fewer_mines: deal.fewer_mines,
                }));
            }
            _ => {}
        }
    }

    pub(super) fn fall_back(&mut self, choice: Fallback, now: Instant) {
        let Some(deal) = self.deal.as_ref().filter(|deal| deal.job.is_none()) else { return };
        let auto_play = deal.auto_play;
        match (choice, deal.fewer_mines, self.round.seed) {
            (Fallback::OrdinaryBoard, ..) => self.round.no_guess = false,
            (Fallback::FewerMines, Some(spec), Some(seed)) => {
                self.next.spec = spec;
                let rules = self.round.game.rules();
                self.round = Round::dealt(Terms { rules, ..self.next }, seed, self.round.assisted);
                self.tell_board();
                self.update_odds();
            }
            (Fallback::FewerMines, ..) => return,
        }
        if let Some(mode) = auto_play {
            self.start_auto_play(mode);
        }
        self.finish_deal(now);
    }

    /// Without mines there is nothing to show, so Show Mines goes off too.
    pub(super) fn stop_dealing(&mut self) {
        if self.deal.take().is_some() {
            self.mines_shown = false;
        }
    }

    /// Goes on with what the mines were wanted for.
    fn finish_deal(&mut self, now: Instant) {
        let Some(Deal { start, opens, .. }) = self.deal.take() else { return };
        if self.lay_mines(start, opens) {
            if self.mines_shown {
                self.tell_mines();
            }
            if opens {
                self.open(start, now);
            }
        }
    }
}
