//! Fits a network to the examples. The same examples give the same network on any machine.

use rayon::prelude::*;

use super::adam::Adam;
use super::example::Example;
use super::gradient::downhill;
use super::scale::FeatureScale;
use crate::engine::{Seed, SeededRng};
use crate::solver::guess::network::{Network, NetworkLayer, row_names};

/// The examples in one step, and in the share of it that one thread takes.
const BATCH: usize = 256;
const SHARE: usize = 64;
/// The size of the steps rises to this over the first few, and then falls to zero.
const RATE: f32 = 0.002;
const FIRST_STEPS: f32 = 100.0;

const HEADING: &str = "\
# The weights of the network that scores guesses. `examples/fit.rs` writes this file.
# Each row is one input of a layer, with its weight in each of that layer's units.
";

/// `report` is told each epoch that has ended.
pub(super) fn train(examples: &[Example], epochs: usize, report: impl Fn(usize)) -> Network {
    let scale = FeatureScale::of(examples);
    let mut rng = Seed::new(1).rng();
    let mut network = untrained(&mut rng);
    let mut adam = Adam::new();
    let mut order: Vec<&Example> = examples.iter().collect();
    let steps = (epochs * examples.len().div_ceil(BATCH)) as f32;
    let mut step = 0.0;
    for epoch in 1..=epochs {
        for batch in rng.choose(&mut order, examples.len()).chunks(BATCH) {
            let shares: Vec<Network> =
                batch.par_chunks(SHARE).map(|share| downhill(&network, &scale, share)).collect();
            let rate = RATE * (1.0 - step / steps) * f32::min((step + 1.0) / FIRST_STEPS, 1.0);
            adam.step(&mut network, &mut sum(shares), rate);
            step += 1.0;
        }
        report(epoch);
    }
    scale.fold_into(&mut network);
    network
}

fn sum(networks: Vec<Network>) -> Network {
    let mut total = Network::ZERO;
    for mut network in networks {
        for (sums, row) in total.rows_mut().zip(network.rows_mut()) {
            for (sum, weight) in sums.iter_mut().zip(row) {
                *sum += *weight;
            }
        }
    }
    total
}

/// A network that gives every scenario about the usual chance to win.
pub(super) fn untrained(rng: &mut SeededRng) -> Network {
    let mut network =
        Network { first: random(1.0, rng), second: random(1.5, rng), last: random(0.1, rng) };
    network.last.biases = [0.6];
    network
}

fn random<const IN: usize, const OUT: usize>(
    size: f32,
    rng: &mut SeededRng,
) -> NetworkLayer<IN, OUT> {
    let mut layer = NetworkLayer::ZERO;
    for weight in layer.weights.as_flattened_mut() {
        let from_minus_one_to_one = rng.below(2001) as f32 / 1000.0 - 1.0;
        *weight = from_minus_one_to_one * size / (IN as f32).sqrt();
    }
    layer
}

/// The reverse of [`Network::read`].
pub(super) fn write(mut network: Network) -> String {
    let mut lines = Vec::new();
    for (name, row) in row_names().zip(network.rows_mut()) {
        let weights: Vec<String> = row.iter().map(|weight| format!("{weight:7.4}")).collect();
        lines.push(format!("{name:<23} {}\n", weights.join(" ")));
    }
    HEADING.to_owned() + &lines.concat()
}
