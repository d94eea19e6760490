//! Fits `weights.txt` by self-play:
//! `cargo test --release --no-default-features --lib fit_weights -- --ignored --nocapture`
//!
//! The player picks among its best guesses at random. Whether the one that it took did better than
//! the others promised is then due to that guess alone, and not to the position. Least squares
//! turns those differences into weights, and the next round plays by them.

use rayon::prelude::*;

use super::features::{FEATURES, Features};
use super::least_squares::Equations;
use super::look_ahead::LookAhead;
use super::weights::{self, PHASES, Phase, Weights};
use super::{Strategy, safest, strategy};
use crate::engine::{FirstClick, Layout, Level, Seed, SeededRng};
use crate::solver::count::Count;
use crate::solver::field::Field;
use crate::solver::{CancelToken, Start};

/// No reported figure uses this seed.
const SEED: u64 = 7;
/// The first round only learns what positions are worth.
const ROUNDS: [u64; 4] = [20_000, 80_000, 300_000, 900_000];
const BOARDS: [(Level, FirstClick); 8] = {
    use FirstClick::{Opening, Safe};
    use Level::{Beginner, Expert, Intermediate};
    [
        (Expert, Safe),
        (Expert, Safe),
        (Expert, Safe),
        (Expert, Opening),
        (Expert, Safe),
        (Intermediate, Safe),
        (Beginner, Safe),
        (Beginner, Safe),
    ]
};
/// A guess that scores this share lower is taken about a third as often.
const TEMPERATURE: f32 = 0.015;
/// A feature's worth in a choice is pulled toward its worth among one cell's numbers, which chance
/// shows far more clearly, as if by this many guesses.
const REGULARIZATION: f64 = 30_000.0;
const TERMS: usize = FEATURES * PHASES;
const CONTEXT: usize = 6;

#[test]
#[ignore = "it takes minutes, and rewrites weights.txt"]
fn fit_weights() {
    let mut model = Model { weights: [[0.0; FEATURES]; PHASES], values: Vec::new() };
    let mut all = Regressions::new();
    let mut seed = Seed::new(SEED);
    for (round, games) in ROUNDS.into_iter().enumerate() {
        let parts = (0..games / 1000).into_par_iter().map(|part| {
            let mut regressions = Regressions::new();
            for game in part * 1000..(part + 1) * 1000 {
                regressions.learn(
                    &model,
                    &model.play(BOARDS[game as usize % BOARDS.len()], seed.after(game)),
                );
            }
            regressions
        });
        let regressions = parts.reduce(Regressions::new, |one, other| one.join(&other));
        model.values = regressions.values.clone().solve(1e-5);
        if round > 0 {
            all = all.join(&regressions);
            model.weights = all.weights();
        }
        seed = seed.after(games);
        println!("round {round} is played");
    }
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/solver/guess/weights.txt");
    std::fs::write(path, weights::write(&model.weights)).unwrap();
}

struct Model {
    weights: Weights,
    /// Returns a position's chance to be won, if its guess is safe.
    values: Vec<f64>,
}

/// One guess of a game.
struct Turn {
    safety: f64,
    position: Vec<f64>,
    /// For a free choice that was safe: the phase, how the cell differed from those on offer, and
    /// how its number differed from those that it could show.
    differences: Option<(Phase, Features, Features)>,
}

/// The guesses, and the share of the layouts after them that is won. `None` if the last one lost.
type PlayedGame = (Vec<Turn>, Option<f64>);

impl Model {
    fn value(&self, turn: &Turn) -> f64 {
        let value: f64 =
            self.values.iter().zip(&turn.position).map(|(weight, term)| weight * term).sum();
        if self.values.is_empty() { 0.5 } else { value.clamp(0.05, 1.0) }
    }

    fn play(&self, (level, rule): (Level, FirstClick), seed: Seed) -> PlayedGame {
        let token = CancelToken::default();
        let mut rng = seed.rng();
        let start = Start::usual(level.spec().size(), rule).cell;
        let layout = Layout::from_rng(level.spec(), rule, start, &mut rng);
        let closed = Field::closed(level.spec());
        let mut turns = Vec::new();
        let mut field = closed.clone();
        field.open(field.place(start), layout.number(start));
        loop {
            field.open_singly(|place| layout.number(closed.cell(place))).unwrap();
            if field.deduce_from_a_pair() {
                continue;
            }
            if field.unknown_cells == 0 {
                return (turns, Some(1.0));
            }
            let count = Count::of(&mut field, &token).unwrap();
            if count.prove_in(&mut field) {
                continue;
            }
            let mut expected = [0.0; FEATURES];
            let mut differences = None;
            let place = match strategy(&field, &count, &token) {
                Some(Strategy::Endgame(best)) => {
                    return (turns, Some(best.chance.share()));
                }
                Some(Strategy::Forced(place)) => place,
                None => safest(&field, &count).unwrap(),
                Some(Strategy::LookAhead(look_ahead)) => {
                    let (taken, mean) = self.pick(&look_ahead, &mut rng);
                    expected = mean;
                    let taken = &look_ahead.candidates[taken];
                    let mines = field
                        .unknown_around(taken.place)
                        .filter(|&near| layout.is_mine(closed.cell(near)))
                        .count();
                    let shown = look_ahead.scenarios[taken.scenarios.clone()]
                        .iter()
                        .find(|scenario| usize::from(scenario.mines) == mines);
                    differences = shown.map(|shown| {
                        (
                            look_ahead.phase,
                            difference(&taken.mean, &expected),
                            difference(&shown.features, &taken.mean),
                        )
                    });
                    taken.place
                }
            };
            turns.push(Turn {
                safety: 1.0 - count.chance_at(place),
                position: position(&field, &count, &expected),
                differences,
            });
            if layout.is_mine(closed.cell(place)) {
                return (turns, None);
            }
            field.open(place, layout.number(closed.cell(place)));
        }
    }

