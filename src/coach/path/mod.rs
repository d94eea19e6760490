//! The path from the first click to Expert: how far a player has come, and which step is next.

mod chapters;
mod placement;

pub(crate) use chapters::{
    CHAPTERS, Chapter, GUESSING, LAST_PAIR_PATTERNS, PathBoard, REDUCTION, SIDE_CHAPTERS,
};
pub(crate) use placement::{Wins, chapters_known_from};

use crate::engine::Step;

/// How far the player has come in one lesson.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Bookmark {
    /// The page to go on with, counted from 0.
    pub(crate) page: usize,
    /// Whether every drill was solved. It stays true when the lesson is taken again.
    pub(crate) is_done: bool,
}

/// What a won board has earned. The win itself is the first star.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Stars {
    /// With no hint and no wrong click.
    pub(crate) is_unaided: bool,
    pub(crate) is_quick: bool,
}

impl Stars {
    pub(crate) const MOST: usize = 3;

    pub(crate) fn count(self) -> usize {
        1 + usize::from(self.is_unaided) + usize::from(self.is_quick)
    }
}

/// A board that has been begun and is not won yet, so that it can go on where it was left.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct BoardTry {
    /// The moves that were made. A wrong click is none.
    pub(crate) steps: Vec<Step>,
    /// Whether there has been a hint or a wrong click.
    pub(crate) was_aided: bool,
    pub(crate) millis: u32,
}

/// A chapter's lesson, or one of its boards.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct PathStep {
    pub(crate) chapter: usize,
    /// `None` for the lesson.
    pub(crate) board: Option<usize>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct ChapterProgress {
    pub(crate) bookmark: Bookmark,
    /// For each board, `None` until it is won.
    pub(crate) stars: Vec<Option<Stars>>,
    /// One for each board.
    pub(crate) tries: Vec<BoardTry>,
    /// Whether the player's own games show that they know it.
    pub(crate) is_known: bool,
}

impl ChapterProgress {
    pub(crate) fn star_count(&self) -> usize {
        self.stars.iter().flatten().map(|stars| stars.count()).sum()
    }

    /// A star that was earned once stays.
    pub(crate) fn add_win(&mut self, board: usize, stars: Stars) {
        self.tries[board] = BoardTry::default();
        let best = self.stars[board].get_or_insert_default();
        best.is_unaided |= stars.is_unaided;
        best.is_quick |= stars.is_quick;
    }

    /// Whether the player has learnt what the lesson teaches, there or elsewhere.
    pub(crate) fn is_taught(&self) -> bool {
        self.bookmark.is_done || self.is_known || self.is_tested_out()
    }

    /// Winning the last board without help stands for the whole chapter.
    fn is_tested_out(&self) -> bool {
        matches!(self.stars.last(), Some(Some(stars)) if stars.is_unaided)
    }

    fn first_board_to_win(&self) -> Option<usize> {
        self.stars.iter().position(Option::is_none)
    }
}

/// One entry for each of the [`CHAPTERS`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct PathProgress(pub(crate) Vec<ChapterProgress>);

impl Default for PathProgress {
    fn default() -> Self {
        let untouched = |chapter: &Chapter| ChapterProgress {
            bookmark: Bookmark::default(),
            stars: vec![None; chapter.boards.len()],
            tries: vec![BoardTry::default(); chapter.boards.len()],
            is_known: false,
        };
        Self(CHAPTERS.iter().map(untouched).collect())
    }
}

impl PathProgress {
    pub(crate) fn is_begun(&self) -> bool {
        let is_touched = |chapter: &ChapterProgress| {
            chapter.bookmark != Bookmark::default() || chapter.star_count() > 0
        };
        self.0.iter().any(is_touched)
    }

    /// Whether Continue has no more to offer in the chapter.
    pub(crate) fn is_passed(&self, index: usize) -> bool {
        let chapter = &self.0[index];
        // Whoever has taken the lessons one after another is not sent back to the first boards.
        let has_read_on = chapter.bookmark.is_done
            && chapter.star_count() == 0
            && index + 1 < SIDE_CHAPTERS.start
            && self.0[index + 1].bookmark.is_done;
        chapter.is_known
            || chapter.is_tested_out()
            || chapter.first_board_to_win().is_none()
            || has_read_on
    }

    pub(crate) fn are_side_chapters_open(&self) -> bool {
        self.0[LAST_PAIR_PATTERNS].is_taught()
    }

    /// Where Continue leads. `None` at the path's end.
    pub(crate) fn next_step(&self) -> Option<PathStep> {
        self.next_step_from(0)
    }

    /// Where a chapter goes on: at its lesson, or at a board that has a star left to earn.
    pub(crate) fn step_in(&self, index: usize) -> PathStep {
        let chapter = &self.0[index];
        let is_new = !chapter.bookmark.is_done && chapter.stars[0].is_none();
        let lacks_star = |stars: &Option<Stars>| stars.is_none_or(|won| won.count() < Stars::MOST);
        let board = chapter.first_board_to_win().or(chapter.stars.iter().position(lacks_star));
        PathStep { chapter: index, board: if is_new { None } else { board } }
    }

    /// Where the player goes from a step that they have just finished. `None` at the end of the path
    /// or of a side chapter.
    pub(crate) fn step_after(&self, PathStep { chapter, board }: PathStep) -> Option<PathStep> {
        let progress = &self.0[chapter];
        let next = board.map_or(progress.first_board_to_win().unwrap_or(0), |board| board + 1);
        if next < progress.stars.len() {
            Some(PathStep { chapter, board: Some(next) })
        } else {
            self.next_step_from(chapter)
        }
    }

    fn next_step_from(&self, first: usize) -> Option<PathStep> {
        let index = (first..SIDE_CHAPTERS.start).find(|&index| !self.is_passed(index))?;
        Some(self.step_in(index))
    }
}
