//! Measures what each feature is worth: how much larger the errors are without it.

use rayon::prelude::*;
use strum::VariantNames;

use super::example::{Example, shared_error};
use super::scale::FeatureScale;
use crate::solver::guess::features::{Feature, Features};
use crate::solver::guess::network::Network;

/// A mean, with the half width of its 95% interval.
pub(super) fn mean_and_margin(values: &[f32]) -> (f64, f64) {
    let count = values.len() as f64;
    let all = || values.iter().map(|&value| f64::from(value));
    let mean = all().sum::<f64>() / count;
    let squares: f64 = all().map(|value| (value - mean) * (value - mean)).sum();
    (mean, 1.96 * squares.sqrt() / count)
}

/// The mean square of the errors that the guesses of a position do not share.
pub(super) fn squared_error(example: &Example, value: impl Fn(Features) -> f32) -> f32 {
    let verdicts = example.verdicts(value);
    let shared = shared_error(&verdicts);
    let squares =
        verdicts.iter().map(|verdict| (verdict.error - shared) * (verdict.error - shared));
    squares.sum::<f32>() / verdicts.len() as f32
}

/// Each feature in turn is replaced by its mean.
pub(super) fn table(examples: &[Example], network: &Network) -> String {
    let means = FeatureScale::of(examples).means;
    let whole = |example| squared_error(example, |features| network.value(&features));
    let with_all: Vec<f32> = examples.par_iter().map(whole).collect();
    let mut lines =
        vec!["feature                 rise of the squared error, in millionths\n".to_owned()];
    for (nth, name) in Feature::VARIANTS.iter().enumerate() {
        let without = |mut features: Features| {
            features.0[nth] = means[nth];
            network.value(&features)
        };
        let rise = |(example, with_all)| 1e6 * (squared_error(example, without) - with_all);
        let rises: Vec<f32> = examples.par_iter().zip(&with_all).map(rise).collect();
        let (mean, margin) = mean_and_margin(&rises);
        lines.push(format!("{name:<23} {mean:8.2} ± {margin:.2}\n"));
    }
    lines.concat()
}
