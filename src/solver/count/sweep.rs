//! Counts a region's layouts by the mines that they use, and from that its cells' odds.

use std::ops::Range;

use smallvec::smallvec;

use super::big_float::BigFloat;
use super::graph::{Edge, Graph, SweepError};
use super::region::Region;
use super::{Scratch, chance, order};
use crate::engine::SeededRng;
use crate::solver::budget::Budget;
use crate::solver::field::{Field, Known, Place};

/// Counts are whole numbers in floats, so one that is not zero cannot be rounded to it. A region
/// with more layouts than this is left to the estimate.
const MOST_LAYOUTS: f64 = 1e280;
/// The least weight that a possible mine count gets: too small to matter, and still not zero.
const LEAST_WEIGHT: f64 = 1e-300;
/// A sweep keeps about this many counts in a row. Before that it keeps just one layer of each such
/// stretch, and counts the others again on its way back.
const STRETCH: usize = 1 << 19;

/// `CHOOSE[n][k]`: the ways to put `k` mines in `n` cells.
pub(super) const CHOOSE: [[f64; 9]; 9] = {
    let mut table = [[0.0; 9]; 9];
    let mut entry = 0;
    while entry < 81 {
        let n = entry / 9;
        let k = entry % 9;
        if k == 0 {
            table[n][k] = 1.0;
        } else if n > 0 {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
        }
        entry += 1;
    }
    table
};

#[derive(Debug)]
pub(in crate::solver) struct Sweep {
    pub(in crate::solver) region: Region,
    pub(super) graph: Graph,
    /// What one pass over the graph takes.
    pub(in crate::solver) steps: usize,
    /// The layers of each stretch but the last, and the counts that lead into it.
    earlier: Vec<(Range<usize>, Vec<f64>)>,
    /// The counts that lead into the last stretch, and then those of each of its layers.
    last: Vec<f64>,
    /// The layer of a mine that [`Sweep::pin`] took out of its group. The edges still count it.
    pinned_mine: Option<usize>,
    /// The fewest mines that the region can hold.
    pub(in crate::solver) fewest: u32,
    /// Its layouts with that many mines, with one more, and so on.
    pub(in crate::solver) layouts: Vec<BigFloat>,
}

impl Sweep {
    /// On failure it returns the region, so that the caller can estimate it.
    pub(super) fn new(
        mut region: Region,
        field: &Field,
        budget: &mut Budget,
        most_bytes: usize,
    ) -> Result<Self, (SweepError, Region)> {
        order::arrange(&mut region, field);
        // Half, because a list that grows holds its old and its new memory for a moment.
        let graph = match Graph::build(&region, field, budget, most_bytes / 2) {
            Ok(graph) => graph,
            Err(failure) => return Err((failure, region)),
        };
        let fewest = graph.nodes.last().map_or(0, |end| end.fewest);
        let mut sweep = Self {
            steps: graph.layers.iter().map(|layer| 2 * layer.counts + 20).sum(),
            region,
            graph,
            earlier: Vec::new(),
            last: Vec::new(),
            pinned_mine: None,
            fewest,
            layouts: Vec::new(),
        };
        match sweep.count(budget, most_bytes) {
            Some(()) => Ok(sweep),
            None => Err((SweepError::OverBudget, sweep.region)),
        }
    }

    pub(super) fn bytes(&self) -> usize {
        let counts =
            self.last.len() + self.earlier.iter().map(|(_, counts)| counts.len()).sum::<usize>();
        size_of::<Self>()
            + size_of_val(&self.region.groups[..])
            + self.graph.bytes()
            + counts * size_of::<f64>()
    }

    /// Keeps only the layouts in which each of these cells is as given, and at most one is a mine.
    /// The graph stays the same, so this costs no more than the first count did. Afterwards the
    /// sweep is only good for drawing.
    pub(super) fn pin(&mut self, pins: &[(Place, Known)], budget: &mut Budget) -> Option<()> {
        let mut has_changed = false;
        for (layer, group) in self.region.groups.iter_mut().enumerate() {
            for &(place, known) in pins {
                let Some(index) = group.cells.iter().position(|&cell| cell == place) else {
                    continue;
                };
                group.cells.remove(index);
                has_changed = true;
                if known == Known::Mine {
                    self.pinned_mine = Some(layer);
                }
            }
        }
        if has_changed {
            self.earlier.clear();
            self.last = Vec::new();
            self.count(budget, usize::MAX)?;
        }
        Some(())
    }

