//! A count that follows a game. It keeps each region's sweep, and sweeps again only the regions
//! that a move has changed.
//!
//! A region is *flexible* if its layouts differ in their number of mines, by its *spread*. Only
//! flexible regions and the sea depend on the mine total. A few of them are joined exactly. Joining
//! hundreds for each move would take quadratic time, so they are weighed by the sea's density
//! instead, but only where the total cannot prove anything. Proofs are therefore never missed.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use super::estimate::mine_count_weights;
use super::graph::SweepError;
use super::{BigFloat, Flexible, MOST_BYTES, Region, STEPS, Sweep, join, proof};
use crate::solver::SolveError;
use crate::solver::budget::{Budget, CancelToken};
use crate::solver::field::{Field, Known, Place};

/// Up to this many flexible regions are always joined exactly.
const FEW_REGIONS: usize = 12;
/// Any number of regions are joined exactly up to this many unknown cells, as on the three levels.
const FEW_CELLS: u32 = 500;
/// A region that takes more than this is left to a count of the whole board.
const REGION_STEPS: u64 = STEPS / 10;
/// A longer list of changes is replaced by the numbers that need sweeping again.
const MOST_CHANGES: usize = 1024;
/// An estimated density stays this far from 0 and 1, which would be proofs.
const LEAST_DENSITY: f64 = 1e-6;

/// A region is known by its first number.
type RegionId = Place;

pub(in crate::solver) struct RunningCount {
    regions: FxHashMap<RegionId, SweptRegion>,
    /// The numbers of each region that was too hard to sweep.
    hard_regions: FxHashMap<RegionId, Vec<Place>>,
    /// For each number that touches an unknown cell.
    region_of: FxHashMap<Place, RegionId>,
    /// The flexible regions, in the order of their spread.
    by_spread: BTreeSet<(usize, RegionId)>,
    /// All regions, in the order of their lowest chance. Positive floats sort as their bits do.
    by_chance: BTreeSet<(u64, RegionId)>,
    totals: RegionTotals,
    sea_chance: f64,
    /// The cells that were opened, closed, proved or forgotten since the last recount.
    changed: Vec<Place>,
    /// How many of those the last tidying left.
    tidy_changes: usize,
    /// No sea lies before it, unless a move was taken back.
    first_sea: Place,
}

/// What [`RunningCount::weigh`] found.
pub(in crate::solver) struct Weighed {
    /// The lowest chance of a mine in any unknown cell.
    pub(in crate::solver) lowest_chance: f64,
    pub(in crate::solver) is_exact: bool,
}

struct SweptRegion {
    sweep: Sweep,
    /// For each group, as it was last weighed.
    chances: Vec<f64>,
    /// What it adds to the count's totals.
    totals: RegionTotals,
}

/// Sums over the regions.
#[derive(Clone, Copy, Default)]
struct RegionTotals {
    bytes: i64,
    cells: i64,
    fewest_mines: i64,
    spread: i64,
    /// The spread of the regions that can hold every number of mines within theirs.
    gapless_spread: i64,
    /// Near the density that it was swept at, a region expects as many mines as `fixed_mines` and
    /// `free_cells` more cells of the sea would hold.
    fixed_mines: f64,
    free_cells: f64,
}

impl RunningCount {
    /// Joins a game in progress.
    pub(in crate::solver) fn of(field: &Field) -> Self {
        let spec = field.spec();
        Self {
            regions: FxHashMap::default(),
            hard_regions: FxHashMap::default(),
            region_of: FxHashMap::default(),
            by_spread: BTreeSet::new(),
            by_chance: BTreeSet::new(),
            totals: RegionTotals::default(),
            sea_chance: f64::from(spec.mines()) / f64::from(spec.size().area()),
            changed: field.numbers.clone(),
            tidy_changes: 0,
            first_sea: 0,
        }
    }

    pub(in crate::solver) fn note_change(&mut self, place: Place) {
        self.changed.push(place);
    }

    /// Forgets the changes in finished parts of the board, so that the next recount does not pay
    /// for all the safe moves since the last one.
    pub(in crate::solver) fn tidy(&mut self, field: &Field) {
        if self.changed.len() > MOST_CHANGES + 2 * self.tidy_changes {
            self.changed = self.remove_changed_regions(field);
            self.tidy_changes = self.changed.len();
        }
    }

    pub(in crate::solver) fn has_changes(&self) -> bool {
        !self.changed.is_empty()
    }

    /// The numbers that touched an unknown cell at the last recount, in no order.
    pub(in crate::solver) fn numbers(&self) -> impl Iterator<Item = Place> {
        self.region_of.keys().copied()
    }

