//! Three minutes of puzzles that get harder. Each takes one click.

use std::time::Duration;

use super::Achievement;
use crate::coach::{Diagram, Exercise, Goal, Learner, Puzzle, PuzzleRequest, Syllabus};
use crate::engine::Seed;
use crate::presenter::{Card, CardButton};

/// The rating of the first puzzle, and what each solved one adds to that of the next.
const FIRST_RATING: u32 = 500;
const RATING_STEP: u32 = 50;

/// The score so far, and the puzzles that were missed.
#[derive(Debug, Clone, PartialEq)]
pub struct TimedRun {
    pub(super) syllabus: Syllabus,
    /// The best score before this run.
    pub(crate) best: Option<u32>,
    pub(crate) score: u32,
    pub(crate) missed: Vec<Diagram>,
    pub(crate) has_just_missed: bool,
    pub(crate) is_finished: bool,
    on_show: Option<Diagram>,
}

impl TimedRun {
    pub(crate) const LENGTH: Duration = Duration::from_mins(3);
    /// What a wrong click costs.
    pub(crate) const PENALTY: Duration = Duration::from_secs(10);

    pub(crate) fn new(syllabus: Syllabus, best: Option<u32>) -> Self {
        Self {
            syllabus,
            best,
            score: 0,
            missed: Vec::new(),
            has_just_missed: false,
            is_finished: false,
            on_show: None,
        }
    }

    pub(super) fn again(&self) -> Self {
        Self::new(self.syllabus.clone(), self.best.max(Some(self.score)))
    }

    pub(super) fn next_exercise(&mut self, seed: Seed) -> Option<Exercise> {
        if self.is_finished {
            return None;
        }
        let rating = FIRST_RATING + RATING_STEP * self.score;
        let pattern = Learner::rated(rating).next_pattern(&self.syllabus.patterns, &mut seed.rng());
        let request =
            PuzzleRequest { needs_safe_cell: true, ..self.syllabus.request(pattern, rating) };
        let diagram = self.on_show.insert(Puzzle::find(&request, seed).diagram);
        Some(Exercise::new(diagram, Goal::OpenSafest))
    }

    pub(super) fn card(&self) -> Card {
        if !self.is_finished {
            Card::with_task(&[])
        } else if self.missed.is_empty() {
            Card::without_task(&[CardButton::Close, CardButton::TryAgain])
        } else {
            Card::without_task(&[CardButton::TryAgain, CardButton::Review])
        }
    }

    pub(super) fn judge(&mut self, is_solved: bool) {
        self.has_just_missed = !is_solved;
        if is_solved {
            self.score += 1;
        } else {
            self.missed.extend(self.on_show.take());
        }
    }

    pub(in crate::presenter) fn finish(&mut self) -> Achievement {
        self.is_finished = true;
        Achievement::TimedRun(self.score)
    }
}
