//! Asks the solver for a hint, and keeps it on show a stage at a time.

use std::sync::Arc;

use crate::engine::{Cell, Position};
use crate::presenter::context::Context;
use crate::presenter::job::{PendingJob, SolverTask};
use crate::presenter::{Answer, Event};
use crate::solver::{Hint, HintKind, HintRequest};

#[derive(Debug, Default)]
pub(super) struct Hints {
    job: Option<PendingJob>,
    on_show: Option<Hint>,
    /// Whether the last question was about a cell of the player's choice.
    pub(super) is_why: bool,
    /// Whether it was only "Is anything safe?".
    is_whether: bool,
}

impl Hints {
    pub(super) fn on_show(&self) -> Option<&Hint> {
        self.on_show.as_ref()
    }

    pub(super) fn is_working(&self) -> bool {
        self.job.is_some()
    }

    pub(super) fn is_waiting_for(&self, answer: &Answer) -> bool {
        answer.is_for(self.job.as_ref())
    }

    pub(super) fn start(&mut self, task: SolverTask, context: &mut Context) {
        self.is_why = matches!(task, SolverTask::Why(..));
        self.is_whether = false;
        self.job = Some(context.start_job(task));
    }

    pub(super) fn ask(
        &mut self,
        position: Position,
        flags: Vec<Cell>,
        near: Cell,
        context: &mut Context,
    ) {
        // Whoever asks again without flagging the mine wants a cell to open.
        let skips_mines = self.on_show().is_some_and(|hint| hint.kind == HintKind::Mined);
        let request = HintRequest { flags, near, skips_mines };
        self.start(SolverTask::Hint(position, request), context);
    }

    pub(super) fn ask_whether(
        &mut self,
        position: Position,
        flags: Vec<Cell>,
        near: Cell,
        context: &mut Context,
    ) {
        self.start(
            SolverTask::Hint(position, HintRequest { flags, near, skips_mines: true }),
            context,
        );
        self.is_whether = true;
    }

    pub(super) fn ask_why(
        &mut self,
        position: Position,
        flags: Vec<Cell>,
        cell: Cell,
        context: &mut Context,
    ) {
        self.start(SolverTask::Why(position, flags, cell), context);
    }

    /// Shows what the solver found, from its first stage.
    pub(super) fn show_answer(&mut self, hint: Option<Arc<Hint>>, context: &mut Context) {
        match hint {
            Some(hint) if self.is_why => self.show(hint.at_first_step(), context),
            Some(hint) if self.is_whether && hint.kind != HintKind::Mined => {
                self.show(hint.at_whether(), context);
            }
            Some(hint) => self.show(hint.at_start(), context),
            None => self.clear(),
        }
    }

    pub(super) fn step(&mut self, steps: i32, context: &mut Context) {
        if let Some(hint) = &mut self.on_show {
            *hint = hint.stepped(steps);
            context.tell(Event::Hint);
        }
    }

    pub(super) fn show(&mut self, hint: Hint, context: &mut Context) {
        self.job = None;
        self.on_show = Some(hint);
        context.tell(Event::Hint);
    }

    pub(super) fn clear(&mut self) {
        self.job = None;
        self.on_show = None;
    }
}
