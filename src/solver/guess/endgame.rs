//! With few layouts left, lists them all and searches for the click that wins the most of them.

use rustc_hash::FxHashMap;

use crate::solver::budget::{Budget, Control};
use crate::solver::count::{Count, Wide};
use crate::solver::field::{Field, Place};

const MOST_LAYOUTS: f64 = 2000.5;
const STEPS: u64 = 20_000_000;

/// A bit for each cell of the endgame.
type Cells = u128;

/// What a cell shows in a layout where it is a mine.
const MINE: u8 = 9;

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
    control: &Control,
) -> Option<Best> {
    if count.layouts? > Wide::new(MOST_LAYOUTS) || field.unknown_cells > Cells::BITS {
        return None;
    }
    let sea = field.places().filter(|&place| field.is_sea(place));
    let cells: Vec<Place> = count.frontier().map(|(place, _)| place).chain(sea).collect();
    let numbers: Vec<Place> =
        count.sweeps.iter().flat_map(|sweep| sweep.region.numbers.iter().copied()).collect();
    search(field, &cells, &numbers, field.mines_left as u32, control)
}

/// A region with a fixed number of mines that touches no other unknown cell is a game of its own.
pub(super) fn sealed_region(field: &Field, count: &Count, control: &Control) -> Option<Best> {
    count.sweeps.iter().find_map(|sweep| {
        let [layouts] = sweep.layouts[..] else { return None };
        let cells: Vec<Place> = sweep.region.cells().collect();
        let is_small = layouts <= Wide::new(MOST_LAYOUTS) && cells.len() <= Cells::BITS as usize;
        let is_sealed = || {
            cells
                .iter()
                .flat_map(|&cell| field.unknown_around(cell))
                .all(|near| cells.contains(&near))
        };
        (is_small && is_sealed())
            .then(|| search(field, &cells, &sweep.region.numbers, sweep.fewest, control))?
    })
}

fn search(
    field: &Field,
    cells: &[Place],
    numbers: &[Place],
    mines: u32,
    control: &Control,
) -> Option<Best> {
    let around = |place: Place| -> Cells {
        field
            .unknown_around(place)
            .filter_map(|near| cells.iter().position(|&cell| cell == near))
            .map(|bit| 1 << bit)
            .sum()
    };
    let clues: Vec<(Cells, u32)> =
        numbers.iter().map(|&number| (around(number), field.spot(number).need as u32)).collect();
    let touching =
        |bit: usize| clues.iter().copied().filter(|(cells, _)| cells >> bit & 1 == 1).collect();
    let mut lister = Lister {
        clues: (0..cells.len()).map(touching).collect(),
        layouts: Vec::new(),
        budget: Budget::new(control, STEPS),
    };
    lister.list(0, 0, mines)?;
    let Lister { layouts, budget, .. } = lister;

    let shows = |(bit, &place): (usize, &Place)| {
        let near = around(place);
        layouts
            .iter()
            .map(
                |layout| {
                    if layout >> bit & 1 == 1 { MINE } else { (layout & near).count_ones() as u8 }
                },
            )
            .collect()
    };
    let mut search = Search {
        shows: cells.iter().enumerate().map(shows).collect(),
        known: FxHashMap::default(),
        budget,
    };
    let all: Vec<u16> = (0..layouts.len() as u16).collect();
    let (wins, cell) = search.best(&all, &(0..cells.len() as u8).collect::<Vec<_>>())?;
    Some(Best { place: cells[usize::from(cell)], wins, layouts: layouts.len() })
}

struct Lister<'a> {
    /// For each cell, the cells and the need of each number that touches it.
    clues: Vec<Vec<(Cells, u32)>>,
    layouts: Vec<Cells>,
    budget: Budget<'a>,
}

