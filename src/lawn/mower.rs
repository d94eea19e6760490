//! The mower: where it stands in front of the player, how hard it works, and which tile it cuts.

use glam::{Quat, Vec2, Vec3};

use super::clicks::HOLD_MILLIS;
use super::models::Model;
use super::walker::{Walker, cell_at, extent, heading};
use super::{Frame, Prop};
use crate::engine::{Cell, Size};

const SCALE: f32 = 0.8;
/// From the player to the middle of the deck, and from there to just in front of it.
const DISTANCE: f32 = 2.3;
const NOSE: f32 = 0.6;
/// The player draws it in as far as this, to see past it to a tile that is near.
const NEAREST: f32 = 1.1;
/// How far its middle can go past the last tile before it touches the fence.
const MARGIN: f32 = 0.25;
const HOLD_SECONDS: f32 = HOLD_MILLIS as f32 / 1000.0;
/// How quickly it swings after the player's turn, and how quickly the engine follows its load.
const SWING_RATE: f32 = 16.0;
const STRAIN_RATE: f32 = 7.0;
/// How long the engine takes to get over a tile of tall grass.
const CUT_SECONDS: f32 = 0.7;

/// A press of the button that has not been released.
#[derive(Debug, Clone, Copy)]
struct MowerPress {
    seconds: f32,
    last_cut: Option<Cell>,
}

#[derive(Debug, Default)]
pub(super) struct Mower {
    /// x and z of the middle of the deck.
    pub(super) place: Vec2,
    yaw: f32,
    /// How far it trails behind the player's turn, in radians.
    swing: f32,
    player_yaw: f32,
    pub(super) is_running: bool,
    /// From 0 when it idles to 1 in tall grass.
    pub(super) strain: f32,
    /// Runs down from 1 after a cut.
    cutting: f32,
    press: Option<MowerPress>,
}

impl Mower {
    pub(super) fn press(&mut self) {
        self.press.get_or_insert(MowerPress { seconds: 0.0, last_cut: None });
    }

    pub(super) fn release(&mut self) {
        self.press = None;
    }

    /// Whether the button has been held for long enough to mow what the player walks into.
    pub(super) fn is_engaged(&self) -> bool {
        self.press.is_some_and(|press| press.seconds >= HOLD_SECONDS)
    }

    pub(super) fn is_pressed(&self) -> bool {
        self.press.is_some()
    }

    pub(super) fn tile_in_front(&self, size: Size) -> Option<Cell> {
        cell_at(self.place + heading(self.yaw) * NOSE, size)
    }

    /// The tile in front, once for each time that the engaged mower comes to it.
    pub(super) fn reach_tile(&mut self, size: Size) -> Option<Cell> {
        let cell = self.tile_in_front(size)?;
        let is_engaged = self.is_engaged();
        let press = self.press.as_mut()?;
        if !is_engaged || press.last_cut == Some(cell) {
            return None;
        }
        press.last_cut = Some(cell);
        Some(cell)
    }

    /// Makes the engine labour.
    pub(super) fn cut(&mut self) {
        self.cutting = 1.0;
    }

    /// `load` is the strain that rolling along puts on the engine.
    pub(super) fn step(&mut self, seconds: f32, load: f32) {
        if let Some(press) = &mut self.press {
            press.seconds += seconds;
        }
        self.cutting = (self.cutting - seconds / CUT_SECONDS).max(0.0);
        let engaged = if self.is_engaged() { 0.45 } else { 0.0 };
        let wanted = load.max(engaged).max((self.cutting * 1.5).min(1.0));
        self.strain += (wanted - self.strain) * (1.0 - (-STRAIN_RATE * seconds).exp());
    }

    /// Stands in front of the player, or slides along the fence. `behind` pulls it back, from 0 to 1.
    pub(super) fn follow(&mut self, walker: &Walker, size: Size, seconds: f32, behind: f32) {
        let turned = heading(walker.yaw).angle_to(heading(self.player_yaw));
        self.player_yaw = walker.yaw;
        self.swing = ((self.swing - turned) * (-SWING_RATE * seconds).exp()).clamp(-0.25, 0.25);

        let forward = heading(walker.yaw + self.swing);
        let distance = (walker.aim_distance() * 0.75 - 0.5).clamp(NEAREST, DISTANCE);
        let wanted = walker.place + forward * distance * (1.0 - behind);
        self.place = wanted.clamp(Vec2::splat(-MARGIN), extent(size) + MARGIN);
        let way = self.place - walker.place + forward;
        self.yaw = (-way.x).atan2(-way.y);
    }

    /// Where the clippings and the exhaust come out, and which way they go.
    pub(super) fn chute(&self) -> (Vec3, Vec3) {
        let right = Quat::from_rotation_y(self.yaw) * Vec3::X;
        (Vec3::new(self.place.x, 0.25, self.place.y) + right * 0.45, right)
    }

    /// `thrust` pushes it forward, from 0 to 1.
    pub(super) fn draw(&self, frame: &mut Frame, time: f32, thrust: f32, has_arms: bool) {
        let shake = if self.is_running { 0.004 + 0.014 * self.strain } else { 0.0 };
        let rattle = Vec3::new((time * 53.0).sin() * 0.3, 0.0, (time * 67.0).sin() * 1.5) * shake;
        let pose = Quat::from_rotation_y(self.yaw) * Quat::from_scaled_axis(rattle);
        let place = self.place + heading(self.yaw) * thrust * 0.22;
        let prop = Prop::at(Vec3::new(place.x, 0.0, place.y), SCALE).turned(pose);
        frame.add(Model::Mower, prop);
        if has_arms {
            frame.add(Model::Arms, prop);
        }
    }
}
