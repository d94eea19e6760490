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
        let mut key = [0; 32];
        key[..8].copy_from_slice(&self.number.to_le_bytes());
        let mut generator = ChaCha8Rng::from_seed(key);
        generator.set_stream(self.stream);
        SeededRng(generator)
    }
}

/// The numbers that a seed gives.
pub(crate) struct SeededRng(ChaCha8Rng);

impl SeededRng {
    /// A number in `0..bound`, each equally likely.
    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        // Draws in the last, partial run of `bound` numbers would favour the small results.
        let fair = u32::MAX - u32::MAX % bound;
        loop {
            let draw = self.0.next_u32();
            if draw < fair {
                return draw % bound;
            }
        }
    }
}
