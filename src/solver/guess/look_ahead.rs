//! Scores a guess by its safety, and by how well each number that it could show leaves the player.

use super::network::Network;
use super::scenario::{EVEN_ODDS, Evaluator, Scenario};
use crate::solver::budget::{Budget, CancelToken};
use crate::solver::count::Count;
use crate::solver::field::{Field, Place};

const STEPS: u64 = 20_000_000;
const MOST_CANDIDATES: usize = 40;
/// On a board far fuller than any that the network has seen, its values can fall below zero. With
/// this floor, safety decides there.
const LEAST_VALUE: f32 = 0.05;

/// Which cells are compared.
#[derive(Debug, Clone, Copy)]
pub(super) struct Breadth {
    /// A cell is tried if it is at least this share as safe as the safest.
    pub(super) nearly_as_safe: f32,
    pub(super) sea_cells: usize,
}

impl Breadth {
    pub(super) const USUAL: Self = Self { nearly_as_safe: 0.87, sea_cells: 12 };
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Candidate {
    pub(super) place: Place,
    /// Its chance to win, up to a factor that all the candidates share.
    pub(super) score: f32,
}

/// The cells that are worth comparing, the best first.
pub(super) fn candidates(
    field: &Field,
    count: &Count,
    breadth: Breadth,
    token: &CancelToken,
) -> Vec<Candidate> {
    // Where one count takes much of the budget, no cell could be tried to the end.
    if count.sweeps.iter().map(|sweep| sweep.steps as u64).sum::<u64>() > STEPS / 100 {
        return Vec::new();
    }
    let mut evaluator = Evaluator::new(field, count, breadth.sea_cells);
    let in_sea = evaluator.survey.promising_sea.iter().map(|&place| (place, count.sea_chance));
    let mut cells: Vec<(Place, f64)> = count.frontier().chain(in_sea).collect();
    cells.sort_by(|one, other| one.1.total_cmp(&other.1));

    let mut candidates = Vec::new();
    let mut budget = Budget::new(token, STEPS);
    let mut least_safety = 0.0;
    for (place, chance) in cells {
        // A cell that may be in a coin flip can be a good guess at up to even odds.
        let is_too_risky = 1.0 - (chance as f32) < least_safety;
        if is_too_risky && (chance > EVEN_ODDS.into() || !evaluator.survey.is_threatened(place)) {
            continue;
        }
        let mut guess = evaluator.suppose(place);
        // A dead cell, which can show only one number, is guessed last.
        if !guess.is_dead() && guess.fair_safety() >= least_safety {
            least_safety = f32::max(least_safety, guess.safety * breadth.nearly_as_safe);
            let score = guess.fair_safety() * mean_value(&guess.scenarios()).max(LEAST_VALUE);
            candidates.push(Candidate { place, score });
        }
        if candidates.len() == MOST_CANDIDATES || budget.spend(guess.steps).is_none() {
            break;
        }
    }
    candidates.sort_by(|one, other| other.score.total_cmp(&one.score));
    candidates
}

fn mean_value(scenarios: &[Scenario]) -> f32 {
    let network = Network::fitted();
    scenarios.iter().map(|scenario| scenario.likelihood * network.value(&scenario.features)).sum()
}
