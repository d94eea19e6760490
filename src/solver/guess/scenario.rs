//! Works out, for each number that a guess could show, the odds after it and their features.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::coin_flip::Threat;
use super::features::{self, CellFacts, Features, LowestChances, NumberFacts, Summary};
use crate::solver::count::{Count, Forecast, Part};
use crate::solver::field::{Field, Known, Place};

/// Stands in the map of chances for a cell of the sea.
const SEA: f32 = -1.0;
/// Rounding must not hide that a cell is a mine.
const CERTAIN: f32 = 1.0 - 1e-6;

/// One number that a cell can show.
#[derive(Debug, Clone, Copy)]
pub(super) struct Scenario {
    /// The mines among its unknown neighbours.
    #[cfg_attr(not(test), expect(dead_code, reason = "only fitting reads it"))]
    pub(super) mines: u8,
    /// Given that the cell is safe.
    pub(super) likelihood: f32,
    pub(super) features: Features,
}

/// Each place's chance of a mine, with 0 where there is nothing left to learn.
pub(super) struct ChanceMap {
    chances: Vec<f32>,
    sea: f32,
}

/// What a cell's number may tell, with its neighbours taken as independent.
struct Outlook {
    /// Its neighbours that may or may not be mines.
    uncertain: u32,
    /// The chance that none of those is a mine.
    clears: f32,
    /// Roughly the chance that it settles one of them, one way or the other.
    settles: f32,
}

impl ChanceMap {
    pub(super) fn at(&self, place: Place) -> f32 {
        if self.is_sea(place) { self.sea } else { self.chances[place as usize] }
    }

    fn is_sea(&self, place: Place) -> bool {
        self.chances[place as usize] < 0.0
    }

    fn outlook(&self, field: &Field, place: Place) -> Outlook {
        let mut uncertain = 0;
        let mut all_safe = 1.0;
        let mut all_mines = 1.0;
        let mut at_even_odds = 0;
        let mut highest_odds = 0.0;
        for near in field.unknown_around(place) {
            let chance = self.at(near);
            if chance > 0.0 && chance < CERTAIN {
                uncertain += 1;
                all_safe *= 1.0 - chance;
                all_mines *= chance;
                at_even_odds += u32::from((chance - 0.5).abs() < 1e-4);
                highest_odds = f32::max(highest_odds, chance / (1.0 - chance));
            }
        }
        // Two cells at even odds mostly share one mine, so they are far from independent.
        let correction = if at_even_odds < 2 {
            1.0
        } else if at_even_odds == uncertain {
            0.5
        } else {
            4.0
        };
        let one_likely_mine = if highest_odds > 1.0 { 0.5 * highest_odds * all_safe } else { 0.0 };
        let settles = ((all_safe + all_mines) * correction + one_likely_mine).min(1.0);
        Outlook { uncertain, clears: all_safe, settles }
    }

    /// The outlooks of those of the cells that can show something new.
    fn informative(&self, field: &Field, cells: &[Place]) -> impl Iterator<Item = Outlook> {
        let outlooks = cells.iter().map(|&place| self.outlook(field, place));
        outlooks.filter(|outlook| outlook.uncertain > 0)
    }
}

/// Evaluates the guesses of one position, a cell at a time.
pub(super) struct Evaluator<'a> {
    field: &'a Field,
    count: &'a Count,
    forecast: Forecast,
    map: ChanceMap,
    threats: Vec<Threat>,
    /// For each region.
    lowest: Vec<LowestChances>,
    /// The entries of the map that a cell's scenarios overwrite, to be put back after them.
    saved: Vec<(Place, f32)>,
}

impl<'a> Evaluator<'a> {
    pub(super) fn new(field: &'a Field, count: &'a Count) -> Self {
        let mark = |place| if field.known(place) == Known::Unknown { SEA } else { 0.0 };
        let mut map = ChanceMap { chances: field.table(mark), sea: count.sea_chance as f32 };
        let mut lowest = vec![LowestChances::NONE; count.sweeps.len()];
        for (sweep, lowest) in lowest.iter_mut().enumerate() {
            for (cells, chance) in count.groups_of(sweep) {
                for &place in cells {
                    map.chances[place as usize] = chance as f32;
                }
                lowest.add(chance as f32, Some(cells[0]));
            }
        }
        Self {
            field,
            count,
            forecast: Forecast::default(),
            threats: Threat::all(field),
            map,
            lowest,
            saved: Vec::new(),
        }
    }

    pub(super) fn is_sea(&self, place: Place) -> bool {
        self.map.is_sea(place)
    }

