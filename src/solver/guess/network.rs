//! A small neural network that turns a scenario's features into a value: about the chance to win
//! from there.
//!
//! It only adds and multiplies, in a fixed order, so its answer is the same on every machine.

use std::sync::LazyLock;

use strum::VariantNames;

use super::features::{FEATURES, Feature, Features};

pub(super) const FIRST: usize = 48;
pub(super) const SECOND: usize = 24;

pub(super) const FILE: &str = include_str!("network.txt");

/// Each of its `OUT` units is a weighted sum of the `IN` inputs, plus a bias.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct NetworkLayer<const IN: usize, const OUT: usize> {
    /// For each input, its weight in each unit.
    pub(super) weights: [[f32; OUT]; IN],
    pub(super) biases: [f32; OUT],
}

impl<const IN: usize, const OUT: usize> NetworkLayer<IN, OUT> {
    pub(super) const ZERO: Self = Self { weights: [[0.0; OUT]; IN], biases: [0.0; OUT] };

    pub(super) fn apply(&self, inputs: &[f32; IN]) -> [f32; OUT] {
        let mut sums = self.biases;
        for (input, weights) in inputs.iter().zip(&self.weights) {
            for (sum, weight) in sums.iter_mut().zip(weights) {
                *sum += input * weight;
            }
        }
        sums
    }

    fn rows_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        self.weights.iter_mut().chain([&mut self.biases]).map(|row| &mut row[..])
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Network {
    pub(super) first: NetworkLayer<FEATURES, FIRST>,
    pub(super) second: NetworkLayer<FIRST, SECOND>,
    pub(super) last: NetworkLayer<SECOND, 1>,
}

impl Network {
    pub(super) const ZERO: Self =
        Self { first: NetworkLayer::ZERO, second: NetworkLayer::ZERO, last: NetworkLayer::ZERO };

    pub(super) fn fitted() -> &'static Self {
        static FITTED: LazyLock<Network> = LazyLock::new(|| {
            Network::read(FILE).expect("network.txt has the features and layers of the code")
        });
        &FITTED
    }

    pub(super) fn value(&self, features: &Features) -> f32 {
        let first = rectify(self.first.apply(&features.0));
        let second = rectify(self.second.apply(&first));
        self.last.apply(&second)[0]
    }

    /// All the weights and biases, in the order of [`row_names`].
    pub(super) fn rows_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        self.first.rows_mut().chain(self.second.rows_mut()).chain(self.last.rows_mut())
    }

    /// Each line has a row's name and its numbers. Returns `None` if one is missing, unknown or out
    /// of order.
    pub(super) fn read(text: &str) -> Option<Self> {
        let mut lines = text.lines().filter(|line| !line.starts_with('#'));
        let mut network = Self::ZERO;
        for (name, row) in row_names().zip(network.rows_mut()) {
            let words: Vec<&str> = lines.next()?.split_whitespace().collect();
            let (&label, numbers) = words.split_first()?;
            if label != name || numbers.len() != row.len() {
                return None;
            }
            for (weight, number) in row.iter_mut().zip(numbers) {
                *weight = number.parse().ok()?;
            }
        }
        lines.next().is_none().then_some(network)
    }
}

/// Cutting off what is below zero is what makes the network more than one weighted sum.
pub(super) fn rectify<const UNITS: usize>(sums: [f32; UNITS]) -> [f32; UNITS] {
    sums.map(|sum| if sum > 0.0 { sum } else { 0.0 })
}

/// A row is named after the input that its weights are for.
pub(super) fn row_names() -> impl Iterator<Item = String> {
    let features = Feature::VARIANTS.iter().map(|&name| name.to_owned());
    let units = |layer: &'static str, count| (1..=count).map(move |nth| format!("{layer}_{nth}"));
    let bias = |layer| [format!("bias_of_{layer}")];
    features
        .chain(bias("first"))
        .chain(units("first", FIRST))
        .chain(bias("second"))
        .chain(units("second", SECOND))
        .chain(bias("value"))
}
