//! Finds how many of a table's layouts the best play wins.

use std::cmp::Reverse;
use std::ops::Range;

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::table::{LANES, MINE, MOST_CELLS, Table};
use crate::solver::budget::Budget;

/// A smaller set is searched in full at once.
const WORTH_A_GLANCE: usize = 16;

pub(super) struct EndgameSearch<'a> {
    table: &'a Table,
    /// The sets of layouts from the first click to the current one.
    stack: Vec<u16>,
    /// How much of the stack is in use.
    height: usize,
    /// By a set's hash: its wins, and whether that is exact or only an upper bound.
    cache: FxHashMap<u64, (u16, bool)>,
    /// How many of the safest cells are tried at each click after the first.
    breadth: usize,
    /// Whether a click that might have won more was left untried.
    pub(super) is_cut_short: bool,
    budget: Budget<'a>,
}

/// The layouts of a set in which a cell shows one number.
struct LayoutsByNumber {
    set: Range<usize>,
    /// No play wins more of them.
    at_most: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Depth {
    /// Only up to the next guess, which gives an upper bound.
    Glance,
    Full,
}

impl<'a> EndgameSearch<'a> {
    pub(super) fn new(table: &'a Table, breadth: usize, budget: Budget<'a>) -> Self {
        let height = table.layouts();
        let stack = (0..height as u16).collect();
        Self {
            table,
            stack,
            height,
            cache: FxHashMap::default(),
            breadth,
            is_cut_short: false,
            budget,
        }
    }

    /// The most wins, and the cell to open first. It tries `breadth` cells.
    pub(super) fn best_cell(&mut self, breadth: usize) -> Option<(usize, usize)> {
        self.best(0..self.table.layouts(), 0, breadth, Depth::Full)
    }

    /// The wins after opening this cell first, or only an upper bound if they do not beat `to_beat`.
    pub(super) fn wins_after(&mut self, cell: usize, to_beat: usize) -> Option<usize> {
        self.wins_by_opening(&[cell], 0..self.table.layouts(), to_beat, Depth::Full)
    }

    /// Wins that do not exceed `to_beat` are only an upper bound, here and in the functions below.
    fn best(
        &mut self,
        set: Range<usize>,
        to_beat: usize,
        breadth: usize,
        depth: Depth,
    ) -> Option<(usize, usize)> {
        self.budget.spend(set.len() * self.table.cells / 4 + 200)?;
        let (mut informative, safest) = self.informative_cells(set.clone());
        // Opening safe cells can do no harm.
        let safe = informative.iter().filter(|click| click.is_safe());
        let safe: ArrayVec<usize, 8> = safe.map(|click| click.cell()).take(8).collect();
        if let Some(&first) = safe.first() {
            return Some((self.wins_by_opening(&safe, set, to_beat, depth)?, first));
        }
        informative.sort_unstable();
        let families = self.families(set.clone());
        let mut best = (1, safest.cell());
        for (tried, click) in informative.into_iter().enumerate() {
            let survivors = families - click.families_lost();
            if survivors <= best.0.max(to_beat) || depth == Depth::Glance {
                return Some((best.0.max(survivors), best.1));
            }
            if tried == breadth {
                self.is_cut_short = true;
                break;
            }
            let wins =
                self.wins_by_opening(&[click.cell()], set.clone(), best.0.max(to_beat), depth)?;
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
                    for (lane, &shown) in self.table.lanes(layout, nth).iter().enumerate() {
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
        depth: Depth,
    ) -> Option<usize> {
        let Some((&cell, other_cells)) = cells.split_first() else {
            return self.wins(set, to_beat, depth);
        };
        self.budget.spend(10 * set.len() + 50)?;
        let height = self.height;
        let mut parts = ArrayVec::new();
        let mut at_most = self.split(set, cell, &mut parts);
        // The largest parts lose the most layouts, and so show soonest that a click is no good.
        parts.sort_unstable_by_key(|part| (Reverse(part.at_most), part.set.start));
        // A glance at every part often settles it, and else narrows the search of each.
        let glance_pays = parts.len() > 1 && at_most > WORTH_A_GLANCE && to_beat > 0;
        let passes: &[Depth] =
            if depth == Depth::Full && glance_pays { &[Depth::Glance, depth] } else { &[depth] };
        for &pass in passes {
            for part in &mut parts {
                if at_most <= to_beat {
                    break;
                }
                let others = at_most - part.at_most;
                let to_beat = to_beat.saturating_sub(others);
                let wins = self.wins_by_opening(other_cells, part.set.clone(), to_beat, pass)?;
                part.at_most = part.at_most.min(wins);
                at_most = others + part.at_most;
            }
        }
        self.height = height;
        Some(at_most)
    }

    /// Puts on the stack the layouts in which the cell is safe, sorted by the number that it shows.
    /// Returns their families, and lists the parts that have more than one.
    fn split(
        &mut self,
        set: Range<usize>,
        cell: usize,
        parts: &mut ArrayVec<LayoutsByNumber, 9>,
    ) -> usize {
        let (height, room) = (self.height, set.len());
        // Each number has room for the whole set. The tenth place takes the mines, and is not kept.
        if self.stack.len() < height + 10 * room {
            self.stack.resize(height + 10 * room, 0);
        }
        self.height += 9 * room;
        let (below, above) = self.stack.split_at_mut(height);
        let mut sizes = [0; 10];
        let mut shown = 0_u32;
        for &layout in &below[set] {
            let number = usize::from(self.table.shows(layout, cell)).min(9);
            above[number * room + sizes[number]] = layout;
            sizes[number] += 1;
            shown |= 1 << number;
        }
        let mut all_families = 0;
        shown &= 0x1ff;
        while shown != 0 {
            let number = shown.trailing_zeros() as usize;
            shown &= shown - 1;
            let start = height + number * room;
            let set = start..start + sizes[number];
            let families = self.families(set.clone());
            all_families += families;
            if families > 1 {
                parts.push(LayoutsByNumber { set, at_most: families });
            }
        }
        all_families
    }

    fn wins(&mut self, set: Range<usize>, to_beat: usize, depth: Depth) -> Option<usize> {
        let hash = self.stack[set.clone()].iter().fold(0_u64, |sum, &layout| {
            (sum.rotate_left(29) ^ u64::from(layout) ^ 1 << 16).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        });
        match self.cache.get(&hash) {
            Some(&(wins, is_exact))
                if is_exact || usize::from(wins) <= to_beat || depth == Depth::Glance =>
            {
                Some(wins.into())
            }
            _ => {
                let (wins, _) = self.best(set, to_beat, self.breadth, depth)?;
                self.cache.insert(hash, (wins as u16, wins > to_beat && depth == Depth::Full));
                Some(wins)
            }
        }
    }

    /// An upper bound: no way of playing wins more layouts of the set than this.
    fn families(&self, set: Range<usize>) -> usize {
        let is_new = |pair: &&[u16]| self.family(pair[0]) != self.family(pair[1]);
        1 + self.stack[set].windows(2).filter(is_new).count()
    }

    fn family(&self, layout: u16) -> u16 {
        self.table.families[usize::from(layout)]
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