    /// Adds the cell's scenarios to the list. Returns their range there, and the steps that it took.
    pub(super) fn evaluate(
        &mut self,
        cell: Place,
        scenarios: &mut Vec<Scenario>,
    ) -> (Range<usize>, usize) {
        let neighbours: ArrayVec<Place, 8> = self.field.unknown_around(cell).collect();
        let steps = self.forecast.make(self.count, cell, &neighbours, self.field.mines_left as f64);
        let elsewhere = self.lowest_in_other_regions();
        let cell_facts = self.cell_facts(cell, &neighbours);

        self.saved.clear();
        let cells = self.forecast.parts.iter().flat_map(|part| &part.cells).chain([&cell]);
        self.saved.extend(cells.map(|&place| (place, self.map.chances[place as usize])));
        let variance_before: f32 =
            self.saved.iter().map(|&(_, chance)| variance(chance.max(0.0))).sum();
        let sea_before = self.count.sea_chance as f32;
        self.map.chances[cell as usize] = 0.0;

        let start = scenarios.len();
        let weights = self.forecast.weights;
        let total: f64 = weights.iter().sum();
        for mines in (0..=8).filter(|&mines| weights[mines] > 0.0) {
            self.write_odds_after(mines);
            let after = self.summarize(elsewhere);
            let likelihood = (weights[mines] / total) as f32;
            let [coin_flips_by_numbers, coin_flips_elsewhere] =
                Threat::chances(&self.threats, &self.map);
            let next_guess = after.lowest.place.map(|place| self.map.outlook(self.field, place));
            let number_facts = NumberFacts {
                likelihood,
                coin_flips_by_numbers,
                coin_flips_elsewhere,
                variance_change: after.variance - variance_before,
                mines_into_sea: (self.map.sea - sea_before)
                    * self.forecast.sea_cells.min(100) as f32,
                next_clears: next_guess.map_or(0.0, |outlook| outlook.clears),
            };
            let features = features::of(&cell_facts, &number_facts, &after);
            scenarios.push(Scenario { mines: mines as u8, likelihood, features });
        }

        for &(place, chance) in &self.saved {
            self.map.chances[place as usize] = chance;
        }
        self.map.sea = sea_before;
        let added = start..scenarios.len();
        let steps = steps + 10 * (self.count.sweeps.len() + added.len() * self.threats.len());
        (added, steps)
    }

    /// Of the regions that the forecast leaves as they are.
    fn lowest_in_other_regions(&self) -> LowestChances {
        let mut all = LowestChances::NONE;
        for (sweep, lowest) in self.lowest.iter().enumerate() {
            if !self.forecast.walked.contains(&sweep) {
                all.add(lowest.first, lowest.place);
                all.add(lowest.second, None);
            }
        }
        all
    }

    fn cell_facts(&self, cell: Place, neighbours: &[Place]) -> CellFacts {
        let is_off_board = |near: &Place| self.field.known(*near) == Known::OffBoard;
        CellFacts {
            mine_chance: self.map.at(cell),
            is_in_sea: self.is_sea(cell),
            sea_neighbours: neighbours.iter().filter(|&&near| self.is_sea(near)).count() as f32,
            unknown_neighbours: neighbours.len() as f32,
            neighbours_off_board: self.field.around(cell).into_iter().filter(is_off_board).count(),
        }
    }

    /// Writes into the map the odds that follow if the cell has this many unknown mines around it.
    fn write_odds_after(&mut self, mines: usize) {
        let scale = 1.0 / self.forecast.weights[mines];
        self.map.sea = (self.forecast.sea_mined[mines] * scale) as f32;
        for part in &self.forecast.parts {
            for &place in &part.cells {
                self.map.chances[place as usize] = (part.mined[mines] * scale) as f32;
            }
        }
    }

    /// Sums up the odds that are in the map.
    fn summarize(&self, elsewhere: LowestChances) -> Summary {
        let mut summary = Summary::new(elsewhere);
        for part in &self.forecast.parts {
            let chance = self.map.at(part.cells[0]);
            if chance >= CERTAIN {
                summary.mines += part.cells.len() as u32;
            } else if chance > 0.0 {
                self.add_uncertain(&mut summary, part, chance);
            } else {
                self.add_safe(&mut summary, part);
            }
        }
        let sea = self.forecast.sea_cells;
        if sea > 0 && self.map.sea <= 0.0 {
            summary.safe += sea;
            summary.informative += sea;
            summary.nothing_clears = 0.0;
        } else if sea > 0 {
            summary.lowest.add(self.map.sea, None);
        }
        summary
    }

    fn add_uncertain(&self, summary: &mut Summary, part: &Part, chance: f32) {
        if chance < summary.lowest.second {
            // A cell that can show nothing new is no use as the next guess.
            let outlooks = self.map.informative(self.field, &part.cells);
            if let Some(clears) = outlooks.map(|outlook| outlook.clears).reduce(f32::max) {
                summary.lowest.add(chance, Some(part.cells[0]));
                summary.best_prospect = summary.best_prospect.max(clears * (1.0 - chance).powi(4));
            }
        }
        let cells = part.cells.len() as f32;
        if part.is_from_sea {
            summary.new_variance += variance(chance) * cells;
        }
        if chance > self.map.sea {
            summary.risky += cells;
        }
        summary.variance += variance(chance) * cells;
        summary.even += (1.0 - 10.0 * (chance - 0.5).abs()).max(0.0) * cells;
    }

    fn add_safe(&self, summary: &mut Summary, part: &Part) {
        summary.safe += part.cells.len() as u32;
        for outlook in self.map.informative(self.field, &part.cells) {
            summary.informative += 1;
            summary.reach += outlook.uncertain;
            summary.nothing_clears *= 1.0 - outlook.clears;
            summary.nothing_follows *= 1.0 - outlook.settles;
            summary.fewest_uncertain = summary.fewest_uncertain.min(outlook.uncertain);
        }
    }
}

fn variance(chance: f32) -> f32 {
    chance * (1.0 - chance)
}