    /// Sweeps the regions that have changed, and notes in the field what each proves by itself.
    pub(in crate::solver) fn recount(
        &mut self,
        field: &mut Field,
        token: &CancelToken,
    ) -> Result<(), SolveError> {
        let numbers = self.remove_changed_regions(field);
        self.tidy_changes = 0;
        for region in Region::split(field, &numbers) {
            let id = region.numbers[0];
            self.region_of.extend(region.numbers.iter().map(|&number| (number, id)));
            let bytes_left = MOST_BYTES.saturating_sub(self.totals.bytes as usize);
            match Sweep::new(region, field, &mut Budget::new(token, REGION_STEPS), bytes_left) {
                Ok(sweep) => {
                    let region = SweptRegion::new(sweep, self.density());
                    region.prove_in(field);
                    self.insert(id, region);
                }
                Err((SweepError::OverBudget, region)) => {
                    self.hard_regions.insert(id, region.numbers);
                }
                Err((SweepError::Unmet(number), _)) => return Err(field.unmet(number)),
            }
        }
        token.check()
    }

    /// Brings in the mine total, and notes in the field what it proves. No change may be
    /// waiting. Returns `None` if the position is too hard.
    pub(in crate::solver) fn weigh(
        &mut self,
        field: &mut Field,
    ) -> Result<Option<Weighed>, SolveError> {
        if !self.hard_regions.is_empty() {
            return Ok(None);
        }
        let sea = i64::from(field.unknown_cells) - self.totals.cells;
        let is_exact = self.by_spread.len() <= FEW_REGIONS
            || field.unknown_cells <= FEW_CELLS
            || self.total_may_prove(field, sea);
        if is_exact {
            let sweeps: Vec<&Sweep> =
                self.by_spread.iter().map(|(_, id)| &self.regions[id].sweep).collect();
            let (bytes, steps) = join::cost(&sweeps);
            if bytes > MOST_BYTES || steps as u64 > STEPS {
                return Ok(None);
            }
            self.join_exactly(field, sea)?;
        } else {
            let mines = field.mines_left as f64 - self.totals.fixed_mines;
            self.sea_chance = mines / (sea as f64 + self.totals.free_cells);
            self.sea_chance = self.density();
        }

        let mut lowest_chance = if sea > 0 { self.sea_chance } else { 1.0 };
        if let Some(&(bits, _)) = self.by_chance.first() {
            lowest_chance = lowest_chance.min(f64::from_bits(bits));
        }
        Ok(Some(Weighed { lowest_chance, is_exact }))
    }

    /// Call it only after a recount, and when no region was too hard to sweep.
    pub(in crate::solver) fn flexible(&self, field: &Field) -> Flexible<'_> {
        Flexible {
            sweeps: self.by_spread.iter().map(|(_, id)| &self.regions[id].sweep).collect(),
            sea: i64::from(field.unknown_cells) - self.totals.cells,
            spare: field.mines_left - self.totals.fewest_mines,
        }
    }

    /// The chance of a mine in an unknown cell, after [`RunningCount::weigh`].
    pub(in crate::solver) fn chance_at(&self, field: &Field, place: Place) -> f64 {
        let id = field.around(place).into_iter().find_map(|near| self.region_of.get(&near));
        let Some(region) = id.and_then(|id| self.regions.get(id)) else {
            return self.sea_chance;
        };
        let group = region.groups().find(|(cells, _)| cells.contains(&place));
        group.map_or(self.sea_chance, |(_, chance)| chance)
    }

    /// A cell with the lowest chance of a mine, after [`RunningCount::weigh`].
    pub(in crate::solver) fn safest(&mut self, field: &Field) -> Option<Place> {
        let places = self.first_sea..field.places().end;
        let in_sea = places.clone().find(|&place| field.is_sea(place));
        self.first_sea = in_sea.unwrap_or(places.end);

        let groups =
            self.by_chance.first().into_iter().flat_map(|(_, id)| self.regions[id].groups());
        let beside_numbers = groups.map(|(cells, chance)| (cells[0], chance));
        let cells = beside_numbers.chain(in_sea.map(|place| (place, self.sea_chance)));
        cells.min_by(|one, other| one.1.total_cmp(&other.1)).map(|(place, _)| place)
    }

    /// Drops every region that a change has touched. Returns the numbers to sweep in their place.
    fn remove_changed_regions(&mut self, field: &Field) -> Vec<Place> {
        let is_open = |place: &Place| field.known(*place) == Known::Open;
        let mut found = FxHashSet::default();
        let mut waiting = Vec::new();
        for place in std::mem::take(&mut self.changed) {
            waiting.push(place);
            waiting.extend(field.around(place).into_iter().filter(is_open));
            while let Some(number) = waiting.pop() {
                if let Some(&id) = self.region_of.get(&number) {
                    waiting.extend(self.remove(id));
                }
                if !is_open(&number) || field.state(number).unknown == 0 {
                    continue;
                }
                if found.insert(number) {
                    // A new number can link regions that have not changed themselves.
                    for cell in field.unknown_around(number) {
                        waiting.extend(field.around(cell).into_iter().filter(is_open));
                    }
                }
            }
        }
        let mut numbers: Vec<Place> = found.into_iter().collect();
        numbers.sort_unstable();
        numbers
    }

    fn insert(&mut self, id: RegionId, region: SweptRegion) {
        self.totals.add(&region.totals, 1);
        if region.spread() > 0 {
            self.by_spread.insert((region.spread(), id));
        }
        self.by_chance.insert((region.lowest_chance().to_bits(), id));
        self.regions.insert(id, region);
    }

    /// Returns the region's numbers.
    fn remove(&mut self, id: RegionId) -> Vec<Place> {
        let numbers = if let Some(region) = self.regions.remove(&id) {
            self.totals.add(&region.totals, -1);
            self.by_spread.remove(&(region.spread(), id));
            self.by_chance.remove(&(region.lowest_chance().to_bits(), id));
            region.sweep.region.numbers
        } else {
            self.hard_regions.remove(&id).unwrap_or_default()
        };
        for number in &numbers {
            self.region_of.remove(number);
        }
        numbers
    }

    /// False if any one region, or cell of the sea, can hold any of its numbers of mines while the
    /// rest make up the total. That takes mines to spare, room to spare, and enough gapless spread
    /// elsewhere to bridge the widest gap.
    fn total_may_prove(&self, field: &Field, sea: i64) -> bool {
        let widest = self.by_spread.last().map_or(0, |&(spread, _)| spread as i64);
        let spare_mines = field.mines_left - self.totals.fewest_mines;
        let spare_room = self.totals.spread + sea - spare_mines;
        let gapless = self.totals.gapless_spread + sea;
        spare_mines <= widest || spare_room <= widest || gapless <= 2 * widest
    }

    fn join_exactly(&mut self, field: &mut Field, sea: i64) -> Result<(), SolveError> {
        let ids: Vec<RegionId> = self.by_spread.iter().map(|&(_, id)| id).collect();
        let sweeps: Vec<&Sweep> = ids.iter().map(|id| &self.regions[id].sweep).collect();
        let spare_mines = field.mines_left - self.totals.fewest_mines;
        let joined = join::join(&sweeps, sea as u32, spare_mines, join::CountScale::Relative)
            .ok_or(SolveError::Total(field.spec().mines()))?;
        if sea > 0 {
            self.sea_chance = joined.sea_chance;
            if let Some(known) = proof(joined.sea_chance) {
                field.prove_sea(known);
            }
        }
        for (id, outside) in ids.into_iter().zip(joined.outside) {
            let Some(region) = self.regions.get_mut(&id) else { continue };
            self.by_chance.remove(&(region.lowest_chance().to_bits(), id));
            region.chances = region.sweep.chances(&outside);
            self.by_chance.insert((region.lowest_chance().to_bits(), id));
            region.prove_in(field);
        }
        Ok(())
    }

    fn density(&self) -> f64 {
        self.sea_chance.clamp(LEAST_DENSITY, 1.0 - LEAST_DENSITY)
    }
}

