//! With few layouts left, lists them all and searches for the click that wins the most of them.

mod search;
pub(in crate::solver) mod small_board;
mod table;

use crate::solver::budget::{Budget, CancelToken};
use crate::solver::count::{BigFloat, Count};
use crate::solver::field::{Field, Place};
use search::EndgameSearch;
use table::{MOST_CELLS, Table};

/// The chance to win with the best play, as a share of the layouts that fit.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct WinChance {
    pub(crate) wins: u32,
    pub(crate) layouts: u32,
}

impl WinChance {
    pub(crate) fn share(self) -> f64 {
        f64::from(self.wins) / f64::from(self.layouts)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::solver) struct Best {
    pub(in crate::solver) place: Place,
    pub(in crate::solver) chance: WinChance,
    /// Whether the search went to the end. If not, better play may win more.
    pub(in crate::solver) is_perfect: bool,
}

/// How much a search takes on.
#[derive(Debug, Clone, Copy)]
pub(in crate::solver) struct SearchLimits {
    pub(super) most_layouts: u32,
    /// Up to this many layouts every click is tried.
    pub(super) few_layouts: u32,
    /// With more, only this many of the safest cells are.
    pub(super) first_clicks: usize,
    pub(super) later_clicks: usize,
    pub(super) steps: u64,
}

impl SearchLimits {
    /// Small enough to finish within one frame.
    pub(in crate::solver) const USUAL: Self = Self {
        most_layouts: 2000,
        few_layouts: 150,
        first_clicks: 24,
        later_clicks: 5,
        steps: 100_000_000,
    };
}

pub(in crate::solver) fn whole_board(
    field: &Field,
    count: &Count,
    effort: SearchLimits,
    token: &CancelToken,
) -> Option<Best> {
    if small_board::is_small(field.spec()) {
        return small_board::best(field, token);
    }
    if !effort.covers(count.layouts?, field.unknown_cells as usize) {
        return None;
    }
    Endgame::of(field, count).best(field, effort, token)
}

/// The chance to win after opening a cell. `None` unless the search goes to the end.
pub(in crate::solver) fn chance_after(
    field: &Field,
    count: &Count,
    place: Place,
    token: &CancelToken,
) -> Option<WinChance> {
    let effort =
        if small_board::is_small(field.spec()) { small_board::EFFORT } else { SearchLimits::USUAL };
    if !effort.covers(count.layouts?, field.unknown_cells as usize) {
        return None;
    }
    Endgame::of(field, count).chance_after(field, place, effort, token)
}

/// A region with a fixed number of mines that touches no other unknown cell is a game of its own.
pub(super) fn sealed_region(
    field: &Field,
    count: &Count,
    effort: SearchLimits,
    token: &CancelToken,
) -> Option<Best> {
    count.sweeps.iter().find_map(|sweep| {
        let [layouts] = sweep.layouts[..] else { return None };
        let cells: Vec<Place> = sweep.region.cells().collect();
        if !effort.covers(layouts, cells.len()) {
            return None;
        }
        let mut neighbours = cells.iter().flat_map(|&cell| field.unknown_around(cell));
        if neighbours.any(|near| !cells.contains(&near)) {
            return None;
        }
        let numbers = sweep.region.numbers.clone();
        Endgame { cells, numbers, mines: sweep.fewest }.best(field, effort, token)
    })
}

impl SearchLimits {
    fn covers(self, layouts: BigFloat, cells: usize) -> bool {
        // A count is a float, and may be a hair too high.
        layouts < BigFloat::new(f64::from(self.most_layouts) + 0.5) && cells <= MOST_CELLS
    }
}

/// Unknown cells, the numbers that they touch, and the mines that they hold.
struct Endgame {
    cells: Vec<Place>,
    numbers: Vec<Place>,
    mines: u32,
}

impl Endgame {
    fn of(field: &Field, count: &Count) -> Self {
        let sea = field.places().filter(|&place| field.is_sea(place));
        let regions = count.sweeps.iter().map(|sweep| &sweep.region);
        Self {
            cells: count.frontier().map(|(place, _)| place).chain(sea).collect(),
            numbers: regions.flat_map(|region| region.numbers.iter().copied()).collect(),
            mines: field.mines_left as u32,
        }
    }

    fn best(&self, field: &Field, effort: SearchLimits, token: &CancelToken) -> Option<Best> {
        let mut budget = Budget::new(token, effort.steps);
        let table = Table::list(field, self, &mut budget)?;
        let layouts = table.layouts() as u32;
        let (first_clicks, later_clicks) = if layouts <= effort.few_layouts {
            (MOST_CELLS, MOST_CELLS)
        } else {
            (effort.first_clicks, effort.later_clicks)
        };
        let mut search = EndgameSearch::new(&table, later_clicks, budget);
        let (wins, cell) = search.best_cell(first_clicks)?;
        let chance = WinChance { wins: wins as u32, layouts };
        Some(Best { place: self.cells[cell], chance, is_perfect: !search.is_cut_short })
    }

    fn chance_after(
        &self,
        field: &Field,
        place: Place,
        effort: SearchLimits,
        token: &CancelToken,
    ) -> Option<WinChance> {
        let cell = self.cells.iter().position(|&cell| cell == place)?;
        let mut budget = Budget::new(token, effort.steps);
        let table = Table::list(field, self, &mut budget)?;
        let wins = EndgameSearch::new(&table, MOST_CELLS, budget).wins_after(cell, 0)?;
        Some(WinChance { wins: wins as u32, layouts: table.layouts() as u32 })
    }
}