    /// The fewest mines that its groups can hold. With a pinned mine it may be -1, with no layout.
    pub(super) fn fewest_unpinned(&self) -> i64 {
        i64::from(self.fewest) - i64::from(self.pinned_mine.is_some())
    }

    /// The ways to fill a layer's group, by the mines of an edge.
    fn ways(&self, layer: usize) -> [f64; 9] {
        let mut ways = CHOOSE[self.region.groups[layer].cells.len()];
        if self.pinned_mine == Some(layer) {
            // The group has at most seven cells left, so it is a zero that comes round to the front.
            ways.rotate_right(1);
        }
        ways
    }

    fn count(&mut self, budget: &mut Budget, most_bytes: usize) -> Option<()> {
        // Three passes: forward, forward again from the kept layers, and backward.
        budget.spend(3 * self.steps)?;
        let layers = &self.graph.layers;
        let mut start = 0;
        let mut counts = 0;
        let mut input: Scratch<f64> = smallvec![1.0];
        for end in 1..=layers.len() {
            counts += layers[end - 1].counts;
            if counts > STRETCH && end < layers.len() {
                let stretch = self.forward(start..end, &input);
                self.earlier.push((start..end, input.to_vec()));
                input = Scratch::from_slice(&stretch[stretch.len() - layers[end - 1].counts..]);
                start = end;
                counts = 0;
                budget.token.check().ok()?;
            }
            if layers[end - 1].counts > STRETCH
                || (counts == 0 && self.bytes() + size_of_val(&input[..]) > most_bytes)
            {
                return None;
            }
        }
        self.last = self.forward(start..layers.len(), &input);
        let totals = &self.last[self.last.len() - layers.last()?.counts..];
        if !totals.iter().all(|&total| total < MOST_LAYOUTS) {
            return None;
        }
        self.layouts = totals.iter().map(|&total| BigFloat::new(total)).collect();
        Some(())
    }

    /// `input`, and after it the counts of each of these layers.
    fn forward(&self, layers: Range<usize>, input: &[f64]) -> Vec<f64> {
        let length: usize =
            self.graph.layers[layers.clone()].iter().map(|layer| layer.counts).sum();
        let mut counts = vec![0.0; input.len() + length];
        counts[..input.len()].copy_from_slice(input);
        let (mut before, mut rest) = counts.split_at_mut(input.len());
        for layer in layers {
            let (current, later) = rest.split_at_mut(self.graph.layers[layer].counts);
            let ways = self.ways(layer);
            for edge in self.graph.edges_into(layer) {
                let (from, to) = self.ends(edge);
                let ways = ways[usize::from(edge.mines)];
                for (count, earlier) in current[to].iter_mut().zip(&before[from]) {
                    *count += ways * earlier;
                }
            }
            before = current;
            rest = later;
        }
        counts
    }

    /// Each group's chance of a mine in any one of its cells. `outside` has, for each entry of
    /// `layouts`, the ways to fill the rest of the board.
    pub(in crate::solver) fn chances(&self, outside: &[BigFloat]) -> Vec<f64> {
        let possible = || {
            outside
                .iter()
                .zip(&self.layouts)
                .map(|(&ways, own)| if own.is_zero() { BigFloat::ZERO } else { ways })
        };
        let largest =
            possible().fold(BigFloat::ZERO, |most, ways| if ways > most { ways } else { most });
        let weight = |ways: BigFloat| {
            if ways.is_zero() { 0.0 } else { ways.divided_by(largest).max(LEAST_WEIGHT) }
        };
        let mut ahead: Scratch<f64> = possible().map(weight).collect();

        let mut chances = vec![0.0; self.graph.layers.len()];
        let start = self.earlier.last().map_or(0, |(layers, _)| layers.end);
        self.backward(start..chances.len(), &self.last, &mut ahead, &mut chances);
        for (layers, input) in self.earlier.iter().rev() {
            self.backward(
                layers.clone(),
                &self.forward(layers.clone(), input),
                &mut ahead,
                &mut chances,
            );
        }
        chances
    }

