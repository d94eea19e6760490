//! Hints and odds: asking the solver, and keeping what is on show true to the board.

use std::sync::Arc;

use super::work::{Outcome, Pending, Question};
use super::{Answer, Event, Presenter};
use crate::engine::{Cell, Face};
use crate::solver::{Hint, HintKind, HintRequest, Reason};

#[derive(Debug, Default)]
pub(super) struct Advice {
    hint_job: Option<Pending>,
    hint_on_show: Option<HintKind>,
    pub(super) odds_shown: bool,
    odds_job: Option<Pending>,
    /// The board has changed under the job that is out. The next starts when that one is back, so
    /// that fast moves on a large board cannot pile up jobs.
    odds_job_is_stale: bool,
}

impl Presenter {
    pub(super) fn ask_for_hint(&mut self) {
        if !self.takes_moves() || self.advice.hint_job.is_some() {
            return;
        }
        self.auto_play = None;
        self.round.assisted = true;
        if let Some(start) = self.round.protected_cell() {
            return self.show_given(start, Reason::Start);
        }
        let game = &self.round.game;
        let request = HintRequest {
            flags: game
                .spec()
                .size()
                .cells()
                .filter(|&cell| game.face(cell) == Face::Flag)
                .collect(),
            near: self.round.last_move,
            // Whoever asks again without flagging the mine wants a cell to open.
            skips_mines: self.advice.hint_on_show == Some(HintKind::Mined),
        };
        self.advice.hint_job = Some(self.hand_out(Question::Hint(game.position(), request)));
    }

    pub(super) fn show_hint(&mut self, hint: Option<Arc<Hint>>) {
        self.advice.hint_job = None;
        let before =
            std::mem::replace(&mut self.advice.hint_on_show, hint.as_ref().map(|hint| hint.kind));
        if hint.is_some() || before.is_some() {
            self.events.push(Event::Hint(hint));
        }
    }

    fn show_given(&mut self, cell: Cell, reason: Reason) {
        let is_flagged = self.round.game.face(cell) == Face::Flag;
        self.show_hint(Some(Arc::new(Hint::given(cell, reason, is_flagged))));
    }

    /// With the mines on show nobody need guess, so this gives the nearest safe cell instead.
    fn spare_guess(&self, hint: &Hint) -> Option<Cell> {
        let game = &self.round.game;
        let layout = game.layout().filter(|_| self.mines_shown && hint.kind == HintKind::Guess)?;
        let safe = game
            .spec()
            .size()
            .cells()
            .filter(|&cell| !layout.is_mine(cell) && !game.face(cell).is_open());
        safe.min_by_key(|cell| {
            cell.row.abs_diff(hint.cell.row) + cell.column.abs_diff(hint.cell.column)
        })
    }

    pub(super) fn toggle_odds(&mut self) {
        self.advice.odds_shown = !self.advice.odds_shown;
        if self.advice.odds_shown {
            self.update_odds();
        } else {
            self.advice.odds_job = None;
            self.events.push(Event::Odds(None));
        }
    }

    /// For when another board comes.
    pub(super) fn drop_advice(&mut self) {
        self.advice.odds_job = None;
        self.show_hint(None);
    }

    /// After a move: a hint is spent, and the odds change if a cell has opened.
    pub(super) fn update_advice(&mut self, has_opened: bool) {
        self.show_hint(None);
        if has_opened || self.round.game.status().is_over() {
            self.update_odds();
        }
    }

    pub(super) fn update_odds(&mut self) {
        if !self.advice.odds_shown || self.viewer.is_some() {
            return;
        }
        if self.round.game.status().is_over() {
            self.advice.odds_job = None;
            return self.events.push(Event::Odds(None));
        }
        self.round.assisted = true;
        self.advice.odds_job_is_stale =
            self.advice.odds_job.as_ref().inspect(|job| job.cancel()).is_some();
        if !self.advice.odds_job_is_stale {
            self.advice.odds_job = Some(self.hand_out(Question::Odds(self.round.game.position())));
        }
    }

    /// Stops auto-play, dealing and the hint. The odds go off only if they are all that is waited for.
    pub(super) fn stop(&mut self) {
        let has_hint = self.advice.hint_job.is_some() || self.advice.hint_on_show.is_some();
        let was_busy = self.auto_play.take().is_some() || self.deal.is_some() || has_hint;
        self.stop_dealing();
        self.show_hint(None);
        if !was_busy && self.advice.odds_job.is_some() {
            self.toggle_odds();
        }
    }

    pub(super) fn take_advice(&mut self, answer: &Answer) {
        if Pending::take_if_answered(&mut self.advice.hint_job, answer) {
            if let Outcome::Hint(hint) = &answer.outcome {
                match hint.as_ref().and_then(|hint| self.spare_guess(hint)) {
                    Some(cell) => self.show_given(cell, Reason::Shown),
                    None => self.show_hint(hint.clone()),
                }
            }
        } else if Pending::take_if_answered(&mut self.advice.odds_job, answer) {
            match &answer.outcome {
                _ if self.advice.odds_job_is_stale => self.update_odds(),
                Outcome::Odds(odds) => self.events.push(Event::Odds(Some(Arc::clone(odds)))),
                _ => {}
            }
        }
    }
}
