//! A series of puzzles to print.

use super::{Learner, Puzzle, PuzzleRequest};
use crate::engine::Seed;
use crate::formats::words::Word;
use crate::solver::Pattern;

impl Puzzle {
    /// Puzzles without end. Mixed ones suit the rating, or else have each pattern equally often.
    pub(crate) fn series(
        pattern: Option<Pattern>,
        rating: Option<u32>,
        seed: Seed,
    ) -> impl Iterator<Item = Self> {
        (0..).map(move |nth| {
            let seed = seed.after(nth);
            let pattern = pattern.unwrap_or_else(|| match rating {
                Some(rating) => Learner::rated(rating).next_pattern(Pattern::ALL, &mut seed.rng()),
                None => Pattern::ALL[seed.rng().below(Pattern::ALL.len() as u32) as usize],
            });
            Self::find(&PuzzleRequest { rating, ..PuzzleRequest::new(pattern) }, seed)
        })
    }
}
