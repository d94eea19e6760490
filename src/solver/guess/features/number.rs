//! The features of what a number does to the odds.

use super::cell::Pocket;
use super::{Feature, Features, few, root, variance};
use crate::solver::count::Forecast;
use crate::solver::guess::chance_map::{CERTAIN, ChanceMap};
use crate::solver::guess::threat::CoinFlips;

/// A cell with a lower risk is a good guess.
const CALM: f32 = 0.12;

/// Sums over the cells whose odds the guess changes, taken before it and after.
#[derive(Debug, Clone, Copy)]
pub(in crate::solver::guess) struct OddsTotals {
    coin_flips: CoinFlips,
    sea_risk: f32,
    /// Of the cells that touch a number.
    variance: f32,
    cramped_variance: f32,
}

impl OddsTotals {
    pub(in crate::solver::guess) fn of(
        map: &ChanceMap,
        forecast: &Forecast,
        coin_flips: CoinFlips,
    ) -> Self {
        let mut totals =
            Self { coin_flips, sea_risk: map.sea, variance: 0.0, cramped_variance: 0.0 };
        let neighbours = map.field.spec().shape().directions().len() as u32;
        for place in forecast.cells().chain([forecast.cell]) {
            let variance = variance(map.at(place));
            let known_around = neighbours - map.field.state(place).unknown.count_ones();
            totals.cramped_variance += variance * known_around.saturating_sub(1) as f32 / 4.0;
            if !map.is_sea(place) {
                totals.variance += variance;
            }
        }
        totals
    }
}

pub(in crate::solver::guess) fn describe_number(
    features: &mut Features,
    mines: usize,
    likelihood: f32,
) {
    features[Feature::Mines] = mines as f32;
    features[Feature::Likelihood] = likelihood;
    features[Feature::RootLikelihood] = likelihood.sqrt();
}

pub(in crate::solver::guess) fn describe_change(
    features: &mut Features,
    before: &OddsTotals,
    after: &OddsTotals,
    sea_cells: u32,
) {
    features[Feature::MorePairs] = after.coin_flips.pairs - before.coin_flips.pairs;
    features[Feature::MoreLoosePairs] =
        after.coin_flips.loose_pairs - before.coin_flips.loose_pairs;
    features[Feature::MoreTightPairs] =
        after.coin_flips.tight_pairs - before.coin_flips.tight_pairs;
    features[Feature::MoreBoxes] = after.coin_flips.boxes - before.coin_flips.boxes;
    features[Feature::MoreVariance] = after.variance - before.variance;
    features[Feature::MoreCrampedVariance] = after.cramped_variance - before.cramped_variance;
    features[Feature::FewSeaMines] = few(after.sea_risk * sea_cells as f32, 2.0);
    if sea_cells > 0 {
        features[Feature::MoreSeaRisk] = after.sea_risk - before.sea_risk;
        // On a huge board, rounding errors would be larger than this difference.
        features[Feature::MinesIntoSea] =
            features[Feature::MoreSeaRisk] * sea_cells.min(10_000) as f32;
    }
}

/// The map must suppose the number.
pub(in crate::solver::guess) fn describe_odds(
    features: &mut Features,
    map: &ChanceMap,
    forecast: &Forecast,
    pocket: &Pocket,
) {
    let (mut mines, mut risky, mut calm) = (0, 0, 0);
    for part in &forecast.parts {
        let risk = map.at(part.cells[0]);
        features[Feature::GroupVariance] += variance(risk) * (part.cells.len() - 1) as f32;
        if risk >= CERTAIN {
            mines += part.cells.len();
        } else if risk > map.sea {
            risky += part.cells.len();
        } else if risk > 0.0 && risk < CALM {
            calm += part.cells.len();
        }
    }
    features[Feature::GroupVariance] = features[Feature::GroupVariance].min(8.0);
    features[Feature::RootProvedMines] = root(mines, 9);
    features[Feature::RootRiskyCells] = root(risky, 36);
    features[Feature::RootCalmCells] = root(calm, 16);

    let around = map.field.unknown_around(forecast.cell);
    features[Feature::LeastRiskAround] = map.uncertain_among(around).fold(0.5, f32::min);

    let in_pocket = || map.uncertain_among(pocket.iter().copied());
    features[Feature::RootPocketUncertain] = root(in_pocket().count(), pocket.capacity());
    features[Feature::PocketVariance] = in_pocket().map(variance).sum();
    features[Feature::PocketLeastRiskAfter] = in_pocket().reduce(f32::min).unwrap_or(0.0).min(0.5);
}
