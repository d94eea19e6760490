//! Fits the network to examples, by gradient descent with momentum.

use rand::seq::SliceRandom;

use super::dice::Dice;
use super::examples::Example;
use crate::formats::picture::network::{Chances, Network, WEIGHT_SCALE, WIDTHS, add_scaled};

const BATCH: usize = 128;
/// The first step's size. It falls evenly to zero.
const RATE: f32 = 0.04;
/// An example that the network gives this chance has next to no gradient, and is skipped.
const LEARNT: f32 = 0.998;
const MOMENTUM: f32 = 0.9;
/// Pulls every weight toward zero, so that the network does not learn the noise.
const DECAY: f32 = 5e-5;

/// Reports each epoch's share of examples that were named wrongly.
pub(super) fn train(
    examples: &mut [Example],
    epochs: usize,
    dice: &mut Dice,
    report: impl Fn(usize, f32),
) -> Network {
    let mut network = Network::filled_with(|| dice.around(0.12));
    let mut velocity = Network::filled_with(|| 0.0);
    let (mut step, steps) = (0, epochs * examples.len().div_ceil(BATCH));
    for epoch in 1..=epochs {
        examples.shuffle(&mut dice.0);
        let mut wrong = 0;
        for batch in examples.chunks(BATCH) {
            for example in batch {
                wrong += usize::from(!add_gradient(&network, example, &mut velocity));
            }
            let rate = RATE * (1.0 - step as f32 / steps as f32);
            for (weights, speeds) in network.layers.iter_mut().zip(&mut velocity.layers) {
                for (weight, speed) in weights.iter_mut().zip(speeds) {
                    *weight -= rate * *speed;
                    // The tiny part keeps both from nearing zero, where floats are very slow.
                    *speed = MOMENTUM * *speed + DECAY * *weight + 1e-12;
                }
            }
            step += 1;
        }
        report(epoch, wrong as f32 / examples.len() as f32);
    }
    network
}

/// Backpropagation of the cross-entropy. Returns whether the example was named rightly.
fn add_gradient(network: &Network, example: &Example, gradient: &mut Network) -> bool {
    let inputs = example.inputs();
    let [first, second, third] = network.outputs(&inputs);
    let (chances, wanted) = (Chances::of_outputs(&third), Chances::certain(example.class));
    if chances.of(example.class) > LEARNT {
        return true;
    }
    let errors = chances.0.iter().zip(wanted.0).map(|(chance, wanted)| chance - wanted);
    let errors = errors.map(|error| if error.abs() < 1e-6 { 0.0 } else { error / BATCH as f32 });
    let mut errors: Vec<f32> = errors.collect();
    for (layer, inputs) in [inputs, first, second].iter().enumerate().rev() {
        let width = WIDTHS[layer + 1];
        let mut earlier_errors = vec![0.0; inputs.len() + 1];
        for (nth, &input) in inputs.iter().chain(&[1.0]).enumerate() {
            if input > 0.0 {
                let row = nth * width..(nth + 1) * width;
                add_scaled(&mut gradient.layers[layer][row.clone()], &errors, input);
                if layer > 0 {
                    let weights = network.layers[layer][row].iter();
                    earlier_errors[nth] =
                        weights.zip(&errors).map(|(weight, error)| weight * error).sum();
                }
            }
        }
        errors = earlier_errors;
    }
    chances.likeliest() == example.class
}

/// The contents of `network.bin`.
pub(super) fn write(network: &Network) -> Vec<u8> {
    let weights = network.layers.iter().flatten();
    weights.flat_map(|weight| ((weight * WEIGHT_SCALE).round() as i16).to_le_bytes()).collect()
}
