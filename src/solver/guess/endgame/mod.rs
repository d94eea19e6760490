//! With few layouts left, lists them all and searches for the click that wins the most of them.

mod search;
mod table;

use crate::solver::budget::{Budget, CancelToken};
use crate::solver::count::{BigFloat, Count};
use crate::solver::field::{Field, Place};
use table::{MOST_CELLS, Table};

const MOST_LAYOUTS: f64 = 2000.5;
const STEPS: u64 = 100_000_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::solver) struct Best {
    pub(in crate::solver) place: Place,
    /// Best play from there wins this many of the layouts.
    pub(in crate::solver) wins: usize,
    pub(in crate::solver) layouts: usize,
}

pub(in crate::solver) fn whole_board(
    field: &Field,
    count: &Count,
    token: &CancelToken,
) -> Option<Best> {
    if count.layouts? > BigFloat::new(MOST_LAYOUTS) || field.unknown_cells as usize > MOST_CELLS {
        return None;
    }
    let sea = field.places().filter(|&place| field.is_sea(place));
    let cells: Vec<Place> = count.frontier().map(|(place, _)| place).chain(sea).collect();
    let numbers: Vec<Place> =
        count.sweeps.iter().flat_map(|sweep| sweep.region.numbers.iter().copied()).collect();
    search(field, &cells, &numbers, field.mines_left as u32, token)
}

/// A region with a fixed number of mines that touches no other unknown cell is a game of its own.
pub(super) fn sealed_region(field: &Field, count: &Count, token: &CancelToken) -> Option<Best> {
    count.sweeps.iter().find_map(|sweep| {
        let [layouts] = sweep.layouts[..] else { return None };
        let cells: Vec<Place> = sweep.region.cells().collect();
        if layouts > BigFloat::new(MOST_LAYOUTS) || cells.len() > MOST_CELLS {
            return None;
        }
        let mut neighbours = cells.iter().flat_map(|&cell| field.unknown_around(cell));
        if neighbours.any(|near| !cells.contains(&near)) {
            return None;
        }
        search(field, &cells, &sweep.region.numbers, sweep.fewest, token)
    })
}

fn search(
    field: &Field,
    cells: &[Place],
    numbers: &[Place],
    mines: u32,
    token: &CancelToken,
) -> Option<Best> {
    let mut budget = Budget::new(token, STEPS);
    let table = Table::list(field, cells, numbers, mines, &mut budget)?;
    let (wins, cell) = search::best(&table, budget)?;
    Some(Best { place: cells[cell], wins, layouts: table.layouts() })
}
