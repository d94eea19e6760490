//! Work for the solver. The presenter has no thread: it hands a [`Job`] to the view, which runs it
//! wherever it likes and sends back the [`Answer`].

use std::sync::{Arc, Mutex, PoisonError};

use super::{Event, Review};
use crate::engine::{Cell, Layout, Position, Record, Seed, Spec};
use crate::solver::{
    self, CancelToken, Hint, HintKind, HintRequest, NoBoard, Odds, Plan, Player, Risk, SolveError,
};

#[derive(Debug)]
pub(super) enum Question {
    Hint(Position, HintRequest),
    Odds(Position),
    /// The first plan of a run starts from a position. Later ones need only the new numbers.
    FirstPlan(Position),
    NextPlan(Arc<Mutex<Player>>, Vec<(Cell, u8)>),
    NoGuessBoard(Spec, Cell, Seed),
    Review(Arc<Record>),
    /// What was on offer in place of a guess.
    Choices(Position, Risk),
}

#[derive(Debug, Clone)]
pub(super) enum Outcome {
    Hint(Option<Arc<Hint>>),
    Odds(Arc<Odds>),
    Plan(Arc<Mutex<Player>>, Plan),
    Board(Result<Arc<Layout>, NoBoard>),
    Review(Arc<Review>),
    Choices(Arc<Odds>, Option<Arc<Hint>>),
    Cancelled,
}

/// A question for the solver, which may take long. It can be sent to another thread.
#[derive(Debug, Clone)]
pub struct Job {
    question: Arc<Question>,
    token: Arc<CancelToken>,
}

/// What a job found. Send it as [`Command::Answer`](super::Command::Answer), whatever has happened
/// since: the presenter drops an answer that is out of date.
#[derive(Debug, Clone)]
pub struct Answer {
    token: Arc<CancelToken>,
    pub(super) outcome: Outcome,
}

impl Job {
    /// Work that takes longer than this shows that it is going on.
    pub(crate) const PATIENCE: std::time::Duration = std::time::Duration::from_millis(200);

    /// Does the work. It returns early once the presenter no longer wants it.
    pub fn run(&self) -> Answer {
        // A game's own position always has a layout, so the one error left is being cancelled.
        Answer {
            token: Arc::clone(&self.token),
            outcome: self.solve().unwrap_or(Outcome::Cancelled),
        }
    }

    /// How much of its budget the work has used, from 0 to 1, if it can tell.
    pub fn progress(&self) -> Option<f64> {
        matches!(*self.question, Question::NoGuessBoard(..)).then(|| self.token.progress())
    }

    fn solve(&self) -> Result<Outcome, SolveError> {
        let token = &*self.token;
        Ok(match &*self.question {
            Question::Hint(position, request) => {
                Outcome::Hint(Hint::with_odds(position, request, token)?.1.map(Arc::new))
            }
            Question::Odds(position) => Outcome::Odds(Arc::new(Odds::of(position, token)?)),
            Question::FirstPlan(position) => {
                let (player, _, plan) = Player::survey(position, token)?;
                Outcome::Plan(Arc::new(Mutex::new(player)), plan)
            }
            Question::NextPlan(shared, numbers) => {
                let mut player = shared.lock().unwrap_or_else(PoisonError::into_inner);
                for &(cell, number) in numbers {
                    player.see(cell, number);
                }
                Outcome::Plan(Arc::clone(shared), player.plan(token)?)
            }
            Question::Review(record) => Outcome::Review(Arc::new(Review::of(record, token)?)),
            Question::Choices(position, risk) => {
                let request = HintRequest { flags: Vec::new(), near: risk.cell, skips_mines: true };
                let (odds, hint) = Hint::with_odds(position, &request, token)?;
                let reason = hint.filter(|hint| hint.kind == HintKind::Safe).map(Arc::new);
                Outcome::Choices(Arc::new(odds.narrowed(risk.cell, risk.best)), reason)
            }
            &Question::NoGuessBoard(spec, start, seed) => {
                Outcome::Board(solver::no_guess_layout(spec, start, seed, token).map(Arc::new))
            }
        })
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

/// The presenter's hold on a job that is out. Letting go of it cancels the job.
#[derive(Debug)]
pub(super) struct Pending(Job);

impl Pending {
    pub(super) fn new(question: Question) -> Self {
        Self(Job { question: Arc::new(question), token: Arc::default() })
    }

    /// What gives the job to a view.
    pub(super) fn event(&self) -> Event {
        Event::Job(self.0.clone())
    }

    pub(super) fn cancel(&self) {
        self.0.token.cancel();
    }

    /// Empties the slot if it holds the job that this answers.
    pub(super) fn take_if_answered(slot: &mut Option<Self>, answer: &Answer) -> bool {
        slot.take_if(|pending| Arc::ptr_eq(&pending.0.token, &answer.token)).is_some()
    }
}

impl Drop for Pending {
    fn drop(&mut self) {
        self.cancel();
    }
}
