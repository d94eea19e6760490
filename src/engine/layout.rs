//! Where the mines are.

use super::{Cell, FirstClick, Lattice, Seed, SeededRng, Size, Spec, SpecError};

/// Set in a cell that holds a mine. The bits below it count the mines around.
const MINE: u8 = 0x10;

/// A board's mines, and the number that each safe cell shows.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Layout {
    spec: Spec,
    cells: Vec<u8>,
    start: Option<Cell>,
}

impl Layout {
    /// Lays mines for a first click on `start`, uniformly among the cells allowed.
    ///
    /// # Panics
    ///
    /// If `start` is off the board.
    pub fn random(spec: Spec, first_click: FirstClick, start: Cell, seed: Seed) -> Self {
        Self::from_rng(spec, first_click, start, &mut seed.rng())
    }

    pub(crate) fn from_rng(
        spec: Spec,
        first_click: FirstClick,
        start: Cell,
        rng: &mut SeededRng,
    ) -> Self {
        let size = spec.size();
        let spared = spared_cells(spec, first_click, start);
        let nth_allowed = |n: u32| {
            let mut index = n as usize;
            for &skipped in &spared {
                index += usize::from(index >= skipped);
            }
            index
        };
        let allowed = size.area() - spared.len() as u32;

        // Floyd's sampling: one draw a mine, however full the board is.
        let mut mined = size.filled_with(false);
        for last in allowed - spec.mines()..allowed {
            let drawn = nth_allowed(rng.below(last + 1));
            let index = if mined[drawn] { nth_allowed(last) } else { drawn };
            mined[index] = true;
        }
        Self { spec, cells: count_mines(size, &mined), start: Some(start) }
    }

    /// The layout with a mine in each cell for which `is_mine` says so.
    pub fn from_fn(size: Size, is_mine: impl FnMut(Cell) -> bool) -> Result<Self, SpecError> {
        let mined: Vec<bool> = size.cells().map(is_mine).collect();
        let spec = Spec::with_size(size, mined.iter().filter(|&&mine| mine).count() as u32)?;
        Ok(Self { spec, cells: count_mines(size, &mined), start: None })
    }

    /// The same mines, known to have been laid for a first click on `start`.
    pub(crate) fn laid_for(self, start: Cell) -> Self {
        Self { start: Some(start), ..self }
    }

    /// This layout with the first click of `other`, for when fair play replaces `other` with it.
    pub(crate) fn with_start_of(self, other: &Self) -> Self {
        Self { start: other.start, ..self }
    }

    /// The size and the mine count.
    pub fn spec(&self) -> Spec {
        self.spec
    }

    /// The first click that the mines were laid for, if that is known.
    pub fn start(&self) -> Option<Cell> {
        self.start
    }

    /// Whether the cell, which must be on the board, holds a mine.
    pub fn is_mine(&self, cell: Cell) -> bool {
        self.cells[self.spec.size().index(cell)] & MINE != 0
    }

    /// How many mines touch the cell, which must be on the board.
    pub fn number(&self, cell: Cell) -> u8 {
        self.cells[self.spec.size().index(cell)] & !MINE
    }

    /// For each cell, row by row, whether it is a number that touches no 0.
    #[allow(clippy::needless_bitwise_bool, reason = "`&&` would branch, which is slow here")]
    pub(super) fn lone_numbers(&self) -> Vec<bool> {
        let zeros = count_around(self.spec.size(), &self.cells, |cell| u8::from(cell == 0));
        let is_number = |cell: u8| (1..MINE).contains(&cell);

        self.cells.iter().zip(zeros).map(|(&cell, zeros)| is_number(cell) & (zeros == 0)).collect()
    }

    /// The numbers in a row, with a value above 8 for a mine.
    pub(crate) fn contents(&self, row: u16) -> &[u8] {
        let width = usize::from(self.spec.size().width());
        &self.cells[usize::from(row) * width..][..width]
    }

    /// The mines, row by row.
    pub fn mines(&self) -> impl Iterator<Item = Cell> {
        let mined = self.cells.iter().enumerate().filter(|&(_, content)| content & MINE != 0);
        mined.map(|(index, _)| self.spec.size().cell(index))
    }
}

/// The indices of the cells that get no mine, in rising order.
fn spared_cells(spec: Spec, first_click: FirstClick, start: Cell) -> Vec<usize> {
    let size = spec.size();
    let mut spared = vec![size.index(start)];
    if first_click == FirstClick::Opening && spec.has_room_for_opening(start) {
        spared.extend(size.neighbours(start).map(|cell| size.index(cell)));
        spared.sort_unstable();
    }
    spared
}

fn count_mines(size: Size, mined: &[bool]) -> Vec<u8> {
    let mut cells = count_around(size, mined, u8::from);
    for (cell, &is_mine) in cells.iter_mut().zip(mined) {
        *cell |= if is_mine { MINE } else { 0 };
    }
    cells
}

/// For each cell, row by row, the sum of `value` over its neighbours' entries in `cells`.
fn count_around<T: Copy>(size: Size, cells: &[T], value: impl Fn(T) -> u8) -> Vec<u8> {
    let lattice = Lattice::of(size);
    let values = lattice.list(0, |row, values| {
        for (entry, &cell) in values.iter_mut().zip(&cells[size.index(Cell::new(row, 0))..]) {
            *entry = value(cell);
        }
    });
    let sums = lattice.sum_around(&values, |near, _| near);
    // The first list is done with, and has room enough.
    let mut by_rows = values;
    by_rows.clear();
    for row in 0..size.height() {
        by_rows.extend_from_slice(lattice.row(&sums, row));
    }
    by_rows
}
