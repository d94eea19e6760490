//! Work for the solver. The presenter has no thread: it hands a [`Job`] to the view, which runs it
//! wherever it likes and sends back the [`Answer`].

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use super::fair_play::{Case, Judgement};
use super::finding::{Explanation, Finding};
use super::{ClickReview, Review};
use crate::engine::{
    Cell, FirstClick, Game, GameRecord, Grade, Layout, Position, Rules, Seed, ShownPosition, Spec,
};
use crate::solver::{
    self, BestLine, CancelToken, Hint, HintRequest, Misfit, NoBoard, Odds, Plan, Player,
    SolveError, Start, Study,
};

#[derive(Debug)]
pub(super) enum SolverTask {
    Hint(Position, HintRequest),
    /// The flags, and the cell that is asked about.
    Why(Position, Vec<Cell>, Cell),
    Odds(Position),
    Study(ShownPosition),
    AnyLayout(Position),
    Start(Spec, FirstClick),
    /// The first plan of a run starts from a position. Later ones need only the new numbers.
    FirstPlan(Position),
    NextPlan {
        player: Arc<Mutex<Player>>,
        numbers: Vec<(Cell, u8)>,
        is_rescued: bool,
    },
    NoGuessBoard(Spec, Cell, Grade, Seed),
    Judgement(Case),
    Review(Arc<GameRecord>),
    Finding(Finding),
    FewestClicks(Arc<Layout>),
    ClickReview(Arc<GameRecord>),
}

#[derive(Debug, Clone)]
pub(super) enum Solution {
    Hint(Option<Arc<Hint>>),
    Odds(Arc<Odds>),
    Study(Result<Arc<Study>, Misfit>),
    AnyLayout(Option<Arc<Layout>>),
    Start(Start),
    Plan(Arc<Mutex<Player>>, Plan),
    Board(Result<Arc<Layout>, NoBoard>),
    Judgement(Judgement),
    Review(Arc<Review>),
    Explanation(Explanation),
    FewestClicks(Option<u32>),
    ClickReview(Option<Arc<ClickReview>>),
    Cancelled,
}

/// A question for the solver, which may take long. It can be sent to another thread.
#[derive(Debug, Clone)]
pub struct Job {
    task: Arc<SolverTask>,
    /// No other job shares it, so it also tells which job an answer is from.
    token: Arc<CancelToken>,
}

/// What a job found. Send it as [`Command::Answer`](super::Command::Answer), whatever has happened
/// since: the presenter drops an answer that is out of date.
#[derive(Debug, Clone)]
pub struct Answer {
    token: Arc<CancelToken>,
    pub(super) solution: Solution,
}

impl Job {
    /// Work that takes longer than this shows that it is going on.
    pub(crate) const PATIENCE: Duration = Duration::from_millis(80);

    /// Does the work. It returns early once the presenter no longer wants it.
    pub fn run(&self) -> Answer {
        // A game's own position always has a layout, so the one error left is being cancelled.
        Answer {
            token: Arc::clone(&self.token),
            solution: self.solve().unwrap_or(Solution::Cancelled),
        }
    }

    /// How much of its budget the work has used, from 0 to 1, if it can tell.
    pub fn progress(&self) -> Option<f64> {
        match *self.task {
            SolverTask::NoGuessBoard(..) => Some(self.token.progress()),
            _ => None,
        }
    }

    fn solve(&self) -> Result<Solution, SolveError> {
        let token = &*self.token;
        Ok(match &*self.task {
            SolverTask::Hint(position, request) => {
                Solution::Hint(Hint::with_odds(position, request, token)?.1.map(Arc::new))
            }
            SolverTask::Why(position, flags, cell) => {
                Solution::Hint(Hint::for_cell(position, flags, *cell, token)?.map(Arc::new))
            }
            SolverTask::Odds(position) => Solution::Odds(Arc::new(Odds::of(position, token)?)),
            SolverTask::Study(shown) => Solution::Study(match Study::of(shown, token) {
                Ok(study) => Ok(Arc::new(study)),
                Err(SolveError::Cancelled) => return Err(SolveError::Cancelled),
                Err(error) => Err(Misfit::of(shown, error, token)),
            }),
            SolverTask::AnyLayout(position) => {
                Solution::AnyLayout(solver::any_layout(position, &[]).map(Arc::new))
            }
            &SolverTask::Start(spec, rule) => Solution::Start(Start::best(spec, rule, token)?),
            SolverTask::FirstPlan(position) => {
                let (player, _, plan) = Player::survey(position, token)?;
                Solution::Plan(Arc::new(Mutex::new(player)), plan)
            }
            SolverTask::NextPlan { player: shared, numbers, is_rescued } => {
                let mut player = shared.lock().unwrap_or_else(PoisonError::into_inner);
                player.expect_rescues(*is_rescued);
                for &(cell, number) in numbers {
                    player.see(cell, number);
                }
                Solution::Plan(Arc::clone(shared), player.plan(token)?)
            }
            SolverTask::Review(record) => Solution::Review(Arc::new(Review::of(record, token)?)),
            SolverTask::Finding(finding) => Solution::Explanation(finding.explain(token)?),
            SolverTask::FewestClicks(layout) => {
                let game = Game::with_layout(Arc::clone(layout), Rules::default());
                Solution::FewestClicks(
                    BestLine::if_exact(&game, token)?.map(|line| line.len() as u32),
                )
            }
            SolverTask::ClickReview(record) => {
                Solution::ClickReview(ClickReview::of(record, token)?.map(Arc::new))
            }
            &SolverTask::NoGuessBoard(spec, start, grade, seed) => {
                let layout = solver::no_guess_layout(spec, start, grade, seed, token);
                Solution::Board(layout.map(Arc::new))
            }
            SolverTask::Judgement(case) => Solution::Judgement(case.decide(token)?),
        })
    }
}

impl Answer {
    pub(crate) fn is_from(&self, job: &Job) -> bool {
        Arc::ptr_eq(&self.token, &job.token)
    }

    /// Whether this answers the job, if one is waited for.
    pub(super) fn is_for(&self, pending: Option<&PendingJob>) -> bool {
        pending.is_some_and(|pending| self.is_from(&pending.0))
    }
}

impl PartialEq for Job {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.token, &other.token)
    }
}

impl PartialEq for Answer {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.token, &other.token)
    }
}

/// A job that the presenter waits for. Dropping it cancels the job.
#[derive(Debug)]
pub(super) struct PendingJob(Job);

impl PendingJob {
    pub(super) fn new(task: SolverTask) -> Self {
        Self(Job { task: Arc::new(task), token: Arc::default() })
    }

    pub(super) fn job(&self) -> Job {
        self.0.clone()
    }

    pub(super) fn cancel(&self) {
        self.0.token.cancel();
    }
}

impl Drop for PendingJob {
    fn drop(&mut self) {
        self.cancel();
    }
}
