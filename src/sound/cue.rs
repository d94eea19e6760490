//! Every sound that is played once, and its notes.

use super::note::{Note, Waveform};

const AH: Waveform = Waveform::Voice(750.0, 1200.0);
const AY: Waveform = Waveform::Voice(560.0, 1800.0);
const AW: Waveform = Waveform::Voice(560.0, 850.0);
const UH: Waveform = Waveform::Voice(420.0, 1050.0);

// The notes of a C major chord.
const C5: f32 = 523.3;
const E5: f32 = 659.3;
const G5: f32 = 784.0;
const C6: f32 = 1046.5;
const E6: f32 = 1318.5;
const G6: f32 = 1568.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(test, derive(strum::EnumIter))]
pub(crate) enum Cue {
    /// A cell or a few open on the grid.
    Open,
    /// A whole area opens on the grid.
    OpenArea,
    /// A tile or a few are mown on the lawn. `MowArea` is for a whole area.
    Mow,
    MowArea,
    Flag,
    /// A flag is pulled, or any move taken back.
    TakeBack,
    Explosion,
    Win,
    BestTime,
    Bark,
    Grumble,
    Shutter,
    Cheer,
    Sulk,
}

impl Cue {
    /// Whether its pitch differs a little each time, so that a frequent sound does not get
    /// tiresome.
    pub(super) fn varies(self) -> bool {
        !matches!(self, Self::Win | Self::BestTime)
    }

    pub(super) fn notes(self) -> Vec<Note> {
        match self {
            Self::Open => vec![tone(560.0, 0.06, 0.2).gliding_to(500.0), noise(1800.0, 0.02, 0.06)],
            Self::OpenArea => run(&[C5, E5, G5], 0.04, 0.11, 0.16),
            Self::Mow => mowing(0.18, 0.22),
            Self::MowArea => mowing(0.45, 0.26),
            Self::Flag => vec![
                tone(260.0, 0.08, 0.24).gliding_to(170.0),
                noise(1200.0, 0.025, 0.12),
                tone(880.0, 0.07, 0.08).after(0.03),
            ],
            Self::TakeBack => vec![tone(300.0, 0.08, 0.16).gliding_to(520.0).swelling_for(0.008)],
            Self::Explosion => explosion(),
            Self::Win => run(&[C5, E5, G5, C6], 0.09, 0.6, 0.17),
            Self::BestTime => fanfare(),
            Self::Bark => [bark(0.0, 430.0), bark(0.24, 400.0)].concat(),
            Self::Grumble => grumble(),
            Self::Shutter => [clack(0.0, 420.0), clack(0.07, 360.0), clack(0.19, 250.0)].concat(),
            Self::Cheer => cheer(),
            Self::Sulk => crowd(AW, &[150.0, 178.0, 215.0, 262.0], 0.68, 1.0),
        }
    }
}

fn tone(pitch: f32, length: f32, loudness: f32) -> Note {
    Note::new(Waveform::Tone, pitch, length, loudness)
}

fn noise(pitch: f32, length: f32, loudness: f32) -> Note {
    Note::new(Waveform::Noise, pitch, length, loudness)
}

/// Tones one after the other, `gap` seconds apart.
fn run(pitches: &[f32], gap: f32, length: f32, loudness: f32) -> Vec<Note> {
    let mut notes = Vec::new();
    for (nth, &pitch) in pitches.iter().enumerate() {
        notes.push(tone(pitch, length, loudness).after(nth as f32 * gap));
    }
    notes
}

/// The blade bites, and the clippings fly.
fn mowing(length: f32, loudness: f32) -> Vec<Note> {
    vec![
        noise(2400.0, length, loudness).gliding_to(1100.0).swelling_for(0.012),
        noise(450.0, length * 0.7, loudness * 0.7).swelling_for(0.006),
    ]
}

/// A crack, a thump, a rumble, and earth that comes down again.
fn explosion() -> Vec<Note> {
    vec![
        noise(1600.0, 0.14, 0.3).gliding_to(500.0),
        tone(110.0, 0.5, 0.36).gliding_to(35.0),
        noise(380.0, 1.1, 0.45).gliding_to(60.0).swelling_for(0.01),
        noise(1500.0, 0.6, 0.04).after(0.3).swelling_for(0.15),
    ]
}

/// The win's run goes higher, and ends on a chord.
fn fanfare() -> Vec<Note> {
    let mut notes = run(&[C5, E5, G5, C6, G5, C6], 0.09, 0.4, 0.16);
    for (pitch, loudness) in [(C5, 0.1), (G5, 0.08), (E6, 0.1), (G6, 0.05)] {
        notes.push(tone(pitch, 0.85, loudness).after(0.6));
    }
    notes
}

fn bark(start: f32, pitch: f32) -> Vec<Note> {
    vec![
        Note::new(AH, pitch, 0.13, 0.12).gliding_to(pitch * 0.55).swelling_for(0.012).after(start),
        noise(900.0, 0.12, 0.14).gliding_to(500.0).swelling_for(0.008).after(start),
    ]
}

/// Four syllables of no language.
fn grumble() -> Vec<Note> {
    let syllables = [
        (UH, 0.0, 125.0, 0.13),
        (AH, 0.14, 140.0, 0.15),
        (UH, 0.31, 118.0, 0.11),
        (AW, 0.43, 112.0, 0.28),
    ];
    let mut notes = Vec::new();
    for (vowel, start, pitch, length) in syllables {
        let syllable = Note::new(vowel, pitch, length, 0.11).gliding_to(pitch * 0.85);
        notes.push(syllable.swelling_for(0.03).after(start));
    }
    notes
}

/// Wood on wood.
fn clack(start: f32, pitch: f32) -> Vec<Note> {
    vec![tone(pitch, 0.05, 0.13).after(start), noise(pitch * 3.5, 0.04, 0.15).after(start)]
}

fn cheer() -> Vec<Note> {
    let mut notes = crowd(AY, &[205.0, 248.0, 311.0, 372.0, 437.0], 1.3, 1.1);
    for start in [0.35, 0.48, 0.57, 0.72, 0.8, 0.95, 1.08, 1.2] {
        notes.push(noise(1500.0, 0.04, 0.12).after(start));
    }
    notes
}

/// Voices that come in one by one. Each ends on its pitch times `bend`.
fn crowd(vowel: Waveform, pitches: &[f32], bend: f32, length: f32) -> Vec<Note> {
    let mut notes = Vec::new();
    for (nth, &pitch) in pitches.iter().enumerate() {
        let voice = Note::new(vowel, pitch, length, 0.05).gliding_to(pitch * bend);
        notes.push(voice.swelling_for(0.12).after(nth as f32 * 0.04));
    }
    notes
}
