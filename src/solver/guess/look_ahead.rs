//! Scores a guess by its safety, and by how well each number that it could show leaves the player.

use std::ops::Range;

use super::features::{FEATURES, Features};
use super::scenario::{Evaluator, Scenario};
use super::weights::{self, Weights};
use crate::solver::budget::{Budget, CancelToken};
use crate::solver::count::Count;
use crate::solver::field::{Field, Place};

const STEPS: u64 = 20_000_000;
/// A cell is tried if it is at least this share as safe as the safest.
const NEARLY_AS_SAFE: f64 = 0.9;
const SEA_CANDIDATES: usize = 10;
const MOST_CANDIDATES: usize = 40;

pub(super) struct Candidate {
    pub(super) place: Place,
    pub(super) safety: f32,
    /// Its part of [`LookAhead::scenarios`], and their mean.
    #[cfg_attr(not(test), expect(dead_code, reason = "only fitting reads it"))]
    pub(super) scenarios: Range<usize>,
    pub(super) mean: Features,
}

/// The cells that are worth comparing, the safest first.
pub(super) struct LookAhead {
    pub(super) candidates: Vec<Candidate>,
    pub(super) scenarios: Vec<Scenario>,
    pub(super) phase: weights::Phase,
}

impl LookAhead {
    pub(super) fn of(field: &Field, count: &Count, token: &CancelToken) -> Option<Self> {
        // Where one count takes much of the budget, no cell could be tried to the end.
        if count.sweeps.iter().map(|sweep| sweep.steps as u64).sum::<u64>() > STEPS / 100 {
            return None;
        }
        let mut evaluator = Evaluator::new(field, count);
        let in_sea = promising_sea_cells(field, |place| evaluator.is_sea(place));
        let mut cells: Vec<(Place, f64)> = count
            .frontier()
            .chain(in_sea.into_iter().map(|place| (place, count.sea_chance)))
            .collect();
        cells.sort_by(|one, other| one.1.total_cmp(&other.1));

        let mut look_ahead = Self {
            candidates: Vec::new(),
            scenarios: Vec::with_capacity(64),
            phase: weights::phase(field),
        };
        let mut budget = Budget::new(token, STEPS);
        let mut least_safety = 0.0;
        for (place, chance) in cells.into_iter().take(MOST_CANDIDATES) {
            if 1.0 - chance < least_safety {
                break;
            }
            let (scenarios, steps) = evaluator.evaluate(place, &mut look_ahead.scenarios);
            // A cell that can show only one number teaches nothing, and is left to the last.
            if scenarios.len() > 1 {
                least_safety = f64::max(least_safety, (1.0 - chance) * NEARLY_AS_SAFE);
                let mut mean = [0.0; FEATURES];
                for Scenario { likelihood, features, .. } in
                    &look_ahead.scenarios[scenarios.clone()]
                {
                    for (sum, feature) in mean.iter_mut().zip(features) {
                        *sum += likelihood * feature;
                    }
                }
                look_ahead.candidates.push(Candidate {
                    place,
                    safety: 1.0 - chance as f32,
                    scenarios,
                    mean,
                });
            }
            if budget.spend(steps).is_none() {
                break;
            }
        }
        if look_ahead.candidates.is_empty() { None } else { Some(look_ahead) }
    }

    /// Each candidate's chance to win, up to a factor that they share.
    pub(super) fn scores(&self, weights: &Weights) -> impl Iterator<Item = f32> {
        let weights = weights::blend(weights, self.phase);
        let value = move |candidate: &Candidate| {
            weights
                .iter()
                .zip(&candidate.mean)
                .map(|(weight, feature)| weight * feature)
                .sum::<f32>()
        };
        let baseline = value(&self.candidates[0]);
        self.candidates
            .iter()
            .map(move |candidate| candidate.safety * (1.0 + value(candidate) - baseline))
    }

    pub(super) fn best(&self) -> Option<Place> {
        let scored = self.scores(weights::fitted()).zip(&self.candidates);
        scored
            .reduce(|best, other| if other.0 > best.0 { other } else { best })
            .map(|(_, best)| best.place)
    }
}

/// The sea cells with the fewest sea neighbours, whose numbers say the most: corners, and cells
/// two steps from a number.
pub(super) fn promising_sea_cells(field: &Field, is_sea: impl Fn(Place) -> bool) -> Vec<Place> {
    let is_sea = field.table(is_sea);
    let mut best: Vec<(usize, u32, Place)> = Vec::new();
    for place in field.places().filter(|&place| is_sea[place as usize]) {
        let in_sea = field.around(place).iter().filter(|&&near| is_sea[near as usize]).count();
        if best.len() < SEA_CANDIDATES || best.last().is_some_and(|worst| in_sea <= worst.0) {
            let rank = (in_sea, field.state(place).unknown.count_ones(), place);
            best.insert(best.partition_point(|&other| other < rank), rank);
            best.truncate(SEA_CANDIDATES);
        }
    }
    best.into_iter().map(|(.., place)| place).collect()
}
