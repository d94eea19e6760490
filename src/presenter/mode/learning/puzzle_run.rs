//! Puzzles without end, each from near the player's rating.

use std::time::Duration;

use super::Run;
use crate::coach::{Attempt, Exercise, Learner, Puzzle, PuzzleRequest};
use crate::engine::Seed;
use crate::i18n::{gettext, gettext_f};
use crate::presenter::{Achievement, Card, Choice};
use crate::solver::Pattern;
use crate::text::{coaching, explain};

#[derive(Debug)]
pub(super) struct PuzzleRun {
    /// The pattern that the player chose. Without one they are mixed.
    chosen: Option<Pattern>,
    learner: Learner,
    /// The pattern and the rating of the puzzle on show.
    on_show: Option<(Pattern, u32)>,
    /// What that puzzle has done to the player's rating.
    change: Option<i32>,
}

impl PuzzleRun {
    pub(super) fn new(chosen: Option<Pattern>, learner: Learner) -> Self {
        Self { chosen, learner, on_show: None, change: None }
    }
}

impl Run for PuzzleRun {
    fn exercise(&mut self, seed: Seed) -> Option<Exercise> {
        let pattern = self.chosen.unwrap_or_else(|| self.learner.next_pattern(&mut seed.rng()));
        let rating = Some(self.learner.rating().max(0) as u32);
        let puzzle = Puzzle::find(&PuzzleRequest { rating, ..PuzzleRequest::new(pattern) }, seed);
        self.on_show = Some((puzzle.pattern, puzzle.rating));
        self.change = None;
        Some(puzzle.exercise())
    }

    fn card(&self, exercise: &Exercise) -> Card {
        let mut card = Card {
            heading: self.chosen.map_or_else(|| gettext("Puzzle"), coaching::puzzles_of),
            place: coaching::your_rating(self.learner.rating()),
            ..Card::default()
        };
        if let Some(change) = self.change {
            card.place += &format!(" ({change:+})").replace('-', "−");
        }
        match self.on_show {
            Some((pattern, rating)) if exercise.is_over() => {
                card.note = gettext_f(
                    "{name}. The puzzle is rated {rating}.",
                    &[("name", &explain::pattern_name(pattern)), ("rating", &rating)],
                );
                card.choices = vec![Choice::Next];
                card.main_choice = Some(Choice::Next);
            }
            _ => {
                card.text = gettext(
                    "Mark all that can be proved: click each safe cell, and flag each mine.",
                );
                if self.change.is_none() {
                    card.text = format!("{} {}", card.text, gettext("A hint lowers your rating."));
                }
                card.choices = vec![Choice::Answer];
                card.has_task = true;
            }
        }
        card
    }

    fn judge(&mut self, is_solved: bool, time: Duration) -> Option<Achievement> {
        let (pattern, puzzle_rating) = self.on_show?;
        let was_named = self.chosen.is_some();
        let attempt = Attempt { pattern, puzzle_rating, was_named, is_solved, time };
        let before = self.learner.rating();
        self.learner.add(attempt);
        self.change = Some(self.learner.rating() - before);
        Some(Achievement::Puzzle(attempt))
    }

    fn go(&mut self, _: Choice) -> Option<Achievement> {
        None
    }
}
