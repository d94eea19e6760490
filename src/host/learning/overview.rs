//! Reads all that the history knows of the player's learning. Any thread can do it.

use std::time::Duration;

use jiff::civil::Date;

use super::losses::count_losses;
use crate::coach::{
    Attempt, BoardTry, Bookmark, CHAPTERS, Losses, PathProgress, Stars, Syllabus, Wins,
    chapters_known_from,
};
use crate::formats::words::Word;
use crate::presenter::PracticeCourse;
use crate::solver::Pattern;
use crate::storage::history::{History, HistoryError, LessonRow, PuzzleRow};

/// A sitting has at most so many blunders, so that a long history leaves room for other puzzles.
const MOST_BLUNDERS: u32 = 5;

/// The default is a new player's, which also serves where the history cannot be read.
#[derive(Default)]
pub(crate) struct Overview {
    pub(crate) path: PathProgress,
    /// In the order in which they were made.
    pub(crate) attempts: Vec<Attempt>,
    /// When the first puzzle and the last were played, in Unix milliseconds.
    pub(crate) puzzle_dates: Option<(i64, i64)>,
    pub(crate) losses: Losses,
    pub(crate) best_run: Option<u32>,
    /// What the next sitting repeats, each with its streak: games' ids, and puzzles' boards.
    pub(super) due_blunders: Vec<(i64, u32)>,
    pub(super) due_puzzles: Vec<(String, u32)>,
    lessons: Vec<LessonRow>,
}

impl Overview {
    pub(crate) fn read(history: &mut History, today: Date) -> Result<Self, HistoryError> {
        let puzzles = history.puzzles()?;
        let ends = puzzles.first().zip(puzzles.last());

        let mut overview = Self {
            attempts: puzzles.iter().filter_map(attempt).collect(),
            puzzle_dates: ends.map(|(first, last)| (first.played_at, last.played_at)),
            losses: count_losses(history, |_| true)?,
            best_run: history.best_timed_run()?,
            lessons: history.lessons()?,
            ..Self::default()
        };
        overview.read_path(history)?;
        let taught: Vec<&str> = overview.syllabus().patterns.into_iter().map(Word::word).collect();
        overview.due_blunders = history.due_blunders(today, &taught, MOST_BLUNDERS)?;
        let room = PracticeCourse::LENGTH - overview.due_blunders.len();
        overview.due_puzzles = history.due_puzzles(today, room as u32)?;
        Ok(overview)
    }

    pub(crate) fn due_count(&self) -> usize {
        self.due_blunders.len() + self.due_puzzles.len()
    }

    pub(crate) fn bookmark(&self, lesson: &str) -> Bookmark {
        let row = self.lessons.iter().find(|row| row.name == lesson);
        row.map(|row| Bookmark { page: row.page as usize, is_done: row.is_done })
            .unwrap_or_default()
    }

    pub(super) fn syllabus(&self) -> Syllabus {
        Syllabus::of(&self.path, &self.attempts)
    }

    fn read_path(&mut self, history: &mut History) -> Result<(), HistoryError> {
        let wins = history.unassisted_wins()?.into_iter();
        let wins: Vec<Wins> =
            wins.map(|(spec, grade, count)| Wins { spec, grade, count }).collect();
        let known = chapters_known_from(&wins);
        let won = history.path_boards()?;
        let tries = history.path_tries()?;
        for (index, chapter) in CHAPTERS.iter().enumerate() {
            let bookmark = self.bookmark(chapter.id);
            let progress = &mut self.path.0[index];
            progress.bookmark = bookmark;
            progress.is_known = index < known;
            for (board, stars) in progress.stars.iter_mut().enumerate() {
                let name = chapter.board_name(board);
                let row = won.iter().find(|row| row.name == name);
                *stars =
                    row.map(|row| Stars { is_unaided: row.is_unaided, is_quick: row.is_quick });
                if let Some(row) = tries.iter().find(|row| row.name == name) {
                    let (steps, was_aided) = (row.steps.clone(), row.was_aided);
                    progress.tries[board] = BoardTry { steps, was_aided, millis: row.millis };
                }
            }
        }
        Ok(())
    }
}

/// `None` for a pattern that only a later version knows.
fn attempt(row: &PuzzleRow) -> Option<Attempt> {
    Some(Attempt {
        pattern: Pattern::from_word(&row.pattern).ok()?,
        puzzle_rating: row.rating,
        was_named: row.was_named,
        is_solved: row.is_solved,
        is_capped: row.is_capped,
        time: Duration::from_millis(row.millis.into()),
    })
}
