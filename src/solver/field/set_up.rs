//! Makes a field from a position.

use super::{CellState, Field, Known};
use crate::engine::{Lattice, Position, Spec};
use crate::solver::SolveError;
use crate::solver::overlap::Overlaps;

/// What a cell holds in place of a number while a field is made.
const CLOSED: u8 = Position::CLOSED;
const OFF_BOARD: u8 = CLOSED - 1;
const MINE: u8 = CLOSED - 2;
/// Enough that the lists seldom grow on an Expert board.
const LIST_ROOM: usize = 240;

impl Field {
    pub(in crate::solver) fn closed(spec: Spec) -> Self {
        let lattice = Lattice::of(spec.size());
        let cells = lattice.list(OFF_BOARD, |_, cells| cells.fill(CLOSED));
        Self::of_cells(spec, lattice, &cells, &vec![0; cells.len()])
    }

    pub(in crate::solver) fn of(position: &Position) -> Self {
        Self::with_mines(position, |_, _| {})
    }

    /// With all that single numbers and pairs prove, though not all of it is listed as `proved`.
    pub(in crate::solver) fn deduced(position: &Position) -> Result<Self, SolveError> {
        let mut field = Self::with_mines(position, mark_plain_mines);
        field.deduce()?;
        Ok(field)
    }

    /// `mark_mines` may turn closed cells into mines.
    fn with_mines(position: &Position, mark_mines: fn(&Lattice, &mut [u8])) -> Self {
        let lattice = Lattice::of(position.size());
        let mut cells =
            lattice.list(OFF_BOARD, |row, cells| cells.copy_from_slice(position.row(row)));
        mark_mines(&lattice, &mut cells);
        for &mine in &position.known_mines {
            cells[lattice.place(mine) as usize] = MINE;
        }
        let mines_around = lattice.sum_around(&cells, |near, _| u8::from(near == MINE));
        let mut field = Self::of_cells(position.spec(), lattice, &cells, &mines_around);
        field.knows_total = position.knows_total;
        field
    }

    /// The work is done on plain lists of bytes, so that the processor takes many cells at a time.
    fn of_cells(spec: Spec, lattice: Lattice, cells: &[u8], mines_around: &[u8]) -> Self {
        let unknown_around =
            lattice.sum_around(cells, |near, direction| u8::from(near == CLOSED) << direction);
        let around = unknown_around.iter().zip(mines_around);
        let states = cells
            .iter()
            .zip(around)
            .map(|(&cell, (&unknown, &mines))| CellState::new(cell, unknown, mines))
            .collect();

        // Most runs of eight cells have no number with work left.
        let mut has_work = unknown_around;
        for ((work, &cell), &mines) in has_work.iter_mut().zip(cells).zip(mines_around) {
            *work = u8::from(cell < MINE) & u8::from(*work | (cell ^ mines) != 0);
        }
        let mut changed = Vec::with_capacity(LIST_ROOM);
        for (run, first) in has_work.as_chunks::<8>().0.iter().zip((0..).step_by(8)) {
            let mut live = u64::from_le_bytes(*run);
            while live != 0 {
                changed.push(first + live.trailing_zeros() / 8);
                live &= live - 1;
            }
        }
        Self {
            spec,
            lattice,
            overlaps: Overlaps::of(spec.size()),
            last_direction: 1 << (spec.shape().directions().len() - 1),
            states,
            unknown_cells: count(cells, CLOSED),
            mines_left: i64::from(spec.mines()) - i64::from(count(cells, MINE)),
            knows_total: true,
            numbers: changed.clone(),
            proved: Vec::with_capacity(LIST_ROOM),
            changed,
            pair_queue: Vec::with_capacity(LIST_ROOM),
        }
    }
}

impl CellState {
    fn new(cell: u8, unknown: u8, mines_around: u8) -> Self {
        let known = match cell {
            CLOSED => Known::Unknown,
            OFF_BOARD => Known::OffBoard,
            MINE => Known::Mine,
            _ => Known::Open,
        };
        let number = if cell < MINE { cell } else { 0 };
        Self {
            known,
            unknown: if cell == OFF_BOARD { 0 } else { unknown },
            need: number as i8 - mines_around as i8,
            is_queued_for_pairs: false,
        }
    }
}

/// Marks the mines around each number that has just as many closed cells, all in one go. That is most
/// of a position's mines.
fn mark_plain_mines(lattice: &Lattice, cells: &mut [u8]) {
    let mut is_full = lattice.sum_around(cells, |near, _| u8::from(near == CLOSED));
    for (closed_around, &cell) in is_full.iter_mut().zip(&*cells) {
        *closed_around = u8::from(*closed_around == cell);
    }
    let full_around = lattice.sum_around(&is_full, |near, _| near);
    for (cell, &full) in cells.iter_mut().zip(&full_around) {
        *cell = if *cell == CLOSED && full > 0 { MINE } else { *cell };
    }
}

fn count(cells: &[u8], wanted: u8) -> u32 {
    // Sums that fit in a byte are the quickest.
    let in_run = |run: &[u8]| run.iter().map(|&cell| u8::from(cell == wanted)).sum::<u8>();
    cells.chunks(224).map(|run| u32::from(in_run(run))).sum()
}
