//! Draws one layout from all that fit a field, each equally likely.
//!
//! It first shares the mines out among the regions and the sea, in proportion to the layouts that
//! each share allows. Then it walks back through each region's sweep.

use super::graph::SweepError;
use super::join::{CountScale, convolve, sea_ways};
use super::{BigFloat, Count, MOST_BYTES, Region, STEPS, Sweep};
use crate::engine::SeededRng;
use crate::solver::SolveError;
use crate::solver::budget::{Budget, CancelToken};
use crate::solver::field::{Field, Known, Place};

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
    /// For the layouts in which each pinned cell is as given. It first deduces what follows from
    /// the pins, which is quick. But that reshapes the regions, and in a new order a sweep can be
    /// over a budget that the field's own count kept.
    pub(in crate::solver) fn by_deducing(
        mut field: Field,
        pins: &[(Place, Known)],
        token: &CancelToken,
    ) -> Result<Self, NoLayout> {
        pin(&mut field, pins)?;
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
        Self::of_sweeps(field, sweeps, &mut budget)
    }

    /// For the same layouts, from the sweeps of the field's own count. So it is within the budget
    /// whenever that count is exact.
    pub(in crate::solver) fn by_recounting(
        mut field: Field,
        pins: &[(Place, Known)],
        token: &CancelToken,
    ) -> Result<Self, NoLayout> {
        field.deduce().map_err(|_| NoLayout::NoneFits)?;
        let mut sweeps = match Count::of(&mut field, token) {
            Ok(count) if count.layouts.is_some() => count.sweeps,
            Ok(_) | Err(SolveError::Cancelled) => return Err(NoLayout::OverBudget),
            Err(_) => return Err(NoLayout::NoneFits),
        };
        pin(&mut field, pins)?;
        // The count has shown that this much work fits. Only a cancel can stop it.
        let mut budget = Budget::new(token, u64::MAX);
        for sweep in &mut sweeps {
            sweep.pin(pins, &mut budget).ok_or(NoLayout::OverBudget)?;
        }
        Self::of_sweeps(field, sweeps, &mut budget)
    }

    fn of_sweeps(field: Field, sweeps: Vec<Sweep>, budget: &mut Budget) -> Result<Self, NoLayout> {
        let tree = Tree::of(&sweeps, budget).ok_or(NoLayout::OverBudget)?;
        let swept_cells: usize = sweeps.iter().map(|sweep| sweep.region.cells().count()).sum();
        let fewest: i64 = sweeps.iter().map(Sweep::fewest_unpinned).sum();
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

/// Notes the pins in the field, unless one goes against what is proved.
fn pin(field: &mut Field, pins: &[(Place, Known)]) -> Result<(), NoLayout> {
    for &(place, wanted) in pins {
        match field.known(place) {
            Known::Unknown => field.prove(place, wanted),
            known if (known == Known::Mine) == (wanted == Known::Mine) => {}
            _ => return Err(NoLayout::NoneFits),
        }
    }
    Ok(())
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
