//! A sitting of practice: what is due to be repeated, and then fresh puzzles.

use std::collections::VecDeque;
use std::time::Duration;

use super::Achievement;
use crate::coach::{
    Attempt, Diagram, Drill, Exercise, Goal, Learner, Puzzle, Repeat, Syllabus, Topic, by_best_play,
};
use crate::engine::Seed;
use crate::presenter::{Card, CardButton};

/// One in so many mixed puzzles is on guessing, once that is taught.
const GUESS_ODDS: u32 = 5;
/// The same for drills.
const DRILL_ODDS: u32 = 4;

/// What is still to come, what is on show, and how the player has done.
#[derive(Debug, Clone, PartialEq)]
pub struct PracticeCourse {
    /// What the player chose. Without it, the puzzles are mixed from the syllabus.
    pub(crate) topic: Option<Topic>,
    syllabus: Syllabus,
    /// Whether drills in the fewest clicks join the mixed puzzles.
    pub(in crate::presenter) has_drills: bool,
    /// `None` for a review, which has no fresh puzzles.
    pub(crate) learner: Option<Learner>,
    due: VecDeque<Repeat>,
    /// `None` at the sitting's end.
    pub(crate) on_show: Option<PracticeItem>,
    /// What the puzzle on show has done to the rating.
    pub(crate) change: Option<i32>,
    /// Counted from 0.
    pub(crate) index: usize,
    pub(crate) length: usize,
    pub(crate) solved: usize,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum PracticeItem {
    Puzzle(Puzzle),
    Guess(Diagram),
    Drill(Drill),
    Repeat(Repeat),
}

impl PracticeCourse {
    /// The puzzles in a sitting of about five minutes.
    pub(crate) const LENGTH: usize = 10;

    pub(crate) fn new(
        topic: Option<Topic>,
        syllabus: Syllabus,
        learner: Learner,
        due: Vec<Repeat>,
    ) -> Self {
        Self { topic, learner: Some(learner), length: Self::LENGTH, ..Self::review(due, syllabus) }
    }

    /// Just these, once each.
    pub(super) fn review(due: Vec<Repeat>, syllabus: Syllabus) -> Self {
        Self {
            topic: None,
            syllabus,
            has_drills: false,
            learner: None,
            length: due.len(),
            due: due.into(),
            on_show: None,
            change: None,
            index: 0,
            solved: 0,
        }
    }

    pub(super) fn next_exercise(&mut self, seed: Seed) -> Option<Exercise> {
        self.change = None;
        self.on_show = if self.index < self.length {
            self.due.pop_front().map(PracticeItem::Repeat).or_else(|| self.fresh_item(seed))
        } else {
            None
        };
        Some(match self.on_show.as_ref()? {
            PracticeItem::Puzzle(puzzle) => puzzle.exercise(),
            PracticeItem::Guess(diagram) => Exercise::new(diagram, Goal::best_play(diagram)),
            PracticeItem::Drill(drill) => drill.exercise(),
            PracticeItem::Repeat(repeat) => repeat.exercise(seed),
        })
    }

    pub(super) fn card(&self, is_over: bool) -> Card {
        match self.on_show {
            None if self.learner.is_none() => Card::without_task(&[CardButton::Close]),
            None => Card::without_task(&[CardButton::Continue, CardButton::Close]),
            Some(_) if is_over => Card::without_task(&[CardButton::Next]),
            Some(_) => Card::with_task(&[CardButton::Answer]),
        }
    }

    /// Continue begins another sitting.
    pub(super) fn go(&mut self, button: CardButton) {
        if button == CardButton::Continue {
            (self.index, self.solved) = (0, 0);
        } else {
            self.index += 1;
        }
    }

    /// Takes the result of the first try.
    pub(super) fn judge(&mut self, is_solved: bool, time: Duration) -> Vec<Achievement> {
        self.solved += usize::from(is_solved);
        let mut achievements = Vec::new();
        let fresh = match (&mut self.on_show, &mut self.learner) {
            (Some(PracticeItem::Repeat(repeat)), _) => {
                repeat.add_try(is_solved);
                return vec![Achievement::Repeat(repeat.clone())];
            }
            (Some(PracticeItem::Puzzle(puzzle)), Some(learner)) => {
                let attempt = Attempt {
                    pattern: puzzle.pattern,
                    puzzle_rating: puzzle.rating,
                    was_named: self.topic.is_some(),
                    is_solved,
                    is_capped: true,
                    time,
                };
                let before = learner.rating();
                learner.add(attempt);
                self.change = Some(learner.rating() - before);
                achievements.push(Achievement::Puzzle(attempt));
                &puzzle.diagram
            }
            (Some(PracticeItem::Guess(diagram)), _) => &*diagram,
            _ => return achievements,
        };
        if !is_solved {
            achievements.push(Achievement::Repeat(Repeat::missed(fresh.clone())));
        }
        achievements
    }

    fn fresh_item(&self, seed: Seed) -> Option<PracticeItem> {
        let learner = self.learner.as_ref()?;
        let mut rng = seed.rng();
        let topic = match self.topic {
            Some(topic) => topic,
            None if self.syllabus.has_guessing && rng.below(GUESS_ODDS) == 0 => Topic::Guessing,
            None if self.has_drills && rng.below(DRILL_ODDS) == 0 => Topic::FewestClicks,
            None => Topic::Pattern(learner.next_pattern(&self.syllabus.patterns, &mut rng)),
        };
        Some(match topic {
            Topic::Guessing => PracticeItem::Guess(by_best_play(seed)),
            Topic::FewestClicks => PracticeItem::Drill(Drill::find(seed)),
            Topic::Pattern(pattern) => {
                let request = self.syllabus.request(pattern, learner.rating().max(0) as u32);
                PracticeItem::Puzzle(Puzzle::find(&request, seed))
            }
        })
    }
}
