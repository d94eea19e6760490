//! Spots the plainest coin flips from the mines alone. Half of all Expert boards have one, and this
//! is far quicker than playing up to it.

use crate::engine::{Lattice, Layout, Offset, Place};
use crate::solver::overlap::{BOX, BOX_CORNERS, Overlaps};

const HIGHEST_NUMBER: u8 = 8;
const OFF_BOARD: u8 = u8::MAX;

/// Whether two cells, or a 2×2 box, could swap their mines without any other cell showing it.
/// Logic can never finish such a board, from a first click that is a 0.
pub(in crate::solver) fn has_coin_flip(layout: &Layout) -> bool {
    let size = layout.spec().size();
    let lattice = Lattice::of(size);
    let cells = lattice.list(OFF_BOARD, |row, cells| cells.copy_from_slice(layout.contents(row)));
    let safe_around =
        lattice.sum_around(&cells, |near, direction| u8::from(near <= HIGHEST_NUMBER) << direction);
    let board = Board { lattice, cells, safe_around };

    let overlaps = Overlaps::of(size);
    let has_boxes = size.shape().has_square_neighbours();
    let mines = board.mines();
    mines
        .into_iter()
        .any(|mine| board.is_in_pair(mine, overlaps) || has_boxes && board.is_top_of_box(mine))
}

struct Board {
    lattice: Lattice,
    /// By place: the number, or more for a mine.
    cells: Vec<u8>,
    /// By place: a bit for each direction in which the neighbour is safe.
    safe_around: Vec<u8>,
}

impl Board {
    /// Each place is written down, and kept only if it is a mine. That spares a branch that could
    /// not be predicted.
    fn mines(&self) -> Vec<Place> {
        let mut mines = vec![0; self.cells.len()];
        let mut count = 0;
        for place in 0..self.cells.len() as Place {
            mines[count] = place;
            count += usize::from(self.is_mine(place));
        }
        mines.truncate(count);
        mines
    }

    fn is_in_pair(&self, mine: Place, overlaps: &Overlaps) -> bool {
        let is_hidden = |place: Place, ends: u8| self.safe_around[place as usize] & ends == 0;
        let swaps = |offset: Offset, own_end: u8, other_end: u8| {
            is_hidden(mine, own_end) && {
                let other = self.lattice.offset(mine, offset);
                self.is_safe(other) && is_hidden(other, other_end)
            }
        };
        overlaps.side_by_side.iter().any(|overlap| {
            let (down, right) = overlap.offset;
            swaps((down, right), overlap.behind, overlap.ahead)
                || swaps((-down, -right), overlap.ahead, overlap.behind)
        })
    }

    /// The box lies below the mine, to its right or, as in a mirror, to its left.
    fn is_top_of_box(&self, mine: Place) -> bool {
        [1, -1].into_iter().any(|side| {
            let at = |(down, right): Offset| self.lattice.offset(mine, (down, right * side));
            let [_, beside, across, below] = BOX;
            BOX_CORNERS.iter().all(|&corner| !self.is_safe(at(corner)))
                && self.is_mine(at(across))
                && self.is_safe(at(beside))
                && self.is_safe(at(below))
        })
    }

    fn is_safe(&self, place: Place) -> bool {
        self.cells[place as usize] <= HIGHEST_NUMBER
    }

    fn is_mine(&self, place: Place) -> bool {
        (HIGHEST_NUMBER + 1..OFF_BOARD).contains(&self.cells[place as usize])
    }
}
