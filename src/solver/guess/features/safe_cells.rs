//! The features of the cells that a number proves safe: how far they may lead.

use smallvec::SmallVec;

use super::{Feature, Features, root};
use crate::solver::count::Forecast;
use crate::solver::guess::chance_map::ChanceMap;
use crate::solver::guess::outlook::Outlook;

/// Stands for each cell of a sea that has turned out to be safe.
const SAFE_SEA: Outlook = Outlook { free: 2, in_sea: 0, clears: 0.7, fills: 0.0, pairs: 0.0 };

/// The outlooks of the live ones, the best first.
pub(in crate::solver::guess) struct SafeCells {
    live: SmallVec<[Outlook; 16]>,
    dead: usize,
}

impl SafeCells {
    /// The map must suppose the number.
    pub(in crate::solver::guess) fn of(map: &ChanceMap, forecast: &Forecast) -> Self {
        let mut safe = Self { live: SmallVec::new(), dead: 0 };
        for place in forecast.cells().filter(|&place| map.at(place) <= 0.0) {
            match Outlook::of(map, place) {
                Some(outlook) => safe.live.push(outlook),
                None => safe.dead += 1,
            }
        }
        if map.sea <= 0.0 {
            safe.live.extend((0..forecast.sea_cells.min(4)).map(|_| SAFE_SEA));
        }
        safe.live.sort_by(|one, other| other.progress().total_cmp(&one.progress()));
        safe
    }

    pub(super) fn live(&self) -> usize {
        self.live.len()
    }

    /// The chance that none of them leads to another.
    pub(super) fn lead_nowhere(&self) -> f32 {
        self.live.iter().map(|outlook| 1.0 - outlook.progress()).product()
    }

    pub(in crate::solver::guess) fn describe(&self, features: &mut Features) {
        let all = || self.live.iter();
        let expected_safe: f32 = all().map(|outlook| outlook.clears * outlook.free as f32).sum();
        features[Feature::AtMostOneLive] = (self.live() <= 1).into();
        features[Feature::AtMostTwoLive] = (self.live() <= 2).into();
        features[Feature::DeadCells] = self.dead.min(4) as f32;
        features[Feature::RootFreeNeighbours] = root(all().map(|outlook| outlook.free).sum(), 32);
        features[Feature::RootExpectedSafe] = expected_safe.min(16.0).sqrt();
        features[Feature::NothingClears] = all().map(|outlook| 1.0 - outlook.clears).product();

        let [first, second, third] =
            [0, 1, 2].map(|nth| self.live.get(nth).copied().unwrap_or_default());
        features[Feature::FirstProgress] = first.progress();
        features[Feature::FirstFills] = first.fills;
        features[Feature::FirstSeaNeighbours] = first.in_sea as f32;
        features[Feature::SecondProgress] = second.progress();
        features[Feature::SecondFreeNeighbours] = second.free as f32;
        features[Feature::ThirdProgress] = third.progress();
    }
}
