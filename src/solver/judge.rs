//! Judges a player's moves by what could be seen at the time.

use super::count::Count;
use super::field::{Field, Known};
use super::{CancelToken, Position, SolveError};
use crate::engine::Cell;

/// A move that was not proved safe.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Risk {
    /// Of the cells that the move opened, the likeliest to be a mine.
    pub(crate) cell: Cell,
    pub(crate) chance: f64,
    /// The lowest chance of any closed cell.
    pub(crate) best: f64,
    pub(crate) is_exact: bool,
}

impl Risk {
    /// Whether some cell was proved safe, or this one a mine.
    pub(crate) fn is_needless(self) -> bool {
        self.best <= 0.0 || self.chance >= 1.0
    }
}

/// Follows a game, and counts only where logic does not settle a move.
pub(crate) struct Judge {
    field: Field,
}

impl Judge {
    pub(crate) fn new(position: &Position) -> Self {
        Self { field: Field::of(position) }
    }

    pub(crate) fn see(&mut self, cell: Cell, number: u8) {
        self.field.open(self.field.place(cell), number);
    }

    /// The risk in opening these closed cells, or `None` if there is none.
    pub(crate) fn risk(
        &mut self,
        cells: &[Cell],
        token: &CancelToken,
    ) -> Result<Option<Risk>, SolveError> {
        let field = &mut self.field;
        let are_safe =
            |field: &Field| cells.iter().all(|&cell| field.known(field.place(cell)) == Known::Safe);
        field.deduce()?;
        if are_safe(field) {
            return Ok(None);
        }
        let count = Count::of(field, token)?;
        count.prove_in(field);
        if are_safe(field) {
            return Ok(None);
        }

        let mut proved = std::mem::take(&mut field.proved);
        proved.retain(|&place| field.known(place) == Known::Safe);
        field.proved = proved;
        let chances = count
            .frontier()
            .map(|(_, chance)| chance)
            .chain((count.sea > 0).then_some(count.sea_chance));
        let best = if field.proved.is_empty() { chances.fold(1.0, f64::min) } else { 0.0 };
        let risk = |&cell: &Cell| {
            let chance = match field.known(field.place(cell)) {
                Known::Safe => 0.0,
                Known::Mine => 1.0,
                _ => count.chance_at(field.place(cell)),
            };
            Risk { cell, chance, best, is_exact: count.layouts.is_some() }
        };
        Ok(cells.iter().map(risk).max_by(|one, other| one.chance.total_cmp(&other.chance)))
    }
}
