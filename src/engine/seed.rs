//! Random numbers that can be repeated.
//!
//! A seed must give the same layout in every release. `rand`'s ranges and shuffles may change
//! between its versions, so this draws from the raw output of one named generator.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// Where one game's random numbers come from: a number, and which of its streams.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Seed {
    number: u64,
    stream: u64,
}

impl Seed {
    /// The seed of the first game that `--seed NUMBER` plays.
    pub fn new(number: u64) -> Self {
        Self { number, stream: 0 }
    }

    /// A seed from the system's randomness.
    pub fn random() -> Self {
        Self::new(rand::random())
    }

    /// The seed of the game that comes `games` after this one.
    #[must_use]
    pub fn after(self, games: u64) -> Self {
        Self { stream: self.stream.wrapping_add(games), ..self }
    }

    pub(crate) fn rng(self) -> SeededRng {
        self.rng_for_layout(0)
    }

    /// The random numbers for a game's first layout, and for each that fair play draws after it.
    pub(crate) fn rng_for_layout(self, nth: u64) -> SeededRng {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&self.number.to_le_bytes());
        key[8..16].copy_from_slice(&nth.to_le_bytes());
        let mut generator = ChaCha8Rng::from_seed(key);
        generator.set_stream(self.stream);
        SeededRng(generator)
    }

    pub(crate) fn to_bytes(self) -> [u8; 16] {
        (u128::from(self.number) << 64 | u128::from(self.stream)).to_be_bytes()
    }

    pub(crate) fn from_bytes(bytes: [u8; 16]) -> Self {
        let both = u128::from_be_bytes(bytes);
        Self { number: (both >> 64) as u64, stream: both as u64 }
    }
}

/// The random numbers that a seed gives.
pub(crate) struct SeededRng(ChaCha8Rng);

impl SeededRng {
    /// A number in `0..bound`, each equally likely.
    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        // Draws in the last, partial run of `bound` numbers would favour the small results.
        // Few draws are high enough to need the division that finds it.
        loop {
            let draw = self.0.next_u32();
            if draw <= u32::MAX - bound || draw < u32::MAX - u32::MAX % bound {
                return draw % bound;
            }
        }
    }

    /// An index, drawn in proportion to the weights. It is never that of a zero.
    pub(crate) fn weighted(&mut self, weights: &[f64]) -> usize {
        let fraction = (self.0.next_u64() >> 11) as f64 / (1_u64 << 53) as f64;
        let mut rest = fraction * weights.iter().sum::<f64>();
        // Rounding may leave a little over, which goes to the last one.
        let mut drawn = 0;
        for (index, &weight) in weights.iter().enumerate() {
            if weight > 0.0 && rest >= 0.0 {
                drawn = index;
                rest -= weight;
            }
        }
        drawn
    }

    /// Any `count` of the items, each choice equally likely. It reorders the items.
    pub(crate) fn choose<'a, T>(&mut self, items: &'a mut [T], count: usize) -> &'a [T] {
        for taken in 0..count {
            let other = taken + self.below((items.len() - taken) as u32) as usize;
            items.swap(taken, other);
        }
        &items[..count]
    }
}
