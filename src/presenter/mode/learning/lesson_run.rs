//! A lesson, page by page, up to the game that it proposes.

use std::sync::Arc;
use std::time::Duration;

use super::Run;
use crate::coach::{Exercise, Lesson, Page, Proposal, Task};
use crate::engine::{Grade, Seed};
use crate::i18n::{gettext, gettext_f};
use crate::presenter::{Achievement, Card, Choice};
use crate::text::{coaching, phrases};

#[derive(Debug)]
pub(super) struct LessonRun {
    lessons: Arc<[Lesson]>,
    index: usize,
    /// One past the last page, the lesson is done.
    page: usize,
    round: u32,
}

impl LessonRun {
    pub(super) fn new(lessons: Arc<[Lesson]>, index: usize, page: usize) -> Option<Self> {
        (index < lessons.len()).then_some(Self { lessons, index, page, round: 0 })
    }

    pub(super) fn proposal(&self) -> Proposal {
        self.lesson().game
    }

    pub(super) fn shows_odds(&self) -> bool {
        self.page().is_some_and(|page| page.task == Task::Show && !page.odds.is_empty())
    }

    fn lesson(&self) -> &Lesson {
        &self.lessons[self.index]
    }

    fn page(&self) -> Option<&Page> {
        self.lesson().pages.get(self.page)
    }

    fn page_card(&self, page: &Page, exercise: &Exercise) -> Card {
        let mut card = Card { text: page.text.clone(), ..Card::default() };
        card.place = coaching::page_of(self.page, self.lesson().pages.len());
        if page.rounds > 1 {
            let counts = [("number", &(self.round + 1) as _), ("total", &page.rounds as _)];
            card.place += " · ";
            card.place += &gettext_f("Board {number} of {total}", &counts);
        }
        card.marks.circled.clone_from(&page.look);
        card.marks.shaded.clone_from(&page.shade);
        if page.task == Task::Show {
            card.marks.safe.clone_from(&page.safe);
            card.marks.mines.clone_from(&page.mines);
        }

        if self.page > 0 {
            card.choices.push(Choice::Back);
        }
        card.has_task = page.task != Task::Show && !exercise.is_over();
        if !card.has_task {
            card.choices.push(Choice::Next);
            card.main_choice = Some(Choice::Next);
        } else if matches!(page.task, Task::Mark | Task::Open) {
            card.choices.extend([Choice::Answer, Choice::Skip]);
        } else {
            card.choices.push(Choice::Skip);
        }
        if exercise.is_over() {
            card.text.clear();
        }
        card
    }

    fn last_card(&self) -> Card {
        let game = self.proposal();
        let values = [("level", &phrases::board_name(game.level.spec()) as _)];
        let text = match game.grade {
            Grade::Any => gettext_f(
                "Now try a real game: {level}, on an ordinary board. It may call for a guess.",
                &values,
            ),
            Grade::Easy => gettext_f(
                "Now try a real game: {level}, on an easy board. One number at a time solves it, with no guess.",
                &values,
            ),
            Grade::Medium => gettext_f(
                "Now try a real game: {level}, on a medium board. It needs patterns of two numbers, and no guess.",
                &values,
            ),
            Grade::Hard | Grade::Evil => gettext_f(
                "Now try a real game: {level}, on a hard board. It needs chains or counting, and no guess.",
                &values,
            ),
        };
        let has_next = self.index + 1 < self.lessons.len();
        let other = if has_next { Choice::NextLesson } else { Choice::Close };
        Card {
            place: gettext("Lesson finished"),
            text,
            choices: vec![other, Choice::PlayGame],
            main_choice: Some(Choice::PlayGame),
            ..Card::default()
        }
    }
}

impl Run for LessonRun {
    fn exercise(&mut self, seed: Seed) -> Option<Exercise> {
        Some(self.page()?.exercise(seed))
    }

    fn card(&self, exercise: &Exercise) -> Card {
        let card =
            self.page().map_or_else(|| self.last_card(), |page| self.page_card(page, exercise));
        Card { heading: self.lesson().title.clone(), ..card }
    }

    /// A wrong click in a lesson costs nothing.
    fn judge(&mut self, _: bool, _: Duration) -> Option<Achievement> {
        None
    }

    fn go(&mut self, choice: Choice) -> Option<Achievement> {
        let rounds = self.page().map_or(1, |page| page.rounds);
        match choice {
            Choice::NextLesson => {
                self.index += 1;
                self.page = 0;
                self.round = 0;
                return None;
            }
            Choice::Back => self.page = self.page.saturating_sub(1),
            _ if self.round + 1 < rounds => {
                self.round += 1;
                return None;
            }
            _ => self.page += 1,
        }
        self.round = 0;
        let is_done = self.page().is_none();
        let page = if is_done { 0 } else { self.page };
        Some(Achievement::Page { lesson: self.lesson().id.clone(), page, is_done })
    }
}
