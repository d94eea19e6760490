//! Finds few numbers that together settle a cell, where no chain of small steps does.

use std::collections::BTreeSet;

use crate::solver::budget::{Budget, CancelToken};
use crate::solver::count::Count;
use crate::solver::field::{Field, Known, Place};

/// The budget for finding out which cells the numbers settle without the mine total.
const PROVING_STEPS: u64 = 1_000_000_000;
/// The budget for making proofs short. When it runs out, a longer proof stands.
const TRIMMING_STEPS: u64 = 30_000_000;

/// The cells that these numbers settle, whatever the mine total.
pub(super) fn settled_by(field: &Field, numbers: &[Place], token: &CancelToken) -> BTreeSet<Place> {
    Count::settled_by(field, numbers, &mut Budget::new(token, PROVING_STEPS)).into_iter().collect()
}

/// Numbers from which none can be left out, and the one of `targets` that they settle.
pub(super) fn find(
    field: &Field,
    targets: &[Place],
    token: &CancelToken,
) -> Option<(Vec<Place>, Place)> {
    let mut budget = Budget::new(token, TRIMMING_STEPS);
    targets
        .iter()
        .map(|&target| (proof_of(field, target, &mut budget), target))
        .min_by_key(|(numbers, _)| numbers.len())
}

/// Takes in numbers ring by ring until they prove the target, then drops what it can, far ones first.
fn proof_of(field: &Field, target: Place, budget: &mut Budget) -> Vec<Place> {
    let mut proves = |numbers: &[Place]| {
        if budget.spend(200 * numbers.len()).is_none() {
            return false;
        }
        Count::settled_by(field, numbers, budget).contains(&target)
    };
    let mut numbers = Vec::new();
    let mut seen = BTreeSet::new();
    let mut ring = vec![target];
    while !ring.is_empty() {
        if proves(&numbers) {
            break;
        }
        let ring_start = numbers.len();
        for near in ring.iter().flat_map(|&cell| field.around(cell)) {
            if field.known(near) == Known::Open && !seen.contains(&near) {
                seen.insert(near);
                numbers.push(near);
            }
        }
        ring =
            numbers[ring_start..].iter().flat_map(|&number| field.unknown_around(number)).collect();
    }
    for index in (0..numbers.len()).rev() {
        let dropped = numbers.remove(index);
        if !proves(&numbers) {
            numbers.insert(index, dropped);
        }
    }
    numbers
}
