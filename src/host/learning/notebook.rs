//! Stores what the player achieves in lessons and puzzles, as it happens.

use std::collections::VecDeque;
use std::time::Duration;

use jiff::{Timestamp, ToSpan};

use crate::formats::words::Word;
use crate::host::day_of;
use crate::i18n::gettext_f;
use crate::presenter::Achievement;
use crate::storage::history::{
    History, HistoryError, LessonRow, PathBoardRow, PathTryRow, PuzzleRow, RepeatRow,
};

/// While a write waits for another program's lock, the window stands still.
const LOCK_WAIT: Duration = Duration::from_millis(500);

pub(in crate::host) struct Notebook {
    history: History,
    /// Each with its time. What cannot be stored is tried again with the next.
    unsaved: VecDeque<(Achievement, Timestamp)>,
    warnings: Vec<String>,
    has_warned: bool,
}

impl Notebook {
    pub(in crate::host) fn new(mut history: History) -> Self {
        history.set_write_timeout(LOCK_WAIT);
        Self { history, unsaved: VecDeque::new(), warnings: Vec::new(), has_warned: false }
    }

    pub(in crate::host) fn add(&mut self, achievement: &Achievement) {
        self.unsaved.push_back((achievement.clone(), Timestamp::now()));
        self.save();
    }

    /// The last try, which is worth a wait for another program's lock.
    pub(in crate::host) fn close(&mut self) {
        self.history.wait_for_lock_again();
        self.save();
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

fn write(
    achievement: &Achievement,
    time: Timestamp,
    history: &mut History,
) -> Result<(), HistoryError> {
    let played_at = time.as_millisecond();
    match achievement {
        Achievement::Page(lesson, bookmark) => history.save_lesson(&LessonRow {
            name: lesson.clone(),
            page: bookmark.page as u32,
            is_done: bookmark.is_done,
        }),
        Achievement::BoardTry(name, so_far) => history.save_path_try(&PathTryRow {
            name: name.clone(),
            steps: so_far.steps.clone(),
            was_aided: so_far.was_aided,
            millis: so_far.millis,
        }),
        Achievement::Board(name, stars) => history.save_path_board(&PathBoardRow {
            name: name.clone(),
            is_unaided: stars.is_unaided,
            is_quick: stars.is_quick,
        }),
        Achievement::Puzzle(attempt) => history.add_puzzle(&PuzzleRow {
            played_at,
            pattern: attempt.pattern.word().to_owned(),
            rating: attempt.puzzle_rating,
            was_named: attempt.was_named,
            is_solved: attempt.is_solved,
            is_capped: attempt.is_capped,
            millis: attempt.time.as_millis().try_into().unwrap_or(u32::MAX),
        }),
        Achievement::Repeat(repeat) => {
            let today = day_of(time);
            let due_on = repeat.interval().map(|days| today.saturating_add(i64::from(days).days()));
            let row = RepeatRow { streak: repeat.streak, tried_at: played_at, due_on };
            match repeat.blunder {
                Some(blunder) => history.save_try_at_blunder(blunder.game, row),
                None => history.save_try_at_missed_puzzle(&repeat.board_text(), row),
            }
        }
        &Achievement::TimedRun(score) => history.add_timed_run(played_at, score),
    }
}
