//! Every layout of an endgame, and what each cell shows in it.

use arrayvec::ArrayVec;

use super::Endgame;
use crate::solver::budget::Budget;
use crate::solver::field::{Field, Place};

pub(super) const MOST_CELLS: usize = 128;
/// The cells that the processor compares at one time.
pub(super) const LANES: usize = 16;
/// Set in what a cell shows where it is a mine.
pub(super) const MINE: u8 = 0x80;

/// A bit for each cell, the first cell in the highest.
type MineBits = u128;

pub(super) struct Table {
    pub(super) cells: usize,
    /// A row for each layout, padded to whole lanes.
    shows: Vec<u8>,
    /// Layouts that no click can tell apart without risking a mine form a *family*, of which at most
    /// one can be won. Those of a family stand side by side.
    pub(super) families: Vec<u16>,
}

impl Table {
    pub(super) fn list(field: &Field, endgame: &Endgame, budget: &mut Budget) -> Option<Self> {
        let Endgame { cells, numbers, mines } = endgame;
        let among = |places: &[Place], cell: Place| {
            field
                .around(cell)
                .iter()
                .filter_map(|near| places.iter().position(|place| place == near))
                .collect()
        };
        let states = numbers.iter().map(|&number| field.state(number));
        let mut enumerator = Enumerator {
            neighbours: cells.iter().map(|&cell| among(cells, cell)).collect(),
            clues: cells.iter().map(|&cell| among(numbers, cell)).collect(),
            room: states
                .map(|state| [state.unknown.count_ones() as i8 - state.need, state.need])
                .collect(),
            row: vec![0; cells.len().next_multiple_of(LANES)],
            layouts: Vec::new(),
            shows: Vec::new(),
        };
        enumerator.list(0, 0, *mines as usize, budget)?;
        let mut by_family: Vec<(u16, usize)> = enumerator.families().into_iter().zip(0..).collect();
        by_family.sort_unstable();
        let mut shows = Vec::with_capacity(enumerator.shows.len());
        for &(_, layout) in &by_family {
            shows.extend_from_slice(enumerator.row_of(layout));
        }
        Some(Self {
            cells: cells.len(),
            shows,
            families: by_family.into_iter().map(|(family, _)| family).collect(),
        })
    }

    pub(super) fn layouts(&self) -> usize {
        self.families.len()
    }

    pub(super) fn shows(&self, layout: u16, cell: usize) -> u8 {
        self.shows[usize::from(layout) * self.cells.next_multiple_of(LANES) + cell]
    }

    /// What the `nth` run of cells shows.
    pub(super) fn lanes(&self, layout: u16, nth: usize) -> &[u8; LANES] {
        &self.shows.as_chunks().0[usize::from(layout) * self.cells.div_ceil(LANES) + nth]
    }
}

struct Enumerator {
    neighbours: Vec<ArrayVec<usize, 8>>,
    /// The numbers that each cell touches.
    clues: Vec<ArrayVec<usize, 8>>,
    /// The safe cells and the mines that each number can still take.
    room: Vec<[i8; 2]>,
    /// What the cells show, with the mines that are laid so far.
    row: Vec<u8>,
    /// In rising order.
    layouts: Vec<MineBits>,
    shows: Vec<u8>,
}

fn bit(cell: usize) -> MineBits {
    1 << (MOST_CELLS - 1 - cell)
}

impl Enumerator {
    /// Lists the ways to go on from `layout` with `mines` more, in the cells from `cell` on.
    fn list(
        &mut self,
        layout: MineBits,
        cell: usize,
        mines: usize,
        budget: &mut Budget,
    ) -> Option<()> {
        budget.spend(20)?;
        let cells_left = self.clues.len() - cell;
        if cells_left == 0 {
            self.layouts.push(layout);
            self.shows.extend_from_slice(&self.row);
            return Some(());
        }
        for here in usize::from(mines == cells_left)..=mines.min(1) {
            if self.clues[cell].iter().all(|&clue| self.room[clue][here] > 0) {
                self.lay(cell, here, 1);
                self.list(layout | (bit(cell) * here as MineBits), cell + 1, mines - here, budget)?;
                self.lay(cell, here, -1);
            }
        }
        Some(())
    }

    /// Puts no mine or one in a cell, or with a `sign` of -1 takes that back.
    fn lay(&mut self, cell: usize, mines: usize, sign: i8) {
        for &clue in &self.clues[cell] {
            self.room[clue][mines] -= sign;
        }
        if mines == 1 {
            self.row[cell] ^= MINE;
            for &near in &self.neighbours[cell] {
                self.row[near] = self.row[near].wrapping_add_signed(sign);
            }
        }
    }

    fn row_of(&self, layout: usize) -> &[u8] {
        &self.shows[layout * self.row.len()..][..self.row.len()]
    }

    /// Finds the layouts that differ by a coin flip: a mine that can move to the next cell unseen.
    fn families(&self) -> Vec<u16> {
        let around =
            |cell: usize| self.neighbours[cell].iter().map(|&near| bit(near)).sum::<MineBits>();
        let pairs = (0..self.clues.len())
            .flat_map(|cell| self.neighbours[cell].iter().map(move |&near| (cell, near)));
        // The two cells, and the mines that hide the move: the first cell, and all that touch just one.
        let flips: Vec<(MineBits, MineBits)> = pairs
            .filter(|&(cell, near)| cell < near && self.clues[cell] == self.clues[near])
            .map(|(cell, near)| (bit(cell) | bit(near), (around(cell) ^ around(near)) & !bit(near)))
            .collect();

        let mut families: Vec<u16> = (0..self.layouts.len() as u16).collect();
        // Each layout's link to the next of its family.
        let mut next_in_family: Vec<Option<usize>> = vec![None; families.len()];
        for (layout, &mines) in self.layouts.iter().enumerate() {
            let flipped = flips.iter().filter(|&&(pair, hiding)| mines & (pair | hiding) == hiding);
            let mut heads = flipped
                .filter_map(|(pair, _)| self.layouts.binary_search(&(mines ^ pair)).ok())
                .map(|twin| usize::from(families[twin]));
            let looks_alike = |other| {
                self.row_of(layout)
                    .iter()
                    .zip(self.row_of(other))
                    .all(|(one, other)| one == other || one | other >= MINE)
            };
            if let Some(head) = heads.find(|&head| {
                std::iter::successors(Some(head), |&other| next_in_family[other]).all(looks_alike)
            }) {
                families[layout] = head as u16;
                next_in_family[layout] = next_in_family[head];
                next_in_family[head] = Some(layout);
            }
        }
        families
    }
}
