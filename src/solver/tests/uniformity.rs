//! A chi-square test over many positions: each layout that fits must be drawn equally often.

use std::collections::{BTreeMap, BTreeSet};

#[derive(Default)]
pub(super) struct Uniformity {
    chi_square: f64,
    freedom: f64,
}

impl Uniformity {
    /// Draws `each` times as many layouts as fit. Exactly those that fit must come up.
    pub(super) fn sample(&mut self, fitting: &[u32], each: usize, mut draw: impl FnMut() -> u32) {
        let mut counts = BTreeMap::new();
        for _ in 0..each * fitting.len() {
            *counts.entry(draw()).or_insert(0.0) += 1.0;
        }
        assert_eq!(counts.keys().collect::<BTreeSet<_>>(), BTreeSet::from_iter(fitting));
        let expected = each as f64;
        self.chi_square +=
            counts.values().map(|count| (count - expected).powi(2) / expected).sum::<f64>();
        self.freedom += fitting.len() as f64 - 1.0;
    }

    pub(super) fn assert_holds(&self) {
        let Self { chi_square, freedom } = *self;
        assert!(freedom > 2000.0, "{freedom}");
        let deviations = (chi_square - freedom) / (2.0 * freedom).sqrt();
        assert!(deviations.abs() < 3.0, "{chi_square} for {freedom}");
    }
}
