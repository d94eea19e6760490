//! Draws one layout from all that fit a field, each equally likely.
//!
//! It first shares the mines out among the regions and the sea, in proportion to the layouts that
//! each share allows. Then it walks back through each region's sweep.

use super::graph::SweepError;
use super::join::{CountScale, convolve, sea_ways};
use super::{BigFloat, MOST_BYTES, Region, STEPS, Sweep};
use crate::engine::SeededRng;
use crate::solver::budget::{Budget, CancelToken};
use crate::solver::field::{Field, Known};

/// Why no layout can be drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum NoLayout {
    NoneFits,
    OverBudget,
}

pub(in crate::solver) struct Sampler {
    field: Field,
    sweeps: Vec<Sweep>,
    tree: Tree,
    /// The mines that are left once each region has its fewest.
    spare: i64,
    /// The layouts in which the regions hold none of those, one, two, and so on.
    layouts: Vec<BigFloat>,
}

/// The layouts of some regions together, by the mines that they hold beyond their fewest. Halving
/// the regions again and again takes far less memory than adding them one by one.
struct Tree {
    layouts: Vec<BigFloat>,
    halves: Option<Box<[Tree; 2]>>,
}

impl Sampler {
    pub(in crate::solver) fn new(mut field: Field, token: &CancelToken) -> Result<Self, NoLayout> {
        field.deduce().map_err(|_| NoLayout::NoneFits)?;
        let mut budget = Budget::new(token, STEPS);
        let mut bytes_left = MOST_BYTES;
        let mut sweeps = Vec::new();
        let numbers = field.frontier_numbers();
        for region in Region::split(&field, &numbers) {
            let sweep = match Sweep::new(region, &field, &mut budget, bytes_left) {
                Ok(sweep) => sweep,
                Err((SweepError::Unmet(_), _)) => return Err(NoLayout::NoneFits),
                Err((SweepError::OverBudget, _)) => return Err(NoLayout::OverBudget),
            };
            bytes_left = bytes_left.saturating_sub(sweep.bytes());
            sweeps.push(sweep);
        }

        let tree = Tree::of(&sweeps, &mut budget).ok_or(NoLayout::OverBudget)?;
        let swept_cells: usize = sweeps.iter().map(|sweep| sweep.region.cells().count()).sum();
        let fewest: i64 = sweeps.iter().map(|sweep| i64::from(sweep.fewest)).sum();
        let sea = field.unknown_cells - swept_cells as u32;
        let spare = field.mines_left - fewest;
        let in_sea = sea_ways(sea, spare, tree.layouts.len(), CountScale::Absolute);
        let layouts = tree.layouts.iter().zip(in_sea).map(|(&ways, rest)| ways * rest).collect();
        let sampler = Self { field, sweeps, tree, spare, layouts };
        if sampler.count().is_zero() { Err(NoLayout::NoneFits) } else { Ok(sampler) }
    }

    /// How many layouts there are to draw from.
    pub(in crate::solver) fn count(&self) -> BigFloat {
        self.layouts.iter().copied().sum()
    }

    /// Returns, for each place of the field, whether it holds a mine.
    pub(in crate::solver) fn draw(&self, rng: &mut SeededRng) -> Vec<bool> {
        let field = &self.field;
        let mut mined = field.table(|place| field.known(place) == Known::Mine);
        let in_regions = pick(&self.layouts, rng);
        self.tree.draw(&self.sweeps, in_regions, rng, &mut mined);

        let mut sea: Vec<_> = field.places().filter(|&place| field.is_sea(place)).collect();
        for &place in rng.choose(&mut sea, self.spare as usize - in_regions) {
            mined[place as usize] = true;
        }
        mined
    }
}

impl Tree {
    fn of(sweeps: &[Sweep], budget: &mut Budget) -> Option<Self> {
        match sweeps {
            [] => Some(Self { layouts: vec![BigFloat::ONE], halves: None }),
            [sweep] => Some(Self { layouts: sweep.layouts.clone(), halves: None }),
            _ => {
                let (left, right) = sweeps.split_at(sweeps.len() / 2);
                let left = Self::of(left, budget)?;
                let right = Self::of(right, budget)?;
                budget.spend(10 * left.layouts.len() * right.layouts.len())?;
                let layouts = convolve(&left.layouts, &right.layouts);
                Some(Self { layouts, halves: Some(Box::new([left, right])) })
            }
        }
    }

    /// Fills the regions with `extra` mines beyond their fewest.
    fn draw(&self, sweeps: &[Sweep], extra: usize, rng: &mut SeededRng, mined: &mut [bool]) {
        let Some([left, right]) = self.halves.as_deref() else {
            if let Some(sweep) = sweeps.first() {
                sweep.draw(extra, rng, mined);
            }
            return;
        };
        let mut splits = Vec::new();
        for (in_left, &ways) in left.layouts.iter().enumerate().take(extra + 1) {
            let rest = right.layouts.get(extra - in_left).copied().unwrap_or(BigFloat::ZERO);
            splits.push(ways * rest);
        }
        let in_left = pick(&splits, rng);
        let (left_sweeps, right_sweeps) = sweeps.split_at(sweeps.len() / 2);
        left.draw(left_sweeps, in_left, rng, mined);
        right.draw(right_sweeps, extra - in_left, rng, mined);
    }
}

/// An index, drawn in proportion to the counts. Not all of them may be zero.
pub(in crate::solver) fn pick(counts: &[BigFloat], rng: &mut SeededRng) -> usize {
    let all: BigFloat = counts.iter().copied().sum();
    let shares: Vec<f64> = counts.iter().map(|count| count.divided_by(all)).collect();
    rng.weighted(&shares)
}
