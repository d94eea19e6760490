//! How a hint marks the board.

use crate::engine::Cell;
use crate::solver::{Hint, HintKind};

/// A cell's part in a hint.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Role {
    /// A number that the sentence speaks of.
    Reason,
    /// A proved mine that the reason counts on.
    KnownMine,
    Marked(HintKind),
}

impl Role {
    pub(crate) fn of(cell: Cell, hint: &Hint) -> Option<Self> {
        let lists = [
            (&hint.marked[..], Self::Marked(hint.kind)),
            (&hint.mines, Self::KnownMine),
            (&hint.because[..hint.key_numbers], Self::Reason),
        ];
        lists
            .into_iter()
            .find(|(cells, _)| cells.binary_search(&cell).is_ok())
            .map(|(_, role)| role)
    }
}
