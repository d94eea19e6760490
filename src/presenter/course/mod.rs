//! A series of exercises: which one comes next, and what a try at it counts for.

mod lesson;
mod mistakes;
mod puzzles;

use std::time::Duration;

use super::{Card, CardButton};
use crate::coach::{Attempt, Exercise};
use crate::engine::Seed;

pub use lesson::LessonCourse;
pub use mistakes::MistakeCourse;
pub use puzzles::PuzzleCourse;

/// A series of exercises, and how far the player has come in it.
#[derive(Debug, Clone, PartialEq)]
pub enum Course {
    /// A lesson, page by page, up to the game that it proposes.
    Lesson(LessonCourse),
    /// Puzzles without end, each from near the player's rating.
    Puzzles(PuzzleCourse),
    /// The blunders from the player's own games, one after another.
    Mistakes(MistakeCourse),
}

/// Something that the player has done in a lesson or a puzzle, for the history to keep.
#[derive(Debug, Clone, PartialEq)]
pub enum Achievement {
    /// A page was turned.
    Page {
        /// The lesson's id.
        lesson: String,
        /// The page to go on with.
        page: usize,
        /// Whether the last page is behind the player.
        is_done: bool,
    },
    /// The first try at a puzzle.
    Puzzle(Attempt),
    /// A try at a blunder.
    Mistake {
        /// The history's id of the game that it lost.
        game: i64,
        /// With no wrong click and no help.
        is_solved: bool,
    },
}

impl Course {
    /// The exercise at the place that it has come to. `None` at its end, where the last board stays.
    pub(super) fn exercise(&mut self, seed: Seed) -> Option<Exercise> {
        match self {
            Self::Lesson(course) => Some(course.page()?.exercise(seed)),
            Self::Puzzles(course) => Some(course.next_puzzle(seed)),
            Self::Mistakes(course) => Some(course.blunder()?.exercise()),
        }
    }

    /// The buttons for an exercise, before any feedback.
    pub(super) fn card(&self, is_over: bool) -> Card {
        match self {
            Self::Lesson(course) => course.card(is_over),
            Self::Mistakes(course) if course.blunder().is_none() => {
                Card::without_task(&[CardButton::Close])
            }
            _ if is_over => Card::without_task(&[CardButton::Next]),
            Self::Puzzles(_) => Card::with_task(&[CardButton::Answer]),
            Self::Mistakes(_) => Card::with_task(&[CardButton::Answer, CardButton::Skip]),
        }
    }

    /// Takes the result of the first try: solved, or else a wrong click or help.
    pub(super) fn judge(&mut self, is_solved: bool, time: Duration) -> Option<Achievement> {
        match self {
            // A wrong click in a lesson costs nothing.
            Self::Lesson(_) => None,
            Self::Puzzles(course) => course.judge(is_solved, time),
            Self::Mistakes(course) => course.judge(is_solved),
        }
    }

    /// Goes to another place.
    pub(super) fn go(&mut self, button: CardButton) -> Option<Achievement> {
        match self {
            Self::Lesson(course) => return course.go(button),
            Self::Puzzles(_) => {}
            Self::Mistakes(course) => course.index += 1,
        }
        None
    }
}
