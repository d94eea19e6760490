//! The odds that would follow each number that a cell could show.
//!
//! Counting again for each number would be slow. This walks the graphs that the count has built
//! already, once forward and once back, and keeps the counts apart by how many of the cell's
//! neighbours are mines.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::Count;
use super::graph::{Edge, Node};
use super::sweep::CHOOSE;
use crate::solver::field::{Field, Place};

/// With fewer mines or safe cells than this in the sea, the mine total ties all regions together.
const SMALL_SEA: f64 = 8.0;
/// The most work for which they are then all walked.
const TIED_STEPS: usize = 5000;

/// Something for each count of mines among a cell's unknown neighbours.
pub(in crate::solver) type ByNumber = [f64; 9];

/// Cells that have the same odds, whatever number shows.
pub(in crate::solver) struct CellOdds {
    pub(in crate::solver) cells: ArrayVec<Place, 8>,
    /// The weight of the layouts with a mine in any one of them.
    pub(in crate::solver) mined: ByNumber,
}

/// Its lists are used again for each cell.
#[derive(Default)]
pub(in crate::solver) struct Forecast {
    pub(in crate::solver) cell: Place,
    /// The weight of the layouts in which the cell is safe and shows that number.
    pub(in crate::solver) weights: ByNumber,
    /// The cells of the regions that were walked, and the neighbours in the sea. Other regions are
    /// taken to keep their odds.
    pub(in crate::solver) parts: Vec<CellOdds>,
    /// The size of the rest of the sea.
    pub(in crate::solver) sea_cells: u32,
    /// The weight of the layouts with a mine in any one of its cells.
    pub(in crate::solver) sea_mined: ByNumber,
    /// By place: the index of the sweep that holds the cell.
    sweep_at: Vec<Option<u16>>,
    /// The places in the count of the regions that were walked.
    walked: Vec<usize>,
    stages: Vec<SplitGroup>,
    /// A node's counts are in `before` and `after`, one for each number of mines.
    nodes: Vec<Node>,
    /// The ways to reach each count, by how many neighbours they have mined.
    before: Vec<ByNumber>,
    /// The weight of the ways to finish from there, by how many more they mine.
    after: Vec<ByNumber>,
    links: Vec<GroupEdge>,
}

/// One group, split by the cell.
struct SplitGroup {
    near: ArrayVec<Place, 8>,
    far: ArrayVec<Place, 8>,
    links: Range<usize>,
}

/// An edge, with where its counts begin at its two ends.
#[derive(Clone, Copy)]
struct GroupEdge {
    from: usize,
    to: usize,
    span: usize,
    mines: usize,
}

impl SplitGroup {
    /// The ways to lay so many mines, for each count of them that is near.
    fn splits(&self, mines: usize) -> impl Iterator<Item = (usize, f64)> + use<> {
        let near = self.near.len();
        let far = self.far.len();
        (mines.saturating_sub(far)..=mines.min(near))
            .map(move |own| (own, CHOOSE[near][own] * CHOOSE[far][mines - own]))
    }
}

impl Forecast {
    /// For any cell of this field and count.
    pub(in crate::solver) fn new(field: &Field, count: &Count) -> Self {
        let mut sweep_at = vec![None; field.places().len()];
        for (sweep, index) in count.sweeps.iter().zip(0..) {
            for place in sweep.region.cells() {
                sweep_at[place as usize] = Some(index);
            }
        }
        Self { sweep_at, ..Self::default() }
    }

