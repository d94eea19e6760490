//! Puzzles without end.

use std::time::Duration;

use super::Achievement;
use crate::coach::{Attempt, Exercise, Learner, Puzzle, PuzzleRequest};
use crate::engine::Seed;
use crate::solver::Pattern;

/// The player's rating, and the puzzle on show.
#[derive(Debug, Clone, PartialEq)]
pub struct PuzzleCourse {
    /// The pattern that the player chose. Without one they are mixed.
    pub(crate) chosen: Option<Pattern>,
    pub(crate) learner: Learner,
    /// The pattern and the rating of the puzzle on show.
    pub(crate) on_show: Option<(Pattern, u32)>,
    /// What that puzzle has done to the player's rating.
    pub(crate) change: Option<i32>,
}

impl PuzzleCourse {
    pub(crate) fn new(chosen: Option<Pattern>, learner: Learner) -> Self {
        Self { chosen, learner, on_show: None, change: None }
    }

    pub(super) fn next_puzzle(&mut self, seed: Seed) -> Exercise {
        let pattern = self.chosen.unwrap_or_else(|| self.learner.next_pattern(&mut seed.rng()));
        let rating = Some(self.learner.rating().max(0) as u32);
        let puzzle = Puzzle::find(&PuzzleRequest { rating, ..PuzzleRequest::new(pattern) }, seed);
        self.on_show = Some((puzzle.pattern, puzzle.rating));
        self.change = None;
        puzzle.exercise()
    }

    pub(super) fn judge(&mut self, is_solved: bool, time: Duration) -> Option<Achievement> {
        let (pattern, puzzle_rating) = self.on_show?;
        let was_named = self.chosen.is_some();
        let attempt = Attempt { pattern, puzzle_rating, was_named, is_solved, time };
        let before = self.learner.rating();
        self.learner.add(attempt);
        self.change = Some(self.learner.rating() - before);
        Some(Achievement::Puzzle(attempt))
    }
}
