//! The mower's engine, which is the one sound that goes on.

use std::f32::consts::TAU;

use super::STEP;
use super::filter::{Fader, Filter, Noise};

/// Strokes a second.
const IDLE_SPEED: f32 = 21.0;
const STRAINED_SPEED: f32 = 36.0;

#[derive(Default)]
pub(super) struct Motor {
    loudness: Fader,
    strain: Fader,
    /// How far it is through a stroke, from 0 to 1.
    phase: f32,
    /// No two strokes are quite alike.
    unevenness: f32,
    exhaust: Filter,
    blade: [Filter; 2],
}

impl Motor {
    /// `None` is off. A strain goes from 0, which idles, to 1.
    pub(super) fn set(&mut self, strain: Option<f32>) {
        self.loudness.target = if strain.is_some() { 1.0 } else { 0.0 };
        self.strain.target = strain.unwrap_or(0.0);
    }

    pub(super) fn is_silent(&self) -> bool {
        self.loudness.target <= 0.0 && self.loudness.value <= 0.0
    }

    pub(super) fn sample(&mut self, noise: &mut Noise) -> f32 {
        if self.is_silent() {
            return 0.0;
        }
        let loudness = self.loudness.advance(0.25);
        let strain = self.strain.advance(0.3);
        let speed = IDLE_SPEED + (STRAINED_SPEED - IDLE_SPEED) * strain;
        // It runs up to speed as it starts, and down as it stops.
        self.phase += speed * (0.6 + 0.4 * loudness) * (1.0 + 0.06 * self.unevenness) * STEP;
        if self.phase >= 1.0 {
            self.phase -= 1.0;
            self.unevenness = noise.sample();
        }

        // Each stroke is a puff that rings in the exhaust.
        let puff = (1.0 - self.phase).powi(3) * (1.0 + 0.2 * self.unevenness);
        let ringing = (self.phase * TAU * 5.0).sin() + 0.5 * (self.phase * TAU * 11.0).sin();
        let stroke = puff * (ringing + 2.0 * noise.sample());
        let exhaust = self.exhaust.low_pass(stroke, 450.0 + 450.0 * strain);

        let [band, top] = &mut self.blade;
        let whirr = band.band_pass(noise.sample(), 800.0 + 900.0 * strain, 0.6);
        let blade = top.low_pass(whirr, 2500.0);
        loudness * (exhaust * (0.06 + 0.05 * strain) + blade * (0.015 + 0.08 * strain))
    }
}
