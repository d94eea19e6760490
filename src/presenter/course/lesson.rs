//! A lesson, page by page.

use std::sync::Arc;

use super::Achievement;
use crate::coach::{Lesson, Page, Task};
use crate::presenter::{Card, CardButton};

/// A place in one of the lessons.
#[derive(Debug, Clone, PartialEq)]
pub struct LessonCourse {
    lessons: Arc<[Lesson]>,
    index: usize,
    /// Counted from 0. One past the last page, the lesson is done.
    pub(crate) page_index: usize,
    /// Which of the page's boards is on show, counted from 0.
    pub(crate) round: u32,
}

impl LessonCourse {
    /// `index` must name one of the lessons.
    pub(crate) fn new(lessons: Arc<[Lesson]>, index: usize, page_index: usize) -> Self {
        Self { lessons, index, page_index, round: 0 }
    }

    pub(crate) fn lesson(&self) -> &Lesson {
        &self.lessons[self.index]
    }

    pub(crate) fn page(&self) -> Option<&Page> {
        self.lesson().pages.get(self.page_index)
    }

    pub(super) fn card(&self, is_over: bool) -> Card {
        let Some(page) = self.page() else {
            let has_next = self.index + 1 < self.lessons.len();
            let other = if has_next { CardButton::NextLesson } else { CardButton::Close };
            let play = self.lesson().game.map(|_| CardButton::Play);
            return Card::without_task(&[other].into_iter().chain(play).collect::<Vec<_>>());
        };
        let mut card = match page.task {
            _ if is_over || page.task == Task::Show => Card::without_task(&[CardButton::Next]),
            Task::Mark | Task::Open => Card::with_task(&[CardButton::Answer, CardButton::Skip]),
            _ => Card::with_task(&[CardButton::Skip]),
        };
        if self.page_index > 0 {
            card.buttons.insert(0, CardButton::Back);
        }
        card
    }

    pub(super) fn go(&mut self, button: CardButton) -> Option<Achievement> {
        let rounds = self.page().map_or(1, |page| page.rounds);
        match button {
            CardButton::NextLesson => {
                *self = Self::new(Arc::clone(&self.lessons), self.index + 1, 0);
                return None;
            }
            CardButton::Back => self.page_index = self.page_index.saturating_sub(1),
            _ if self.round + 1 < rounds => {
                self.round += 1;
                return None;
            }
            _ => self.page_index += 1,
        }
        self.round = 0;
        let is_done = self.page().is_none();
        let page = if is_done { 0 } else { self.page_index };
        Some(Achievement::Page { lesson: self.lesson().id.clone(), page, is_done })
    }
}
