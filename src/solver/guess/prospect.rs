//! Describes in a few numbers how well a player stands after a guess has shown its number.

use std::ops::Range;

use super::coin_flip::Threat;
use crate::solver::count::{Count, Forecast};
use crate::solver::field::{Field, Known, Place};

pub(super) const FEATURES: usize = 36;
pub(super) type Features = [f32; FEATURES];

/// Stands in the map of chances for a cell of the sea.
const SEA: f32 = -1.0;
/// Rounding must not hide that a cell is a mine.
const CERTAIN: f32 = 1.0 - 1e-6;

/// A number that a cell can show.
#[derive(Debug, Clone, Copy)]
pub(super) struct Prospect {
    /// The mines among its unknown neighbours.
    #[cfg_attr(not(test), expect(dead_code, reason = "only fitting reads it"))]
    pub(super) mines: u8,
    /// Given that the cell is safe.
    pub(super) likelihood: f32,
    pub(super) features: Features,
}

pub(super) struct Surveyor<'a> {
    field: &'a Field,
    count: &'a Count,
    forecast: Forecast,
    map: Map,
    threats: Vec<Threat>,
    /// Each region's two lowest chances.
    lowest: Vec<Lowest>,
    changed: Vec<(Place, f32)>,
}

/// Each place's chance of a mine, with 0 where there is nothing left to learn.
pub(super) struct Map {
    chances: Vec<f32>,
    sea: f32,
}

impl Map {
    pub(super) fn at(&self, place: Place) -> f32 {
        let chance = self.chances[place as usize];
        if chance < 0.0 { self.sea } else { chance }
    }

    fn outlook(&self, field: &Field, place: Place) -> Outlook {
        let (mut outlook, mut full, mut halves, mut odds) =
            (Outlook { doubtful: 0, clear: 1.0, settles: 0.0 }, 1.0, 0, 0.0);
        for chance in field
            .unknown_around(place)
            .map(|near| self.at(near))
            .filter(|&chance| chance > 0.0 && chance < CERTAIN)
        {
            (outlook.doubtful, outlook.clear, full) =
                (outlook.doubtful + 1, outlook.clear * (1.0 - chance), full * chance);
            halves += u32::from((chance - 0.5).abs() < 1e-4);
            odds = f32::max(odds, chance / (1.0 - chance));
        }
        // Two cells at even odds mostly share one mine, which then neither clears nor hides anything.
        let pairs = if halves == outlook.doubtful { 0.5 } else { 4.0 };
        let next_best = if odds > 1.0 { 0.5 * odds * outlook.clear } else { 0.0 };
        outlook.settles =
            ((outlook.clear + full) * if halves >= 2 { pairs } else { 1.0 } + next_best).min(1.0);
        outlook
    }
}

/// What a cell's number may tell, with its neighbours taken as independent.
struct Outlook {
    doubtful: u32,
    /// The chance that it has no mine beside it but those that are known.
    clear: f32,
    /// Roughly the chance that it settles some neighbour, one way or the other.
    settles: f32,
}

/// The two best guesses, and where the first is.
#[derive(Debug, Clone, Copy)]
struct Lowest([f32; 2], Option<Place>);

impl Lowest {
    const NONE: Self = Self([0.5; 2], None);

    /// Cells of one group count as one guess: they stand or fall together.
    fn note(&mut self, chance: f32, place: Option<Place>) {
        if chance < self.0[0] {
            *self = Self([chance, self.0[0]], place);
        } else {
            self.0[1] = self.0[1].min(chance);
        }
    }
}

impl<'a> Surveyor<'a> {
    pub(super) fn new(field: &'a Field, count: &'a Count) -> Self {
        let mark = |place| if field.known(place) == Known::Nothing { SEA } else { 0.0 };
        let mut map = Map { chances: field.table(mark), sea: count.sea_chance as f32 };
        let mut lowest = vec![Lowest::NONE; count.sweeps.len()];
        for (sweep, lowest) in lowest.iter_mut().enumerate() {
            for (cells, chance) in count.groups_of(sweep) {
                for &place in cells {
                    map.chances[place as usize] = chance as f32;
                }
                lowest.note(chance as f32, Some(cells[0]));
            }
        }
        Self {
            field,
            count,
            forecast: Forecast::default(),
            threats: Threat::all(field),
            map,
            lowest,
            changed: Vec::new(),
        }
    }