impl SweptRegion {
    fn new(sweep: Sweep, density: f64) -> Self {
        let outside: Vec<BigFloat> = mine_count_weights(&sweep, density).collect();
        let weights: Vec<BigFloat> =
            outside.iter().zip(&sweep.layouts).map(|(&weight, &own)| weight * own).collect();
        let total_weight: BigFloat = weights.iter().copied().sum();
        let mut mean = 0.0;
        let mut mean_square = 0.0;
        for (extra, weight) in weights.iter().enumerate() {
            let share = weight.divided_by(total_weight);
            mean += share * extra as f64;
            mean_square += share * (extra * extra) as f64;
        }
        // As many cells of the sea as would have the same variance.
        let free_cells = (mean_square - mean * mean).max(0.0) / (density * (1.0 - density));

        let spread = sweep.layouts.len() as i64 - 1;
        let totals = RegionTotals {
            bytes: sweep.bytes() as i64,
            cells: sweep.region.cells().count() as i64,
            fewest_mines: sweep.fewest.into(),
            spread,
            gapless_spread: if sweep.has_gap() { 0 } else { spread },
            fixed_mines: f64::from(sweep.fewest) + mean - free_cells * density,
            free_cells,
        };
        Self { chances: sweep.chances(&outside), sweep, totals }
    }

    fn spread(&self) -> usize {
        self.totals.spread as usize
    }

    fn lowest_chance(&self) -> f64 {
        self.chances.iter().copied().fold(1.0, f64::min)
    }

    /// Each group's cells, with the chance of a mine in any one of them.
    fn groups(&self) -> impl Iterator<Item = (&[Place], f64)> {
        let cells = self.sweep.region.groups.iter().map(|group| &group.cells[..]);
        cells.zip(self.chances.iter().copied())
    }

    fn prove_in(&self, field: &mut Field) {
        for (cells, chance) in self.groups() {
            if let Some(known) = proof(chance) {
                for &place in cells {
                    field.prove(place, known);
                }
            }
        }
    }
}

impl RegionTotals {
    /// A `sign` of -1 takes the other away.
    fn add(&mut self, other: &Self, sign: i64) {
        self.bytes += sign * other.bytes;
        self.cells += sign * other.cells;
        self.fewest_mines += sign * other.fewest_mines;
        self.spread += sign * other.spread;
        self.gapless_spread += sign * other.gapless_spread;
        self.fixed_mines += sign as f64 * other.fixed_mines;
        self.free_cells += sign as f64 * other.free_cells;
    }
}
