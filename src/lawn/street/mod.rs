//! The street, which wakes up as the lawn gets mown.
//!
//! All that it is told of the game is how many tiles are mown and how the game ended. So nothing
//! that it shows or says can give a mine away.

mod bubble;
mod houses;
mod visitor;

use glam::{Vec2, Vec3};

use super::camera::Camera;
use super::models::Model;
use super::walker::Walker;
use super::{Frame, Prop};
use crate::engine::Size;
pub(crate) use bubble::{Bubble, BubbleRoom};
use visitor::{Visitor, VisitorKind};

/// The street is wide awake when this share of the tiles is mown, or this many on a large lawn.
const LOUD_SHARE: f32 = 0.75;
const LOUD_TILES: f32 = 400.0;
/// However much one move mows, the street takes this long to wake. A blast is quicker.
const WAKING_SECONDS: f32 = 24.0;
const ENDING_WAKING_SECONDS: f32 = 0.8;
/// Who comes to the fence, and how awake the street is by then.
const VISITORS: [(VisitorKind, f32); 7] = [
    (VisitorKind::Dog, 0.14),
    (VisitorKind::Neighbour(0), 0.22),
    (VisitorKind::Neighbour(1), 0.36),
    (VisitorKind::Neighbour(2), 0.5),
    (VisitorKind::Neighbour(3), 0.64),
    (VisitorKind::Neighbour(4), 0.78),
    (VisitorKind::Neighbour(5), 0.92),
];
/// The least time between two grumbles, and between two barks.
const GRUMBLE_GAP_SECONDS: f32 = 20.0;
const BARK_GAP_SECONDS: f32 = 33.0;
const BARK_SECONDS: f32 = 0.7;
/// How long a remark is on show, and how long it waits for a place that hides no tile.
const REMARK_SECONDS: f32 = 5.0;
const REMARK_WAIT_SECONDS: f32 = 18.0;
/// From the ending to the neighbours' answer.
const REACTION_SECONDS: f32 = 0.9;

/// Something to be heard, once.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum StreetSound {
    Shutter,
    Bark,
    Remark(Remark),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) enum Mood {
    #[default]
    Grumbling,
    Cheering,
    Sulking,
}

/// What a neighbour says. The window has the words.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Remark {
    pub(crate) mood: Mood,
    /// Counts the remarks in this mood, across games, so that the lines take turns.
    pub(crate) turn: usize,
}

#[derive(Debug)]
struct SpokenRemark {
    remark: Remark,
    /// An index into the visitors, once the view has decided who speaks.
    speaker: Option<usize>,
    seconds_left: f32,
}

#[derive(Debug, Default)]
pub(super) struct Street {
    /// How awake the street is, from 0 to 1, and how awake the mowing so far will make it.
    awake: f32,
    noise: f32,
    mown: u32,
    mood: Mood,
    visitors: Vec<Visitor>,
    speech: Option<SpokenRemark>,
    turns: [usize; 3],
    /// Whether there was mowing since the last remark. Nobody grumbles at a player who thinks.
    has_cause: bool,
    until_remark: f32,
    until_bark: f32,
    cues: Vec<StreetSound>,
}

impl Street {
    pub(super) fn go_to_bed(&mut self) {
        *self = Self { turns: self.turns, ..Self::default() };
    }

    /// Takes note of how many tiles are mown.
    pub(super) fn hear(&mut self, mown: u32, size: Size) {
        self.has_cause |= mown > self.mown && self.mood == Mood::Grumbling;
        self.mown = mown;
        let loud = (size.area() as f32 * LOUD_SHARE).min(LOUD_TILES);
        self.noise = (mown as f32 / loud).min(1.0);
    }

    pub(super) fn set_mood(&mut self, mood: Mood) {
        if mood != self.mood {
            self.mood = mood;
            self.speech = None;
            self.has_cause = mood != Mood::Grumbling;
            self.until_remark = if self.has_cause { REACTION_SECONDS } else { GRUMBLE_GAP_SECONDS };
        }
    }

    /// Jumps, without sound or animation, to the state that the mowing so far leads to.
    pub(super) fn catch_up(&mut self, walker: &Walker, size: Size) {
        self.has_cause = false;
        self.step(0.0, false, walker, size);
        self.cues.clear();
    }

    /// Whether it is still waking, or somebody is on the way to the fence.
    pub(super) fn is_stirring(&self) -> bool {
        self.awake < self.wanted_awake() || !self.visitors.iter().all(Visitor::has_arrived)
    }

    pub(super) fn remark(&self) -> Option<Remark> {
        self.speech.as_ref().map(|speech| speech.remark)
    }

    pub(super) fn fall_silent(&mut self) {
        self.speech = None;
    }

