//! Your Mistakes: the blunders from the player's own games.

use super::Achievement;
use crate::coach::Blunder;

/// The blunders, and how the player has done with them.
#[derive(Debug, Clone, PartialEq)]
pub struct MistakeCourse {
    pub(crate) blunders: Vec<Blunder>,
    pub(crate) index: usize,
    /// Whether the one on show was solved at the first try.
    pub(crate) is_solved: bool,
    pub(crate) solved: usize,
}

impl MistakeCourse {
    pub(crate) fn new(blunders: Vec<Blunder>) -> Self {
        Self { blunders, index: 0, is_solved: false, solved: 0 }
    }

    pub(crate) fn blunder(&self) -> Option<&Blunder> {
        self.blunders.get(self.index)
    }

    pub(super) fn judge(&mut self, is_solved: bool) -> Option<Achievement> {
        self.is_solved = is_solved;
        self.solved += usize::from(is_solved);
        Some(Achievement::Mistake { game: self.blunder()?.game, is_solved })
    }
}
