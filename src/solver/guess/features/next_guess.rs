//! The features of the guess after this one, in case the safe cells lead nowhere.

use super::safe_cells::SafeCells;
use super::{Feature, Features};
use crate::solver::count::{Count, Forecast};
use crate::solver::field::{Known, Place};
use crate::solver::guess::chance_map::ChanceMap;
use crate::solver::guess::outlook::Outlook;

/// About what a guess loses by leading to no safe cell.
const COST_OF_NO_PROGRESS: f32 = 0.15;
/// A cell that is riskier than the safest by this much is no next guess.
const TOO_RISKY: f32 = 0.12;
/// With more live cells, the next guess is too far off to look for.
const MOST_LIVE: usize = 3;

#[derive(Debug, Clone, Copy)]
pub(in crate::solver::guess) struct NextGuess {
    place: Place,
    risk: f32,
    progress: f32,
    sea_neighbours: usize,
}

impl NextGuess {
    pub(super) const NONE: Self = Self { place: 0, risk: 0.5, progress: 0.0, sea_neighbours: 0 };

    /// `None` if the cell can show nothing new.
    fn at(map: &ChanceMap, place: Place) -> Option<Self> {
        let outlook = Outlook::of(map, place)?;
        let (risk, progress) = (map.at(place), outlook.progress());
        Some(Self { place, risk, progress, sea_neighbours: outlook.in_sea })
    }

    /// The good guesses of a position.
    pub(in crate::solver::guess) fn all(
        map: &ChanceMap,
        count: &Count,
        promising_sea: &[Place],
    ) -> Vec<Self> {
        let limit = count.least_chance().min(0.5) as f32 + TOO_RISKY;
        let mut cells: Vec<Place> = count.frontier().map(|(place, _)| place).collect();
        cells.retain(|&place| map.at(place) < limit);
        cells.sort_by(|&one, &other| map.at(one).total_cmp(&map.at(other)));
        let cells = cells.iter().take(24).chain(promising_sea.iter().take(4));
        cells.filter_map(|&place| Self::at(map, place)).collect()
    }

    /// Whether the forecast's cell leaves this guess as it is.
    pub(in crate::solver::guess) fn is_far_from(self, forecast: &Forecast) -> bool {
        self.place != forecast.cell && forecast.cells().all(|place| place != self.place)
    }

    /// A rough share of the game that it loses: by its risk, and by leading nowhere.
    pub(super) fn cost(self) -> f32 {
        1.0 - (1.0 - self.risk) * (1.0 - COST_OF_NO_PROGRESS * (1.0 - self.progress))
    }
}

/// The two items with the lowest keys so far.
#[derive(Clone, Copy)]
struct BestTwo<T> {
    first: T,
    second: T,
}

impl<T: Copy> BestTwo<T> {
    fn new(worst: T) -> Self {
        Self { first: worst, second: worst }
    }

    fn offer(&mut self, item: T, key: impl Fn(T) -> f32) {
        if key(item) < key(self.first) {
            *self = Self { first: item, second: self.first };
        } else if key(item) < key(self.second) {
            self.second = item;
        }
    }
}

/// The map must suppose the number.
pub(in crate::solver::guess) fn describe(
    features: &mut Features,
    map: &ChanceMap,
    forecast: &Forecast,
    far_guesses: &[NextGuess],
    safe: &SafeCells,
) {
    let risks = lowest_risks(map, forecast, far_guesses);
    features[Feature::NextRisk] = risks.first;
    features[Feature::SecondRisk] = risks.second;

    let mut far = BestTwo::new(NextGuess::NONE);
    for guess in far_guesses.iter().filter(|guess| map.is_uncertain(guess.place)) {
        far.offer(NextGuess { risk: map.at(guess.place), ..*guess }, NextGuess::cost);
    }
    features[Feature::FarRisk] = far.first.risk;
    features[Feature::FarCost] = far.first.cost();
    features[Feature::FarSecondCost] = far.second.cost();

    let mut best = far;
    if safe.live() <= MOST_LIVE {
        let near = best_near(map, forecast, risks.first + TOO_RISKY);
        features[Feature::NearSecondCost] = near.second.cost();
        features[Feature::NearSeaNeighbours] = near.first.sea_neighbours as f32;
        best.offer(near.first, NextGuess::cost);
        best.offer(near.second, NextGuess::cost);
    }
    features[Feature::ExpectedCost] = safe.lead_nowhere() * best.first.cost();
    if safe.live() == 0 {
        features[Feature::StuckRisk] = best.first.risk;
        features[Feature::StuckMoreCost] = best.first.cost() - features[Feature::LeastCost];
        features[Feature::StuckSecondCost] = best.second.cost();
    }
}

/// The sea counts once, and so do near cells with the same odds.
fn lowest_risks(map: &ChanceMap, forecast: &Forecast, far_guesses: &[NextGuess]) -> BestTwo<f32> {
    let near = forecast.parts.iter().map(|part| part.cells[0]);
    let far = far_guesses.iter().map(|guess| guess.place).filter(|&place| !map.is_sea(place));
    let sea = (forecast.sea_cells > 0 && map.sea > 0.0).then_some(map.sea);
    let mut lowest = BestTwo::new(0.5);
    for risk in map.uncertain_among(near.chain(far)).chain(sea) {
        lowest.offer(risk, |risk| risk);
    }
    lowest
}

fn best_near(map: &ChanceMap, forecast: &Forecast, most_risk: f32) -> BestTwo<NextGuess> {
    // A sea cell that faces the new number shares most neighbours with it.
    let facing = map.field.overlaps.facing.iter();
    let in_sea = facing
        .map(|&offset| map.field.offset(forecast.cell, offset))
        .filter(|&place| map.field.known(place) == Known::Unknown && map.is_sea(place));
    let mut best = BestTwo::new(NextGuess::NONE);
    for place in forecast.cells().chain(in_sea).filter(|&place| map.is_uncertain(place)) {
        // A cost is never below the risk, so most cells need no outlook.
        if map.at(place) < most_risk.min(best.second.cost())
            && let Some(guess) = NextGuess::at(map, place)
        {
            best.offer(guess, NextGuess::cost);
        }
    }
    best
}