    pub(super) fn take_cues(&mut self) -> Vec<StreetSound> {
        std::mem::take(&mut self.cues)
    }

    pub(super) fn step(&mut self, seconds: f32, is_animated: bool, walker: &Walker, size: Size) {
        let is_over = self.mood != Mood::Grumbling;
        let before = self.awake;
        let waking_seconds = if is_over { ENDING_WAKING_SECONDS } else { WAKING_SECONDS };
        let most = if is_animated { before + seconds / waking_seconds } else { 1.0 };
        self.awake = self.wanted_awake().clamp(before, most);
        if !is_over && houses::shutters_open_between(before, self.awake) {
            self.cues.push(StreetSound::Shutter);
        }

        for &(kind, awake) in &VISITORS[self.visitors.len()..] {
            if self.awake < awake {
                break;
            }
            let Some(visitor) = Visitor::set_out(kind, walker, size, &self.visitors) else { break };
            self.visitors.push(visitor);
        }
        let pace = if is_over { 3.0 } else { 1.0 };
        for visitor in &mut self.visitors {
            visitor.walk(if is_animated { seconds * pace } else { f32::MAX });
        }

        self.until_bark -= seconds;
        self.until_remark -= seconds;
        if !is_animated && is_over {
            self.until_remark = 0.0;
        }
        self.bark();
        self.talk(seconds);
    }

    fn wanted_awake(&self) -> f32 {
        if self.mood == Mood::Grumbling { self.noise } else { 1.0 }
    }

    fn bark(&mut self) {
        let is_here =
            self.visitors.iter().any(|one| one.kind == VisitorKind::Dog && one.has_arrived());
        if is_here && self.has_cause && self.until_bark <= 0.0 && self.mood == Mood::Grumbling {
            self.until_bark = BARK_GAP_SECONDS;
            self.cues.push(StreetSound::Bark);
        }
    }

    fn talk(&mut self, seconds: f32) {
        if let Some(speech) = &mut self.speech {
            speech.seconds_left -= seconds;
            if speech.seconds_left <= 0.0 {
                self.speech = None;
            }
        }
        // An ending is answered from wherever the neighbours are.
        let has_speaker =
            self.mood != Mood::Grumbling || self.visitors.iter().any(Visitor::can_speak);
        if !has_speaker || !self.has_cause || self.until_remark > 0.0 {
            return;
        }
        let turn = &mut self.turns[self.mood as usize];
        let remark = Remark { mood: self.mood, turn: *turn };
        *turn += 1;
        self.has_cause = false;
        self.until_remark = GRUMBLE_GAP_SECONDS;
        self.speech =
            Some(SpokenRemark { remark, speaker: None, seconds_left: REMARK_WAIT_SECONDS });
        self.cues.push(StreetSound::Remark(remark));
    }

    /// Finds a place for the remark's bubble. Its speaker is the one nearest the middle of the view.
    pub(super) fn place_bubble(
        &mut self,
        camera: Camera,
        size: Size,
        screen: &BubbleRoom,
    ) -> Option<Bubble> {
        let speech = self.speech.as_mut()?;
        if speech.speaker.is_none() {
            let forward = camera.rotation * Vec3::NEG_Z;
            let in_front = |one: &Visitor| forward.dot((one.head_top() - camera.eye).normalize());
            let speakers = self.visitors.iter().enumerate().filter(|(_, one)| one.can_speak());
            let (index, _) = speakers
                .max_by(|(_, one), (_, other)| in_front(one).total_cmp(&in_front(other)))?;
            speech.speaker = Some(index);
        }
        let head = self.visitors[speech.speaker?].head_top();
        let bubble = bubble::beside(head, camera, size, screen)
            .or_else(|| bubble::toward(head, camera, size, screen))?;
        speech.seconds_left = speech.seconds_left.min(REMARK_SECONDS);
        Some(bubble)
    }

    /// Adds the lights and the shutters of a house.
    pub(super) fn draw_house(&self, frame: &mut Frame, model: Model, house: Prop) {
        houses::draw(frame, model, house, self.awake);
    }

    /// Everybody watches the player, who stands at `player`.
    pub(super) fn draw_visitors(&self, frame: &mut Frame, player: Vec2, time: f32) {
        let speaker = self.speech.as_ref().and_then(|speech| speech.speaker);
        let is_barking = self.until_bark > BARK_GAP_SECONDS - BARK_SECONDS;
        for (index, visitor) in self.visitors.iter().enumerate() {
            let is_loud =
                if visitor.kind == VisitorKind::Dog { is_barking } else { speaker == Some(index) };
            visitor.draw(frame, self.mood, is_loud, player, time);
        }
    }
}

#[cfg(test)]
mod tests;
