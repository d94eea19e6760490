//! A position from self-play, with how its best guesses did on the same layouts.
//!
//! A sample holds no features, so they can change without playing again.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::play_out::{PlayOutResult, PlayOuts, SampledLayout, count_of, sampler};
use crate::engine::{FirstClick, Layout, Level, Seed, SeededRng};
use crate::solver::count::Count;
use crate::solver::field::{Field, Known, Place};
use crate::solver::guess::endgame::SearchLimits;
use crate::solver::guess::look_ahead::{self, Breadth};
use crate::solver::guess::{Strategy, safest, strategy};
use crate::solver::{CancelToken, Start};

/// Wider than in play, so that the network also learns what a poor guess looks like.
const WIDE: Breadth = Breadth { nearly_as_safe: 0.85, sea_cells: 16 };
/// The player's favourites are always played out, and some others by lot.
const FAVOURITES: usize = 3;
const OTHERS: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Shown {
    Closed,
    Mine,
    Number(u8),
}

/// One guess, with an outcome for each layout.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Trial {
    pub(super) cell: Place,
    pub(super) outcomes: Vec<PlayOutResult>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct SampledPosition {
    /// Its index in `Level::VARIANTS`.
    level: usize,
    /// By place.
    board: Vec<Shown>,
    /// The first is the player's own choice.
    pub(super) trials: Vec<Trial>,
}

impl SampledPosition {
    /// `None` if there is nothing to choose between.
    pub(super) fn of(
        level: Level,
        mut field: Field,
        layouts: usize,
        play_outs: &mut PlayOuts,
        rng: &mut SeededRng,
    ) -> Option<Self> {
        let count = count_of(&mut field);
        let cells = cells_to_try(&field, &count, rng)?;
        let sampler = sampler(field.clone());
        let layouts: Vec<SampledLayout> =
            (0..layouts).map(|_| SampledLayout::new(sampler.draw(rng))).collect();
        let trial = |cell| {
            let outcome = |mines| play_outs.after_guess(&field, &count, cell, mines);
            Trial { cell, outcomes: layouts.iter().map(outcome).collect() }
        };
        let trials = cells.into_iter().map(trial).collect();
        let board = field.table(|place| match field.known(place) {
            Known::Mine => Shown::Mine,
            Known::Open => Shown::Number(field.number(place)),
            _ => Shown::Closed,
        });
        Some(Self {
            level: Level::VARIANTS.iter().position(|&other| other == level)?,
            board,
            trials,
        })
    }

    pub(super) fn level(&self) -> Level {
        Level::VARIANTS[self.level]
    }

    pub(super) fn layouts(&self) -> usize {
        self.trials[0].outcomes.len()
    }

    pub(super) fn position(&self) -> (Field, Count) {
        let mut field = Field::closed(self.level().spec());
        for (place, shown) in field.places().zip(&self.board) {
            match *shown {
                Shown::Closed => {}
                Shown::Mine => field.prove(place, Known::Mine),
                Shown::Number(number) => field.open(place, number),
            }
        }
        let count = count_of(&mut field);
        (field, count)
    }
}

fn cells_to_try(field: &Field, count: &Count, rng: &mut SeededRng) -> Option<Vec<Place>> {
    let ranked = look_ahead::candidates(field, count, WIDE, &CancelToken::default());
    let mut others: Vec<Place> = ranked.iter().map(|candidate| candidate.place).collect();
    let mut cells: Vec<Place> = others.drain(..others.len().min(FAVOURITES)).collect();
    for _ in 0..others.len().min(OTHERS) {
        let by_rank: Vec<f64> = (0..others.len()).map(|rank| 1.0 / (rank + 2) as f64).collect();
        cells.push(others.remove(rng.weighted(&by_rank)));
    }
    (cells.len() > 1).then_some(cells)
}

/// The positions of one game in which the look ahead picked the guess.
pub(super) fn self_play(level: Level, rule: FirstClick, seed: Seed) -> Vec<Field> {
    // The game ends here where the endgame begins, so nothing needs a good search.
    let effort =
        SearchLimits { few_layouts: 0, first_clicks: 1, later_clicks: 1, ..SearchLimits::USUAL };
    let start = Start::usual(level.spec().size(), rule).cell;
    let layout = Layout::from_rng(level.spec(), rule, start, &mut seed.rng());
    let mut field = Field::closed(level.spec());
    let mines =
        SampledLayout::new(field.table(|place| {
            field.known(place) == Known::Unknown && layout.is_mine(field.cell(place))
        }));

    let mut positions = Vec::new();
    let mut guess = Some(field.place(start));
    while let Some(cell) = guess.filter(|&cell| !mines.at(cell)) {
        mines.open(&mut field, cell);
        let count = loop {
            mines.open_by_logic(&mut field);
            let count = count_of(&mut field);
            if !count.prove_in(&mut field) {
                break count;
            }
        };
        if field.unknown_cells == 0 {
            break;
        }
        guess = match strategy(&field, &count, effort, Breadth::USUAL, &CancelToken::default()) {
            Some(Strategy::Endgame(_)) => None,
            Some(Strategy::Forced(cell)) => Some(cell),
            Some(Strategy::LookAhead(cell)) => {
                positions.push(field.clone());
                Some(cell)
            }
            None => safest(&field, &count),
        };
    }
    positions
}
