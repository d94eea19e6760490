//! A sample as the network sees it: the features of each scenario, and what came of them.

use std::ops::Range;
use std::path::Path;

use rayon::prelude::*;

use super::label;
use super::play_out::PlayOutResult;
use super::sample::SampledPosition;
use crate::solver::guess::features::{FEATURES, Feature, Features};
use crate::solver::guess::look_ahead::Breadth;
use crate::solver::guess::scenario::{Evaluator, Scenario, Supposed};

/// Features are kept in two bytes each, in steps of one over this. That halves the memory.
const STEPS: f32 = 2048.0;

/// One scenario.
pub(super) struct ExampleScenario {
    features: [i16; FEATURES],
    pub(super) likelihood: f32,
    /// The share of the play-outs that showed this number.
    pub(super) seen: f32,
}

/// One guess.
pub(super) struct ExampleGuess {
    pub(super) rows: Vec<ExampleScenario>,
    pub(super) fair_safety: f32,
    /// The mean chance to win in the play-outs, the guess's own risk included.
    pub(super) win: f32,
}

/// What a network predicts for an [`ExampleGuess`].
#[derive(Debug, Clone, Copy)]
pub(super) struct Prediction {
    pub(super) score: f32,
    /// How much better the play-outs went than the network expects for the numbers that they showed.
    /// That leaves out the luck of the number, which is much of the noise.
    pub(super) error: f32,
}

/// One position.
pub(super) struct Example {
    /// The first is the one that the player made.
    pub(super) choices: Vec<ExampleGuess>,
}

pub(super) fn read_all(folder: &Path) -> anyhow::Result<Vec<Example>> {
    label::read_all(folder, |samples| {
        samples.par_iter().map(|sample| Example::of(sample, 0..sample.layouts())).collect()
    })
}

impl Example {
    /// From the play-outs on these of its layouts.
    pub(super) fn of(sample: &SampledPosition, layouts: Range<usize>) -> Self {
        let (field, count) = sample.position();
        let mut evaluator = Evaluator::new(&field, &count, Breadth::USUAL.sea_cells);
        let mut choices = Vec::with_capacity(sample.trials.len());
        for trial in &sample.trials {
            choices.push(ExampleGuess::of(
                evaluator.suppose(trial.cell),
                &trial.outcomes[layouts.clone()],
            ));
        }
        Self { choices }
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = &ExampleScenario> {
        self.choices.iter().flat_map(|choice| &choice.rows)
    }

    pub(super) fn verdicts(&self, mut value: impl FnMut(Features) -> f32) -> Vec<Prediction> {
        self.choices.iter().map(|choice| choice.verdict(&mut value)).collect()
    }
}

impl ExampleGuess {
    fn of(mut guess: Supposed, outcomes: &[PlayOutResult]) -> Self {
        let scenarios = guess.scenarios();
        let layouts = outcomes.len() as f32;
        let seen = |scenario: &Scenario| {
            let mines = scenario.features[Feature::Mines] as u8;
            outcomes.iter().filter(|outcome| outcome.mines == mines).count() as f32 / layouts
        };
        // The rarest numbers have no scenario, and count as the mean of the others.
        let unlisted = 1.0 - scenarios.iter().map(seen).sum::<f32>();
        let rows = scenarios.iter().map(|scenario| ExampleScenario {
            features: scenario.features.0.map(|feature| (feature * STEPS).round() as i16),
            likelihood: scenario.likelihood,
            seen: seen(scenario) + unlisted * scenario.likelihood,
        });
        let wins: f32 = outcomes.iter().map(|outcome| outcome.win).sum();
        Self {
            rows: rows.collect(),
            fair_safety: guess.fair_safety(),
            win: guess.safety * wins / layouts,
        }
    }

    fn verdict(&self, mut value: impl FnMut(Features) -> f32) -> Prediction {
        let mut verdict = Prediction { score: 0.0, error: self.win };
        for row in &self.rows {
            let win = self.fair_safety * value(row.features());
            verdict.score += row.likelihood * win;
            verdict.error -= row.seen * win;
        }
        verdict
    }
}

impl ExampleScenario {
    pub(super) fn features(&self) -> Features {
        Features(self.features.map(|steps| f32::from(steps) / STEPS))
    }
}

/// The error that all the guesses of a position share. It changes no choice.
pub(super) fn shared_error(verdicts: &[Prediction]) -> f32 {
    verdicts.iter().map(|verdict| verdict.error).sum::<f32>() / verdicts.len() as f32
}
