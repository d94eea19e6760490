//! A quick estimate of what a cell's number would prove, alone or with one number near it.

use arrayvec::ArrayVec;

use super::chance_map::{CERTAIN, ChanceMap};
use crate::solver::field::{Place, each_direction};
use crate::solver::overlap::MOST_OVERLAPS;

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Outlook {
    /// Its uncertain neighbours, but for those whose mines a number has counted already.
    pub(super) free: usize,
    /// Its neighbours in the sea.
    pub(super) in_sea: usize,
    /// The chance that the free neighbours are all safe.
    pub(super) clears: f32,
    /// The chance that they are all mines.
    pub(super) fills: f32,
    /// The chance that it proves a cell safe together with another number.
    pub(super) pairs: f32,
}

/// The uncertain cells that a number shares with the cell, and its others.
struct SharedCells {
    /// Their directions from the cell.
    shared: u8,
    need: i32,
    others: i32,
    /// The mines to expect in the others.
    other_mines: f32,
}

/// The chances that some cells are all safe, and that they are all mines.
#[derive(Clone, Copy)]
struct Extremes {
    safe: f32,
    mined: f32,
}

impl Extremes {
    /// For `cells` that hold `expected` mines, of a number that needs `need` in them and `rest` more.
    fn within_number(cells: i32, expected: f32, need: i32, rest: i32) -> Self {
        // As if each of the mines that can fall there did so by itself.
        let none_of = |expected: f32, all: i32| {
            let most = all.min(cells);
            let each = (1.0 - expected / most as f32).max(0.0);
            if all > rest { 0.0 } else { (0..most).map(|_| each).product() }
        };
        Self {
            safe: none_of(expected, need),
            mined: none_of(cells as f32 - expected, cells + rest - need),
        }
    }
}

/// A cell's uncertain neighbours, and the numbers that share them.
struct Neighbourhood {
    /// By direction.
    chances: [f32; 8],
    links: ArrayVec<SharedCells, MOST_OVERLAPS>,
}

impl Outlook {
    /// `None` if the cell is *dead*: it can show nothing new.
    pub(super) fn of(map: &ChanceMap, cell: Place) -> Option<Self> {
        let mut near = Neighbourhood { chances: [0.0; 8], links: ArrayVec::new() };
        let mut uncertain = 0_u8;
        let mut in_sea = 0;
        let around = map.field.around(cell);
        for direction in each_direction(map.field.state(cell).unknown) {
            let place = around[direction];
            if map.is_uncertain(place) {
                near.chances[direction] = map.at(place);
                uncertain |= 1 << direction;
                in_sea += usize::from(map.is_sea(place));
            }
        }
        if uncertain == 0 {
            return None;
        }
        near.link(map, cell, uncertain);

        let mut free = uncertain;
        for link in &near.links {
            if link.others == 0 && link.shared & !free == 0 {
                free &= !link.shared;
            }
        }
        if free == 0 {
            return None;
        }
        let alone = near.extremes(free);
        Some(Self {
            free: free.count_ones() as usize,
            in_sea,
            clears: alone.safe,
            fills: alone.mined,
            pairs: near.best_pair(uncertain),
        })
    }

    /// Roughly the chance that the number leads to another safe cell.
    pub(super) fn progress(self) -> f32 {
        (self.clears + self.pairs + 0.5 * self.fills).min(1.0)
    }
}

impl Neighbourhood {
    fn link(&mut self, map: &ChanceMap, cell: Place, uncertain: u8) {
        for overlap in &map.field.overlaps.all {
            let shared = uncertain & overlap.from_first;
            let number = map.field.offset(cell, overlap.offset);
            if shared == 0 || !map.is_number(number) {
                continue;
            }
            let mut link = SharedCells { shared, need: 0, others: 0, other_mines: 0.0 };
            let beyond = map.field.state(number).unknown & !overlap.from_second;
            for other in map.field.toward(number, beyond).filter(|&other| other != cell) {
                let chance = map.at(other);
                if chance > 0.0 && chance < CERTAIN {
                    link.others += 1;
                    link.other_mines += chance;
                }
            }
            // The chances around a number add up to what it needs.
            link.need = (self.expected(shared) + link.other_mines + 0.5) as i32;
            self.links.push(link);
        }
    }

    fn expected(&self, cells: u8) -> f32 {
        each_direction(cells).map(|direction| self.chances[direction]).sum()
    }

    /// Cells that share no number are taken as independent.
    fn extremes(&self, mut cells: u8) -> Extremes {
        let mut all = Extremes { safe: 1.0, mined: 1.0 };
        while let Some(link) =
            self.links.iter().max_by_key(|link| (link.shared & cells).count_ones())
            && (link.shared & cells).count_ones() > 1
        {
            let part = link.shared & cells;
            let size = part.count_ones() as i32;
            let rest = link.others + link.shared.count_ones() as i32 - size;
            let of_part = Extremes::within_number(size, self.expected(part), link.need, rest);
            all.safe *= of_part.safe;
            all.mined *= of_part.mined;
            cells &= !part;
        }
        for direction in each_direction(cells) {
            all.safe *= 1.0 - self.chances[direction];
            all.mined *= self.chances[direction];
        }
        all
    }

    /// Two numbers prove cells when one's own cells are all mines, and the other's are all safe.
    fn best_pair(&self, uncertain: u8) -> f32 {
        let mut best: f32 = 0.0;
        for link in self.links.iter().filter(|link| link.others > 0) {
            let shared = link.shared.count_ones() as i32;
            if shared > 1 {
                let own = self.extremes(uncertain & !link.shared);
                let others =
                    Extremes::within_number(link.others, link.other_mines, link.need, shared);
                // Where the shared cells are then all safe, the number has proved that alone.
                let own_are_safe =
                    if link.need > link.others { own.safe * others.mined } else { 0.0 };
                best = best.max(own.mined * others.safe + own_are_safe);
            }
        }
        best
    }
}
