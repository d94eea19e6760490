//! A lesson, page by page.

use std::collections::BTreeSet;

use super::Achievement;
use crate::coach::{Bookmark, CHAPTERS, Lesson, Page, PathProgress, PathStep, Task};
use crate::presenter::{Card, CardButton};

/// A place in a lesson.
#[derive(Debug, Clone, PartialEq)]
pub struct LessonCourse {
    pub(crate) lesson: Lesson,
    /// The path, and the index of its chapter there. A teacher's lesson has none.
    chapter: Option<(PathProgress, usize)>,
    /// Counted from 0. One past the last page, the lesson is over.
    pub(crate) page_index: usize,
    /// Which of the page's boards is on show, counted from 0.
    pub(crate) round: u32,
    is_round_solved: bool,
    /// The pages with a drill that the player has left unsolved.
    skipped: BTreeSet<usize>,
}

impl LessonCourse {
    pub(crate) fn new(lesson: Lesson, page_index: usize) -> Self {
        // A lesson whose file has lost the page starts again.
        let page_index = if page_index < lesson.pages.len() { page_index } else { 0 };
        let skipped = BTreeSet::new();
        Self { lesson, chapter: None, page_index, round: 0, is_round_solved: false, skipped }
    }

    pub(super) fn on_path(path: PathProgress, chapter: usize) -> Self {
        let course = Self::new(CHAPTERS[chapter].lesson(), path.0[chapter].bookmark.page);
        Self { chapter: Some((path, chapter)), ..course }
    }

    pub(crate) fn page(&self) -> Option<&Page> {
        self.lesson.pages.get(self.page_index)
    }

    pub(crate) fn has_skipped(&self) -> bool {
        !self.skipped.is_empty()
    }

    pub(crate) fn is_on_path(&self) -> bool {
        self.chapter.is_some()
    }

    pub(super) fn place(&self) -> Option<(&PathProgress, PathStep)> {
        let (path, chapter) = self.chapter.as_ref()?;
        Some((path, PathStep { chapter: *chapter, board: None }))
    }

    pub(super) fn card(&self, is_over: bool) -> Card {
        let Some(page) = self.page() else {
            return Card::without_task(match self.lesson.game {
                _ if self.is_on_path() => &[CardButton::Continue],
                Some(_) => &[CardButton::Close, CardButton::Play],
                None => &[CardButton::Close],
            });
        };
        let mut card = match page.task {
            _ if is_over || page.task == Task::Show => Card::without_task(&[CardButton::Next]),
            Task::Mark | Task::Open | Task::Guess => {
                Card::with_task(&[CardButton::Answer, CardButton::Skip])
            }
            _ => Card::with_task(&[CardButton::Skip]),
        };
        if self.page_index > 0 {
            card.buttons.insert(0, CardButton::Back);
        } else if self.is_on_path() && !is_over {
            card.buttons.insert(0, CardButton::TestOut);
        }
        card
    }

    pub(super) fn note_solved(&mut self) {
        self.is_round_solved = true;
    }

    pub(super) fn go(&mut self, button: CardButton) -> Option<Achievement> {
        let page = self.page()?;
        let rounds = page.rounds;
        let is_skipped = page.task != Task::Show && !self.is_round_solved;
        self.is_round_solved = false;
        if button == CardButton::Back {
            self.page_index = self.page_index.saturating_sub(1);
        } else {
            if is_skipped {
                self.skipped.insert(self.page_index);
            } else if self.round == 0 {
                self.skipped.remove(&self.page_index);
            }
            self.round += 1;
            if self.round < rounds {
                return None;
            }
            self.page_index += 1;
        }
        self.round = 0;
        Some(self.set_bookmark())
    }

    /// The lesson goes on next time at the first drill that was skipped.
    fn set_bookmark(&mut self) -> Achievement {
        let page =
            self.skipped.first().map_or(self.page_index, |&first| first.min(self.page_index));
        let is_done = page == self.lesson.pages.len();
        let bookmark = Bookmark { page: if is_done { 0 } else { page }, is_done };
        if let Some((path, chapter)) = &mut self.chapter {
            let kept = &mut path.0[*chapter].bookmark;
            *kept = Bookmark { is_done: is_done || kept.is_done, ..bookmark };
        }
        Achievement::Page(self.lesson.id.clone(), bookmark)
    }
}
