//! Where the lawn is seen from: the player's eyes, a little above them, or over the whole lawn.

use std::time::Duration;

use glam::Vec2;

const PEEK_SECONDS: f32 = 0.3;
/// After an ending: seconds on the ground, and then seconds of rising.
const RISE_DELAY_SECONDS: f32 = 1.2;
const RISE_SECONDS: f32 = 1.4;
/// To and from the overview, when the player asks for it.
const STROLL_SECONDS: f32 = 0.8;
const ROOM_RATE: f32 = 7.0;

#[derive(Debug, Clone, Copy, PartialEq)]
enum Phase {
    Playing,
    /// The view rises over the lawn, and stays there.
    Ending {
        seconds: f32,
    },
    /// The player walks the finished lawn.
    Strolling,
}

#[derive(Debug)]
pub(super) struct Viewpoint {
    phase: Phase,
    pub(super) is_peek_held: bool,
    /// Each runs from 0 on the ground to 1 up there.
    peek: f32,
    overview: f32,
    /// The share of the picture's width and height that the overview has, from the top left.
    pub(super) room: Vec2,
    wanted_room: Vec2,
}

impl Default for Viewpoint {
    fn default() -> Self {
        Self {
            phase: Phase::Playing,
            is_peek_held: false,
            peek: 0.0,
            overview: 0.0,
            room: Vec2::ONE,
            wanted_room: Vec2::ONE,
        }
    }
}

impl Viewpoint {
    /// How long an ending takes to be seen.
    pub(super) fn ending_time(is_animated: bool) -> Duration {
        let seconds = if is_animated { RISE_DELAY_SECONDS + RISE_SECONDS + 0.6 } else { 1.5 };
        Duration::from_secs_f32(seconds)
    }

    /// Starts to rise over the lawn, or with `at_once` is up there.
    pub(super) fn end(&mut self, at_once: bool) {
        self.phase = Phase::Ending { seconds: if at_once { f32::MAX } else { 0.0 } };
        if at_once {
            self.overview = 1.0;
        }
    }

    /// Shows the overview in a part of the picture, so that the rest is free for a dialog.
    pub(super) fn make_room(&mut self, room: Vec2) {
        if self.is_over() {
            self.phase = Phase::Ending { seconds: f32::MAX };
            self.wanted_room = room;
        }
    }

    /// Comes down from the overview. A key that was meant for the last move must not do that, so
    /// the view has to get up there first.
    pub(super) fn stroll(&mut self) {
        if self.is_over() && self.overview >= 1.0 {
            self.phase = Phase::Strolling;
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.phase != Phase::Playing
    }

    /// Whether the player can walk and look.
    pub(super) fn is_on_foot(&self) -> bool {
        !matches!(self.phase, Phase::Ending { .. })
    }

    pub(super) fn peek(&self) -> f32 {
        eased(self.peek)
    }

    pub(super) fn overview(&self) -> f32 {
        eased(self.overview)
    }

    pub(super) fn step(&mut self, seconds: f32) {
        let (is_above, rise_seconds) = match &mut self.phase {
            Phase::Playing => (false, STROLL_SECONDS),
            Phase::Strolling => (self.is_peek_held, STROLL_SECONDS),
            Phase::Ending { seconds: since } => {
                *since += seconds;
                (*since > RISE_DELAY_SECONDS, RISE_SECONDS)
            }
        };
        self.overview = moved(self.overview, is_above, seconds / rise_seconds);
        // A game that ends while the view is lifted rises on from there.
        if self.is_on_foot() {
            let is_peeking = self.is_peek_held && !self.is_over();
            self.peek = moved(self.peek, is_peeking, seconds / PEEK_SECONDS);
        }
        self.room = self.wanted_room.lerp(self.room, (-ROOM_RATE * seconds).exp());
    }
}

fn moved(share: f32, is_rising: bool, by: f32) -> f32 {
    if is_rising { (share + by).min(1.0) } else { (share - by).max(0.0) }
}

/// Starts and stops gently.
pub(super) fn eased(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