    /// Supposes that `cell` is safe. Returns the steps that this took.
    pub(in crate::solver) fn make(&mut self, field: &Field, count: &Count, cell: Place) -> usize {
        let sea_mines = count.sea_chance * f64::from(count.sea);
        let is_tied = sea_mines.min(f64::from(count.sea) - sea_mines) < SMALL_SEA
            && count.sweeps.iter().map(|sweep| sweep.steps).sum::<usize>() < TIED_STEPS;
        self.cell = cell;
        self.walked.clear();
        if is_tied {
            self.walked.extend(0..count.sweeps.len());
        } else {
            let near = field.unknown_around(cell).chain([cell]);
            let touched = near.filter_map(|place| self.sweep_at[place as usize]);
            self.walked.extend(touched.map(usize::from));
            self.walked.sort_unstable();
            self.walked.dedup();
        }

        let in_sea = self.chain(field, count, cell);
        self.forward();
        let walked_mines: f64 = self.walked.iter().map(|&sweep| count.expected_mines(sweep)).sum();
        // The other regions hold their mean, which is a whole number only if their mines are fixed.
        let mines = ((sea_mines + walked_mines) * 1024.0).round() / 1024.0;
        self.weigh_end(count.sea - in_sea, mines);
        self.backward(field.state(cell).unknown.count_ones() as usize);
        24 * self.before.len() + 40 * self.links.len()
    }

    /// Each count of mines that the cell can have around it, with its chance if the cell is safe.
    pub(in crate::solver) fn likelihoods(&self) -> impl Iterator<Item = (usize, f32)> {
        let total: f64 = self.weights.iter().sum();
        let possible = self.weights.iter().enumerate().filter(|&(_, &weight)| weight > 0.0);
        possible.map(move |(mines, weight)| (mines, (weight / total) as f32))
    }

    /// The cells of all the parts.
    pub(in crate::solver) fn cells(&self) -> impl Iterator<Item = Place> {
        self.parts.iter().flat_map(|part| part.cells.iter().copied())
    }

    /// Joins the regions' graphs end to end, with the neighbours in the sea last. Returns how many
    /// cells that takes out of the sea.
    fn chain(&mut self, field: &Field, count: &Count, cell: Place) -> u32 {
        self.stages.clear();
        self.links.clear();
        self.nodes.clear();
        self.nodes.push(Node { fewest: 0, span: 1, offset: 0 });
        let around = field.around(cell);
        let mut toward_sea = field.state(cell).unknown;
        let mut is_in_sea = true;
        for nth in 0..self.walked.len() {
            let sweep = &count.sweeps[self.walked[nth]];
            let first = self.append(&sweep.graph.nodes[1..]);
            for (layer, group) in sweep.region.groups.iter().enumerate() {
                let links = self.link(first, sweep.graph.edges_into(layer).iter().copied());
                let mut stage = SplitGroup { near: ArrayVec::new(), far: ArrayVec::new(), links };
                for &place in &group.cells {
                    if let Some(direction) = around.iter().position(|&near| near == place) {
                        toward_sea &= !(1 << direction);
                        stage.near.push(place);
                    } else if place == cell {
                        is_in_sea = false;
                    } else {
                        stage.far.push(place);
                    }
                }
                self.stages.push(stage);
            }
        }
        let cells = toward_sea.count_ones();
        let first = self.append(&[Node { fewest: 0, span: cells + 1, offset: 0 }]);
        let links = self.link(first, (0..=cells as u8).map(|mines| Edge { from: 0, to: 1, mines }));
        let near = field.toward(cell, toward_sea).collect();
        self.stages.push(SplitGroup { near, far: ArrayVec::new(), links });
        cells + u32::from(is_in_sea)
    }

    /// Adds nodes that go on from the last one, and returns that one's index.
    fn append(&mut self, nodes: &[Node]) -> usize {
        let first = self.nodes.len() - 1;
        let start = self.nodes[first];
        let mut last = start;
        self.nodes.extend(nodes.iter().map(|node| {
            last = Node {
                fewest: start.fewest + node.fewest,
                span: start.span + node.span - 1,
                offset: last.offset + last.span,
            };
            last
        }));
        first
    }

    /// Adds the edges of a graph that begins at the node `first`, and returns where they are.
    fn link(&mut self, first: usize, edges: impl Iterator<Item = Edge>) -> Range<usize> {
        let start = self.links.len();
        let nodes = &self.nodes[first..];
        self.links.extend(edges.map(|edge| {
            let from = nodes[edge.from as usize];
            let to = nodes[edge.to as usize];
            GroupEdge {
                from: from.offset as usize,
                to: (to.offset + from.fewest + u32::from(edge.mines) - to.fewest) as usize,
                span: from.span as usize,
                mines: edge.mines.into(),
            }
        }));
        start..self.links.len()
    }

