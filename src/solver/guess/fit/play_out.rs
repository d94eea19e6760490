//! Plays a position to its end on a known layout, to learn its chance of being won.
//!
//! Whether a guess hits a mine is mostly noise. So a play-out never loses: each guess counts at its
//! known odds, a mine that is hit is drawn again, and an endgame counts at its share of wins.

use std::hash::{BuildHasher, Hash, Hasher};

use rustc_hash::{FxBuildHasher, FxHashMap, FxHasher};

use crate::engine::{Seed, SeededRng};
use crate::solver::CancelToken;
use crate::solver::count::{Count, Sampler};
use crate::solver::field::{Field, Known, Place};
use crate::solver::guess::endgame::SearchLimits;
use crate::solver::guess::look_ahead::Breadth;
use crate::solver::guess::{Strategy, safest, strategy};

/// The usual search would take most of the time, and change the outcomes very little.
const QUICK: SearchLimits = SearchLimits {
    most_layouts: 400,
    few_layouts: 0,
    first_clicks: 6,
    later_clicks: 3,
    ..SearchLimits::USUAL
};
const NARROW: Breadth = Breadth { nearly_as_safe: 0.95, sea_cells: 3 };

/// A layout, by the places of a field.
pub(super) struct SampledLayout {
    is_mine: Vec<bool>,
    fingerprint: u64,
}

impl SampledLayout {
    pub(super) fn new(is_mine: Vec<bool>) -> Self {
        Self { fingerprint: FxBuildHasher.hash_one(&is_mine), is_mine }
    }

    pub(super) fn at(&self, place: Place) -> bool {
        self.is_mine[place as usize]
    }

    fn among(&self, places: impl IntoIterator<Item = Place>) -> usize {
        places.into_iter().filter(|&place| self.at(place)).count()
    }

    pub(super) fn open(&self, field: &mut Field, place: Place) {
        field.open(place, self.among(field.around(place)) as u8);
    }

    /// Opens all that one or two numbers prove safe.
    pub(super) fn open_by_logic(&self, field: &mut Field) {
        loop {
            field.deduce_singly().expect("the numbers come from a layout");
            if field.proved.is_empty() && !field.deduce_from_a_pair() {
                return;
            }
            while let Some(place) = field.proved.pop() {
                if field.known(place) == Known::Safe {
                    self.open(field, place);
                }
            }
        }
    }

    /// A layout in which `cell` is safe. All such layouts are equally likely, yet it stays as close
    /// to this one as it can, so that two play-outs differ by little but their guesses.
    fn without_mine_at(&self, cell: Place, field: &Field, count: &Count) -> Self {
        let mut rng = Seed::new(self.fingerprint).after(cell.into()).rng();
        let mut supposed = field.clone();
        supposed.prove(cell, Known::Safe);
        let mut drawn = Self::new(sampler(supposed).draw(&mut rng));

        for region in count.sweeps.iter().map(|sweep| &sweep.region) {
            if region.cells().all(|place| place != cell)
                && self.among(region.cells()) == drawn.among(region.cells())
            {
                for place in region.cells() {
                    drawn.is_mine[place as usize] = self.at(place);
                }
            }
        }
        let sea = field.places().filter(|&place| place != cell && field.is_sea(place));
        drawn.imitate(self, &sea.collect::<Vec<_>>(), &mut rng);
        Self::new(drawn.is_mine)
    }

    /// Lays its mines in `sea` as `model` has them, but for the few that it has more or fewer.
    fn imitate(&mut self, model: &Self, sea: &[Place], rng: &mut SeededRng) {
        let wanted = self.among(sea.iter().copied());
        let copied = model.among(sea.iter().copied());
        for &place in sea {
            self.is_mine[place as usize] = model.at(place);
        }
        let has_too_many = copied > wanted;
        let mut changeable = sea.to_vec();
        changeable.retain(|&place| model.at(place) == has_too_many);
        for &place in rng.choose(&mut changeable, wanted.abs_diff(copied)) {
            self.is_mine[place as usize] = !has_too_many;
        }
    }
}

/// What the player does when no cell is safe.
#[derive(Debug, Clone, Copy)]
enum Decision {
    Guess(Place),
    /// The share of the layouts that it wins.
    Endgame(f32),
}

/// How a guess went on one layout in which it was safe.
#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize)]
pub(super) struct PlayOutResult {
    /// The mines among its unknown neighbours.
    pub(super) mines: u8,
    /// The chance of surviving all the later guesses.
    pub(super) win: f32,
}

/// Remembers positions by their fingerprints: play-outs of different guesses soon meet again.
#[derive(Default)]
pub(super) struct PlayOuts {
    decisions: FxHashMap<u64, Decision>,
    /// By position and layout.
    wins: FxHashMap<(u64, u64), f32>,
}

impl PlayOuts {
    pub(super) fn after_guess(
        &mut self,
        field: &Field,
        count: &Count,
        cell: Place,
        mines: &SampledLayout,
    ) -> PlayOutResult {
        if mines.at(cell) {
            return self.after_guess(
                field,
                count,
                cell,
                &mines.without_mine_at(cell, field, count),
            );
        }
        let mut opened = field.clone();
        mines.open(&mut opened, cell);
        PlayOutResult {
            mines: mines.among(field.unknown_around(cell)) as u8,
            win: self.chance_to_win(opened, mines),
        }
    }

    fn chance_to_win(&mut self, mut field: Field, mines: &SampledLayout) -> f32 {
        mines.open_by_logic(&mut field);
        if field.unknown_cells == 0 {
            return 1.0;
        }
        let position = fingerprint(&field);
        if let Some(&win) = self.wins.get(&(position, mines.fingerprint)) {
            return win;
        }
        let count = count_of(&mut field);
        let win = if count.prove_in(&mut field) {
            self.chance_to_win(field, mines)
        } else {
            match *self.decisions.entry(position).or_insert_with(|| decide(&field, &count)) {
                Decision::Endgame(share) => share,
                Decision::Guess(cell) => {
                    let safety = 1.0 - count.chance_at(cell) as f32;
                    safety * self.after_guess(&field, &count, cell, mines).win
                }
            }
        };
        self.wins.insert((position, mines.fingerprint), win);
        win
    }
}

fn decide(field: &Field, count: &Count) -> Decision {
    let cell = match strategy(field, count, QUICK, NARROW, &CancelToken::default()) {
        Some(Strategy::Endgame(best)) => return Decision::Endgame(best.chance.share() as f32),
        Some(Strategy::Forced(cell) | Strategy::LookAhead(cell)) => Some(cell),
        None => safest(field, count),
    };
    Decision::Guess(cell.expect("some cell is unknown"))
}

fn fingerprint(field: &Field) -> u64 {
    let mut hasher = FxHasher::default();
    field.mines_left.hash(&mut hasher);
    for place in field.places() {
        let state = field.state(place);
        hasher.write_u16(u16::from_le_bytes([state.known as u8, state.need as u8]));
    }
    hasher.finish()
}

pub(super) fn count_of(field: &mut Field) -> Count {
    Count::of(field, &CancelToken::default()).expect("the numbers come from a layout")
}

pub(super) fn sampler(field: Field) -> Sampler {
    Sampler::by_deducing(field, &[], &CancelToken::default())
        .expect("a position from play is easy to count")
}