    pub(super) fn is_sea(&self, place: Place) -> bool {
        self.map.chances[place as usize] < 0.0
    }

    /// Adds the cell's prospects to the list. Returns their place there, and the steps that it took.
    pub(super) fn survey(
        &mut self,
        cell: Place,
        prospects: &mut Vec<Prospect>,
    ) -> (Range<usize>, usize) {
        let neighbours: arrayvec::ArrayVec<Place, 8> = self.field.unknown_around(cell).collect();
        let steps = self.forecast.make(self.count, cell, &neighbours, self.field.mines_left as f64);
        let mut elsewhere = Lowest::NONE;
        for (_, lowest) in self
            .lowest
            .iter()
            .enumerate()
            .filter(|(sweep, _)| !self.forecast.walked.contains(sweep))
        {
            elsewhere.note(lowest.0[0], lowest.1);
            elsewhere.note(lowest.0[1], None);
        }
        self.changed.clear();
        let cells = self.forecast.parts.iter().flat_map(|part| &part.cells).chain([&cell]);
        self.changed.extend(cells.map(|&place| (place, self.map.chances[place as usize])));
        let doubt_before: f32 =
            self.changed.iter().map(|&(_, chance)| doubt(chance.max(0.0))).sum();
        let in_sea = neighbours.iter().filter(|&&near| self.is_sea(near)).count() as f32;
        let rim = self
            .field
            .around(cell)
            .iter()
            .filter(|&&near| self.field.known(near) == Known::OffBoard)
            .count();
        let of_cell = [
            self.map.at(cell),
            f32::from(self.is_sea(cell)),
            in_sea,
            neighbours.len() as f32,
            // On an edge, and in a corner.
            f32::from(rim == 3),
            f32::from(rim > 3),
        ];
        self.map.chances[cell as usize] = 0.0;

        let (start, weights) = (prospects.len(), self.forecast.weights);
        let (total, numbers) =
            (weights.iter().sum::<f64>(), weights.iter().filter(|&&weight| weight > 0.0).count());
        for mines in (0..=8).filter(|&mines| weights[mines] > 0.0) {
            let (likelihood, after) =
                ((weights[mines] / total) as f32, self.suppose(mines, elsewhere));
            let [beside_number, in_open] = Threat::chances(&self.threats, &self.map);
            let of_board = [
                beside_number,
                in_open,
                after.doubt - doubt_before,
                // The mines that the number pushes into the sea.
                (self.map.sea - self.count.sea_chance as f32) * self.forecast.sea.0.min(100) as f32,
                likelihood,
                likelihood.sqrt(),
            ];
            let next_clears =
                after.lowest.1.map_or(0.0, |place| self.map.outlook(self.field, place).clear);
            let of_after = after.features(next_clears, in_sea);
            let mut features = [0.0; FEATURES];
            for (feature, value) in
                features.iter_mut().zip(of_cell.into_iter().chain(of_board).chain(of_after))
            {
                *feature = value;
            }
            prospects.push(Prospect { mines: mines as u8, likelihood, features });
        }
        for &(place, chance) in &self.changed {
            self.map.chances[place as usize] = chance;
        }
        self.map.sea = self.count.sea_chance as f32;
        (
            start..prospects.len(),
            steps + 10 * (self.count.sweeps.len() + numbers * self.threats.len()),
        )
    }

