//! What the Progress page shows, and the one thing that it suggests.

use std::time::Duration;

use strum::VariantArray;

use super::{Attempt, Learner};
use crate::solver::Pattern;

/// A pattern is judged by this many of its last puzzles, once it has enough of them.
const RECENT_TRIES: usize = 10;
const LEAST_TRIES: usize = 3;
/// A pattern is weak while fewer than this share of those are solved.
const GOOD_SHARE: f64 = 0.6;

/// How far the player has come in one lesson.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) struct Bookmark {
    /// The page to go on with, counted from 0.
    pub(crate) page: usize,
    /// It stays true when the lesson is taken again.
    pub(crate) is_done: bool,
}

/// The lost games, by what lost them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) struct Losses {
    pub(crate) blunders: u32,
    pub(crate) bad_luck: u32,
    /// The blunders that have not been solved as puzzles.
    pub(crate) unsolved: u32,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct PatternFigures {
    pub(crate) pattern: Pattern,
    pub(crate) tries: usize,
    pub(crate) solved: usize,
    /// The median of the solved ones, so that a coffee break does not count.
    pub(crate) time: Option<Duration>,
    /// The share of the last few that were solved, once there are enough.
    recent_share: Option<f64>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Suggestion {
    /// The lesson with this index.
    Lesson(usize),
    Mistakes,
    Puzzles(Pattern),
    MixedPuzzles,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct LearningProgress {
    /// The first rating, and the one after each attempt.
    pub(crate) ratings: Vec<i32>,
    /// Only those that have been tried.
    pub(crate) patterns: Vec<PatternFigures>,
    pub(crate) losses: Losses,
    /// One for each lesson, in their order.
    pub(crate) bookmarks: Vec<Bookmark>,
}

impl LearningProgress {
    /// The attempts come in the order in which they were made.
    pub(crate) fn new(attempts: &[Attempt], losses: Losses, bookmarks: Vec<Bookmark>) -> Self {
        let mut learner = Learner::default();
        let mut ratings = vec![learner.rating()];
        for &attempt in attempts {
            learner.add(attempt);
            ratings.push(learner.rating());
        }
        let all = Pattern::VARIANTS.iter().map(|&pattern| PatternFigures::of(pattern, attempts));
        let patterns = all.filter(|figures| figures.tries > 0).collect();
        Self { ratings, patterns, losses, bookmarks }
    }

    pub(crate) fn rating(&self) -> i32 {
        self.ratings.last().copied().unwrap_or_default()
    }

    /// Suggests a half-done lesson first, then what the player got wrong, and then something new.
    pub(crate) fn suggestion(&self) -> Suggestion {
        if let Some(index) = self.half_done_lesson() {
            return Suggestion::Lesson(index);
        }
        let is_newcomer =
            self.patterns.is_empty() && !self.bookmarks.iter().any(|mark| mark.is_done);
        if self.losses.unsolved > 0 && !is_newcomer {
            return Suggestion::Mistakes;
        }
        if let Some(pattern) = self.weakest_pattern() {
            return Suggestion::Puzzles(pattern);
        }
        self.next_lesson().map_or(Suggestion::MixedPuzzles, Suggestion::Lesson)
    }

    /// Whoever has skipped the first lessons is not sent back to them.
    pub(crate) fn next_lesson(&self) -> Option<usize> {
        let last_done = self.bookmarks.iter().rposition(|mark| mark.is_done);
        let next = self.half_done_lesson().unwrap_or(last_done.map_or(0, |index| index + 1));
        (next < self.bookmarks.len()).then_some(next)
    }

    fn half_done_lesson(&self) -> Option<usize> {
        self.bookmarks.iter().position(|mark| !mark.is_done && mark.page > 0)
    }

    fn weakest_pattern(&self) -> Option<Pattern> {
        let mut weakest = None;
        let mut lowest = GOOD_SHARE;
        for figures in &self.patterns {
            if let Some(share) = figures.recent_share
                && share < lowest
            {
                weakest = Some(figures.pattern);
                lowest = share;
            }
        }
        weakest
    }
}

impl PatternFigures {
    fn of(pattern: Pattern, attempts: &[Attempt]) -> Self {
        let own: Vec<&Attempt> = attempts.iter().filter(|one| one.pattern == pattern).collect();
        let mut times: Vec<Duration> =
            own.iter().filter(|one| one.is_solved).map(|one| one.time).collect();
        times.sort_unstable();

        let recent = &own[own.len().saturating_sub(RECENT_TRIES)..];
        let mut recent_share = None;
        if recent.len() >= LEAST_TRIES {
            let solved = recent.iter().filter(|one| one.is_solved).count();
            recent_share = Some(solved as f64 / recent.len() as f64);
        }
        let time = times.get(times.len() / 2).copied();
        Self { pattern, tries: own.len(), solved: times.len(), time, recent_share }
    }
}
