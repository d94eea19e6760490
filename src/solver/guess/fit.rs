//! Fits `weights.txt` by self-play:
//! `cargo test --release --no-default-features --lib fit_weights -- --ignored --nocapture`
//!
//! The player picks among its best guesses at random. Whether the one that it took did better than
//! the others promised is then due to that guess alone, and not to the position. Least squares
//! turns those differences into weights, and the next round plays by them.

use rayon::prelude::*;

use super::features::{FEATURES, Features};
use super::least_squares::Equations;
use super::look_ahead::Choice;
use super::weights::{self, PHASES, Phase, Weights};
use super::{Thought, safest, think};
use crate::engine::{Dice, FirstClick, Layout, Level, Seed};
use crate::solver::count::Count;
use crate::solver::field::Field;
use crate::solver::{CancelToken, first_click};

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
const CURIOSITY: f32 = 0.015;
/// A feature's worth in a choice is pulled toward its worth among one cell's numbers, which chance
/// shows far more clearly, as if by this many guesses.
const PULL: f64 = 30_000.0;
const TERMS: usize = FEATURES * PHASES;
const CONTEXT: usize = 6;

#[test]
#[ignore = "it takes minutes, and rewrites weights.txt"]
fn fit_weights() {
    let mut model = Model { weights: [[0.0; FEATURES]; PHASES], values: Vec::new() };
    let (mut all, mut seed) = (Lessons::new(), Seed::new(SEED));
    for (round, games) in ROUNDS.into_iter().enumerate() {
        let parts = (0..games / 1000).into_par_iter().map(|part| {
            let mut lessons = Lessons::new();
            for game in part * 1000..(part + 1) * 1000 {
                lessons.learn(
                    &model,
                    &model.play(BOARDS[game as usize % BOARDS.len()], seed.after(game)),
                );
            }
            lessons
        });
        let lessons = parts.reduce(Lessons::new, |one, other| one.join(&other));
        model.values = lessons.values.clone().solve(1e-5);
        if round > 0 {
            all = all.join(&lessons);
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
    /// Gives a position's chance to be won, if its guess is safe.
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
type Story = (Vec<Turn>, Option<f64>);

impl Model {
    fn value(&self, turn: &Turn) -> f64 {
        let value: f64 =
            self.values.iter().zip(&turn.position).map(|(weight, term)| weight * term).sum();
        if self.values.is_empty() { 0.5 } else { value.clamp(0.05, 1.0) }
    }

    fn play(&self, (level, rule): (Level, FirstClick), seed: Seed) -> Story {
        let (token, mut dice, start) =
            (CancelToken::default(), seed.dice(), first_click(level.spec().size(), rule));
        let layout = Layout::drawn(level.spec(), rule, start, &mut dice);
        let (closed, mut turns) = (Field::closed(level.spec()), Vec::new());
        let mut field = closed.clone();
        field.open(field.place(start), layout.number(start));
        loop {
            field.open_by_logic(|place| layout.number(closed.cell(place))).unwrap();
            if field.unknown_cells == 0 {
                return (turns, Some(1.0));
            }
            let count = Count::of(&mut field, &token).unwrap();
            if count.prove_in(&mut field) {
                continue;
            }
            let (mut usual, mut differences) = ([0.0; FEATURES], None);
            let place = match think(&field, &count, &token) {
                Some(Thought::Solved(best)) => {
                    return (turns, Some(best.wins as f64 / best.layouts as f64));
                }
                Some(Thought::Settled(place)) => place,
                None => safest(&field, &count).unwrap(),
                Some(Thought::Open(choice)) => {
                    let taken;
                    (taken, usual) = self.pick(&choice, &mut dice);
                    let taken = &choice.candidates[taken];
                    let mines = field
                        .unknown_around(taken.place)
                        .filter(|&near| layout.is_mine(closed.cell(near)))
                        .count();
                    let shown = choice.scenarios[taken.scenarios.clone()]
                        .iter()
                        .find(|scenario| usize::from(scenario.mines) == mines);
                    differences = shown.map(|shown| {
                        (
                            choice.phase,
                            less(&taken.mean, &usual),
                            less(&shown.features, &taken.mean),
                        )
                    });
                    taken.place
                }
            };
            turns.push(Turn {
                safety: 1.0 - count.chance_at(place),
                position: position(&field, &count, &usual),
                differences,
            });
            if layout.is_mine(closed.cell(place)) {
                return (turns, None);
            }
            field.open(place, layout.number(closed.cell(place)));
        }
    }

    /// Gives a candidate, and the features to expect of one that is picked this way and is safe.
    fn pick(&self, choice: &Choice, dice: &mut Dice) -> (usize, Features) {
        let best = choice.scores(&self.weights).fold(0.0, f32::max);
        let shares: Vec<f32> = choice
            .scores(&self.weights)
            .map(|score| ((score / best - 1.0) / CURIOSITY).exp())
            .collect();
        let (mut usual, mut safe) = ([0.0; FEATURES], 0.0);
        for (candidate, share) in choice.candidates.iter().zip(&shares) {
            safe += share * candidate.safety;
            usual
                .iter_mut()
                .zip(candidate.mean)
                .for_each(|(sum, feature)| *sum += share * candidate.safety * feature);
        }
        let mut draw = shares.iter().sum::<f32>() * dice.below(1 << 20) as f32 / (1 << 20) as f32;
        let taken = shares.iter().position(|share| {
            draw -= share;
            draw < 0.0
        });
        (taken.unwrap_or(0), usual.map(|sum| sum / safe))
    }
}

fn less(one: &Features, other: &Features) -> Features {
    std::array::from_fn(|feature| one[feature] - other[feature])
}

/// What a position's value is made from.
fn position(field: &Field, count: &Count, usual: &Features) -> Vec<f64> {
    let mines = field.mines_left as f64;
    let density = mines / f64::from(field.unknown_cells);
    let doubt: f64 = count.frontier().map(|(_, chance)| chance * (1.0 - chance)).sum();
    let context: [f64; CONTEXT] = [
        1.0,
        density,
        mines.sqrt() * density,
        mines.sqrt() * density * density,
        doubt.sqrt(),
        f64::from(usual.iter().all(|&feature| feature == 0.0)),
    ];
    let phased = weights::phase(field)
        .into_iter()
        .flat_map(|share| context.map(|term| term * f64::from(share)));
    phased.chain(usual.map(f64::from)).collect()
}

struct Lessons {
    values: Equations,
    /// The terms of the choice, and then those of chance.
    worths: Equations,
}

impl Lessons {
    fn new() -> Self {
        Self {
            values: Equations::new(CONTEXT * PHASES + FEATURES),
            worths: Equations::new(2 * TERMS),
        }
    }

    fn join(self, other: &Self) -> Self {
        Self { values: self.values.join(&other.values), worths: self.worths.join(&other.worths) }
    }

    /// Goes back from the ending. Whether a guess hit a mine is mostly noise, so each counts at its
    /// known odds, and the rest of the game only corrects the position's value.
    fn learn(&mut self, model: &Model, (turns, end): &Story) {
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
                    self.worths.add(
                        &phased(choice).chain(phased(chance)).collect::<Vec<_>>(),
                        after - value,
                    );
                }
            }
            after = Some(turn.safety * value + after.map_or(0.0, |after| after - value));
        }
    }

    fn weights(&self) -> Weights {
        let mut equations = self.worths.clone();
        for term in 0..TERMS {
            equations.pull_together(
                term,
                TERMS + term,
                PULL * self.worths.mean_square(term % FEATURES),
            );
        }
        let solved = equations.solve(1e-4);
        std::array::from_fn(|phase| {
            std::array::from_fn(|feature| solved[phase * FEATURES + feature] as f32)
        })
    }
}
