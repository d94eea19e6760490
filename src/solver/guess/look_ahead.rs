//! Scores a guess by the chance to survive it and the click after it.

use crate::solver::SolveError;
use crate::solver::budget::{Budget, Control};
use crate::solver::count::{Count, Wide};
use crate::solver::field::{Field, Known, Place};

const STEPS: u64 = 20_000_000;
/// A cell is tried if it is at least this share as safe as the safest.
const NEARLY_AS_SAFE: f64 = 0.9;
const SEA_CANDIDATES: usize = 10;
/// What a safe cell to go on with is worth, beyond its being safe.
const PROGRESS: f64 = 0.05;
/// The next guess will not always be the safest cell, so the runner-up counts for this share.
const RUNNER_UP: f64 = 0.2;

pub(super) fn best(
    field: &mut Field,
    count: &Count,
    layouts: Wide,
    control: &Control,
) -> Option<Place> {
    // Where one count takes much of the budget, no cell could be tried to the end.
    if count.sweeps.iter().map(|sweep| sweep.steps() as u64).sum::<u64>() > STEPS / 20 {
        return None;
    }
    let mut candidates: Vec<(Place, f64)> =
        count.frontier().map(|(place, chance)| (place, 1.0 - chance)).collect();
    candidates.extend(
        promising_sea_cells(field).into_iter().map(|place| (place, 1.0 - count.sea_chance)),
    );
    candidates.sort_by(|one, other| other.1.total_cmp(&one.1));

    let mut budget = Budget::new(control, STEPS);
    let (mut best, mut best_score, mut least_safety) = (None, 0.0, 0.0);
    for (place, safety) in candidates {
        if safety < least_safety
            || safety * (1.0 + PROGRESS) <= best_score
            || budget.spend(0).is_none()
        {
            break;
        }
        let trial = Trial { count, layouts, place, safety, to_beat: best_score };
        if let Some(score) = trial.score(field, &mut budget) {
            least_safety = f64::max(least_safety, safety * NEARLY_AS_SAFE);
            (best, best_score) = (Some(place), score);
        }
    }
    best
}

/// The sea cells with the fewest sea neighbours, whose numbers say the most: corners, and cells
/// two steps from a number.
pub(super) fn promising_sea_cells(field: &Field) -> Vec<Place> {
    let is_sea: Vec<bool> = field.places().map(|place| field.is_sea(place)).collect();
    let mut best: Vec<(usize, u32, Place)> = Vec::new();
    for place in field.places().filter(|&place| is_sea[place as usize]) {
        let in_sea = field.around(place).iter().filter(|&&near| is_sea[near as usize]).count();
        let rank = (in_sea, field.spot(place).unknown.count_ones(), place);
        if best.len() < SEA_CANDIDATES || best.last().is_some_and(|&worst| rank < worst) {
            best.insert(best.partition_point(|&other| other < rank), rank);
            best.truncate(SEA_CANDIDATES);
        }
    }
    best.into_iter().map(|(.., place)| place).collect()
}

struct Trial<'a> {
    count: &'a Count,
    layouts: Wide,
    place: Place,
    safety: f64,
    to_beat: f64,
}

impl Trial<'_> {
    /// `None` if it does not beat the best so far, or if the cell is *dead*: it can show only one
    /// number, so opening it teaches nothing.
    fn score(&self, field: &mut Field, budget: &mut Budget) -> Option<f64> {
        let spot = field.spot(self.place);
        let least = -spot.need as u8;
        let (mut score, mut untried, mut outcomes) = (0.0, self.safety, 0);
        for number in least..=least + spot.unknown.count_ones() as u8 {
            let outcome = field.suppose(self.place, number, |field| {
                let proved_before = field.proved.len();
                field.deduce_singly()?;
                let after = self.count.after_opening(field, self.place, budget)?;
                let has_safe = field.proved[proved_before..]
                    .iter()
                    .any(|&place| field.known(place) == Known::Safe);
                Ok::<_, SolveError>((
                    after.layouts,
                    if has_safe { 1.0 + PROGRESS } else { worth(&after) },
                ))
            });
            let Ok((layouts, worth)) = outcome else { continue };
            let likelihood = layouts?.share_of(self.layouts);
            score += likelihood * worth;
            untried -= likelihood;
            outcomes += 1;
            if score + untried * (1.0 + PROGRESS) <= self.to_beat {
                return None;
            }
            if untried < 1e-9 {
                break;
            }
        }
        (outcomes > 1).then_some(score)
    }
}

/// The chance to survive the next click.
fn worth(count: &Count) -> f64 {
    let (mut lowest, mut second) = (1.0, 1.0);
    let groups = count.groups().map(|(cells, chance)| (cells.len(), chance));
    for (cells, chance) in groups.chain([(count.sea as usize, count.sea_chance)]) {
        for _ in 0..cells.min(2) {
            (lowest, second) = (chance.min(lowest), chance.max(lowest).min(second));
        }
    }
    // With nothing but mines left, the game is won.
    if lowest <= 0.0 || lowest >= 1.0 {
        1.0 + PROGRESS
    } else {
        1.0 - lowest - RUNNER_UP * (second - lowest)
    }
}
