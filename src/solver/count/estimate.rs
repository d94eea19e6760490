//! Odds for a position that is too hard to count within the budget, or has no mine total.
//!
//! The mine total is replaced by a weight on each mine, set so that the expected total is right.
//! A region that was swept still proves what its own numbers prove. The others prove nothing.

use super::big_float::BigFloat;
use super::sweep::Sweep;
use super::{Count, chance};
use crate::solver::SolveError;
use crate::solver::budget::CancelToken;
use crate::solver::field::{Field, Place};

const FITTING_ROUNDS: usize = 24;
const LEAST_CHANCE: f32 = 0.001;

pub(super) fn estimate(
    field: &Field,
    sweeps: Vec<Sweep>,
    unswept: &[Place],
    token: &CancelToken,
) -> Result<Count, SolveError> {
    let estimates = fit(field, unswept, token)?;
    let swept_cells: usize = sweeps.iter().map(|sweep| sweep.region.cells().count()).sum();
    let sea = field.unknown_cells - (swept_cells + estimates.len()) as u32;

    let density = if field.knows_total {
        density_for_total(field, &sweeps, &estimates, sea)?
    } else {
        f64::from(field.spec().mines()) / f64::from(field.spec().size().area())
    };
    let chances = sweeps
        .iter()
        .map(|sweep| sweep.chances(&mine_count_weights(sweep, density).collect::<Vec<_>>()))
        .collect();
    Ok(Count {
        sweeps,
        chances,
        estimates,
        sea,
        sea_chance: chance(density, true, true),
        layouts: None,
    })
}

/// The density at which the regions, the estimated cells and the sea expect the mines that are left.
fn density_for_total(
    field: &Field,
    sweeps: &[Sweep],
    estimates: &[(Place, f32)],
    sea: u32,
) -> Result<f64, SolveError> {
    let fewest: i64 = sweeps.iter().map(|sweep| i64::from(sweep.fewest)).sum();
    let spread: usize = sweeps.iter().map(|sweep| sweep.layouts.len() - 1).sum();
    if !(fewest..=fewest + (spread + estimates.len()) as i64 + i64::from(sea))
        .contains(&field.mines_left)
    {
        return Err(SolveError::Total(field.spec().mines()));
    }

    let spare = (field.mines_left - fewest) as f64
        - estimates.iter().map(|&(_, chance)| f64::from(chance)).sum::<f64>();
    // Bisection.
    let mut low = 0.0;
    let mut high = 1.0;
    for _ in 0..30 {
        let density = f64::midpoint(low, high);
        let expected: f64 = sweeps.iter().map(|sweep| expected_extra(sweep, density)).sum();
        if expected + density * f64::from(sea) < spare {
            low = density;
        } else {
            high = density;
        }
    }
    Ok(f64::midpoint(low, high))
}

/// What each of a region's mine counts weighs, where a free cell has this chance of a mine.
pub(super) fn mine_count_weights(sweep: &Sweep, density: f64) -> impl Iterator<Item = BigFloat> {
    let next = move |weight: &BigFloat| Some(*weight * (density / (1.0 - density)));
    std::iter::successors(Some(BigFloat::ONE), next).take(sweep.layouts.len())
}

fn expected_extra(sweep: &Sweep, density: f64) -> f64 {
    let weights = || {
        mine_count_weights(sweep, density)
            .zip(&sweep.layouts)
            .map(|(weight, &layouts)| weight * layouts)
    };
    weights()
        .zip(0..)
        .map(|(weight, extra)| weight * f64::from(extra))
        .sum::<BigFloat>()
        .divided_by(weights().sum())
}

/// Starts each cell at the board's density, and lets each number in turn scale its cells to fit.
fn fit(
    field: &Field,
    numbers: &[Place],
    token: &CancelToken,
) -> Result<Vec<(Place, f32)>, SolveError> {
    if numbers.is_empty() {
        return Ok(Vec::new());
    }
    let bounded = |chance: f32| chance.clamp(LEAST_CHANCE, 1.0 - LEAST_CHANCE);
    let mut chances = field.table(|_| 0.0_f32);
    for place in numbers.iter().flat_map(|&number| field.unknown_around(number)) {
        chances[place as usize] = bounded(field.mines_left as f32 / field.unknown_cells as f32);
    }
    for _ in 0..FITTING_ROUNDS {
        token.check()?;
        for &number in numbers {
            let need = f32::from(field.state(number).need);
            let room = field.state(number).unknown.count_ones() as f32;
            let mines: f32 =
                field.unknown_around(number).map(|place| chances[place as usize]).sum();
            let up = need / mines;
            let down = (room - need) / (room - mines);
            for place in field.unknown_around(number) {
                let chance = &mut chances[place as usize];
                *chance = bounded(*chance * up / (*chance * up + (1.0 - *chance) * down));
            }
        }
    }
    let mut fitted = Vec::with_capacity(chances.iter().filter(|&&chance| chance > 0.0).count());
    fitted.extend(field.places().zip(chances).filter(|&(_, chance)| chance > 0.0));
    Ok(fitted)
}
