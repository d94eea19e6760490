//! Brings the features to one scale.

use std::array;

use super::example::{Example, ExampleScenario};
use crate::solver::guess::features::{FEATURES, Features};
use crate::solver::guess::network::{Network, NetworkLayer};

/// Shifts and stretches each feature to a mean of 0 and a spread of 1, which training needs.
pub(super) struct FeatureScale {
    pub(super) means: [f32; FEATURES],
    factors: [f32; FEATURES],
}

impl FeatureScale {
    pub(super) fn of(examples: &[Example]) -> Self {
        let some = examples.iter().step_by(examples.len() / 5000 + 1);
        let rows: Vec<Features> =
            some.flat_map(Example::rows).map(ExampleScenario::features).collect();
        let mean = |term: &dyn Fn(&Features) -> f32| {
            (rows.iter().map(|row| f64::from(term(row))).sum::<f64>() / rows.len() as f64) as f32
        };
        let means: [f32; FEATURES] = array::from_fn(|nth| mean(&|row| row.0[nth]));
        let spread =
            |nth: usize| mean(&|row| (row.0[nth] - means[nth]) * (row.0[nth] - means[nth])).sqrt();
        Self { means, factors: array::from_fn(|nth| 1.0 / (spread(nth) + 0.01)) }
    }

    pub(super) fn apply(&self, features: &Features) -> Features {
        Features(array::from_fn(|nth| (features.0[nth] - self.means[nth]) * self.factors[nth]))
    }

    /// Changes a network so that it takes the features as they are.
    pub(super) fn fold_into(&self, network: &mut Network) {
        let NetworkLayer { weights, biases } = &mut network.first;
        for (nth, weights) in weights.iter_mut().enumerate() {
            for (weight, bias) in weights.iter_mut().zip(&mut *biases) {
                *weight *= self.factors[nth];
                *bias -= *weight * self.means[nth];
            }
        }
    }
}
