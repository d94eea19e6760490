//! Why the solver has no answer.

use crate::engine::{Cell, ShownPosition};
use crate::i18n::{gettext, gettext_f};

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub(crate) enum SolveError {
    /// No layout gives this cell its number, and the numbers near it theirs.
    Number {
        cell: Cell,
        number: u8,
    },
    /// The numbers can be met, but not with this many mines.
    Total(u32),
    Cancelled,
}

impl SolveError {
    /// The same, with its cell counted as in the position that was shown.
    pub(crate) fn in_shown(self, shown: &ShownPosition) -> Self {
        match self {
            Self::Number { cell, number } => {
                Self::Number { cell: shown.to_shown_cell(cell).unwrap_or(cell), number }
            }
            other => other,
        }
    }

    fn message(self) -> String {
        match self {
            Self::Number { cell, number } => gettext_f(
                "no layout fits this position: the {number} in row {row}, column {column} cannot be met",
                &[("number", &number), ("row", &(cell.row + 1)), ("column", &(cell.column + 1))],
            ),
            Self::Total(mines) => gettext_f(
                "no layout fits this position: its numbers and closed cells cannot meet the mine total of {mines}",
                &[("mines", &mines)],
            ),
            Self::Cancelled => gettext("the work was cancelled"),
        }
    }
}
