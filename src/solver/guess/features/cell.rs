//! The features of the guessed cell, before it is opened.

use arrayvec::ArrayVec;

use super::{Feature, Features, few, root, variance};
use crate::solver::count::Forecast;
use crate::solver::field::{Field, Place};
use crate::solver::guess::chance_map::ChanceMap;

/// The cells of a small area that touches no other unknown cell. It takes a guess of its own.
pub(in crate::solver::guess) type Pocket = ArrayVec<Place, 32>;

/// Empty if the cell's area is too large.
pub(in crate::solver::guess) fn pocket_around(field: &Field, cell: Place) -> Pocket {
    let mut pocket = Pocket::new();
    pocket.push(cell);
    let mut next = 0;
    while let Some(&cell) = pocket.get(next) {
        next += 1;
        for near in field.unknown_around(cell) {
            if !pocket.contains(&near) && pocket.try_push(near).is_err() {
                return Pocket::new();
            }
        }
    }
    pocket
}

pub(in crate::solver::guess) fn describe(
    features: &mut Features,
    map: &ChanceMap,
    forecast: &Forecast,
    pocket: &Pocket,
) {
    let place = forecast.cell;
    let size = map.field.spec().size();
    let cell = map.field.cell(place);
    let rows_to_edge = cell.row.min(size.height() - 1 - cell.row);
    let columns_to_edge = cell.column.min(size.width() - 1 - cell.column);
    features[Feature::Risk] = map.at(place);
    features[Feature::InSea] = map.is_sea(place).into();
    features[Feature::SeaNeighbours] = map.sea_around(place) as f32;
    if !size.shape().wraps() {
        features[Feature::NearCorner] = few(rows_to_edge.max(columns_to_edge).into(), 3.0);
    }

    for (mines, likelihood) in forecast.likelihoods() {
        features[Feature::Surprise] += variance(likelihood);
        if forecast.parts.iter().any(|part| part.mined[mines] == 0.0) {
            features[Feature::Progress] += likelihood;
        }
    }

    if !pocket.is_empty() {
        let in_sea = pocket.iter().filter(|&&place| map.is_sea(place)).count();
        features[Feature::InPocket] = 1.0;
        features[Feature::SmallPocket] = few(pocket.len() as f32, 6.0);
        features[Feature::RootPocketSea] = root(in_sea, pocket.capacity());
        features[Feature::PocketLeastRisk] =
            pocket.iter().map(|&place| map.at(place)).fold(0.5, f32::min);
    }
}
