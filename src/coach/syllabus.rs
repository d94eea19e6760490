//! What a player has been taught, and so what their puzzles may ask.

use super::path::{CHAPTERS, GUESSING, PathProgress, REDUCTION};
use super::{Attempt, PuzzleRequest};
use crate::solver::Pattern;

/// What a player can choose to practise.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Topic {
    Pattern(Pattern),
    Guessing,
    FewestClicks,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Syllabus {
    /// It always has those of single numbers.
    pub(crate) patterns: Vec<Pattern>,
    has_reduction: bool,
    pub(crate) has_guessing: bool,
}

impl Syllabus {
    /// A pattern whose puzzle the player has solved is known too.
    pub(crate) fn of(path: &PathProgress, attempts: &[Attempt]) -> Self {
        let mut patterns = CHAPTERS[0].teaches.to_vec();
        for (chapter, progress) in CHAPTERS.iter().zip(&path.0) {
            if progress.is_taught() {
                patterns.extend(chapter.teaches);
            }
        }
        patterns.extend(attempts.iter().filter(|one| one.is_solved).map(|one| one.pattern));
        patterns.sort_unstable();
        patterns.dedup();
        Self {
            patterns,
            has_reduction: path.0[REDUCTION].is_taught(),
            // The last lesson teaches to guess for the best play.
            has_guessing: path.0[GUESSING + 1].is_taught(),
        }
    }

    /// Until reduction is taught, the patterns before it come only in their plain form.
    pub(crate) fn request(&self, pattern: Pattern, rating: u32) -> PuzzleRequest {
        let is_plain = !self.has_reduction && (Pattern::OneOne..Pattern::Hole).contains(&pattern);
        PuzzleRequest {
            rating: Some(rating),
            reduced: is_plain.then_some(false),
            ..PuzzleRequest::new(pattern)
        }
    }
}
