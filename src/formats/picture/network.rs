//! The small neural network that names a glyph. `fit` makes its weights.

use std::sync::LazyLock;

use super::glyph::INPUTS;

/// What the network can take a glyph for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Class {
    Digit(u8),
    Flag,
    Mine,
    Question,
    /// A flag that is crossed out as wrong, or that bears a question mark.
    SpoiledFlag,
    /// Only a shine, a bevel or a texture.
    Blank,
    /// Nothing that belongs on a board.
    Other,
}

impl Class {
    /// In the order of the network's outputs.
    pub(super) const ALL: [Self; 15] = {
        use Class::{Blank, Digit, Flag, Mine, Other, Question, SpoiledFlag};
        [
            Digit(0),
            Digit(1),
            Digit(2),
            Digit(3),
            Digit(4),
            Digit(5),
            Digit(6),
            Digit(7),
            Digit(8),
            Flag,
            Mine,
            Question,
            SpoiledFlag,
            Blank,
            Other,
        ]
    };
}

/// How likely each class is.
#[derive(Debug, Clone, Copy)]
pub(super) struct Chances(pub(super) [f32; Class::ALL.len()]);

impl Chances {
    pub(super) fn certain(class: Class) -> Self {
        Self(Class::ALL.map(|other| f32::from(other == class)))
    }

    /// The softmax of the network's outputs.
    pub(super) fn of_outputs(outputs: &[f32]) -> Self {
        let largest = outputs.iter().copied().fold(f32::MIN, f32::max);
        let powers = std::array::from_fn(|nth| (outputs[nth] - largest).exp());
        let total: f32 = powers.iter().sum();
        Self(powers.map(|power| power / total))
    }

    /// The geometric mean, which one smudged tile among many hardly moves.
    pub(super) fn mean(all: impl ExactSizeIterator<Item = Self>) -> Self {
        let (mut mean, share) = ([0.0; Class::ALL.len()], 1.0 / all.len() as f32);
        for chances in all {
            add_scaled(&mut mean, &chances.0.map(|chance| (chance + 1e-6).ln()), share);
        }
        Self::of_outputs(&mean)
    }

    pub(super) fn of(&self, class: Class) -> f32 {
        self.all().find(|&(other, _)| other == class).map_or(0.0, |(_, chance)| chance)
    }

    pub(super) fn likeliest(&self) -> Class {
        let likeliest = self.all().max_by(|one, other| one.1.total_cmp(&other.1));
        likeliest.map_or(Class::Other, |(class, _)| class)
    }

    fn all(&self) -> impl Iterator<Item = (Class, f32)> {
        Class::ALL.into_iter().zip(self.0)
    }
}

/// The number of values that go into each layer, and that come out of the last.
pub(super) const WIDTHS: [usize; 4] = [INPUTS, 192, 64, Class::ALL.len()];
/// The file holds each weight times this, in 16 bits.
pub(super) const WEIGHT_SCALE: f32 = 2048.0;

/// Each layer has a row of weights for each of its inputs, and then a row of biases.
pub(super) struct Network {
    pub(super) layers: [Vec<f32>; 3],
}

impl Network {
    pub(super) fn fitted() -> &'static Self {
        static FITTED: LazyLock<Network> =
            LazyLock::new(|| Network::from_bytes(include_bytes!("network.bin")));
        &FITTED
    }

    fn from_bytes(bytes: &[u8]) -> Self {
        let mut numbers = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        Self::filled_with(|| f32::from(numbers.next().unwrap_or(0)) / WEIGHT_SCALE)
    }

    pub(super) fn filled_with(mut weight: impl FnMut() -> f32) -> Self {
        let count = |layer: usize| (WIDTHS[layer] + 1) * WIDTHS[layer + 1];
        Self { layers: [0, 1, 2].map(|layer| (0..count(layer)).map(|_| weight()).collect()) }
    }

    pub(super) fn chances(&self, inputs: &[f32]) -> Chances {
        Chances::of_outputs(&self.outputs(inputs)[2])
    }

    /// What each layer gives. The next layer takes only the values above zero.
    pub(super) fn outputs(&self, inputs: &[f32]) -> [Vec<f32>; 3] {
        let first = self.apply(0, inputs);
        let second = self.apply(1, &first);
        let third = self.apply(2, &second);
        [first, second, third]
    }

    fn apply(&self, layer: usize, inputs: &[f32]) -> Vec<f32> {
        let mut outputs = vec![0.0; WIDTHS[layer + 1]];
        let rows = self.layers[layer].chunks_exact(outputs.len());
        for (row, &input) in rows.zip(inputs.iter().chain(&[1.0])) {
            if input > 0.0 {
                add_scaled(&mut outputs, row, input);
            }
        }
        outputs
    }
}

pub(super) fn add_scaled(sums: &mut [f32], values: &[f32], factor: f32) {
    for (sum, value) in sums.iter_mut().zip(values) {
        *sum += factor * value;
    }
}
