//! Sound: events in, samples out. Nothing is recorded; every sample is worked out as it is played.
//!
//! The [`Listener`] names a [`Cue`] for an event. A cue is a few notes, which the mixer adds up with
//! the mower's engine. The [`Speaker`]'s thread hands the sum to the sound server.

mod address;
mod cue;
mod filter;
mod listener;
mod mixer;
mod motor;
mod note;
mod server;
mod speaker;
#[cfg(test)]
mod tests;

pub(crate) use cue::Cue;
pub(crate) use listener::cue_for;
pub(crate) use speaker::Speaker;

/// Samples a second.
const RATE: u32 = 48_000;
/// The seconds from one sample to the next.
const STEP: f32 = 1.0 / RATE as f32;
