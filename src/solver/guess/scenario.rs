//! Works out, for each number that a guess could show, the odds after it and their features.

use arrayvec::ArrayVec;

use super::chance_map::ChanceMap;
use super::features::next_guess::{self, NextGuess};
use super::features::number::{self, OddsTotals};
use super::features::safe_cells::SafeCells;
use super::features::{Feature, Features, cell, position};
use super::survey::Survey;
use super::threat::{CoinFlips, Threat};
use crate::solver::count::{Count, Forecast};
use crate::solver::field::{Field, Place};

/// A number that is less likely gets no scenario.
const NEGLIGIBLE: f32 = 0.002;
/// Below this risk, rounding would swamp the odds that follow from a mine.
const LEAST_EXCUSED: f32 = 0.01;
/// A half, with room for rounding.
pub(super) const EVEN_ODDS: f32 = 0.501;

/// One number that a cell can show.
#[derive(Debug, Clone, Copy)]
pub(super) struct Scenario {
    /// Given that the cell is safe.
    pub(super) likelihood: f32,
    pub(super) features: Features,
}

/// Evaluates the guesses of one position, a cell at a time.
pub(super) struct Evaluator<'a> {
    count: &'a Count,
    map: ChanceMap<'a>,
    pub(super) survey: Survey,
    coin_flips: CoinFlips,
    guesses: Vec<NextGuess>,
    /// Only the features of the position are set, not those of a guess.
    features: Features,
    forecast: Forecast,
}

/// The cell that an evaluator is at.
pub(super) struct Supposed<'e, 'a> {
    evaluator: &'e mut Evaluator<'a>,
    pub(super) safety: f32,
    /// The chance that it is a mine in a coin flip, which would have to be risked some time.
    excused_risk: f32,
    /// About the work that its scenarios take.
    pub(super) steps: usize,
}

impl<'a> Evaluator<'a> {
    pub(super) fn new(field: &'a Field, count: &'a Count, sea_cells: usize) -> Self {
        let map = ChanceMap::new(field, count);
        let survey = Survey::of(&map, sea_cells);
        let coin_flips = Threat::coin_flips(&survey.threats, &map);
        let guesses = NextGuess::all(&map, count, &survey.promising_sea);
        let features = position::describe(field, count, coin_flips, &guesses);
        Self {
            count,
            map,
            survey,
            coin_flips,
            guesses,
            features,
            forecast: Forecast::new(field, count),
        }
    }

    pub(super) fn suppose(&mut self, cell: Place) -> Supposed<'_, 'a> {
        let threats = &self.survey.threats;
        let steps = self.forecast.make(self.map.field, self.count, cell)
            + 10 * self.count.sweeps.len()
            + 100 * threats.len()
            + 1000 * self.forecast.parts.len();
        let risk = self.map.at(cell);
        let mut excused_risk = 0.0;
        if (LEAST_EXCUSED..=EVEN_ODDS).contains(&risk) && self.survey.is_threatened(cell) {
            self.map.suppose_mine(&self.forecast);
            excused_risk = risk * Threat::excuse(threats, &self.map, cell);
            self.map.restore();
        }
        Supposed { evaluator: self, safety: 1.0 - risk, excused_risk, steps }
    }
}

impl Supposed<'_, '_> {
    /// Whether the cell can show only one number, and so teaches nothing.
    pub(super) fn is_dead(&self) -> bool {
        self.evaluator.forecast.likelihoods().count() < 2
    }

    /// Its safety, without the risk that no way of playing avoids. That is 1 for a cell which is
    /// either safe or in a coin flip.
    pub(super) fn fair_safety(&self) -> f32 {
        self.safety / (1.0 - self.excused_risk)
    }

    pub(super) fn scenarios(&mut self) -> ArrayVec<Scenario, 9> {
        let mut shared = self.evaluator.features;
        shared[Feature::ExcusedRisk] = self.excused_risk;
        shared[Feature::ExtraRisk] = 1.0 - self.fair_safety() - shared[Feature::LeastRisk];

        let Evaluator { map, survey, coin_flips, guesses, forecast, .. } = self.evaluator;
        let pocket = cell::pocket_around(map.field, forecast.cell);
        cell::describe(&mut shared, map, forecast, &pocket);
        let before = OddsTotals::of(map, forecast, *coin_flips);
        let far: Vec<_> =
            guesses.iter().copied().filter(|guess| guess.is_far_from(forecast)).collect();

        let likely = || forecast.likelihoods().filter(|&(_, likelihood)| likelihood >= NEGLIGIBLE);
        let total: f32 = likely().map(|(_, likelihood)| likelihood).sum();
        let mut scenarios = ArrayVec::new();
        for (mines, likelihood) in likely() {
            map.suppose_number(forecast, mines);
            let after = OddsTotals::of(map, forecast, Threat::coin_flips(&survey.threats, map));
            let safe = SafeCells::of(map, forecast);
            let mut features = shared;
            number::describe_number(&mut features, mines, likelihood);
            number::describe_change(&mut features, &before, &after, forecast.sea_cells);
            number::describe_odds(&mut features, map, forecast, &pocket);
            safe.describe(&mut features);
            next_guess::describe(&mut features, map, forecast, &far, &safe);
            scenarios.push(Scenario { likelihood: likelihood / total, features });
            map.restore();
        }
        scenarios
    }
}
