//! The plan of Finish Game and Play Safe Moves. The solver makes it, and the view sets the pace.

use std::collections::VecDeque;
use std::mem;
use std::sync::{Arc, Mutex};

use super::round::Round;
use crate::engine::{Cell, Face, Game};
use crate::presenter::context::Context;
use crate::presenter::job::{PendingJob, Solution, SolverTask};
use crate::presenter::{Answer, AutoPlay};
use crate::solver::{Guess, Player};

#[derive(Debug, Clone, Copy)]
pub(super) enum PlannedMove {
    Flag(Cell),
    Open(Cell),
    Guess(Guess),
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

    pub(super) fn next_move(&mut self, board: &Game, shows_mines: bool) -> Option<PlannedMove> {
        if self.plan.is_empty() && shows_mines {
            self.plan_next_row(board);
        }
        self.plan.pop_front()
    }

    /// Starts the search, and returns `None` until its answer has come.
    pub(super) fn searched_start(
        &mut self,
        search: SolverTask,
        context: &mut Context,
    ) -> Option<Cell> {
        if self.start.is_none() && self.job.is_none() {
            self.job = Some(context.start_job(search));
        }
        self.start
    }

    pub(super) fn take_answer(&mut self, answer: Answer) {
        if !answer.is_for(self.job.as_ref()) {
            return;
        }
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

    /// Notes the numbers that have opened. A first plan needs none, since it gets the whole position.
    pub(super) fn see(&mut self, changed: &[(Cell, Face)]) {
        for &(cell, face) in changed {
            if let Face::Open(number) = face
                && self.solver.is_some()
            {
                self.new_numbers.push((cell, number));
            }
        }
    }

    pub(super) fn plan_if_needed(&mut self, round: &Round, context: &mut Context) {
        if self.plan.is_empty() {
            let task = match &self.solver {
                Some(solver) => SolverTask::NextPlan {
                    player: Arc::clone(solver),
                    numbers: mem::take(&mut self.new_numbers),
                    is_rescued: round.record().can_move_mines(),
                },
                None => SolverTask::FirstPlan(round.game().position()),
            };
            self.job = Some(context.start_job(task));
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