    /// Writes the odds after one number into the map, and sums them up.
    fn suppose(&mut self, mines: usize, elsewhere: Lowest) -> After {
        let (forecast, map) = (&self.forecast, &mut self.map);
        let scale = 1.0 / forecast.weights[mines];
        map.sea = (forecast.sea.1[mines] * scale) as f32;
        for part in &forecast.parts {
            part.cells.iter().for_each(|&place| {
                map.chances[place as usize] = (part.mined[mines] * scale) as f32;
            });
        }

        let mut after = After {
            lowest: elsewhere,
            safe: 0,
            telling: 0,
            reach: 0,
            mines: 0,
            nothing_clears: 1.0,
            doubt: 0.0,
            even: 0.0,
            promise: 0.0,
            nothing_follows: 1.0,
            fewest_doubtful: 9,
            fresh_doubt: 0.0,
            risky: 0.0,
        };
        for part in &forecast.parts {
            let (chance, cells) = (map.at(part.cells[0]), part.cells.len() as u32);
            if chance >= CERTAIN {
                after.mines += cells;
            } else if chance > 0.0 {
                if chance < after.lowest.0[1] {
                    let outlooks = part
                        .cells
                        .iter()
                        .map(|&place| map.outlook(self.field, place))
                        .filter(|outlook| outlook.doubtful > 0);
                    // A cell with no neighbour in doubt is no guess to go on with.
                    if let Some(clear) = outlooks.map(|outlook| outlook.clear).reduce(f32::max) {
                        after.lowest.note(chance, Some(part.cells[0]));
                        after.promise = after.promise.max(clear * (1.0 - chance).powi(4));
                    }
                }
                if part.is_from_sea {
                    after.fresh_doubt += doubt(chance) * cells as f32;
                }
                after.risky += f32::from(chance > map.sea) * cells as f32;
                after.doubt += doubt(chance) * cells as f32;
                after.even += (1.0 - 10.0 * (chance - 0.5).abs()).max(0.0) * cells as f32;
            } else {
                after.safe += cells;
                for outlook in part
                    .cells
                    .iter()
                    .map(|&place| map.outlook(self.field, place))
                    .filter(|outlook| outlook.doubtful > 0)
                {
                    (after.telling, after.reach) =
                        (after.telling + 1, after.reach + outlook.doubtful);
                    after.nothing_clears *= 1.0 - outlook.clear;
                    after.nothing_follows *= 1.0 - outlook.settles;
                    after.fewest_doubtful = after.fewest_doubtful.min(outlook.doubtful);
                }
            }
        }
        match forecast.sea.0 {
            0 => {}
            sea if map.sea <= 0.0 => {
                (after.safe, after.telling, after.nothing_clears) =
                    (after.safe + sea, after.telling + sea, 0.0);
            }
            _ => after.lowest.note(map.sea, None),
        }
        after
    }
}

struct After {
    lowest: Lowest,
    /// Cells that the number proves safe; those of them that can show something new; their
    /// neighbours in doubt; and the mines that it proves.
    safe: u32,
    telling: u32,
    reach: u32,
    mines: u32,
    /// The chance that none of the safe cells clears all its neighbours in turn.
    nothing_clears: f32,
    doubt: f32,
    /// About how many cells are left at even odds.
    even: f32,
    /// The best chance of a good next guess to be safe and to clear its neighbours.
    promise: f32,
    /// The chance that none of the safe cells settles any neighbour.
    nothing_follows: f32,
    /// The fewest neighbours in doubt that a safe cell has.
    fewest_doubtful: u32,
    /// The doubt among the cells that were sea.
    fresh_doubt: f32,
    /// The cells that are worse guesses than the sea.
    risky: f32,
}

impl After {
    /// `next_clears` is about the best next guess, and `in_sea` counts the neighbours that were sea.
    fn features(&self, next_clears: f32, in_sea: f32) -> [f32; 24] {
        let ([next, second], stuck) = (self.lowest.0, f32::from(self.telling == 0));
        let root = |cells: u32, most: u32| (cells.min(most) as f32).sqrt();
        [
            // If the next click must be a guess too.
            stuck,
            stuck * next,
            stuck * next * next,
            stuck * second,
            stuck * next_clears * (1.0 - next),
            stuck * f32::from(self.lowest.1.is_none()),
            stuck * self.promise,
            stuck * in_sea,
            // How far the safe cells may lead.
            f32::from(self.telling <= 1),
            f32::from(self.telling <= 2),
            root(self.safe, 16),
            root(self.reach, 24),
            f32::from(self.fewest_doubtful == 1),
            f32::from(self.fewest_doubtful <= 2),
            // If they lead nowhere.
            self.nothing_clears,
            self.nothing_clears * next,
            self.nothing_clears * second,
            self.nothing_follows,
            self.nothing_follows * next,
            next,
            // What is left for later.
            root(self.mines, 9),
            self.even,
            self.fresh_doubt,
            self.risky.sqrt(),
        ]
    }
}

fn doubt(chance: f32) -> f32 {
    chance * (1.0 - chance)
}
