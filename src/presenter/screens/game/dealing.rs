//! Lays the mines. An ordinary board has them at once; a no-guess board takes the solver, and can fail.

use std::sync::Arc;

use super::{GamePhase, GameScreen};
use crate::engine::{Cell, Click, Grade, Layout};
use crate::presenter::context::Context;
use crate::presenter::job::SolverTask;
use crate::presenter::{Actor, Event, Fallback, Move, NoBoardFound};
use crate::solver::NoBoard;

/// What the mines are wanted for.
#[derive(Debug, Clone, Copy)]
pub(super) struct Deal {
    pub(super) start: Cell,
    /// `None` for Show Mines, which lays the mines without opening the cell.
    pub(super) clicked_by: Option<Actor>,
}

impl GameScreen {
    pub(super) fn deal(&mut self, deal: Deal, context: &mut Context) {
        self.hints.clear();
        let record = self.round().record();
        if let Some((grade, seed)) = record.options.no_guess.zip(record.seed) {
            let task = SolverTask::NoGuessBoard(record.options.spec, deal.start, grade, seed);
            self.phase = GamePhase::Dealing(deal, context.start_job(task));
        } else {
            self.rounds.current.lay_random_mines(deal.start);
            self.finish_deal(deal, context);
        }
    }

    pub(super) fn take_board(
        &mut self,
        deal: Deal,
        board: Result<Arc<Layout>, NoBoard>,
        context: &mut Context,
    ) {
        match board {
            Ok(layout) => {
                self.rounds.current.lay_mines(layout);
                self.finish_deal(deal, context);
            }
            Err(failure) => {
                self.phase = GamePhase::Choosing(deal, failure.fewer_mines());
                context.tell(Event::NoBoardFound(NoBoardFound {
                    cause: failure.to_string(),
                    fewer_mines: failure.fewer_mines(),
                    is_for_grade: matches!(failure, NoBoard::NotOfGrade(_)),
                }));
            }
        }
    }

    pub(super) fn fall_back(&mut self, fallback: Fallback, context: &mut Context) {
        let GamePhase::Choosing(deal, fewer_mines) = self.phase else { return };
        match (fallback, fewer_mines) {
            (Fallback::OrdinaryBoard, _) => self.rounds.current.set_no_guess(None),
            (Fallback::AnyGrade, _) => self.rounds.current.set_no_guess(Some(Grade::Any)),
            (Fallback::FewerMines, Some(spec)) => {
                self.rounds.lower_mines(spec, context);
                self.odds.forget();
                context.show_new_board();
            }
            (Fallback::FewerMines, None) => return,
        }
        self.phase = GamePhase::Playing;
        self.deal(deal, context);
    }

    /// Drops the question of what to play. Another first click may find a board.
    pub(super) fn stop_choosing(&mut self) {
        if let GamePhase::Choosing(..) = self.phase {
            self.stop_moving();
        }
    }

    /// Goes on with what was waiting, now that the mines are laid.
    fn finish_deal(&mut self, deal: Deal, context: &mut Context) {
        if self.shows_mines {
            context.tell(Event::FacesChanged);
        }
        if let Some(by) = deal.clicked_by {
            self.play(Move { click: Click::Open, cell: deal.start, by }, context);
        }
    }
}
