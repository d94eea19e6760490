//! What a piped game says of its ending.

use serde::Serialize;

use crate::engine::Cell;
use crate::presenter::{Ending, LossVerdict};
use crate::text::{endings, explain};

#[derive(Serialize, Default)]
pub(super) struct EndingAnswer {
    #[serde(skip_serializing_if = "Option::is_none")]
    lost_guess: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    missed: Option<[u16; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    forced_guesses: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rescues: Option<u32>,
    /// The same, for the answer that is not JSON.
    #[serde(skip)]
    pub(super) sentences: Vec<String>,
}

impl EndingAnswer {
    pub(super) fn of(ending: &Ending) -> Self {
        let mut sentences = Vec::from_iter(ending.lost_guess().map(explain::lost_guess));
        sentences.extend(ending.verdict().map(endings::verdict));
        sentences.extend(ending.fair_guesses.map(endings::fair_guesses));
        // Auto-play guesses only when it must, and past the solver's budget a player has the benefit of the doubt.
        let verdict = match ending.verdict() {
            _ if ending.is_win() => None,
            Some(LossVerdict::NotRescued) => Some("not-rescued"),
            Some(LossVerdict::PoorGuess { .. }) => Some("poor-guess"),
            Some(verdict) if verdict.is_blunder() => Some("blunder"),
            _ => Some("bad-luck"),
        };
        Self {
            lost_guess: ending.lost_guess(),
            verdict,
            missed: ending.verdict().and_then(LossVerdict::safe_cell).map(Cell::counted_from_one),
            forced_guesses: ending.fair_guesses.map(|guesses| guesses.forced),
            rescues: ending.fair_guesses.map(|guesses| guesses.rescued),
            sentences,
        }
    }
}
