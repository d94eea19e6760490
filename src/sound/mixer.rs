//! Adds up all that sounds at once.

use super::filter::{Fader, Noise};
use super::motor::Motor;
use super::note::PlayingNote;
use super::{Cue, RATE};

/// A cue does not start again within this many samples, or fast auto-play would buzz.
const LEAST_GAP: u64 = RATE as u64 * 30 / 1000;
/// How far a cue's pitch may stray, as a share.
const DETUNING: f32 = 0.04;

#[derive(Debug, Clone, Copy)]
pub(super) enum MixerRequest {
    Play(Cue),
    Engine(Option<f32>),
    /// What every sample is multiplied by.
    Gain(f32),
}

#[derive(Default)]
pub(super) struct Mixer {
    notes: Vec<PlayingNote>,
    motor: Motor,
    gain: Fader,
    noise: Noise,
    samples_made: u64,
    /// The cues that have just started, and at which sample.
    recent: Vec<(Cue, u64)>,
}

impl Mixer {
    pub(super) fn take(&mut self, request: MixerRequest) {
        match request {
            MixerRequest::Play(cue) => self.play(cue),
            MixerRequest::Engine(strain) => self.motor.set(strain),
            MixerRequest::Gain(gain) => {
                self.gain.target = gain;
                if self.is_silent() {
                    self.gain.value = gain;
                }
            }
        }
    }

    pub(super) fn is_silent(&self) -> bool {
        self.notes.is_empty() && self.motor.is_silent()
    }

    /// For cues that could not be played in time.
    pub(super) fn drop_cues(&mut self) {
        self.notes.clear();
        self.recent.clear();
    }

    /// The next samples, each between -1 and 1.
    pub(super) fn mix(&mut self, count: usize) -> Vec<f32> {
        let mut samples = Vec::with_capacity(count);
        for _ in 0..count {
            let mut sum = self.motor.sample(&mut self.noise);
            for note in &mut self.notes {
                sum += note.sample(&mut self.noise);
            }
            // However much comes together, this curve rounds it off before it would clip.
            samples.push(0.95 * sum.tanh() * self.gain.advance(0.02));
        }
        self.samples_made += count as u64;
        self.notes.retain(|note| !note.is_over());
        samples
    }

    fn play(&mut self, cue: Cue) {
        let now = self.samples_made;
        self.recent.retain(|&(_, start)| now - start < LEAST_GAP);
        if self.recent.iter().any(|&(recent, _)| recent == cue) {
            return;
        }
        self.recent.push((cue, now));
        let tuning = if cue.varies() { 1.0 + DETUNING * self.noise.sample() } else { 1.0 };
        for note in cue.notes() {
            self.notes.push(PlayingNote::new(note, tuning));
        }
    }
}