impl Lister<'_> {
    /// Lists the ways to go on from `layout` with `mines` more, in the cells from `bit` on.
    fn list(&mut self, layout: Cells, bit: usize, mines: u32) -> Option<()> {
        self.budget.spend(10)?;
        if mines as usize > self.clues.len() - bit {
            return Some(());
        }
        if bit == self.clues.len() {
            self.layouts.push(layout);
            return Some(());
        }
        for here in 0..=mines.min(1) {
            let layout = layout | Cells::from(here) << bit;
            let fits = |&(cells, need): &(Cells, u32)| {
                let placed = (layout & cells).count_ones();
                (placed..=placed + (cells >> bit >> 1).count_ones()).contains(&need)
            };
            if self.clues[bit].iter().all(fits) {
                self.list(layout, bit + 1, mines - here)?;
            }
        }
        Some(())
    }
}

struct Search<'a> {
    /// For each cell, what it shows in each layout.
    shows: Vec<Vec<u8>>,
    /// The wins of each set of layouts that has been searched.
    known: FxHashMap<Box<[u16]>, usize>,
    budget: Budget<'a>,
}

impl Search<'_> {
    /// How many of these layouts best play wins, and the cell that it opens first.
    fn best(&mut self, layouts: &[u16], cells: &[u8]) -> Option<(usize, u8)> {
        self.budget.spend(layouts.len() * cells.len() + 100)?;
        // A cell that can show only one number tells nothing, here or deeper down.
        let mut telling: Vec<(usize, u8)> = Vec::with_capacity(cells.len());
        let mut safest = (0, 0);
        for &cell in cells {
            let (mut shown, mut safe) = (0_u16, 0);
            for &layout in layouts {
                let number = self.shows[usize::from(cell)][usize::from(layout)];
                shown |= 1 << number;
                safe += usize::from(number != MINE);
            }
            safest = safest.max((safe, cell));
            if (shown & !(1 << MINE)).count_ones() > 1 {
                telling.push((safe, cell));
            }
        }
        telling.sort_by_key(|&(safe, _)| std::cmp::Reverse(safe));
        let cells: Vec<u8> = telling.iter().map(|&(_, cell)| cell).collect();

        let mut best = (usize::from(telling.is_empty()), safest.1);
        for (safe, cell) in telling {
            if safe <= best.0 {
                break;
            }
            let wins = self.wins_by_opening(cell, layouts, &cells, best.0)?;
            if wins > best.0 {
                best = (wins, cell);
            }
            // Opening a safe cell can do no harm.
            if safe == layouts.len() {
                break;
            }
        }
        Some(best)
    }

    /// Stops early, with too low a figure, once it cannot get past `to_beat`.
    fn wins_by_opening(
        &mut self,
        cell: u8,
        layouts: &[u16],
        cells: &[u8],
        to_beat: usize,
    ) -> Option<usize> {
        self.budget.spend(4 * layouts.len())?;
        let shows = &self.shows[usize::from(cell)];
        let mut starts = [0; MINE as usize + 2];
        for &layout in layouts {
            starts[usize::from(shows[usize::from(layout)]) + 1] += 1;
        }
        for number in 1..starts.len() {
            starts[number] += starts[number - 1];
        }
        let (mut sorted, mut ends) = (vec![0; layouts.len()], starts);
        for &layout in layouts {
            let end = &mut ends[usize::from(shows[usize::from(layout)])];
            sorted[*end] = layout;
            *end += 1;
        }

        let mut at_most = starts[usize::from(MINE)];
        for number in 0..usize::from(MINE) {
            let part = &sorted[starts[number]..ends[number]];
            at_most -= part.len() - self.wins(part, cells)?;
            if at_most <= to_beat {
                return Some(0);
            }
        }
        Some(at_most)
    }

    fn wins(&mut self, layouts: &[u16], cells: &[u8]) -> Option<usize> {
        if layouts.len() <= 1 {
            return Some(layouts.len());
        }
        if let Some(&wins) = self.known.get(layouts) {
            return Some(wins);
        }
        let (wins, _) = self.best(layouts, cells)?;
        self.known.insert(layouts.into(), wins);
        Some(wins)
    }
}
