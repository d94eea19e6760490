//! The figures of the Learn page.

use std::time::Duration;

use strum::VariantArray;

use super::{Attempt, Learner};
use crate::solver::Pattern;

/// The lost games, by what lost them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) struct Losses {
    pub(crate) blunders: u32,
    pub(crate) poor_guesses: u32,
    pub(crate) bad_luck: u32,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct PatternFigures {
    pub(crate) pattern: Pattern,
    pub(crate) tries: usize,
    pub(crate) solved: usize,
    /// The median of the solved ones, so that a coffee break does not count.
    pub(crate) time: Option<Duration>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct PuzzleFigures {
    /// The first rating, and the one after each attempt.
    pub(crate) ratings: Vec<i32>,
    /// Only those that have been tried.
    pub(crate) patterns: Vec<PatternFigures>,
}

impl PuzzleFigures {
    /// The attempts come in the order in which they were made.
    pub(crate) fn of(attempts: &[Attempt]) -> Self {
        let mut learner = Learner::default();
        let mut ratings = vec![learner.rating()];
        for &attempt in attempts {
            learner.add(attempt);
            ratings.push(learner.rating());
        }
        let all = Pattern::VARIANTS.iter().map(|&pattern| PatternFigures::of(pattern, attempts));
        Self { ratings, patterns: all.filter(|figures| figures.tries > 0).collect() }
    }

    pub(crate) fn rating(&self) -> i32 {
        self.ratings.last().copied().unwrap_or_default()
    }
}

impl PatternFigures {
    fn of(pattern: Pattern, attempts: &[Attempt]) -> Self {
        let own: Vec<&Attempt> = attempts.iter().filter(|one| one.pattern == pattern).collect();
        let mut times: Vec<Duration> =
            own.iter().filter(|one| one.is_solved).map(|one| one.time).collect();
        times.sort_unstable();
        let time = times.get(times.len() / 2).copied();
        Self { pattern, tries: own.len(), solved: times.len(), time }
    }
}