    fn forward(&mut self) {
        let end = self.nodes[self.nodes.len() - 1];
        for counts in [&mut self.before, &mut self.after] {
            counts.clear();
            counts.resize((end.offset + end.span) as usize, [0.0; 9]);
        }
        self.before[0][0] = 1.0;
        for stage in &self.stages {
            for link in &self.links[stage.links.clone()] {
                let (earlier, later) = self.before.split_at_mut(link.to);
                for (own, ways) in stage.splits(link.mines) {
                    for (sums, terms) in later.iter_mut().zip(&earlier[link.from..][..link.span]) {
                        add(sums, terms, own, ways);
                    }
                }
            }
        }
    }

    /// Weighs each count at the end by the ways to put the rest of `mines` in `sea` cells.
    fn weigh_end(&mut self, sea: u32, mines: f64) {
        let end = self.nodes[self.nodes.len() - 1];
        let cells = f64::from(sea);
        let mut ways = 1.0;
        self.weights = [0.0; 9];
        self.sea_cells = sea;
        self.sea_mined = [0.0; 9];
        for extra in 0..end.span {
            let left = mines - f64::from(end.fewest + extra);
            if (0.0..=cells).contains(&left) {
                let at = (end.offset + extra) as usize;
                self.after[at][0] = ways;
                add(&mut self.weights, &self.before[at], 0, ways);
                add(&mut self.sea_mined, &self.before[at], 0, ways * left / cells.max(1.0));
                ways *= left / (cells - left + 1.0);
            }
        }
    }

    fn backward(&mut self, neighbours: usize) {
        self.parts.clear();
        let mut near_later = 0;
        for stage in self.stages.iter().rev() {
            let near_earlier = neighbours - near_later - stage.near.len();
            let mut near = [0.0; 9];
            let mut far = [0.0; 9];
            for link in &self.links[stage.links.clone()] {
                let (earlier, later) = self.after.split_at_mut(link.to);
                let befores = &self.before[link.from..][..link.span];
                for (own, ways) in stage.splits(link.mines) {
                    for (sums, terms) in earlier[link.from..][..link.span].iter_mut().zip(&*later) {
                        add(sums, terms, own, ways);
                    }
                }
                if link.mines == 0 {
                    continue;
                }
                let through = if near_earlier < near_later {
                    convolve(befores, near_earlier, later)
                } else {
                    convolve(later, near_later, befores)
                };
                for (own, ways) in stage.splits(link.mines) {
                    add(&mut near, &through, own, ways * own as f64);
                    add(&mut far, &through, own, ways * (link.mines - own) as f64);
                }
            }
            near_later += stage.near.len();
            for (cells, mined) in [(&stage.near, near), (&stage.far, far)] {
                if !cells.is_empty() {
                    let share = 1.0 / cells.len() as f64;
                    self.parts.push(CellOdds {
                        cells: cells.clone(),
                        mined: mined.map(|weight| weight * share),
                    });
                }
            }
        }
    }
}

/// Joins the two sides of an edge, count by count. `narrow` has no number above `most`.
fn convolve(narrow: &[ByNumber], most: usize, wide: &[ByNumber]) -> ByNumber {
    let mut both = [0.0; 9];
    for number in 0..=most {
        let mut sums = [0.0; 9];
        for (narrow, wide) in narrow.iter().zip(wide) {
            add(&mut sums, wide, 0, narrow[number]);
        }
        add(&mut both, &sums, number, 1.0);
    }
    both
}

/// Adds the terms times `factor` to the sums for numbers that are higher by `shift`.
#[inline]
fn add(sums: &mut ByNumber, terms: &ByNumber, shift: usize, factor: f64) {
    // Most shifts are zero, and a loop of known length is several times as fast.
    if shift == 0 {
        *sums = std::array::from_fn(|number| sums[number] + factor * terms[number]);
    } else {
        for (sum, term) in sums[shift..].iter_mut().zip(terms) {
            *sum += factor * term;
        }
    }
}
