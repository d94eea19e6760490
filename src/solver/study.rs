//! All that can be said of a position which somebody brings: "Is this a guess?"

use std::ops::RangeInclusive;

use super::clash::clashing_numbers;
use super::count::Count;
use super::field::Field;
use super::{CancelToken, Hint, HintRequest, Odds, Plan, Player, SolveError};
use crate::engine::{Cell, ShownPosition};

/// Its cells are those of [`ShownPosition::for_solver`].
#[derive(Debug, Clone)]
pub(crate) struct Study {
    pub(crate) odds: Odds,
    pub(crate) plan: Plan,
    /// Only where the total is not given, and could prove something since no side is cut.
    pub(crate) missing_total: Option<MissingTotal>,
}

/// Why no layout fits a position.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Misfit {
    pub(crate) error: SolveError,
    /// The numbers that clash, row by row. There are none if the mine total is at fault.
    pub(crate) numbers: Vec<Cell>,
}

/// What the mine total could add to a whole board that lacks it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct MissingTotal {
    /// The totals that the numbers allow lie in this range.
    pub(crate) possible: RangeInclusive<u32>,
    /// How many more cells the lowest of them would prove safe.
    pub(crate) more_safe: u32,
}

impl Study {
    /// An error counts its cell as in the position that was shown.
    pub(crate) fn of(shown: &ShownPosition, token: &CancelToken) -> Result<Self, SolveError> {
        if let Some(total) = shown.total.filter(|_| shown.cut.is_empty() && shown.spec().is_none())
        {
            return Err(SolveError::Total(total));
        }
        let (_, odds, plan) =
            Player::survey(&shown.for_solver(), token).map_err(|error| error.in_shown(shown))?;
        let lacks_total = shown.total.is_none() && shown.cut.is_empty();
        let missing_total = lacks_total.then(|| MissingTotal::of(shown, &plan, token)).flatten();
        Ok(Self { odds, plan, missing_total })
    }

    /// The simplest proof of a safe cell, or else the best guess.
    pub(crate) fn hint(&self, shown: &ShownPosition, token: &CancelToken) -> Option<Hint> {
        let request =
            HintRequest { flags: shown.marked_cells(), near: Cell::default(), skips_mines: true };
        Hint::choose(&shown.for_solver(), &self.odds, &self.plan, &request, token)
    }
}

impl MissingTotal {
    fn of(shown: &ShownPosition, plan: &Plan, token: &CancelToken) -> Option<Self> {
        let mut field = Field::of(&shown.for_solver());
        field.deduce().ok()?;
        let possible = Count::of(&mut field, token).ok()?.possible_totals(&field)?;

        let mut with_fewest = shown.clone();
        with_fewest.total = Some(*possible.start());
        let odds = Odds::of(&with_fewest.for_solver(), token).ok()?;
        let safe = shown.size().cells().filter(|&cell| odds.at(cell) == Some(0.0)).count();
        Some(Self { possible, more_safe: safe.saturating_sub(plan.safe.len()) as u32 })
    }
}

impl Misfit {
    /// For the error that [`Study::of`] gave.
    pub(crate) fn of(shown: &ShownPosition, error: SolveError, token: &CancelToken) -> Self {
        let numbers = match error {
            SolveError::Number { cell, .. } => {
                clashing_numbers(&shown.for_solver(), shown.to_solver_cell(cell), token)
            }
            SolveError::Total(_) | SolveError::Cancelled => Vec::new(),
        };
        Self { error, numbers }
    }
}
