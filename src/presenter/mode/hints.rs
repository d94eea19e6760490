//! Asks the solver for a hint, and keeps it on show until it is spent.

use std::sync::Arc;

use super::Context;
use crate::engine::{Cell, Face, Game};
use crate::presenter::job::{PendingJob, Question, Solution};
use crate::presenter::output::Output;
use crate::presenter::{Answer, Assist, Event};
use crate::solver::{Hint, HintKind, HintRequest, Reason};

#[derive(Debug, Default)]
pub(super) struct Hints {
    job: Option<PendingJob>,
    on_show: Option<Arc<Hint>>,
}

impl Hints {
    pub(super) fn is_active(&self) -> bool {
        self.job.is_some() || self.on_show.is_some()
    }

    pub(super) fn is_waiting_for(&self, answer: &Answer) -> bool {
        answer.is_for(self.job.as_ref())
    }

    pub(super) fn ask(&mut self, context: &mut Context) {
        if self.job.is_some() {
            return;
        }
        context.round_mut().mark_assisted(Assist::Hint);
        if let Some(start) = context.round().protected_cell() {
            self.show(safe_cell(context.game(), start, Reason::Start), context.output);
            return;
        }
        let game = context.game();
        let size = game.spec().size();
        let request = HintRequest {
            flags: size.cells().filter(|&cell| game.face(cell) == Face::Flag).collect(),
            near: context.round().last_cell(),
            // Whoever asks again without flagging the mine wants a cell to open.
            skips_mines: self.on_show.as_ref().is_some_and(|hint| hint.kind == HintKind::Mined),
        };
        let question = Question::Hint(game.position(), request);
        self.job = Some(context.output.start_job(question));
    }

    pub(super) fn ask_why(&mut self, _cell: Cell, context: &mut Context) {
        self.ask(context);
    }

    pub(super) fn step(&mut self, _steps: i32, output: &mut Output) {
        self.describe(output);
    }

    pub(super) fn take_answer(&mut self, answer: Answer, context: &mut Context) {
        let Solution::Hint(Some(hint)) = answer.solution else {
            self.clear(context.output);
            return;
        };
        // With the mines on show nobody need guess.
        if context.mines_shown
            && hint.kind == HintKind::Guess
            && let Some(cell) = nearest_safe_cell(context.game(), hint.cell)
        {
            self.show(safe_cell(context.game(), cell, Reason::Shown), context.output);
        } else {
            self.show(hint, context.output);
        }
    }

    pub(super) fn show(&mut self, hint: impl Into<Arc<Hint>>, output: &mut Output) {
        self.job = None;
        self.on_show = Some(hint.into());
        output.push(Event::Hint(self.on_show.clone()));
    }

    pub(super) fn clear(&mut self, output: &mut Output) {
        self.job = None;
        if self.on_show.is_some() {
            self.on_show = None;
            output.push(Event::Hint(None));
        }
    }

    pub(super) fn describe(&self, output: &mut Output) {
        if self.on_show.is_some() {
            output.push(Event::Hint(self.on_show.clone()));
        }
    }
}

/// A hint that needs no solver.
fn safe_cell(game: &Game, cell: Cell, reason: Reason) -> Hint {
    Hint::given(cell, reason, game.face(cell) == Face::Flag)
}

fn nearest_safe_cell(game: &Game, near: Cell) -> Option<Cell> {
    let layout = game.layout()?;
    let cells = game.spec().size().cells();
    let safe = cells.filter(|&cell| !layout.is_mine(cell) && !game.face(cell).is_open());
    safe.min_by_key(|cell| cell.row.abs_diff(near.row) + cell.column.abs_diff(near.column))
}
