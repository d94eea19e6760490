//! The part of a board that one proof is about. It is small, so a set of its cells is one integer.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use crate::solver::field::{Field, Known, Place};

/// A bit for each of a patch's cells.
pub(super) type Cells = u128;

pub(super) fn count(cells: Cells) -> i32 {
    cells.count_ones() as i32
}

/// What a cell can turn out to be.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum CellValue {
    Mine,
    Safe,
}

impl CellValue {
    pub(super) fn of(is_mine: bool) -> Self {
        if is_mine { Self::Mine } else { Self::Safe }
    }

    pub(super) fn opposite(self) -> Self {
        Self::of(self == Self::Safe)
    }
}

/// The cells that a proof has settled so far.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Settled {
    mines: Cells,
    safe: Cells,
}

impl Settled {
    pub(super) fn with(mut self, cells: Cells, kind: CellValue) -> Self {
        match kind {
            CellValue::Mine => self.mines |= cells,
            CellValue::Safe => self.safe |= cells,
        }
        self
    }

    pub(super) fn of(self, kind: CellValue) -> Cells {
        if kind == CellValue::Mine { self.mines } else { self.safe }
    }

    pub(super) fn all(self) -> Cells {
        self.mines | self.safe
    }
}

/// A number, less the known mines around it.
#[derive(Debug, Clone, Copy)]
pub(super) struct Clue {
    pub(super) place: Place,
    pub(super) cells: Cells,
    mines: i32,
}

impl Clue {
    /// How many of its unsettled cells are of this kind.
    pub(super) fn left(&self, kind: CellValue, settled: Settled) -> i32 {
        let all = if kind == CellValue::Mine { self.mines } else { count(self.cells) - self.mines };
        all - count(self.cells & settled.of(kind))
    }
}

#[derive(Debug)]
pub(super) struct Patch<'a> {
    pub(super) field: &'a Field,
    pub(super) clues: Vec<Clue>,
    /// The cell that each bit stands for.
    places: Vec<Place>,
}

impl<'a> Patch<'a> {
    /// Just these few numbers, in this order.
    pub(super) fn of(field: &'a Field, numbers: &[Place]) -> Self {
        let mut patch = Self { field, clues: Vec::new(), places: Vec::new() };
        for &number in numbers {
            patch.add(number);
        }
        patch
    }

    /// The numbers that are linked to these cells, nearest first, and as many as fit.
    pub(super) fn around(field: &'a Field, cells: impl IntoIterator<Item = Place>) -> Self {
        let mut patch = Self::of(field, &[]);
        let mut seen = FxHashSet::default();
        for start in cells {
            let mut waiting = VecDeque::from([start]);
            while let Some(cell) = waiting.pop_front() {
                for number in field.around(cell) {
                    if field.known(number) != Known::Open || seen.contains(&number) {
                        continue;
                    }
                    if patch.places.len() + 8 > Cells::BITS as usize {
                        return patch;
                    }
                    seen.insert(number);
                    patch.add(number);
                    waiting.extend(field.unknown_around(number));
                }
            }
        }
        patch
    }

    fn add(&mut self, number: Place) {
        let mut cells = 0;
        for place in self.field.unknown_around(number) {
            if self.bit(place) == 0 {
                self.places.push(place);
            }
            cells |= self.bit(place);
        }
        self.clues.push(Clue { place: number, cells, mines: self.field.state(number).need.into() });
    }

    /// The set of just this cell. It is empty if the cell is outside the patch.
    pub(super) fn bit(&self, place: Place) -> Cells {
        self.places.iter().position(|&other| other == place).map_or(0, |index| 1 << index)
    }

    pub(super) fn places(&self, cells: Cells) -> impl Iterator<Item = Place> {
        let indexed = self.places.iter().enumerate();
        indexed.filter(move |(index, _)| cells & 1 << index != 0).map(|(_, &place)| place)
    }

    pub(super) fn all(&self) -> Cells {
        self.clues.iter().fold(0, |all, clue| all | clue.cells)
    }

    /// How many unsettled cells of the whole board are of this kind.
    pub(super) fn total_left(&self, kind: CellValue, settled: Settled) -> i32 {
        let mines = self.field.mines_left as i32;
        let all =
            if kind == CellValue::Mine { mines } else { self.field.unknown_cells as i32 - mines };
        all - count(settled.of(kind))
    }
}
