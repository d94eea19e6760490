//! A series of exercises: which one comes next, and what a try at it counts for.

mod board;
mod lesson;
mod practice;
mod timed_run;

use std::time::Duration;

use super::{Card, CardButton};
use crate::coach::{
    Attempt, BoardTry, Bookmark, CHAPTERS, Exercise, PathProgress, PathStep, Proposal, Repeat,
    Stars,
};
use crate::engine::Seed;

pub use board::BoardCourse;
pub use lesson::LessonCourse;
pub use practice::PracticeCourse;
pub(crate) use practice::PracticeItem;
pub use timed_run::TimedRun;

/// A series of exercises, and how far the player has come in it.
#[derive(Debug, Clone, PartialEq)]
pub enum Course {
    /// A lesson, page by page: one of the path's, or a teacher's.
    Lesson(LessonCourse),
    /// One of the path's boards.
    Board(BoardCourse),
    /// What is due to be repeated, and then fresh puzzles.
    Practice(PracticeCourse),
    /// Puzzles against the clock.
    TimedRun(TimedRun),
}

/// Something that the player has done in a course, for the history to keep.
#[derive(Debug, Clone, PartialEq)]
pub enum Achievement {
    /// A page of the lesson with this id was turned.
    Page(String, Bookmark),
    /// The path's board with this name has come so far.
    BoardTry(String, BoardTry),
    /// The path's board with this name was won.
    Board(String, Stars),
    /// The first try at a rated puzzle.
    Puzzle(Attempt),
    /// A puzzle was missed, or a missed one or a blunder was tried again.
    Repeat(Repeat),
    /// A timed run ended with this score.
    TimedRun(u32),
}

impl Course {
    pub(crate) fn on_path(path: PathProgress, PathStep { chapter, board }: PathStep) -> Self {
        match board {
            Some(board) => Self::Board(BoardCourse::new(path, chapter, board)),
            None => Self::Lesson(LessonCourse::on_path(path, chapter)),
        }
    }

    /// The exercise at the place that it has come to. `None` at its end, where the last board stays.
    pub(super) fn exercise(&mut self, seed: Seed) -> Option<Exercise> {
        match self {
            Self::Lesson(course) => Some(course.page()?.exercise(seed)),
            Self::Board(course) => Some(course.exercise()),
            Self::Practice(course) => course.next_exercise(seed),
            Self::TimedRun(run) => run.next_exercise(seed),
        }
    }

    /// The buttons for an exercise, before any feedback.
    pub(super) fn card(&self, is_over: bool) -> Card {
        match self {
            Self::Lesson(course) => course.card(is_over),
            Self::Board(course) => course.card(),
            Self::Practice(course) => course.card(is_over),
            Self::TimedRun(run) => run.card(),
        }
    }

    /// Takes the end of the first try, by a wrong click or by help.
    pub(super) fn miss(&mut self, time: Duration) -> Vec<Achievement> {
        match self {
            Self::Practice(course) => return course.judge(false, time),
            Self::TimedRun(run) => run.judge(false),
            Self::Lesson(_) | Self::Board(_) => {}
        }
        Vec::new()
    }

    pub(super) fn solve(&mut self, is_first_try: bool, time: Duration) -> Vec<Achievement> {
        match self {
            Self::Lesson(course) => course.note_solved(),
            Self::Board(course) => return vec![course.win(is_first_try, time)],
            Self::Practice(course) if is_first_try => return course.judge(true, time),
            Self::Practice(_) => {}
            Self::TimedRun(run) => run.judge(true),
        }
        Vec::new()
    }

    /// Goes to another place in this course.
    pub(super) fn go(&mut self, button: CardButton) -> Option<Achievement> {
        match self {
            Self::Lesson(course) => return course.go(button),
            Self::Practice(course) => course.go(button),
            Self::Board(_) | Self::TimedRun(_) => {}
        }
        None
    }

    /// The course that a button leads to, if it leaves this one.
    pub(super) fn after(&self, button: CardButton) -> Option<Self> {
        let (path, step) = match (self, button) {
            (Self::TimedRun(run), CardButton::TryAgain) => {
                return Some(Self::TimedRun(run.again()));
            }
            (Self::TimedRun(run), CardButton::Review) => {
                let missed = run.missed.iter().cloned().map(Repeat::missed).collect();
                let review = PracticeCourse::review(missed, run.syllabus.clone());
                return Some(Self::Practice(review));
            }
            (Self::Lesson(course), _) => course.place()?,
            (Self::Board(course), _) => course.place(),
            _ => return None,
        };
        let next = match button {
            CardButton::Continue => path.step_after(step)?,
            CardButton::Lesson => PathStep { board: None, ..step },
            CardButton::TestOut => {
                PathStep { board: Some(CHAPTERS[step.chapter].boards.len() - 1), ..step }
            }
            CardButton::TryAgain if matches!(self, Self::Board(won) if won.stars.is_some()) => step,
            _ => return None,
        };
        Some(Self::on_path(path.clone(), next))
    }

    /// The real game that its Play button begins.
    pub(crate) fn proposal(&self) -> Option<Proposal> {
        match self {
            Self::Lesson(course) => course.lesson.game,
            Self::Board(course) => course.proposal(),
            Self::Practice(_) | Self::TimedRun(_) => None,
        }
    }
}
