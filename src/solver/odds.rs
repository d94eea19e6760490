//! Every closed cell's chance of a mine.

use super::count::Count;
use super::field::Field;
use super::{CancelToken, Position, SolveError};
use crate::engine::{Cell, Size};

/// Each closed cell's chance of holding a mine, every layout that fits being equally likely.
#[derive(Debug, Clone, PartialEq)]
pub struct Odds {
    size: Size,
    /// Negative for an open cell.
    chances: Vec<f64>,
    is_exact: bool,
}

impl Odds {
    pub(crate) fn of(position: &Position, token: &CancelToken) -> Result<Self, SolveError> {
        let mut field = Field::deduced(position)?;
        let count = Count::of(&mut field, token)?;
        Ok(Self::from_count(&field, &count))
    }

    pub(super) fn from_count(field: &Field, count: &Count) -> Self {
        let size = field.spec().size();
        // In the order of `Known`. A table spares a branch that could not be predicted.
        let by_known = [count.sea_chance, 0.0, 1.0, -1.0, -1.0];
        let mut chances = Vec::with_capacity(size.area() as usize);
        for row in 0..size.height() {
            chances.extend(field.row(row).iter().map(|state| by_known[state.known as usize]));
        }
        for (place, chance) in count.frontier() {
            chances[size.index(field.cell(place))] = chance;
        }
        Self { size, chances, is_exact: count.layouts.is_some() }
    }

    /// The chance of a mine, or `None` for a cell that is open or off the board. It is exactly 0
    /// or 1 only where that is proved, among estimates too.
    pub fn at(&self, cell: Cell) -> Option<f64> {
        if !self.size.contains(cell) {
            return None;
        }
        let chance = self.chances[self.size.index(cell)];
        if chance >= 0.0 { Some(chance) } else { None }
    }

    /// Only the odds of this cell, and those no higher than `most`.
    pub(crate) fn narrowed(mut self, cell: Cell, mut most: f64) -> Self {
        if most > 0.0 {
            // It may be an estimate that is a little too low for any cell.
            let closed = self.chances.iter().copied().filter(|&chance| chance >= 0.0);
            most = most.max(closed.fold(1.0, f64::min));
        }
        let kept = self.size.index(cell);
        for (index, chance) in self.chances.iter_mut().enumerate() {
            if index != kept && *chance > most * (1.0 + 1e-9) {
                *chance = -1.0;
            }
        }
        self
    }

    /// False when the work budget ran out, and the chances are estimates.
    pub(crate) fn is_exact(&self) -> bool {
        self.is_exact
    }
}

/// A chance as people see it: 0 and 100 only for what is proved.
pub(crate) fn percent(chance: f64) -> u8 {
    let rounded = (chance * 100.0).round() as u8;
    rounded.clamp(u8::from(chance > 0.0), 100 - u8::from(chance < 1.0))
}