    /// `ahead` has the weight of all ways to finish from each count of the current layer.
    fn backward(
        &self,
        layers: Range<usize>,
        mut counts: &[f64],
        ahead: &mut Scratch<f64>,
        chances: &mut [f64],
    ) {
        let mut weights: Scratch<f64> = smallvec![0.0; counts.len()];
        let (mut earlier, mut later) = weights.split_at_mut(counts.len() - ahead.len());
        later.copy_from_slice(ahead);
        for layer in layers.rev() {
            counts = &counts[..earlier.len()];
            let before = self.counts_before(layer, counts);
            let (rest, behind) = earlier.split_at_mut(counts.len() - before.len());

            let cells = self.region.groups[layer].cells.len();
            let mut mined = 0.0;
            let mut free = 0.0;
            for edge in self.graph.edges_into(layer) {
                let (from, to) = self.ends(edge);
                let mines = usize::from(edge.mines);
                let ways = CHOOSE[cells][mines];
                let ahead = &later[to];
                for (weight, ahead) in behind[from.clone()].iter_mut().zip(ahead) {
                    *weight += ways * ahead;
                }
                let through = ways * dot(&before[from], ahead);
                mined += through * mines as f64;
                free += through * (cells - mines) as f64;
            }
            chances[layer] = chance(mined / (mined + free), mined > 0.0, free > 0.0);
            (earlier, later) = (rest, behind);
        }
        *ahead = Scratch::from_slice(later);
    }

    /// Whether some number of mines between its fewest and its most has no layout.
    pub(in crate::solver) fn has_gap(&self) -> bool {
        self.layouts.iter().any(|layouts| layouts.is_zero())
    }

    /// Draws one of the layouts with `extra` mines beyond the fewest, and marks its places.
    pub(super) fn draw(&self, extra: usize, rng: &mut SeededRng, mined: &mut [bool]) {
        let start = self.earlier.last().map_or(0, |(layers, _)| layers.end);
        let last_layers = start..self.graph.layers.len();
        let mut at = self.walk_back(last_layers, &self.last, extra, rng, mined);
        for (layers, input) in self.earlier.iter().rev() {
            let counts = self.forward(layers.clone(), input);
            at = self.walk_back(layers.clone(), &counts, at, rng, mined);
        }
    }

    /// From the count `at` in the last of these layers, takes each edge back in proportion to the
    /// layouts that it brought. Returns the count that it reaches before the first.
    fn walk_back(
        &self,
        layers: Range<usize>,
        mut counts: &[f64],
        mut at: usize,
        rng: &mut SeededRng,
        mined: &mut [bool],
    ) -> usize {
        for layer in layers.rev() {
            counts = &counts[..counts.len() - self.graph.layers[layer].counts];
            let before = self.counts_before(layer, counts);
            let mut cells = self.region.groups[layer].cells.clone();
            let ways = self.ways(layer);
            let mut ways_back = Vec::new();
            let mut weights = Vec::new();
            for edge in self.graph.edges_into(layer) {
                let (from, to) = self.ends(edge);
                if to.contains(&at) {
                    let source = from.start + at - to.start;
                    let mines = usize::from(edge.mines);
                    ways_back.push((source, mines));
                    weights.push(ways[mines] * before[source]);
                }
            }
            let (source, mines) = ways_back[rng.weighted(&weights)];
            let pinned = usize::from(self.pinned_mine == Some(layer));
            for &place in rng.choose(&mut cells, mines - pinned) {
                mined[place as usize] = true;
            }
            at = source;
        }
        at
    }

    /// The counts that lead into a layer, from a list that ends with them.
    fn counts_before<'a>(&self, layer: usize, counts: &'a [f64]) -> &'a [f64] {
        let length = layer.checked_sub(1).map_or(1, |before| self.graph.layers[before].counts);
        &counts[counts.len() - length..]
    }

    /// The counts that an edge comes from, and those that it adds them to.
    fn ends(&self, edge: &Edge) -> (Range<usize>, Range<usize>) {
        let from = self.graph.nodes[edge.from as usize];
        let to = self.graph.nodes[edge.to as usize];
        let target = to.offset + from.fewest + u32::from(edge.mines) - to.fewest;
        let span = |start: u32| start as usize..(start + from.span) as usize;
        (span(from.offset), span(target))
    }
}

/// Four sums side by side, so that no addition waits for the one before.
fn dot(one: &[f64], other: &[f64]) -> f64 {
    let (ones, one_rest) = one.as_chunks::<4>();
    let (others, other_rest) = other.as_chunks::<4>();
    let mut sums = [0.0; 4];
    for (one, other) in ones.iter().zip(others) {
        for lane in 0..4 {
            sums[lane] += one[lane] * other[lane];
        }
    }
    one_rest.iter().zip(other_rest).fold(sums.iter().sum(), |sum, (one, other)| sum + one * other)
}
