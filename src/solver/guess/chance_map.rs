//! The unknown cells' chances of a mine, which a scenario overwrites for a moment.

use crate::solver::count::{Count, Forecast};
use crate::solver::field::{Field, Known, Place};

/// Stands in the map for a cell of the sea.
const SEA: f32 = -1.0;
/// Rounding must not hide that a cell is a mine.
pub(super) const CERTAIN: f32 = 1.0 - 1e-6;

pub(super) struct ChanceMap<'a> {
    pub(super) field: &'a Field,
    /// By place. Only those of unknown cells mean anything.
    chances: Vec<f32>,
    pub(super) sea: f32,
    /// The cell that is supposed to be open.
    guess: Option<Place>,
    /// What the supposition has overwritten.
    saved: Vec<(Place, f32)>,
    saved_sea: f32,
}

impl<'a> ChanceMap<'a> {
    pub(super) fn new(field: &'a Field, count: &Count) -> Self {
        let mut chances = vec![SEA; field.places().len()];
        for (place, chance) in count.frontier() {
            chances[place as usize] = chance as f32;
        }
        let sea = count.sea_chance as f32;
        Self { field, chances, sea, guess: None, saved: Vec::new(), saved_sea: sea }
    }

    pub(super) fn at(&self, place: Place) -> f32 {
        if self.is_sea(place) { self.sea } else { self.chances[place as usize] }
    }

    pub(super) fn is_sea(&self, place: Place) -> bool {
        self.chances[place as usize] < 0.0
    }

    pub(super) fn is_number(&self, place: Place) -> bool {
        self.field.known(place) == Known::Open || self.guess == Some(place)
    }

    pub(super) fn is_uncertain(&self, place: Place) -> bool {
        let chance = self.at(place);
        chance > 0.0 && chance < CERTAIN
    }

    /// The chances of those of the cells that are uncertain.
    pub(super) fn uncertain_among(
        &self,
        cells: impl Iterator<Item = Place>,
    ) -> impl Iterator<Item = f32> {
        cells.filter(|&place| self.is_uncertain(place)).map(|place| self.at(place))
    }

    pub(super) fn sea_around(&self, place: Place) -> usize {
        self.field.unknown_around(place).filter(|&near| self.is_sea(near)).count()
    }

    /// Supposes that the forecast's cell is open, with this many unknown mines around it.
    pub(super) fn suppose_number(&mut self, forecast: &Forecast, mines: usize) {
        let scale = 1.0 / forecast.weights[mines];
        self.guess = Some(forecast.cell);
        self.set(forecast.cell, 0.0);
        self.sea = (forecast.sea_mined[mines] * scale) as f32;
        for part in &forecast.parts {
            for &place in &part.cells {
                self.set(place, (part.mined[mines] * scale) as f32);
            }
        }
    }

    /// Supposes that the forecast's cell is a mine. Those layouts are the ones that it left out.
    pub(super) fn suppose_mine(&mut self, forecast: &Forecast) {
        let risk = self.at(forecast.cell);
        let total: f64 = forecast.weights.iter().sum();
        for part in &forecast.parts {
            let if_safe = (part.mined.iter().sum::<f64>() / total) as f32;
            let if_mined = (self.at(part.cells[0]) - (1.0 - risk) * if_safe) / risk;
            for &place in &part.cells {
                self.set(place, if_mined.clamp(0.0, 1.0));
            }
        }
        self.set(forecast.cell, 1.0);
    }

    /// Takes a supposition back. There can be only one at a time.
    pub(super) fn restore(&mut self) {
        for (place, chance) in self.saved.drain(..) {
            self.chances[place as usize] = chance;
        }
        self.sea = self.saved_sea;
        self.guess = None;
    }

    fn set(&mut self, place: Place, chance: f32) {
        let old = std::mem::replace(&mut self.chances[place as usize], chance);
        self.saved.push((place, old));
    }
}
