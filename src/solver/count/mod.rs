//! Counts the layouts that fit a field, which gives each unknown cell's chance of a mine.
//!
//! The numbers fall into [`region`]s. Each is put in [`order`], turned into a [`graph`] and counted
//! by a [`sweep`]. The regions and the sea are then [`join`]ed by the mine total. What is too hard
//! for the budget gets an [`estimate`]. A [`running`] count follows a game from move to move,
//! and a [`sampler`] draws one of the layouts.

mod big_float;
mod estimate;
mod forecast;
mod graph;
mod join;
mod order;
mod region;
mod running;
mod sampler;
mod sweep;

use std::ops::RangeInclusive;

use super::SolveError;
use super::budget::{Budget, CancelToken};
use super::field::{Field, Known, Place};
pub(super) use big_float::BigFloat;
pub(super) use forecast::Forecast;
use graph::SweepError;
pub(super) use region::Region;
pub(super) use running::RunningCount;
pub(crate) use sampler::NoLayout;
pub(super) use sampler::{Sampler, pick};
pub(super) use sweep::Sweep;

/// About half a second's work.
pub(super) const STEPS: u64 = 1_000_000_000;
/// What the sweeps and the join may hold. With a field of the largest board, its odds and the
/// lists that a sweep is made from, the solver stays under 128 MB.
const MOST_BYTES: usize = 40 << 20;
/// More numbers than this are not even split into regions.
const MOST_NUMBERS: usize = 40_000;

/// A working list. Most regions are so small that getting memory would take longer than counting.
type Scratch<T> = smallvec::SmallVec<[T; 32]>;

/// A chance of a mine. It is 0 or 1 only when the other outcome is impossible.
fn chance(share: f64, can_be_mined: bool, can_be_free: bool) -> f64 {
    match (can_be_mined, can_be_free) {
        (false, _) => 0.0,
        (_, false) => 1.0,
        _ => share.clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON),
    }
}

/// What a chance proves.
pub(super) fn proof(chance: f64) -> Option<Known> {
    if chance <= 0.0 {
        Some(Known::Safe)
    } else if chance >= 1.0 {
        Some(Known::Mine)
    } else {
        None
    }
}

/// The parts of a field that can hold more mines or fewer.
pub(super) struct Flexible<'a> {
    pub(super) sweeps: Vec<&'a Sweep>,
    /// How many unknown cells touch no number.
    pub(super) sea: i64,
    /// The mines that are left once each region has its fewest.
    pub(super) spare: i64,
}

#[derive(Debug)]
pub(super) struct Count {
    pub(super) sweeps: Vec<Sweep>,
    /// For each sweep, the chance in each of its groups.
    chances: Vec<Vec<f64>>,
    /// Estimates for the cells of the regions that were too hard to sweep.
    estimates: Vec<(Place, f32)>,
    /// How many unknown cells touch no number.
    pub(super) sea: u32,
    pub(super) sea_chance: f64,
    /// How many layouts fit, or `None` when the chances are estimates.
    pub(super) layouts: Option<BigFloat>,
}

impl Count {
    /// Counts a field whose single numbers have been deduced from.
    pub(super) fn of(field: &mut Field, token: &CancelToken) -> Result<Self, SolveError> {
        Self::within(field, &mut Budget::new(token, STEPS))
    }

    pub(super) fn within(field: &mut Field, budget: &mut Budget) -> Result<Self, SolveError> {
        let numbers = field.frontier_numbers();
        if numbers.len() > MOST_NUMBERS {
            return estimate::estimate(field, Vec::new(), &numbers, budget.token);
        }
        let mut regions = Region::split(field, &numbers);
        let mut sweeps = Vec::with_capacity(regions.len());
        // The small ones first, so that a hard one cannot use up their budget.
        regions.sort_by_key(|region| region.groups.len());
        let mut bytes_left = MOST_BYTES;
        let mut unswept = Vec::new();
        for region in regions {
            match Sweep::new(region, field, budget, bytes_left) {
                Ok(sweep) => {
                    bytes_left = bytes_left.saturating_sub(sweep.bytes());
                    sweeps.push(sweep);
                }
                Err((SweepError::Unmet(number), _)) => return Err(field.unmet(number)),
                Err((SweepError::OverBudget, region)) => unswept.extend(region.numbers),
            }
        }
        budget.token.check()?;

        if !unswept.is_empty() || !field.knows_total {
            return estimate::estimate(field, sweeps, &unswept, budget.token);
        }
        let to_join: Vec<&Sweep> = sweeps.iter().collect();
        let (bytes, steps) = join::cost(&to_join);
        if bytes > bytes_left {
            return estimate::estimate(field, sweeps, &[], budget.token);
        }
        if budget.spend(steps).is_none() {
            return estimate::estimate(field, sweeps, &[], budget.token);
        }
        let swept_cells: usize = sweeps.iter().map(|sweep| sweep.region.cells().count()).sum();
        let sea = field.unknown_cells - swept_cells as u32;
        let fewest: i64 = sweeps.iter().map(|sweep| i64::from(sweep.fewest)).sum();
        let joined =
            join::join(&to_join, sea, field.mines_left - fewest, join::CountScale::Absolute)
                .ok_or(SolveError::Total(field.spec().mines()))?;
        let chances = sweeps
            .iter()
            .zip(&joined.outside)
            .map(|(sweep, outside)| sweep.chances(outside))
            .collect();
        Ok(Self {
            sweeps,
            chances,
            estimates: Vec::new(),
            sea,
            sea_chance: joined.sea_chance,
            layouts: Some(joined.layouts),
        })
    }

