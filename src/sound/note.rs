//! One note: a wave that glides in pitch, swells and dies away.

use std::f32::consts::TAU;

use super::STEP;
use super::filter::{Filter, Noise};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Waveform {
    /// Round, like a wooden bar that is struck.
    Tone,
    /// A rush of air around the pitch.
    Noise,
    /// A human voice. The two pitches are the mouth's resonances, which make the vowel.
    Voice(f32, f32),
}

/// Times are in seconds, and pitches in hertz.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Note {
    wave: Waveform,
    start: f32,
    length: f32,
    swell: f32,
    first_pitch: f32,
    last_pitch: f32,
    loudness: f32,
}

impl Note {
    pub(super) fn new(wave: Waveform, pitch: f32, length: f32, loudness: f32) -> Self {
        // Any quicker, and the start is heard as a click.
        let swell = 0.003;
        Self { wave, start: 0.0, length, swell, first_pitch: pitch, last_pitch: pitch, loudness }
    }

    pub(super) fn after(self, start: f32) -> Self {
        Self { start, ..self }
    }

    pub(super) fn gliding_to(self, last_pitch: f32) -> Self {
        Self { last_pitch, ..self }
    }

    pub(super) fn swelling_for(self, swell: f32) -> Self {
        Self { swell, ..self }
    }

    /// From 0 up to 1 and back to 0, with no corner on the way.
    fn envelope(&self, time: f32) -> f32 {
        let swollen = (time / self.swell).min(1.0);
        let rise = swollen * swollen * (3.0 - 2.0 * swollen);
        let progress = time / self.length;
        let fall = match self.wave {
            Waveform::Tone | Waveform::Noise => (1.0 - progress).powi(3),
            // A voice holds its note for longer.
            Waveform::Voice(..) => (1.0 - progress * progress).powi(2),
        };
        rise * fall
    }
}

/// A note while it is played.
pub(super) struct PlayingNote {
    note: Note,
    /// What its pitch is multiplied by.
    tuning: f32,
    samples_played: u32,
    /// How far the wave is through its cycle, from 0 to 1.
    phase: f32,
    filters: [Filter; 3],
}

impl PlayingNote {
    pub(super) fn new(note: Note, tuning: f32) -> Self {
        Self { note, tuning, samples_played: 0, phase: 0.0, filters: Default::default() }
    }

    pub(super) fn is_over(&self) -> bool {
        self.time() >= self.note.length
    }

    pub(super) fn sample(&mut self, noise: &mut Noise) -> f32 {
        let note = self.note;
        let time = self.time();
        self.samples_played += 1;
        if time < 0.0 || time >= note.length {
            return 0.0;
        }
        let glide = (note.last_pitch - note.first_pitch) * time / note.length;
        let pitch = (note.first_pitch + glide) * self.tuning;
        self.phase = (self.phase + pitch * STEP).fract();
        self.wave(pitch, noise) * note.envelope(time) * note.loudness
    }

    /// Negative until the note starts.
    fn time(&self) -> f32 {
        self.samples_played as f32 * STEP - self.note.start
    }

    fn wave(&mut self, pitch: f32, noise: &mut Noise) -> f32 {
        let [first, second, third] = &mut self.filters;
        match self.note.wave {
            Waveform::Tone => {
                let angle = self.phase * TAU;
                0.85 * angle.sin() + 0.15 * (2.0 * angle).sin()
            }
            Waveform::Noise => {
                let band = first.band_pass(noise.sample(), pitch, 1.0);
                // A low band holds less of the noise, so it is made louder.
                second.low_pass(band, pitch * 1.5) * (5000.0 / pitch).sqrt()
            }
            Waveform::Voice(low, high) => {
                let sawtooth = 2.0 * self.phase - 1.0;
                let breath = 0.5 * noise.sample();
                let throat = third.low_pass(sawtooth + breath, 2400.0);
                2.0 * (first.band_pass(throat, low, 0.3) + second.band_pass(throat, high, 0.2))
            }
        }
    }
}
