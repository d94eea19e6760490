//! The player's puzzle rating, and the choice of the pattern that comes next.

use std::time::Duration;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use strum::VariantArray;

use super::puzzle::typical_rating;
use crate::engine::SeededRng;
use crate::solver::Pattern;

/// Where a player starts: between the single numbers and the classic patterns.
const FIRST_RATING: f64 = 900.0;
/// How unsure a puzzle's rating is, since it comes from a formula.
const PUZZLE_DEVIATION: f64 = 100.0;
/// The share of a game that a puzzle counts for when its pattern was named beforehand.
const NAMED_WEIGHT: f64 = 0.5;
/// A pattern this far from the player's rating comes about a third as often as one at it.
const SPREAD: f64 = 250.0;
/// A missed pattern does not come back sooner if it is this far above the player's rating.
const OUT_OF_REACH: f64 = 400.0;
/// The most rating that one miss costs.
const DEAREST_MISS: f64 = 40.0;
const MOST_MISSES: f64 = 3.0;

/// The first try at a puzzle.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Attempt {
    pub(crate) pattern: Pattern,
    pub(crate) puzzle_rating: u32,
    /// Whether the player knew the pattern beforehand.
    pub(crate) was_named: bool,
    /// With no wrong click and no help.
    pub(crate) is_solved: bool,
    /// False for the attempts that were stored before a miss had a limit, so their rating stays.
    pub(crate) is_capped: bool,
    pub(crate) time: Duration,
}

/// What the attempts so far say of the player.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Learner {
    rating: Glicko2Rating,
    /// For each pattern: a miss adds one, and a success halves it.
    misses: Vec<(Pattern, f64)>,
}

impl Default for Learner {
    fn default() -> Self {
        Self {
            rating: Glicko2Rating { rating: FIRST_RATING, ..Glicko2Rating::new() },
            misses: Pattern::VARIANTS.iter().map(|&pattern| (pattern, 0.0)).collect(),
        }
    }
}

impl Learner {
    /// The rating is never stored, so that two windows cannot overwrite each other's.
    pub(crate) fn after(attempts: impl IntoIterator<Item = Attempt>) -> Self {
        let mut learner = Self::default();
        for attempt in attempts {
            learner.add(attempt);
        }
        learner
    }

    /// A learner with this rating and no attempts.
    pub(crate) fn rated(rating: u32) -> Self {
        let mut learner = Self::default();
        learner.rating.rating = rating.into();
        learner
    }

    pub(crate) fn rating(&self) -> i32 {
        self.rating.rating.round() as i32
    }

    /// Counts an attempt as a Glicko-2 game against the puzzle.
    pub(crate) fn add(&mut self, attempt: Attempt) {
        let puzzle = Glicko2Rating {
            rating: attempt.puzzle_rating.into(),
            deviation: PUZZLE_DEVIATION,
            ..Glicko2Rating::new()
        };
        let outcome = if attempt.is_solved { Outcomes::WIN } else { Outcomes::LOSS };
        let before = self.rating;
        let (after, _) = glicko2(&before, &puzzle, &outcome, &Glicko2Config::new());
        let weight = if attempt.was_named { NAMED_WEIGHT } else { 1.0 };
        let toward = |from: f64, to: f64| from + weight * (to - from);
        let floor = if attempt.is_capped { before.rating - DEAREST_MISS } else { f64::MIN };
        self.rating = Glicko2Rating {
            rating: toward(before.rating, after.rating).max(floor),
            deviation: toward(before.deviation, after.deviation),
            volatility: toward(before.volatility, after.volatility),
        };

        for (pattern, misses) in &mut self.misses {
            if *pattern != attempt.pattern {
                continue;
            }
            *misses =
                if attempt.is_solved { *misses / 2.0 } else { MOST_MISSES.min(*misses + 1.0) };
        }
    }

    /// Draws one of these patterns: most often one near the rating, or one that was missed lately.
    pub(crate) fn next_pattern(&self, among: &[Pattern], rng: &mut SeededRng) -> Pattern {
        let weight = |&(pattern, misses): &(Pattern, f64)| {
            if among.contains(&pattern) { self.weight(pattern, misses) } else { 0.0 }
        };
        let weights: Vec<f64> = self.misses.iter().map(weight).collect();
        self.misses[rng.weighted(&weights)].0
    }

    fn weight(&self, pattern: Pattern, misses: f64) -> f64 {
        // Beyond either end of the scale, the patterns at that end are the nearest.
        let lowest = typical_rating(Pattern::Full);
        let highest = typical_rating(Pattern::Chain);
        let above = typical_rating(pattern) - self.rating.rating.clamp(lowest, highest);
        let nearness = (-(above / SPREAD).powi(2)).exp();
        if above > OUT_OF_REACH { nearness } else { nearness + misses }
    }
}
