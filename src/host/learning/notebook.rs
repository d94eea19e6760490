//! Stores what the player achieves in lessons and puzzles, as it happens.

use std::collections::VecDeque;
use std::time::Duration;

use super::attempts;
use crate::coach::Learner;
use crate::formats::words::Word;
use crate::i18n::gettext_f;
use crate::presenter::Achievement;
use crate::storage::history::{History, HistoryError, LessonRow, PuzzleRow};

/// While a write waits for another program's lock, the window stands still.
const LOCK_WAIT: Duration = Duration::from_millis(500);

pub(in crate::host) struct Notebook {
    history: History,
    /// Each with its time in Unix milliseconds. What cannot be stored is tried again with the next.
    unsaved: VecDeque<(Achievement, i64)>,
    warnings: Vec<String>,
    has_warned: bool,
}

impl Notebook {
    pub(in crate::host) fn new(mut history: History) -> Self {
        history.set_write_timeout(LOCK_WAIT);
        Self { history, unsaved: VecDeque::new(), warnings: Vec::new(), has_warned: false }
    }

    pub(in crate::host) fn add(&mut self, achievement: &Achievement) {
        self.unsaved.push_back((achievement.clone(), jiff::Timestamp::now().as_millisecond()));
        self.save();
    }

    /// The last try, which is worth a wait for another program's lock.
    pub(in crate::host) fn close(&mut self) {
        self.history.wait_for_lock_again();
        self.save();
    }

    /// The player as the stored puzzles show them, or a new one if those cannot be read.
    pub(in crate::host) fn learner(&mut self) -> Learner {
        let rows = self.history.puzzles().unwrap_or_else(|error| {
            self.warn(&error);
            Vec::new()
        });
        Learner::after(attempts(&rows))
    }

    pub(in crate::host) fn take_warnings(&mut self) -> Vec<String> {
        let mut warnings = self.history.take_warnings();
        warnings.append(&mut self.warnings);
        warnings
    }

    fn save(&mut self) {
        while let Some((achievement, time)) = self.unsaved.front() {
            if let Err(error) = write(achievement, *time, &mut self.history) {
                self.warn(&error);
                return;
            }
            self.unsaved.pop_front();
        }
    }

    fn warn(&mut self, cause: &HistoryError) {
        if !self.has_warned {
            self.has_warned = true;
            let values = [("cause", cause as _)];
            self.warnings.push(gettext_f("your progress is not being saved: {cause}", &values));
        }
    }
}

fn write(achievement: &Achievement, time: i64, history: &mut History) -> Result<(), HistoryError> {
    match achievement {
        Achievement::Page { lesson, page, is_done } => history.save_lesson(&LessonRow {
            name: lesson.clone(),
            page: *page as u32,
            is_done: *is_done,
        }),
        Achievement::Puzzle(attempt) => history.add_puzzle(&PuzzleRow {
            played_at: time,
            pattern: attempt.pattern.word().to_owned(),
            rating: attempt.puzzle_rating,
            was_named: attempt.was_named,
            is_solved: attempt.is_solved,
            millis: attempt.time.as_millis().try_into().unwrap_or(u32::MAX),
        }),
        Achievement::Mistake { game, is_solved } => {
            history.save_try_at_blunder(*game, time, *is_solved)
        }
    }
}
