//! The odds that would follow each number that a cell could show.
//!
//! Counting again for each number would be slow. This walks the graphs that the count has built
//! already, once forward and once back, and keeps the counts apart by how many of the cell's
//! neighbours are mines.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::graph::{Edge, Node};
use super::sweep::CHOOSE;
use super::{Count, Sweep};
use crate::solver::field::Place;

/// With fewer mines or safe cells than this in the sea, the mine total ties all regions together.
const SMALL_SEA: f64 = 8.0;
/// The most work for which they are then all walked.
const TIED_STEPS: usize = 5000;

/// Something for each count of mines among a cell's unknown neighbours.
pub(in crate::solver) type ByNumber = [f64; 9];

/// Cells that have the same odds, whatever number shows.
pub(in crate::solver) struct Part {
    pub(in crate::solver) cells: ArrayVec<Place, 8>,
    /// The weight of the layouts with a mine in any one of them.
    pub(in crate::solver) mined: ByNumber,
    pub(in crate::solver) is_from_sea: bool,
}

/// Its lists are used again for each cell.
#[derive(Default)]
pub(in crate::solver) struct Forecast {
    /// The weight of the layouts in which the cell is safe and shows that number.
    pub(in crate::solver) weights: ByNumber,
    /// The cells of the regions that were walked, and the neighbours in the sea. Other regions are
    /// taken to keep their odds.
    pub(in crate::solver) parts: Vec<Part>,
    /// The size of the rest of the sea.
    pub(in crate::solver) sea_cells: u32,
    /// The weight of the layouts with a mine in any one of its cells.
    pub(in crate::solver) sea_mined: ByNumber,
    /// The places in the count of the regions that were walked.
    pub(in crate::solver) walked: Vec<usize>,
    stages: Vec<Stage>,
    /// Where each node's counts are in `before` and `after`: `width` for each number of mines.
    nodes: Vec<Node>,
    width: usize,
    before: Vec<f64>,
    after: Vec<f64>,
    edges: Vec<Edge>,
}

/// One group, split by the cell.
struct Stage {
    near: ArrayVec<Place, 8>,
    far: ArrayVec<Place, 8>,
    edges: Range<usize>,
}

impl Stage {
    /// The ways to lay an edge's mines, for each count of them that is near.
    fn splits(&self, edge: &Edge) -> impl Iterator<Item = (usize, f64)> + use<> {
        let mines = usize::from(edge.mines);
        let near = self.near.len();
        let far = self.far.len();
        (mines.saturating_sub(far)..=mines.min(near))
            .map(move |own| (own, CHOOSE[near][own] * CHOOSE[far][mines - own]))
    }
}

impl Forecast {
    /// Supposes that `cell` is safe. Returns the steps that this took.
    pub(in crate::solver) fn make(
        &mut self,
        count: &Count,
        cell: Place,
        neighbours: &[Place],
        mines_left: f64,
    ) -> usize {
        let sea_mines = count.sea_chance * f64::from(count.sea);
        let is_tied = sea_mines.min(f64::from(count.sea) - sea_mines) < SMALL_SEA
            && count.sweeps.iter().map(|sweep| sweep.steps).sum::<usize>() < TIED_STEPS;
        let is_touched = |sweep: &Sweep| {
            sweep.region.cells().any(|place| place == cell || neighbours.contains(&place))
        };
        self.walked.clear();
        self.walked.extend(
            (0..count.sweeps.len()).filter(|&sweep| is_tied || is_touched(&count.sweeps[sweep])),
        );

        let in_sea = self.chain(count, cell, neighbours);
        self.forward();
        let elsewhere = mines_left
            - sea_mines
            - self.walked.iter().map(|&sweep| count.expected_mines(sweep)).sum::<f64>();
        // The other regions hold their mean, which is a whole number only if their mines are fixed.
        let mines = ((mines_left - elsewhere) * 1024.0).round() / 1024.0;
        self.weigh_end(count.sea - in_sea, mines);
        self.backward();
        4 * self.before.len() + 40 * self.edges.len()
    }

