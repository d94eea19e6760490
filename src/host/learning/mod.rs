//! Joins the coach to the history and to the folder of lessons.

mod lessons;
mod losses;
mod notebook;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Duration;

use crate::coach::{Attempt, Bookmark, LearningProgress, Lesson, Losses};
use crate::formats::words::Word;
use crate::solver::Pattern;
use crate::storage::history::{History, HistoryError, LessonRow, PuzzleRow};
pub(crate) use lessons::{open_lesson, read_lesson};
pub(crate) use losses::{judge_losses, unsolved_blunders};
pub(super) use notebook::Notebook;

/// All that the Learn page shows. Any thread can read it.
pub(crate) struct Overview {
    pub(crate) lessons: Arc<[Lesson]>,
    pub(crate) progress: LearningProgress,
    /// When the first puzzle and the last were played, in Unix milliseconds.
    pub(crate) puzzle_dates: Option<(i64, i64)>,
    /// What could not be read: a lesson's file, or the history.
    pub(crate) faults: Vec<String>,
}

impl Overview {
    /// The lessons can be taken even where the history cannot be read.
    pub(crate) fn read(history: &mut History) -> Self {
        let (lessons, mut faults) = lessons::all(history.lessons_folder().as_deref());
        let stored = Stored::read(history).unwrap_or_else(|error| {
            faults.push(error.to_string());
            Stored::default()
        });
        faults.extend(history.take_warnings());
        let bookmarks = lessons.iter().map(|lesson| bookmark(lesson, &stored.lessons)).collect();
        let ends = stored.puzzles.first().zip(stored.puzzles.last());
        Self {
            lessons: lessons.into(),
            progress: LearningProgress::new(&attempts(&stored.puzzles), stored.losses, bookmarks),
            puzzle_dates: ends.map(|(first, last)| (first.played_at, last.played_at)),
            faults,
        }
    }
}

#[derive(Default)]
struct Stored {
    lessons: Vec<LessonRow>,
    puzzles: Vec<PuzzleRow>,
    losses: Losses,
}

impl Stored {
    fn read(history: &mut History) -> Result<Self, HistoryError> {
        let counts = history.loss_counts()?;
        let losses = Losses {
            blunders: counts.blunders,
            bad_luck: counts.bad_luck,
            unsolved: counts.unsolved,
        };
        Ok(Self { lessons: history.lessons()?, puzzles: history.puzzles()?, losses })
    }
}

/// A lesson whose file has lost the page starts again.
fn bookmark(lesson: &Lesson, rows: &[LessonRow]) -> Bookmark {
    let Some(row) = rows.iter().find(|row| row.name == lesson.id) else {
        return Bookmark::default();
    };
    let page = row.page as usize;
    Bookmark { page: if page < lesson.pages.len() { page } else { 0 }, is_done: row.is_done }
}

/// Leaves out a pattern that only a later version knows.
fn attempts(rows: &[PuzzleRow]) -> Vec<Attempt> {
    let attempt = |row: &PuzzleRow| {
        Some(Attempt {
            pattern: Pattern::from_word(&row.pattern).ok()?,
            puzzle_rating: row.rating,
            was_named: row.was_named,
            is_solved: row.is_solved,
            time: Duration::from_millis(row.millis.into()),
        })
    };
    rows.iter().filter_map(attempt).collect()
}
