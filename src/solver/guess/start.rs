//! Where to make the first click.

use super::endgame::small_board;
use crate::engine::{Cell, FirstClick, Size, Spec};
use crate::solver::{CancelToken, SolveError, WinChance};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Start {
    pub(crate) cell: Cell,
    /// Only if the whole game was searched.
    pub(crate) win: Option<WinChance>,
}

impl Start {
    /// A corner is the likeliest to be a 0. Where a 0 is promised, a cell further in opens more.
    pub(crate) fn usual(size: Size, rule: FirstClick) -> Self {
        let inset = match rule {
            FirstClick::Safe => 0,
            FirstClick::Opening if size.area() < 400 => 2,
            FirstClick::Opening => 3,
        };
        let (row, column) = ((size.height() - 1) / 2, (size.width() - 1) / 2);
        Self { cell: Cell::new(row.min(inset), column.min(inset)), win: None }
    }

    /// Whether [`Start::best`] searches, which may take a second or two.
    pub(crate) fn needs_search(spec: Spec) -> bool {
        small_board::is_small(spec)
    }

    pub(crate) fn best(
        spec: Spec,
        rule: FirstClick,
        token: &CancelToken,
    ) -> Result<Self, SolveError> {
        if !Self::needs_search(spec) {
            return Ok(Self::usual(spec.size(), rule));
        }
        let (cell, win) =
            small_board::best_start(spec, rule, token).ok_or(SolveError::Cancelled)?;
        Ok(Self { cell, win: Some(win) })
    }
}
