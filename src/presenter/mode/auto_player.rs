//! Finish Game and Play Safe Moves. The solver plans, and the view sets the pace.

use std::collections::VecDeque;
use std::mem;
use std::sync::{Arc, Mutex};

use super::Context;
use crate::engine::{Cell, Click, Face, Game};
use crate::presenter::job::{PendingJob, Question, Solution};
use crate::presenter::{Actor, Answer, AutoPlay};
use crate::solver::{Guess, Player};

#[derive(Debug, Clone, Copy)]
enum PlannedMove {
    Flag(Cell),
    Open(Cell),
    Guess(Guess),
}

/// What one advance did.
#[derive(Debug, Default)]
pub(super) struct MovesMade {
    pub(super) has_moved: bool,
    /// The last move, if that was a guess.
    pub(super) last_guess: Option<Guess>,
    /// The guess that Play Safe Moves has stopped at.
    pub(super) declined_guess: Option<Guess>,
    /// The guess that comes next, which fair play must judge first.
    pub(super) guess_to_judge: Option<Cell>,
}

#[derive(Debug)]
pub(super) struct AutoPlayer {
    reach: AutoPlay,
    plan: VecDeque<PlannedMove>,
    job: Option<PendingJob>,
    /// The solver's player, who remembers what it has proved for earlier plans.
    solver: Option<Arc<Mutex<Player>>>,
    /// The numbers that have opened since the last plan.
    new_numbers: Vec<(Cell, u8)>,
    /// With the mines on show there is nothing to solve, and it goes row by row.
    next_row: u16,
    /// The first click that the solver has searched for.
    start: Option<Cell>,
}

impl AutoPlayer {
    pub(super) fn new(reach: AutoPlay) -> Self {
        Self {
            reach,
            plan: VecDeque::new(),
            job: None,
            solver: None,
            new_numbers: Vec::new(),
            next_row: 0,
            start: None,
        }
    }

    pub(super) fn reach(&self) -> AutoPlay {
        self.reach
    }

    pub(super) fn is_planning(&self) -> bool {
        self.job.is_some()
    }

    pub(super) fn is_waiting_for(&self, answer: &Answer) -> bool {
        answer.is_for(self.job.as_ref())
    }

    /// Makes up to `most` of the planned moves, and asks for a plan when they run out.
    pub(super) fn advance(&mut self, most: u32, context: &mut Context) -> MovesMade {
        let mut progress = MovesMade::default();
        let mut moves = 0;
        while moves < most && !context.game().status().is_over() {
            if self.plan.is_empty() && context.mines_shown {
                self.plan_next_row(context.game());
            }
            let Some(planned) = self.plan.pop_front() else { break };
            progress.last_guess = match planned {
                PlannedMove::Guess(guess) if self.reach == AutoPlay::SafeMoves => {
                    progress.declined_guess = Some(guess);
                    return progress;
                }
                PlannedMove::Guess(Guess { cell, .. })
                    if context.round().record().can_move_mines() =>
                {
                    progress.has_moved |= unflag(cell, context);
                    progress.guess_to_judge = Some(cell);
                    return progress;
                }
                PlannedMove::Guess(guess) => Some(guess),
                PlannedMove::Flag(_) | PlannedMove::Open(_) => None,
            };
            let has_moved = make(planned, context);
            if has_moved {
                moves += 1;
                progress.has_moved = true;
            }
        }
        if !context.mines_shown && !context.game().status().is_over() {
            self.keep_solver_informed(context);
        }
        progress
    }

    /// Asks the question, and returns `None` until its answer has come.
    pub(super) fn searched_start(
        &mut self,
        question: Question,
        context: &mut Context,
    ) -> Option<Cell> {
        if self.start.is_none() && self.job.is_none() {
            self.job = Some(context.output.start_job(question));
        }
        self.start
    }

    pub(super) fn take_plan(&mut self, answer: Answer) {
        self.job = None;
        if let Solution::Start(start) = answer.solution {
            self.start = Some(start.cell);
        } else if let Solution::Plan(solver, plan) = answer.solution {
            self.solver = Some(solver);
            self.plan.extend(plan.mines.into_iter().map(PlannedMove::Flag));
            self.plan.extend(plan.safe.into_iter().map(PlannedMove::Open));
            self.plan.extend(plan.guess.map(PlannedMove::Guess));
        }
    }

    /// Notes the numbers that have opened, for the next plan.
    pub(super) fn see_move(&mut self, context: &Context) {
        for &(cell, face) in context.output.cells() {
            if let Face::Open(number) = face {
                self.new_numbers.push((cell, number));
            }
        }
    }

    /// Hands the new numbers over when a new plan is needed.
    fn keep_solver_informed(&mut self, context: &mut Context) {
        self.see_move(context);
        if self.plan.is_empty() {
            let question = match &self.solver {
                Some(solver) => {
                    Question::NextPlan(Arc::clone(solver), mem::take(&mut self.new_numbers))
                }
                None => Question::FirstPlan(context.game().position()),
            };
            self.job = Some(context.output.start_job(question));
        }
    }

    fn plan_next_row(&mut self, game: &Game) {
        let size = game.spec().size();
        let Some(layout) = game.layout() else { return };
        if self.next_row == size.height() {
            return;
        }
        for cell in size.row(self.next_row) {
            if layout.is_mine(cell) {
                self.plan.push_back(PlannedMove::Flag(cell));
            } else {
                self.plan.push_back(PlannedMove::Open(cell));
            }
        }
        self.next_row += 1;
    }
}

/// Plays as a person would have to, whatever mark is on the cell, and wastes no click.
/// Returns whether there was anything to do.
fn make(planned: PlannedMove, context: &mut Context) -> bool {
    let mut has_moved = false;
    match planned {
        PlannedMove::Flag(cell) => {
            while context.game().would_open(cell) {
                has_moved |= step_mark(cell, context);
            }
        }
        PlannedMove::Open(cell) | PlannedMove::Guess(Guess { cell, .. }) => {
            has_moved |= unflag(cell, context);
            if context.game().would_open(cell) {
                has_moved |= context.click(Click::Open, cell, Actor::AutoPlay);
            }
        }
    }
    has_moved
}

fn unflag(cell: Cell, context: &mut Context) -> bool {
    if context.game().face(cell) == Face::Flag { step_mark(cell, context) } else { false }
}

fn step_mark(cell: Cell, context: &mut Context) -> bool {
    context.click(context.game().next_mark(cell), cell, Actor::AutoPlay)
}
