//! Finds, by back-propagation, how each weight should change to make the errors smaller.

use super::example::{Example, shared_error};
use super::scale::FeatureScale;
use crate::solver::guess::features::FEATURES;
use crate::solver::guess::network::{FIRST, Network, NetworkLayer, SECOND, rectify};

/// An error is put down to the numbers that were seen by this share, and otherwise to all that
/// could have been.
const BLAME_ON_SEEN: f32 = 0.7;
/// Only the differences between guesses matter. The error that they share gets this little weight,
/// which keeps the values near the chance to win.
const SHARED_WEIGHT: f32 = 0.003;

/// A layer's inputs for each row of an example, and how much higher its sums should have been.
struct Trace<const IN: usize, const OUT: usize> {
    inputs: Vec<[f32; IN]>,
    errors: Vec<[f32; OUT]>,
}

impl<const IN: usize, const OUT: usize> Trace<IN, OUT> {
    fn new() -> Self {
        Self { inputs: Vec::new(), errors: Vec::new() }
    }

    /// Adds to each weight its input times its unit's error, and forgets them.
    fn move_into(&mut self, gradient: &mut NetworkLayer<IN, OUT>) {
        for (nth, weights) in gradient.weights.iter_mut().enumerate() {
            let mut sums = *weights;
            for (inputs, errors) in self.inputs.iter().zip(&self.errors) {
                for (sum, error) in sums.iter_mut().zip(errors) {
                    *sum += inputs[nth] * error;
                }
            }
            *weights = sums;
        }
        for errors in self.errors.drain(..) {
            for (bias, error) in gradient.biases.iter_mut().zip(errors) {
                *bias += error;
            }
        }
        self.inputs.clear();
    }
}

/// The direction in which the network's errors on these examples fall fastest.
pub(super) fn downhill(network: &Network, scale: &FeatureScale, examples: &[&Example]) -> Network {
    let mut gradient = Network::ZERO;
    let mut first = Trace::<FEATURES, FIRST>::new();
    let mut second = Trace::<FIRST, SECOND>::new();
    let mut last = Trace::<SECOND, 1>::new();
    let (back_from_last, back_from_second) = (reversed(&network.last), reversed(&network.second));
    for example in examples {
        let verdicts = example.verdicts(|features| {
            let inputs = scale.apply(&features).0;
            let of_first = rectify(network.first.apply(&inputs));
            let of_second = rectify(network.second.apply(&of_first));
            first.inputs.push(inputs);
            second.inputs.push(of_first);
            last.inputs.push(of_second);
            network.last.apply(&of_second)[0]
        });

        let shared = shared_error(&verdicts);
        for (choice, verdict) in example.choices.iter().zip(verdicts) {
            for row in &choice.rows {
                let blame = BLAME_ON_SEEN * row.seen + (1.0 - BLAME_ON_SEEN) * row.likelihood;
                let error = (verdict.error - shared) * blame + SHARED_WEIGHT * shared * row.seen;
                let nth = last.errors.len();
                last.errors.push([choice.fair_safety * error]);
                second
                    .errors
                    .push(where_active(back_from_last.apply(&last.errors[nth]), &last.inputs[nth]));
                first.errors.push(where_active(
                    back_from_second.apply(&second.errors[nth]),
                    &second.inputs[nth],
                ));
            }
        }
        first.move_into(&mut gradient.first);
        second.move_into(&mut gradient.second);
        last.move_into(&mut gradient.last);
    }
    gradient
}

/// The layer that carries errors from the units back to the inputs.
fn reversed<const IN: usize, const OUT: usize>(
    layer: &NetworkLayer<IN, OUT>,
) -> NetworkLayer<OUT, IN> {
    let weights = std::array::from_fn(|unit| layer.weights.each_ref().map(|weights| weights[unit]));
    NetworkLayer { weights, biases: [0.0; IN] }
}

/// A unit that was cut off had no part in the error.
fn where_active<const UNITS: usize>(errors: [f32; UNITS], outputs: &[f32; UNITS]) -> [f32; UNITS] {
    std::array::from_fn(|unit| if outputs[unit] > 0.0 { errors[unit] } else { 0.0 })
}
