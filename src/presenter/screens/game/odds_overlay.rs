//! Show Odds: keeps the odds on the board true to the open numbers.

use std::sync::Arc;

use crate::engine::Game;
use crate::presenter::Answer;
use crate::presenter::context::Context;
use crate::presenter::job::{PendingJob, Solution, SolverTask};
use crate::solver::Odds;

#[derive(Debug, Default)]
pub(super) struct OddsOverlay {
    pub(super) is_shown: bool,
    pub(super) odds: Option<Arc<Odds>>,
    job: Option<PendingJob>,
    /// The board has changed since the job began. The next starts when that one is back, so that
    /// fast moves on a large board cannot pile up jobs.
    is_job_stale: bool,
}

impl OddsOverlay {
    pub(super) fn is_waiting_for(&self, answer: &Answer) -> bool {
        answer.is_for(self.job.as_ref())
    }

    pub(super) fn toggle(&mut self, context: &mut Context) {
        self.is_shown = !self.is_shown;
        self.forget();
        context.has_new_position |= self.is_shown;
    }

    /// Switches the odds off if they are still being counted.
    pub(super) fn stop(&mut self) {
        if self.job.is_some() {
            *self = Self::default();
        }
    }

    pub(super) fn forget(&mut self) {
        self.job = None;
        self.odds = None;
    }

    /// Asks for the odds of the position as it is now.
    pub(super) fn update(&mut self, board: &Game, context: &mut Context) {
        if board.status().is_over() {
            self.forget();
            return;
        }
        self.is_job_stale = self.job.is_some();
        match &self.job {
            Some(stale) => stale.cancel(),
            None => self.job = Some(context.start_job(SolverTask::Odds(board.position()))),
        }
    }

    pub(super) fn take_answer(&mut self, answer: Answer, context: &mut Context) {
        self.job = None;
        if self.is_job_stale {
            context.has_new_position = true;
        } else if let Solution::Odds(odds) = answer.solution {
            self.odds = Some(odds);
        }
    }
}