    /// The cells that these numbers prove safe or mined by themselves, whatever the mine total.
    pub(super) fn settled_by(field: &Field, numbers: &[Place], budget: &mut Budget) -> Vec<Place> {
        let mut settled = Vec::new();
        for region in Region::split(field, numbers) {
            let Ok(sweep) = Sweep::new(region, field, budget, MOST_BYTES) else { continue };
            let chances = sweep.chances(&vec![BigFloat::ONE; sweep.layouts.len()]);
            let groups = sweep.region.groups.iter().zip(chances);
            settled.extend(
                groups
                    .filter(|&(_, chance)| proof(chance).is_some())
                    .flat_map(|(group, _)| group.cells.clone()),
            );
        }
        settled
    }

    /// Whether some placing of mines meets all these numbers, whatever the mine total. Each must
    /// touch an unknown cell. What is too hard to count is taken to fit.
    pub(super) fn can_meet(field: &Field, numbers: &[Place], budget: &mut Budget) -> bool {
        Region::split(field, numbers).into_iter().all(|region| {
            !matches!(Sweep::new(region, field, budget, MOST_BYTES), Err((SweepError::Unmet(_), _)))
        })
    }

    /// The fewest and the most mines that the whole board can hold, if every region was swept.
    pub(super) fn possible_totals(&self, field: &Field) -> Option<RangeInclusive<u32>> {
        if !self.estimates.is_empty() {
            return None;
        }
        let proved = (i64::from(field.spec().mines()) - field.mines_left) as u32;
        let fewest = proved + self.sweeps.iter().map(|sweep| sweep.fewest).sum::<u32>();
        let spread: usize = self.sweeps.iter().map(|sweep| sweep.layouts.len() - 1).sum();
        Some(fewest..=fewest + spread as u32 + self.sea)
    }

    /// Each group of cells that was swept, with the chance of a mine in any one of them.
    pub(super) fn groups(&self) -> impl Iterator<Item = (&[Place], f64)> {
        (0..self.sweeps.len()).flat_map(|sweep| self.groups_of(sweep))
    }

    /// Each unknown cell that touches a number, with its chance of a mine.
    pub(super) fn frontier(&self) -> impl Iterator<Item = (Place, f64)> {
        let swept = self
            .groups()
            .flat_map(|(cells, chance)| cells.iter().map(move |&place| (place, chance)));
        swept.chain(self.estimates.iter().map(|&(place, chance)| (place, chance.into())))
    }

    /// The groups of one region.
    pub(super) fn groups_of(&self, sweep: usize) -> impl Iterator<Item = (&[Place], f64)> {
        let groups = self.sweeps[sweep].region.groups.iter().map(|group| &group.cells[..]);
        groups.zip(self.chances[sweep].iter().copied())
    }

    fn expected_mines(&self, sweep: usize) -> f64 {
        self.groups_of(sweep).map(|(cells, chance)| cells.len() as f64 * chance).sum()
    }

    /// The chance of a mine in the safest cell that was counted.
    pub(super) fn least_chance(&self) -> f64 {
        let in_sea = if self.sea > 0 { self.sea_chance } else { 1.0 };
        self.groups().map(|(_, chance)| chance).fold(in_sea, f64::min)
    }

    /// The chance of a mine in an unknown cell.
    pub(super) fn chance_at(&self, place: Place) -> f64 {
        self.frontier()
            .find(|&(other, _)| other == place)
            .map_or(self.sea_chance, |(_, chance)| chance)
    }

    /// For an exact count of this field.
    pub(super) fn flexible(&self, field: &Field) -> Flexible<'_> {
        let fewest: i64 = self.sweeps.iter().map(|sweep| i64::from(sweep.fewest)).sum();
        Flexible {
            sweeps: self.sweeps.iter().filter(|sweep| sweep.layouts.len() > 1).collect(),
            sea: self.sea.into(),
            spare: field.mines_left - fewest,
        }
    }

    /// Notes in the field all that the count proves, and tells whether there was anything.
    pub(super) fn prove_in(&self, field: &mut Field) -> bool {
        let before = field.unknown_cells;
        if self.sea > 0
            && let Some(known) = proof(self.sea_chance)
        {
            field.prove_sea(known);
        }
        for (place, chance) in self.frontier() {
            if let Some(known) = proof(chance) {
                field.prove(place, known);
            }
        }
        field.unknown_cells < before
    }
}
