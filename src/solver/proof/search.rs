//! Passes limits from number to number, shortest chains first.
//!
//! One rule does it all. A number starts with two facts: its cells hold at most so many mines, and
//! at most so many safe cells. If some of them hold at most one safe cell, then the others of those
//! are mines, and the number has that many fewer mines left for the rest of its cells. The same
//! goes with "mine" and "safe" swapped. A limit of 0 settles cells, and one below 0 is a
//! contradiction. The order is that of Dijkstra's algorithm, with a proof's length as its distance.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::patch::{CellValue, Cells, Patch, Settled, count};
use super::plan::Argument;

/// The search gives up after this many facts.
const MOST_FACTS: usize = 1500;
/// With its own number, a step then has three sources.
const MOST_GROUPS: usize = 2;

/// At most `most` of `cells` are of this kind.
#[derive(Debug, Clone)]
pub(super) struct Fact {
    pub(super) clue: usize,
    pub(super) kind: CellValue,
    pub(super) cells: Cells,
    pub(super) most: i32,
    /// The facts that it follows from, leaving out those that settle their cells.
    pub(super) groups: Vec<usize>,
    /// Every fact that must be told before it, in the order in which they were found.
    pub(super) premises: Vec<usize>,
}

impl Fact {
    /// The number of steps that it takes to tell.
    pub(super) fn length(&self) -> usize {
        self.premises.len() + 1
    }

    /// How many of these cells it proves to be of the opposite kind.
    pub(super) fn gain(&self, cells: Cells) -> i32 {
        count(self.cells & cells) - self.most
    }
}

pub(super) struct FactSearch {
    pub(super) facts: Vec<Fact>,
    /// For each clue, its facts.
    by_clue: Vec<Vec<usize>>,
    /// For each clue, the others that share a cell with it.
    neighbours: Vec<Vec<usize>>,
    /// A length, a fact to build on, and a fact to add to it.
    waiting: BinaryHeap<Reverse<(usize, usize, usize)>>,
    /// How many facts have been handed out, and paired with those before them.
    told: usize,
}

impl FactSearch {
    pub(super) fn new(patch: &Patch, settled: Settled) -> Self {
        let clues = &patch.clues;
        let touch = |one: usize, other: usize| {
            one != other && clues[one].cells & clues[other].cells & !settled.all() != 0
        };
        let mut search = Self {
            facts: Vec::new(),
            by_clue: vec![Vec::new(); clues.len()],
            neighbours: (0..clues.len())
                .map(|one| (0..clues.len()).filter(|&other| touch(one, other)).collect())
                .collect(),
            waiting: BinaryHeap::new(),
            told: 0,
        };
        for (index, clue) in clues.iter().enumerate() {
            for kind in [CellValue::Mine, CellValue::Safe] {
                let cells = clue.cells & !settled.all();
                let most = clue.left(kind, settled);
                if search.is_news(index, kind, cells, most) {
                    let (groups, premises) = (Vec::new(), Vec::new());
                    search.add(Fact { clue: index, kind, cells, most, groups, premises });
                }
            }
        }
        search
    }

    /// The next fact, as an index into `facts`, unless it takes more than `longest` steps.
    pub(super) fn next(&mut self, longest: usize) -> Option<usize> {
        while self.told == self.facts.len() {
            let &Reverse((length, base, added)) = self.waiting.peek()?;
            if length > longest || self.facts.len() >= MOST_FACTS {
                return None;
            }
            self.waiting.pop();
            if let Some(fact) = self.combine(base, added) {
                self.add(fact);
            }
        }
        let index = self.told;
        self.told += 1;
        self.pair_with_earlier(index);
        Some(index)
    }

    /// The arguments that settle what these facts count on, in order.
    pub(super) fn groundwork(&self, facts: &[usize]) -> Vec<Argument> {
        let mut needed = facts.to_vec();
        for &fact in facts {
            needed.extend(&self.facts[fact].premises);
        }
        needed.sort_unstable();
        needed.dedup();
        needed.retain(|&fact| self.facts[fact].most <= 0);
        needed.into_iter().map(|fact| self.argument(fact)).collect()
    }

    pub(super) fn argument(&self, fact: usize) -> Argument {
        let fact = &self.facts[fact];
        Argument {
            clue: Some(fact.clue),
            kind: fact.kind,
            groups: fact.groups.iter().map(|&group| self.argument(group)).collect(),
        }
    }

    fn add(&mut self, fact: Fact) {
        self.by_clue[fact.clue].push(self.facts.len());
        self.facts.push(fact);
    }

    fn pair_with_earlier(&mut self, index: usize) {
        let mut found = Vec::new();
        for &clue in &self.neighbours[self.facts[index].clue] {
            for &other in self.by_clue[clue].iter().take_while(|&&other| other < index) {
                for (base, added) in [(index, other), (other, index)] {
                    if let Some(fact) = self.combine(base, added) {
                        found.push(Reverse((fact.length(), base, added)));
                    }
                }
            }
        }
        self.waiting.extend(found);
    }

    /// What `added` leaves for the rest of the cells of `base`, if that is new.
    fn combine(&self, base: usize, added: usize) -> Option<Fact> {
        let (old, group) = (&self.facts[base], &self.facts[added]);
        let gain = group.gain(old.cells);
        if old.kind == group.kind || gain <= 0 || old.most < 0 || group.most < 0 {
            return None;
        }
        let is_settled = group.most == 0;
        if !is_settled && old.groups.len() == MOST_GROUPS {
            return None;
        }
        let cells = old.cells & !group.cells;
        let most = old.most - gain;
        if !self.is_news(old.clue, old.kind, cells, most) {
            return None;
        }
        let mut groups = old.groups.clone();
        if !is_settled {
            groups.push(added);
        }
        let mut premises = [&old.premises[..], &group.premises, &[added]].concat();
        premises.sort_unstable();
        premises.dedup();
        Some(Fact { clue: old.clue, kind: old.kind, cells, most, groups, premises })
    }

    /// Whether a limit says anything that the clue's facts do not say already.
    fn is_news(&self, clue: usize, kind: CellValue, cells: Cells, most: i32) -> bool {
        let implies = |old: &Fact| old.kind == kind && old.most + count(cells & !old.cells) <= most;
        most < count(cells) && !self.by_clue[clue].iter().any(|&old| implies(&self.facts[old]))
    }
}
