//! What answers a click or a question in a lesson or a puzzle. A wrong click gets its proof.

use crate::coach::{ClickResult, Exercise, Slip};
use crate::engine::Cell;
use crate::solver::{CancelToken, Hint};

/// Of more cells than this, a hint is about one of the first.
const MOST_CELLS_COMPARED: usize = 12;

#[derive(Debug)]
pub(crate) struct Feedback {
    pub(crate) cause: FeedbackCause,
    /// At the step that is on show.
    pub(crate) proof: Option<Hint>,
    /// The guess to mark, where no cell is safe.
    pub(super) best_guess: Option<Cell>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum FeedbackCause {
    Click(ClickResult),
    /// The player asked for a hint, or asked "Why?".
    Hint,
    Answer,
}

impl Feedback {
    /// A right click with more to do gets none.
    pub(super) fn on_click(result: ClickResult, exercise: &Exercise) -> Option<Self> {
        let mut feedback =
            Self { cause: FeedbackCause::Click(result), proof: None, best_guess: None };
        match result {
            ClickResult::Ignored | ClickResult::Right => return None,
            ClickResult::Guessed(cell, _) => feedback.best_guess = Some(cell),
            ClickResult::Wrong(Slip::Mine(cell) | Slip::Safe(cell)) => {
                feedback.proof = proof_of(cell, exercise);
            }
            _ => {}
        }
        Some(feedback)
    }

    /// The first stage of a hint: where to look.
    pub(super) fn hint(exercise: &Exercise) -> Self {
        let proof = simplest_proof(exercise).map(|hint| hint.at_start());
        Self { cause: FeedbackCause::Hint, proof, best_guess: None }
    }

    /// `None` for a cell that is not closed.
    pub(super) fn why(cell: Cell, exercise: &Exercise) -> Option<Self> {
        Some(Self {
            cause: FeedbackCause::Hint,
            proof: Some(proof_of(cell, exercise)?),
            best_guess: None,
        })
    }

    pub(super) fn answer(exercise: &Exercise) -> Self {
        let proof = simplest_proof(exercise);
        let best_guess =
            if proof.is_some() { None } else { exercise.safest().map(|(cell, _)| cell) };
        Self { cause: FeedbackCause::Answer, proof, best_guess }
    }

    /// Whether it is only a line under the task, which stays on show.
    pub(crate) fn is_aside(&self) -> bool {
        self.cause == FeedbackCause::Click(ClickResult::Aside)
    }

    pub(super) fn is_praise(&self) -> bool {
        matches!(self.cause, FeedbackCause::Click(ClickResult::Solved | ClickResult::Guessed(..)))
    }

    pub(super) fn shows_odds(&self) -> bool {
        match self.cause {
            FeedbackCause::Click(result) => {
                matches!(
                    result,
                    ClickResult::Guessed(..) | ClickResult::Wrong(Slip::Riskier { .. })
                )
            }
            FeedbackCause::Hint | FeedbackCause::Answer => self.proof.is_none(),
        }
    }
}

/// At its first step.
fn proof_of(cell: Cell, exercise: &Exercise) -> Option<Hint> {
    let game = exercise.game();
    let flags = game.flagged_cells();
    let mut hint =
        Hint::for_cell(&game.position(), &flags, cell, &CancelToken::default()).ok()??;
    hint.ticks = exercise.ticks().to_vec();
    Some(hint.at_first_step())
}

/// Of the cells that are still to find.
fn simplest_proof(exercise: &Exercise) -> Option<Hint> {
    let cells = exercise.wanted().into_iter().take(MOST_CELLS_COMPARED);
    let hints = cells.filter_map(|cell| proof_of(cell, exercise));
    hints.min_by_key(|hint| hint.proof().map(|proof| (proof.pattern.numbers(), proof.steps.len())))
}