    /// Returns a candidate, and the features to expect of one that is picked this way and is safe.
    fn pick(&self, look_ahead: &LookAhead, rng: &mut SeededRng) -> (usize, Features) {
        let best = look_ahead.scores(&self.weights).fold(0.0, f32::max);
        let shares: Vec<f32> = look_ahead
            .scores(&self.weights)
            .map(|score| ((score / best - 1.0) / TEMPERATURE).exp())
            .collect();
        let mut expected = [0.0; FEATURES];
        let mut safe = 0.0;
        for (candidate, share) in look_ahead.candidates.iter().zip(&shares) {
            safe += share * candidate.safety;
            for (sum, feature) in expected.iter_mut().zip(candidate.mean) {
                *sum += share * candidate.safety * feature;
            }
        }
        let mut draw = shares.iter().sum::<f32>() * rng.below(1 << 20) as f32 / (1 << 20) as f32;
        let taken = shares.iter().position(|share| {
            draw -= share;
            draw < 0.0
        });
        (taken.unwrap_or(0), expected.map(|sum| sum / safe))
    }
}

fn difference(one: &Features, other: &Features) -> Features {
    std::array::from_fn(|feature| one[feature] - other[feature])
}

/// What a position's value is made from.
fn position(field: &Field, count: &Count, expected: &Features) -> Vec<f64> {
    let mines = field.mines_left as f64;
    let density = mines / f64::from(field.unknown_cells);
    let variance: f64 = count.frontier().map(|(_, chance)| chance * (1.0 - chance)).sum();
    let context: [f64; CONTEXT] = [
        1.0,
        density,
        mines.sqrt() * density,
        mines.sqrt() * density * density,
        variance.sqrt(),
        f64::from(expected.iter().all(|&feature| feature == 0.0)),
    ];
    let phased = weights::phase(field)
        .into_iter()
        .flat_map(|share| context.map(|term| term * f64::from(share)));
    phased.chain(expected.map(f64::from)).collect()
}

struct Regressions {
    values: Equations,
    /// The terms of the choice, and then those of chance.
    effects: Equations,
}

impl Regressions {
    fn new() -> Self {
        Self {
            values: Equations::new(CONTEXT * PHASES + FEATURES),
            effects: Equations::new(2 * TERMS),
        }
    }

    fn join(self, other: &Self) -> Self {
        Self { values: self.values.join(&other.values), effects: self.effects.join(&other.effects) }
    }

    /// Goes back from the ending. Whether a guess hit a mine is mostly noise, so each counts at its
    /// known odds, and the rest of the game only corrects the position's value.
    fn learn(&mut self, model: &Model, (turns, end): &PlayedGame) {
        let mut after = *end;
        for turn in turns.iter().rev() {
            let value = model.value(turn);
            if let Some(after) = after {
                self.values.add(&turn.position, after);
                if let Some((phase, choice, chance)) = turn.differences {
                    let phased = |features: Features| {
                        phase.into_iter().flat_map(move |share| {
                            features.map(|feature| value * f64::from(share * feature))
                        })
                    };
                    self.effects.add(
                        &phased(choice).chain(phased(chance)).collect::<Vec<_>>(),
                        after - value,
                    );
                }
            }
            after = Some(turn.safety * value + after.map_or(0.0, |after| after - value));
        }
    }

    fn weights(&self) -> Weights {
        let mut equations = self.effects.clone();
        for term in 0..TERMS {
            equations.pull_together(
                term,
                TERMS + term,
                REGULARIZATION * self.effects.mean_square(term % FEATURES),
            );
        }
        let solved = equations.solve(1e-4);
        std::array::from_fn(|phase| {
            std::array::from_fn(|feature| solved[phase * FEATURES + feature] as f32)
        })
    }
}
