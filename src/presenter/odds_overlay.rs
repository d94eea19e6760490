//! Show Odds: keeps the odds on the board true to the open numbers.

use super::job::{PendingJob, Question, Solution};
use super::output::Output;
use super::round::Round;
use super::{Answer, Assist, Event};

#[derive(Debug, Default)]
pub(super) struct OddsOverlay {
    is_shown: bool,
    job: Option<PendingJob>,
    /// The board has changed since the job began. The next starts when that one is back, so that
    /// fast moves on a large board cannot pile up jobs.
    is_job_stale: bool,
}

impl OddsOverlay {
    pub(super) fn is_shown(&self) -> bool {
        self.is_shown
    }

    pub(super) fn is_working(&self) -> bool {
        self.job.is_some()
    }

    pub(super) fn is_waiting_for(&self, answer: &Answer) -> bool {
        answer.is_for(self.job.as_ref())
    }

    pub(super) fn set_shown(&mut self, is_shown: bool, round: &mut Round, output: &mut Output) {
        if is_shown == self.is_shown {
            return;
        }
        self.is_shown = is_shown;
        if is_shown {
            self.update(round, output);
        } else {
            self.cancel();
            output.push(Event::Odds(None));
        }
    }

    pub(super) fn cancel(&mut self) {
        self.job = None;
    }

    /// Asks for the odds of the position as it is now.
    pub(super) fn update(&mut self, round: &mut Round, output: &mut Output) {
        if !self.is_shown {
            return;
        }
        if round.game().status().is_over() {
            self.cancel();
            output.push(Event::Odds(None));
            return;
        }
        round.mark_assisted(Assist::Odds);
        self.is_job_stale = self.job.is_some();
        match &self.job {
            Some(stale) => stale.cancel(),
            None => self.job = Some(output.start_job(Question::Odds(round.game().position()))),
        }
    }

    pub(super) fn take_answer(&mut self, answer: Answer, round: &mut Round, output: &mut Output) {
        self.job = None;
        if self.is_job_stale {
            self.update(round, output);
        } else if let Solution::Odds(odds) = answer.solution {
            output.push(Event::Odds(Some(odds)));
        }
    }
}
