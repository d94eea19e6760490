//! Finds groups of cells that do not overlap, and account for as much of the board as can be.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::patch::{CellValue, Cells};
use super::search::Fact;

/// After this many sets of cells, the rest are left out of every group.
const MOST_STATES: usize = 4000;

/// The best way to go on from a set of cells.
#[derive(Debug, Clone, Copy, Default)]
struct PackingMove {
    gain: i32,
    steps: usize,
    /// The fact that takes the first cell, if any does.
    fact: Option<usize>,
}

struct Packing<'a> {
    facts: &'a [Fact],
    /// For each cell, the facts that could take it.
    by_cell: Vec<Vec<usize>>,
    best: FxHashMap<Cells, PackingMove>,
}

/// The facts that prove the most of `cells` to be of this kind, in the fewest steps, and how many
/// cells that is.
pub(super) fn best(facts: &[Fact], cells: Cells, kind: CellValue) -> (Vec<usize>, i32) {
    let taking = |cell: u32| {
        let takes =
            |fact: &Fact| fact.kind != kind && fact.most >= 0 && fact.cells >> cell & 1 == 1;
        (0..facts.len()).filter(|&index| takes(&facts[index])).collect()
    };
    let by_cell = (0..Cells::BITS - cells.leading_zeros()).map(taking).collect();
    let mut packing = Packing { facts, by_cell, best: FxHashMap::default() };
    let gain = packing.choose(cells).gain;

    let mut chosen = Vec::new();
    let mut left = cells;
    while left != 0 {
        if let Some(fact) = packing.choose(left).fact {
            chosen.push(fact);
            left &= !facts[fact].cells;
        } else {
            left = without_first(left);
        }
    }
    (chosen, gain)
}

impl Packing<'_> {
    /// Dynamic programming: the first cell is either left out, or taken by one of its facts.
    fn choose(&mut self, cells: Cells) -> PackingMove {
        if let Some(&choice) = self.best.get(&cells) {
            return choice;
        }
        if cells == 0 || self.best.len() >= MOST_STATES {
            return PackingMove::default();
        }
        let mut best = PackingMove { fact: None, ..self.choose(without_first(cells)) };
        let first = cells.trailing_zeros() as usize;
        for nth in 0..self.by_cell[first].len() {
            let index = self.by_cell[first][nth];
            let fact = &self.facts[index];
            let gain = fact.gain(cells);
            if gain <= 0 {
                continue;
            }
            // A number that is taken whole needs no step of its own.
            let is_whole = fact.groups.is_empty() && fact.most > 0 && fact.cells & !cells == 0;
            let steps = fact.length() - usize::from(is_whole);
            let rest = self.choose(cells & !fact.cells);
            let choice = PackingMove {
                gain: gain + rest.gain,
                steps: steps + rest.steps,
                fact: Some(index),
            };
            if (choice.gain, Reverse(choice.steps)) > (best.gain, Reverse(best.steps)) {
                best = choice;
            }
        }
        self.best.insert(cells, best);
        best
    }
}

fn without_first(cells: Cells) -> Cells {
    cells & (cells - 1)
}