    /// Joins the regions' graphs end to end, with the neighbours in the sea last. Returns how many
    /// cells that takes out of the sea.
    fn chain(&mut self, count: &Count, cell: Place, neighbours: &[Place]) -> u32 {
        self.stages.clear();
        self.edges.clear();
        self.nodes.clear();
        self.nodes.push(Node { fewest: 0, span: 1, offset: 0 });
        self.width = neighbours.len() + 1;
        let mut in_sea: ArrayVec<Place, 8> = neighbours.iter().copied().collect();
        let mut is_in_sea = true;
        for nth in 0..self.walked.len() {
            let sweep = &count.sweeps[self.walked[nth]];
            let first = self.append(&sweep.graph.nodes[1..]);
            for (layer, group) in sweep.region.groups.iter().enumerate() {
                let others = group.cells.iter().copied().filter(|&place| place != cell);
                let (near, far): (ArrayVec<Place, 8>, _) =
                    others.partition(|place| neighbours.contains(place));
                in_sea.retain(|place| !near.contains(place));
                is_in_sea &= near.len() + far.len() == group.cells.len();
                let start = self.edges.len();
                let moved =
                    |edge: &Edge| Edge { from: first + edge.from, to: first + edge.to, ..*edge };
                self.edges.extend(sweep.graph.edges_into(layer).iter().map(moved));
                self.stages.push(Stage { near, far, edges: start..self.edges.len() });
            }
        }
        let cells = in_sea.len() as u32;
        let start = self.edges.len();
        let from = self.append(&[Node { fewest: 0, span: cells + 1, offset: 0 }]);
        self.edges.extend((0..=cells as u8).map(|mines| Edge { from, to: from + 1, mines }));
        self.stages.push(Stage {
            near: in_sea,
            far: ArrayVec::new(),
            edges: start..self.edges.len(),
        });
        cells + u32::from(is_in_sea)
    }

    /// Adds nodes that go on from the last one, and returns that one's index.
    fn append(&mut self, nodes: &[Node]) -> u32 {
        let first = self.nodes.len() - 1;
        let start = self.nodes[first];
        let mut last = self.nodes[first];
        for node in nodes {
            let offset = last.offset + last.span * self.width as u32;
            last = Node {
                fewest: start.fewest + node.fewest,
                span: start.span + node.span - 1,
                offset,
            };
            self.nodes.push(last);
        }
        first as u32
    }

    /// Where an edge's counts begin at its two ends, and how many there are.
    fn ends(&self, edge: &Edge) -> (usize, usize, usize) {
        let from = self.nodes[edge.from as usize];
        let to = self.nodes[edge.to as usize];
        let more = (from.fewest + u32::from(edge.mines) - to.fewest) as usize;
        (
            from.offset as usize,
            to.offset as usize + more * self.width,
            from.span as usize * self.width,
        )
    }

    fn forward(&mut self) {
        let end = self.nodes[self.nodes.len() - 1];
        for counts in [&mut self.before, &mut self.after] {
            counts.clear();
            counts.resize(end.offset as usize + end.span as usize * self.width, 0.0);
        }
        self.before[0] = 1.0;
        for stage in &self.stages {
            for edge in &self.edges[stage.edges.clone()] {
                let (from, to, length) = self.ends(edge);
                let (earlier, later) = self.before.split_at_mut(to);
                for (own, ways) in stage.splits(edge) {
                    add(&mut later[own..length], &earlier[from..], ways);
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
                let start = end.offset as usize + extra as usize * self.width;
                self.after[start] = ways;
                add(&mut self.weights[..self.width], &self.before[start..], ways);
                add(
                    &mut self.sea_mined[..self.width],
                    &self.before[start..],
                    ways * left / cells.max(1.0),
                );
                ways *= left / (cells - left + 1.0);
            }
        }
    }

    /// `after` has the weight of the ways to finish, by how many more neighbours they mine.
    fn backward(&mut self) {
        self.parts.clear();
        let mut later_width = 1;
        for (from_end, stage) in self.stages.iter().rev().enumerate() {
            let earlier_width = self.width + 1 - later_width - stage.near.len();
            let mut near = [0.0; 9];
            let mut far = [0.0; 9];
            for edge in &self.edges[stage.edges.clone()] {
                let (from, to, length) = self.ends(edge);
                let mut through = [0.0; 9];
                for count in (0..length).step_by(self.width) {
                    let later = &self.after[to + count..][..later_width];
                    for (number, &ways) in
                        self.before[from + count..][..earlier_width].iter().enumerate()
                    {
                        add(&mut through[number..], later, ways);
                    }
                }
                let (earlier, later) = self.after.split_at_mut(to);
                for (own, ways) in stage.splits(edge) {
                    add(&mut earlier[from + own..from + length], later, ways);
                    add(&mut near[own..self.width], &through, ways * own as f64);
                    add(
                        &mut far[own..self.width],
                        &through,
                        ways * (usize::from(edge.mines) - own) as f64,
                    );
                }
            }
            later_width += stage.near.len();
            for (cells, mined) in [(&stage.near, near), (&stage.far, far)] {
                if !cells.is_empty() {
                    let share = 1.0 / cells.len() as f64;
                    self.parts.push(Part {
                        cells: cells.clone(),
                        mined: mined.map(|weight| weight * share),
                        is_from_sea: from_end == 0,
                    });
                }
            }
        }
    }
}

fn add(sums: &mut [f64], terms: &[f64], factor: f64) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += factor * term;
    }
}
