//! The parts that all sounds are made of: noise, a filter, and a value that cannot jump.

use std::f32::consts::TAU;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::STEP;

pub(super) struct Noise(ChaCha8Rng);

impl Default for Noise {
    fn default() -> Self {
        Self(ChaCha8Rng::seed_from_u64(0))
    }
}

impl Noise {
    /// From -1 to 1.
    pub(super) fn sample(&mut self) -> f32 {
        self.0.next_u32() as i32 as f32 / i32::MAX as f32
    }
}

/// Chamberlin's state-variable filter, for pitches of up to 5 kHz.
#[derive(Default)]
pub(super) struct Filter {
    low: f32,
    band: f32,
}

impl Filter {
    /// Keeps what is near the pitch. The `width` is a share of the pitch, and at most 1.
    pub(super) fn band_pass(&mut self, input: f32, pitch: f32, width: f32) -> f32 {
        self.feed(input, pitch, width);
        self.band * width
    }

    /// Keeps what is below the pitch.
    pub(super) fn low_pass(&mut self, input: f32, pitch: f32) -> f32 {
        self.feed(input, pitch, 1.0);
        self.low
    }

    fn feed(&mut self, input: f32, pitch: f32, damping: f32) {
        let speed = TAU * pitch * STEP;
        self.low += speed * self.band;
        self.band += speed * (input - self.low - damping * self.band);
    }
}

/// Moves to its target over time. A jump in loudness would be heard as a click.
#[derive(Default)]
pub(super) struct Fader {
    pub(super) value: f32,
    pub(super) target: f32,
}

impl Fader {
    /// Advances by one sample. A fade from 0 to 1 takes `seconds`.
    pub(super) fn advance(&mut self, seconds: f32) -> f32 {
        let most = STEP / seconds;
        self.value += (self.target - self.value).clamp(-most, most);
        self.value
    }
}
