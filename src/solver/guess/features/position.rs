//! The features that all the guesses of a position share.

use super::next_guess::NextGuess;
use super::{Feature, Features, few, root};
use crate::engine::Cell;
use crate::solver::count::Count;
use crate::solver::field::Field;
use crate::solver::guess::threat::CoinFlips;

const EXPERT_CELLS: f32 = 480.0;

pub(in crate::solver::guess) fn describe(
    field: &Field,
    count: &Count,
    coin_flips: CoinFlips,
    guesses: &[NextGuess],
) -> Features {
    let size = field.spec().size();
    let unknown = field.unknown_cells as f32;
    let known = size.area() as f32 - unknown;
    let (bottom, right) = (size.height() - 1, size.width() - 1);
    let corners = [(0, 0), (0, right), (bottom, 0), (bottom, right)]
        .map(|(row, column)| field.place(Cell::new(row, column)));

    let mut features = Features::ZERO;
    features[Feature::FewUnknown] = few(unknown, 50.0);
    features[Feature::UnknownShare] = (unknown / EXPERT_CELLS).min(1.0);
    features[Feature::FewKnown] = few(known, 40.0);
    features[Feature::Early] = (1.5 - known / 12.0).clamp(0.0, 1.0);
    features[Feature::SeaRisk] = count.sea_chance.min(0.5) as f32;
    features[Feature::SmallSea] = few(count.sea as f32, 10.0);
    features[Feature::FewMines] = few(field.mines_left as f32, 10.0);
    features[Feature::LeastRisk] = count.least_chance().min(0.5) as f32;
    features[Feature::LeastCost] =
        guesses.iter().map(|guess| guess.cost()).fold(NextGuess::NONE.cost(), f32::min);
    features[Feature::RootRegions] = root(count.sweeps.len(), 12);
    features[Feature::RootFrontier] = root((field.unknown_cells - count.sea) as usize, 100);
    if !size.shape().wraps() {
        features[Feature::CornersInSea] =
            corners.iter().filter(|&&corner| field.is_sea(corner)).count() as f32;
    }
    features[Feature::CoinFlips] = (coin_flips.pairs + coin_flips.boxes).min(3.0);
    features
}
