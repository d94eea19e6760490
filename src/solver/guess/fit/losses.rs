//! Shows where guesses lose most against the best candidate, by phase and by kind of position.
//!
//! The play-outs are noisy, so the candidate that did best was partly lucky. Its lead is an upper
//! bound on the loss. Picking it on half the layouts, and measuring it on the others, gives a lower
//! bound.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::example::{Example, Prediction};
use super::sample::SampledPosition;
use super::worth::mean_and_margin;
use crate::engine::Level;
use crate::solver::guess::features::Feature;
use crate::solver::guess::network::Network;

/// How far the play-outs of one half overrule the network, when they pick a candidate.
const TRUST: f32 = 0.3;

/// What the network's guess loses in one position, in points of the chance to win.
struct PositionLoss {
    /// The rows of the table that it counts in.
    groups: [&'static str; 2],
    at_least: f32,
    at_most: f32,
    /// The two halves' errors multiplied, in which their noise cancels.
    squared_error: f32,
}

impl PositionLoss {
    fn of(sample: &SampledPosition, network: &Network) -> Self {
        let middle = sample.layouts() / 2;
        let halves = [0..middle, middle..sample.layouts()].map(|half| Example::of(sample, half));
        let [one, other] =
            halves.each_ref().map(|half| half.verdicts(|features| network.value(&features)));
        let best_by = |key: &dyn Fn(usize) -> f32| {
            (0..one.len()).max_by(|&a, &b| key(a).total_cmp(&key(b))).unwrap_or(0)
        };
        let chosen = best_by(&|nth| one[nth].score);
        let error =
            |half: &[Prediction], nth: usize| 100.0 * (half[nth].error - half[chosen].error);
        let expected_lead = |nth: usize| 100.0 * (one[nth].score - one[chosen].score);
        let lead = |half: &[Prediction], nth| expected_lead(nth) + error(half, nth);
        let picked_by =
            |half: &[Prediction]| best_by(&|nth| expected_lead(nth) + TRUST * error(half, nth));
        let products = (0..one.len()).map(|nth| error(&one, nth) * error(&other, nth));
        let leads = (0..one.len()).map(|nth| f32::midpoint(lead(&one, nth), lead(&other, nth)));
        Self {
            groups: [phase(sample), kind(&halves[0], chosen)],
            at_least: f32::midpoint(lead(&other, picked_by(&one)), lead(&one, picked_by(&other))),
            at_most: leads.fold(0.0, f32::max),
            squared_error: products.sum::<f32>() / (one.len() - 1) as f32,
        }
    }
}

fn phase(sample: &SampledPosition) -> &'static str {
    match sample.position().0.unknown_cells {
        0..60 => "unknown cells:   0 to  59",
        60..120 => "unknown cells:  60 to 119",
        120..440 => "unknown cells: 120 to 439",
        _ => "unknown cells: 440 to 479",
    }
}

fn kind(example: &Example, chosen: usize) -> &'static str {
    let features = example.choices[chosen].rows[0].features();
    if features[Feature::ExcusedRisk] > 0.02 {
        "guess: in a likely coin flip"
    } else if features[Feature::InPocket] > 0.0 {
        "guess: in a pocket"
    } else if features[Feature::InSea] > 0.0 {
        "guess: in the sea"
    } else {
        "guess: beside a number"
    }
}

/// For the Expert positions among the samples.
pub(super) fn table(samples: &[SampledPosition], network: &Network) -> String {
    let expert = samples.par_iter().filter(|sample| sample.level() == Level::Expert);
    let losses: Vec<PositionLoss> =
        expert.map(|sample| PositionLoss::of(sample, network)).collect();
    let mut groups: BTreeMap<&str, Vec<&PositionLoss>> = BTreeMap::new();
    for loss in &losses {
        for group in loss.groups {
            groups.entry(group).or_default().push(loss);
        }
    }
    let heading = "In points for each guess     positions  loses at least  at most  usual error\n";
    let mut lines = vec![heading.to_owned()];
    for (name, losses) in groups {
        let mean = |part: fn(&PositionLoss) -> f32| {
            mean_and_margin(&losses.iter().map(|loss| part(loss)).collect::<Vec<_>>())
        };
        let (at_least, margin) = mean(|loss| loss.at_least);
        let (at_most, _) = mean(|loss| loss.at_most);
        let error = mean(|loss| loss.squared_error).0.max(0.0).sqrt();
        let positions = losses.len();
        lines.push(format!(
            "{name:<28} {positions:>9} {at_least:>8.2} ± {margin:.2} {at_most:>8.2} {error:>12.2}\n"
        ));
    }
    lines.concat()
}
