//! Finds how many of a table's layouts the best play wins.

use std::ops::Range;

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::table::{LANES, MINE, MOST_CELLS, Table};
use crate::solver::budget::Budget;

/// Up to this many layouts every click is tried, and the play is perfect.
const FEW_LAYOUTS: usize = 150;
/// With more, only this many of the most promising cells are.
const FIRST_CLICKS: usize = 24;
const LATER_CLICKS: usize = 5;

/// The wins, and the cell to open first.
pub(super) fn best(table: &Table, budget: Budget) -> Option<(usize, usize)> {
    let is_small = table.layouts() <= FEW_LAYOUTS;
    let mut search = Search {
        table,
        stack: (0..table.layouts() as u32).collect(),
        cache: FxHashMap::default(),
        breadth: if is_small { MOST_CELLS } else { LATER_CLICKS },
        budget,
    };
    search.best(0..table.layouts(), 0, if is_small { MOST_CELLS } else { FIRST_CLICKS })
}

struct Search<'a> {
    table: &'a Table,
    /// The sets of layouts from the first click to the current one. An entry's low half is a layout,
    /// and its high half what the last click showed there.
    stack: Vec<u32>,
    /// By a set's hash: its wins, and whether that is exact or only an upper bound.
    cache: FxHashMap<u64, (u16, bool)>,
    /// How many of the safest cells are tried at each click.
    breadth: usize,
    budget: Budget<'a>,
}

impl Search<'_> {
    /// Wins that do not exceed `to_beat` are only an upper bound, here and in the functions below.
    fn best(
        &mut self,
        set: Range<usize>,
        to_beat: usize,
        breadth: usize,
    ) -> Option<(usize, usize)> {
        self.budget.spend(set.len() * self.table.cells / 4 + 200)?;
        let (mut informative, safest) = self.informative_cells(set.clone());
        informative.sort_unstable();
        // Opening safe cells can do no harm.
        let safe: ArrayVec<usize, 4> = informative
            .iter()
            .take_while(|click| click.is_safe())
            .map(|click| click.cell())
            .take(4)
            .collect();
        if let Some(&first) = safe.first() {
            return Some((self.wins_by_opening(&safe, set, to_beat)?, first));
        }
        let families = self.families(set.clone());
        let mut best = (1, safest.cell());
        for click in informative.into_iter().take(breadth) {
            let survivors = families - click.families_lost();
            if survivors <= best.0.max(to_beat) {
                return Some((best.0.max(survivors), best.1));
            }
            let wins = self.wins_by_opening(&[click.cell()], set.clone(), best.0.max(to_beat))?;
            if wins > best.0 {
                best = (wins, click.cell());
            }
        }
        Some(best)
    }

    /// The cells that can show more than one number, and the safest cell of all.
    fn informative_cells(
        &self,
        set: Range<usize>,
    ) -> (ArrayVec<RankedCell, MOST_CELLS>, RankedCell) {
        let mut informative = ArrayVec::new();
        let mut safest = RankedCell(u32::MAX);
        for nth in 0..self.table.cells.div_ceil(LANES) {
            let mut lowest = [u8::MAX; LANES];
            let mut highest = [0; LANES];
            let mut any = [0; LANES];
            let mut lost = [0_u16; LANES];
            for family in self.stack[set.clone()]
                .chunk_by(|&one, &other| self.family(one) == self.family(other))
            {
                let mut all = [MINE; LANES];
                for &layout in family {
                    for (lane, &shown) in self.table.lanes(layout as u16, nth).iter().enumerate() {
                        // `MINE` is the top bit, so both of these ignore a mine.
                        lowest[lane] = lowest[lane].min(shown);
                        highest[lane] = highest[lane].max(shown ^ MINE);
                        any[lane] |= shown;
                        all[lane] &= shown;
                    }
                }
                for (lost, all) in lost.iter_mut().zip(all) {
                    *lost += u16::from(all / MINE);
                }
            }
            for (lane, cell) in (nth * LANES..self.table.cells)
                .take(LANES)
                .enumerate()
                .filter(|&(lane, _)| lowest[lane] < MINE)
            {
                let spread = (highest[lane] ^ MINE) - lowest[lane];
                let click = RankedCell::new(lost[lane], any[lane] >= MINE, spread, cell);
                safest = safest.min(click);
                if spread > 0 {
                    informative.push(click);
                }
            }
        }
        (informative, safest)
    }

    fn wins_by_opening(
        &mut self,
        cells: &[usize],
        set: Range<usize>,
        to_beat: usize,
    ) -> Option<usize> {
        self.budget.spend(20 * set.len())?;
        let start = self.stack.len();
        for entry in set {
            let layout = self.stack[entry] as u16;
            let shown = cells
                .iter()
                .fold(0, |shown, &cell| shown << 4 | u32::from(self.table.shows(layout, cell)));
            if cells.len() > 1 || shown < MINE.into() {
                self.stack.push(shown << 16 | u32::from(layout));
            }
        }
        self.stack[start..].sort_unstable();

        let mut part = start..start;
        let end = self.stack.len();
        let mut at_most = self.families(start..end);
        while part.end < end && at_most > to_beat {
            let shown = self.stack[part.end] >> 16;
            let rest = &self.stack[part.end..end];
            let length = rest.iter().take_while(|&entry| entry >> 16 == shown).count();
            part = part.end..part.end + length;
            let families = self.families(part.clone());
            if families > 1 {
                at_most -= families;
                at_most += self.wins(part.clone(), to_beat.saturating_sub(at_most))?.min(families);
            }
        }
        self.stack.truncate(start);
        Some(at_most)
    }

    fn wins(&mut self, set: Range<usize>, to_beat: usize) -> Option<usize> {
        let hash = self.stack[set.clone()].iter().fold(0_u64, |sum, &entry| {
            (sum.rotate_left(29) ^ u64::from(entry as u16) ^ 1 << 16)
                .wrapping_mul(0x9e37_79b9_7f4a_7c15)
        });
        match self.cache.get(&hash) {
            Some(&(wins, is_exact)) if is_exact || usize::from(wins) <= to_beat => {
                Some(wins.into())
            }
            _ => {
                let (wins, _) = self.best(set, to_beat, self.breadth)?;
                self.cache.insert(hash, (wins as u16, wins > to_beat));
                Some(wins)
            }
        }
    }

    /// No play wins more layouts than this.
    fn families(&self, set: Range<usize>) -> usize {
        self.stack[set].chunk_by(|&one, &other| self.family(one) == self.family(other)).count()
    }

    fn family(&self, entry: u32) -> u16 {
        self.table.families[usize::from(entry as u16)]
    }
}

/// A cell to open, packed so that the most promising sorts first: by the families that have a mine
/// there in all their layouts, then by whether any layout has, then by how far its numbers spread.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct RankedCell(u32);

impl RankedCell {
    fn new(families_lost: u16, is_risky: bool, spread: u8, cell: usize) -> Self {
        Self(
            u32::from(families_lost) << 16
                | u32::from(is_risky) << 15
                | u32::from(spread) << 8
                | cell as u32,
        )
    }

    fn families_lost(self) -> usize {
        (self.0 >> 16) as usize
    }

    fn is_safe(self) -> bool {
        self.0 >> 15 == 0
    }

    fn cell(self) -> usize {
        self.0 as usize & 0xff
    }
}
