//! One of the path's boards, and the stars that it earns.

use std::time::Duration;

use super::Achievement;
use crate::coach::{
    BoardTry, CHAPTERS, Exercise, PathBoard, PathProgress, PathStep, Proposal, Stars,
};
use crate::engine::{Grade, Level, Shape, Step};
use crate::presenter::{Card, CardButton};

/// A board's place on the path.
#[derive(Debug, Clone, PartialEq)]
pub struct BoardCourse {
    path: PathProgress,
    pub(crate) chapter: usize,
    /// Which of the chapter's boards it is, counted from 0.
    pub(crate) index: usize,
    /// The chapter's, in the player's language.
    pub(crate) title: String,
    /// What this try has earned, once it is won.
    pub(crate) stars: Option<Stars>,
}

impl BoardCourse {
    pub(super) fn new(path: PathProgress, chapter: usize, index: usize) -> Self {
        Self { path, chapter, index, title: CHAPTERS[chapter].lesson().title, stars: None }
    }

    pub(crate) fn board(&self) -> PathBoard {
        CHAPTERS[self.chapter].boards[self.index]
    }

    pub(crate) fn try_so_far(&self) -> &BoardTry {
        &self.path.0[self.chapter].tries[self.index]
    }

    /// The board as the player left it.
    pub(super) fn exercise(&self) -> Exercise {
        let mut exercise = self.board().exercise();
        for step in &self.try_so_far().steps {
            exercise.play(step.click(), step.cell());
        }
        exercise
    }

    /// Brings the try up to date, with the move that has just been made if there is one.
    pub(in crate::presenter) fn note_try(
        &mut self,
        step: Option<Step>,
        was_aided: bool,
        millis: u32,
    ) -> Achievement {
        let kept = &mut self.path.0[self.chapter].tries[self.index];
        kept.steps.extend(step);
        kept.was_aided = was_aided;
        kept.millis = millis;
        Achievement::BoardTry(CHAPTERS[self.chapter].board_name(self.index), kept.clone())
    }

    /// Whether the player has jumped to the chapter's last board.
    pub(crate) fn is_test(&self) -> bool {
        let stars = &self.path.0[self.chapter].stars;
        self.index + 1 == stars.len()
            && stars[..self.index].contains(&None)
            && !self.path.is_passed(self.chapter)
    }

    /// Whether it is the last board of a chapter that has no more to offer.
    pub(crate) fn ends_chapter(&self) -> bool {
        self.index + 1 == CHAPTERS[self.chapter].boards.len() && self.path.is_passed(self.chapter)
    }

    pub(super) fn place(&self) -> (&PathProgress, PathStep) {
        (&self.path, PathStep { chapter: self.chapter, board: Some(self.index) })
    }

    /// The path ends in a real game, and so does a side chapter, on its own shape.
    pub(super) fn proposal(&self) -> Option<Proposal> {
        let (path, step) = self.place();
        let is_at_end = self.stars.is_some() && path.step_after(step).is_none();
        is_at_end.then_some(match self.board().shape {
            Shape::Square => Proposal { spec: Level::Expert.spec(), grade: Grade::Any },
            shape => Proposal { spec: Level::Intermediate.spec_on(shape), grade: Grade::Medium },
        })
    }

    pub(super) fn card(&self) -> Card {
        use CardButton::{Continue, Hint, Lawn, Lesson, Play, TryAgain};
        let onward = if self.proposal().is_some() { Play } else { Continue };
        match self.stars {
            None if self.board().invites_to_lawn => Card::with_task(&[Lesson, Hint, Lawn]),
            None => Card::with_task(&[Lesson, Hint]),
            Some(stars) if stars.count() < Stars::MOST => Card::without_task(&[TryAgain, onward]),
            Some(_) => Card::without_task(&[onward]),
        }
    }

    pub(super) fn win(&mut self, is_unaided: bool, time: Duration) -> Achievement {
        // The clock shows whole seconds.
        let is_quick = time.as_secs() <= self.board().fair_time().as_secs();
        let stars = Stars { is_unaided, is_quick };
        self.stars = Some(stars);
        self.path.0[self.chapter].add_win(self.index, stars);
        Achievement::Board(CHAPTERS[self.chapter].board_name(self.index), stars)
    }
}
