//! Asks the solver for a hint, and shows it a stage at a time until it is spent.

use std::sync::Arc;

use super::Context;
use crate::engine::{Cell, Face, Game};
use crate::presenter::job::{PendingJob, Question, Solution};
use crate::presenter::output::Output;
use crate::presenter::{Answer, Assist, Event};
use crate::solver::{Hint, HintKind, HintReason, HintRequest};

#[derive(Debug, Default)]
pub(super) struct Hints {
    job: Option<PendingJob>,
    on_show: Option<Arc<Hint>>,
    asked: Asked,
}

/// What the last question was.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
enum Asked {
    #[default]
    Whole,
    InStages,
    /// About a cell of the player's choice.
    Why,
}

impl Hints {
    pub(super) fn is_active(&self) -> bool {
        self.job.is_some() || self.on_show.is_some()
    }

    pub(super) fn is_waiting_for(&self, answer: &Answer) -> bool {
        answer.is_for(self.job.as_ref())
    }

    /// Shows more of the hint on show, or else asks for a new one.
    pub(super) fn ask(&mut self, in_stages: bool, context: &mut Context) {
        if self.job.is_some() {
            return;
        }
        // Whoever asks again without flagging the mine wants a cell to open.
        let mut skips_mines = false;
        if let Some(hint) = &self.on_show {
            skips_mines = hint.kind == HintKind::Mined;
            let is_still_the_best = !skips_mines && self.asked != Asked::Why;
            if hint.has_next_stage() || is_still_the_best {
                self.step(if in_stages { 1 } else { i32::MAX }, context.output);
                return;
            }
        }
        self.asked = if in_stages { Asked::InStages } else { Asked::Whole };
        context.round_mut().mark_assisted(Assist::Hint);
        if let Some(question) = context.round().needs_start_search().then(|| {
            crate::presenter::job::Question::Start(
                context.game().spec(),
                context.game().rules().first_click,
            )
        }) {
            self.job = Some(context.output.start_job(question));
            return;
        }
        if let Some(start) = context.round().protected_cell() {
            self.show(safe_cell(context.game(), start, HintReason::Start), context.output);
            return;
        }
        let game = context.game();
        let near = context.round().last_cell();
        let request = HintRequest { flags: game.flagged_cells(), near, skips_mines };
        let question = Question::Hint(game.position(), request);
        self.job = Some(context.output.start_job(question));
    }

    pub(super) fn ask_why(&mut self, cell: Cell, context: &mut Context) {
        let game = context.game();
        if !game.spec().size().contains(cell) || game.face(cell).is_open() {
            return;
        }
        self.asked = Asked::Why;
        context.round_mut().mark_assisted(Assist::Hint);
        let game = context.game();
        // Until the mines are laid, the rules protect whichever cell is opened first.
        let start = context.round().protected_cell();
        if start == Some(cell) || start.is_some() && game.layout().is_none() {
            self.show(safe_cell(game, cell, HintReason::FirstClick), context.output);
            return;
        }
        let question = Question::Why(game.position(), game.flagged_cells(), cell);
        self.job = Some(context.output.start_job(question));
    }

    pub(super) fn step(&mut self, steps: i32, output: &mut Output) {
        if let Some(hint) = &self.on_show {
            self.on_show = Some(Arc::new(hint.stepped(steps)));
            self.describe(output);
        }
    }

    pub(super) fn take_answer(&mut self, answer: Answer, context: &mut Context) {
        if let Solution::Start(best) = answer.solution {
            let start = context.round().unflagged_start(best.cell);
            let mut hint = safe_cell(context.game(), start, HintReason::Start);
            if start == best.cell {
                hint.win = best.win;
            }
            self.show(hint, context.output);
            return;
        }
        let Solution::Hint(Some(hint)) = answer.solution else {
            self.clear(context.output);
            return;
        };
        if self.asked == Asked::Why {
            self.show(hint.at_first_step(), context.output);
        } else if context.mines_shown
            && hint.kind == HintKind::Guess
            && let Some(cell) = nearest_safe_cell(context.game(), hint.cell)
        {
            // With the mines on show nobody need guess.
            self.show(safe_cell(context.game(), cell, HintReason::Shown), context.output);
        } else if self.asked == Asked::InStages {
            self.show(hint.at_start(), context.output);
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
fn safe_cell(game: &Game, cell: Cell, reason: HintReason) -> Hint {
    Hint::given(cell, reason, game.face(cell) == Face::Flag)
}

fn nearest_safe_cell(game: &Game, near: Cell) -> Option<Cell> {
    let layout = game.layout()?;
    let cells = game.spec().size().cells();
    let safe = cells.filter(|&cell| !layout.is_mine(cell) && !game.face(cell).is_open());
    safe.min_by_key(|cell| cell.row.abs_diff(near.row) + cell.column.abs_diff(near.column))
}
