//! What a piped game says of its ending.

use serde::Serialize;

use crate::engine::Cell;
use crate::presenter::{Ending, Loss};
use crate::text::{explain, phrases};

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
        let mut sentences = Vec::from_iter(ending.lost_guess.map(explain::lost_guess));
        sentences.extend(ending.loss.map(phrases::verdict));
        sentences.extend(ending.fair_guesses.map(phrases::fair_guesses));
        // In JSON a classic game's last answer stays as scripts know it.
        let loss = if ending.fair_guesses.is_some() { ending.loss } else { None };
        Self {
            lost_guess: ending.lost_guess,
            verdict: loss.map(|loss| match loss {
                Loss::NotRescued => "not-rescued",
                _ if loss.is_blunder() => "blunder",
                _ => "bad-luck",
            }),
            missed: loss.and_then(Loss::safe_cell).map(Cell::counted_from_one),
            forced_guesses: ending.fair_guesses.map(|guesses| guesses.forced),
            rescues: ending.fair_guesses.map(|guesses| guesses.rescued),
            sentences,
        }
    }
}
