//! A neighbour or the dog, on the way from a door to the fence, or standing there.

use glam::{Quat, Vec2, Vec3};

use super::Mood;
use crate::engine::Size;
use crate::lawn::models::{Model, NECK, SHOULDER};
use crate::lawn::walker::{Walker, heading};
use crate::lawn::{Frame, Prop, garden};

/// Nobody comes to a part of the fence that is further from the player than this.
const RANGE: f32 = 45.0;
/// Tiles a second.
const WALKING_SPEED: f32 = 3.6;
const DOG_SPEED: f32 = 6.0;

struct Looks {
    head: Model,
    skin: [f32; 3],
    gown: [f32; 3],
    scale: f32,
}

const LOOKS: [Looks; 6] = [
    Looks { head: Model::Nightcap, skin: [0.98, 0.76, 0.64], gown: [0.26, 0.36, 0.7], scale: 1.0 },
    Looks { head: Model::Curlers, skin: [0.66, 0.45, 0.32], gown: [0.96, 0.55, 0.7], scale: 0.93 },
    Looks { head: Model::Glasses, skin: [0.93, 0.72, 0.54], gown: [0.62, 0.22, 0.25], scale: 1.04 },
    Looks { head: Model::Curlers, skin: [0.99, 0.82, 0.72], gown: [0.62, 0.48, 0.85], scale: 0.97 },
    Looks {
        head: Model::Nightcap,
        skin: [0.58, 0.39, 0.28],
        gown: [0.95, 0.72, 0.25],
        scale: 1.05,
    },
    Looks { head: Model::Glasses, skin: [0.8, 0.58, 0.42], gown: [0.2, 0.62, 0.66], scale: 0.9 },
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum VisitorKind {
    Dog,
    /// With an index into `LOOKS`.
    Neighbour(usize),
}

#[derive(Debug)]
pub(super) struct Visitor {
    pub(super) kind: VisitorKind,
    door: Vec2,
    /// The place at the fence, and the way from there to the lawn.
    post: Vec2,
    inward: Vec2,
    /// From 0 at the door to 1 at the fence.
    walked: f32,
}

impl Visitor {
    /// Makes for a free part of the fence, as near as can be to where the player looks.
    pub(super) fn set_out(
        kind: VisitorKind,
        walker: &Walker,
        size: Size,
        others: &[Self],
    ) -> Option<Self> {
        let cost = |post: Vec2| {
            let way = post - walker.place;
            let crowding: f32 = others.iter().map(|other| 1.3 / other.post.distance(post)).sum();
            heading(walker.yaw).angle_to(way).abs() + way.length() * 0.03 + crowding
        };
        let (post, inward) = garden::gaps(size, walker.place, RANGE)
            .into_iter()
            .filter(|&(post, _)| others.iter().all(|other| other.post.distance(post) > 1.0))
            .min_by(|one, other| cost(one.0).total_cmp(&cost(other.0)))?;
        let door = garden::nearest_door(size, post, inward)?;
        Some(Self { kind, door, post, inward, walked: 0.0 })
    }

    pub(super) fn walk(&mut self, seconds: f32) {
        let speed = if self.kind == VisitorKind::Dog { DOG_SPEED } else { WALKING_SPEED };
        self.walked = (self.walked + seconds * speed / self.door.distance(self.post)).min(1.0);
    }

    pub(super) fn has_arrived(&self) -> bool {
        self.walked >= 1.0
    }

    pub(super) fn can_speak(&self) -> bool {
        self.kind != VisitorKind::Dog && self.has_arrived()
    }

    pub(super) fn head_top(&self) -> Vec3 {
        Vec3::new(self.post.x, 2.5, self.post.y)
    }

    /// The place and the direction on a curve that ends square to the fence, between the bushes.
    pub(super) fn course(&self) -> (Vec2, Vec2) {
        let bend = self.post - self.inward * 7.0;
        let first = self.door.lerp(bend, self.walked);
        let second = bend.lerp(self.post, self.walked);
        (first.lerp(second, self.walked), second - first)
    }

    /// `is_loud` while this one speaks or barks.
    pub(super) fn draw(
        &self,
        frame: &mut Frame,
        mood: Mood,
        is_loud: bool,
        player: Vec2,
        time: f32,
    ) {
        let (place, way) = self.course();
        let ground = Vec3::new(place.x, 0.0, place.y);
        let facing = Quat::from_rotation_y(way.x.atan2(way.y));
        // Each visitor's animation is offset in time, so that they do not move in step.
        let time = time + self.post.x + self.post.y * 0.37;
        frame.add(Model::Shadow, Prop::at(ground, 1.0));
        match self.kind {
            VisitorKind::Dog => self.draw_dog(frame, ground, facing, mood, is_loud, time),
            VisitorKind::Neighbour(nth) => {
                let to_player = (player - place).angle_to(way).clamp(-0.9, 0.9);
                let pose = self.pose(mood, is_loud, to_player, time);
                draw_neighbour(frame, &LOOKS[nth], ground, facing, &pose);
            }
        }
    }

    fn draw_dog(
        &self,
        frame: &mut Frame,
        ground: Vec3,
        facing: Quat,
        mood: Mood,
        is_barking: bool,
        time: f32,
    ) {
        let is_bouncing = is_barking || mood == Mood::Cheering || !self.has_arrived();
        let hop = if is_bouncing { (time * 9.0).sin().abs() * 0.22 } else { 0.0 };
        // It rears up to look over the fence.
        let rearing = ((self.walked - 0.9) * 10.0).max(0.0);
        let wag = if mood == Mood::Sulking { 0.0 } else { (time * 11.0).sin() * 0.05 };
        let pose = facing * Quat::from_rotation_y(wag) * Quat::from_rotation_x(-0.8 * rearing);
        frame.add(Model::Dog, Prop::at(ground + Vec3::Y * hop, 1.0).turned(pose));
    }

    fn pose(&self, mood: Mood, is_speaking: bool, to_player: f32, time: f32) -> VisitorPose {
        let wave = |rate: f32| (time * rate).sin();
        let leaning = VisitorPose {
            hop: 0.0,
            raised: [1.05, 1.05],
            spread: -0.25,
            turn: to_player,
            nod: 0.03 * wave(1.5),
            is_smiling: false,
        };
        match mood {
            Mood::Cheering => VisitorPose {
                hop: wave(6.0).abs() * 0.3,
                raised: [2.9, 2.9],
                spread: 0.55 + 0.2 * wave(12.0),
                nod: -0.3,
                is_smiling: true,
                ..leaning
            },
            _ if !self.has_arrived() => VisitorPose {
                hop: wave(9.0).abs() * 0.08,
                raised: [0.6 * wave(9.0), -0.6 * wave(9.0)],
                spread: 0.25,
                turn: 0.0,
                ..leaning
            },
            Mood::Sulking => VisitorPose {
                hop: -0.12,
                raised: [0.15, 0.15],
                spread: 0.15,
                turn: 0.35 * wave(2.0),
                nod: 0.4,
                ..leaning
            },
            // A shaken fist.
            Mood::Grumbling if is_speaking => VisitorPose {
                raised: [2.55 + 0.25 * wave(14.0), 1.05],
                spread: 0.35,
                nod: 0.07 * wave(9.0),
                ..leaning
            },
            Mood::Grumbling => leaning,
        }
    }
}

/// Angles are in radians.
struct VisitorPose {
    hop: f32,
    /// Each arm, forward from hanging down, and how far both are held out to the sides.
    raised: [f32; 2],
    spread: f32,
    /// The head.
    turn: f32,
    nod: f32,
    is_smiling: bool,
}

fn draw_neighbour(
    frame: &mut Frame,
    looks: &Looks,
    ground: Vec3,
    facing: Quat,
    pose: &VisitorPose,
) {
    let part = |joint: Vec3, rotation: Quat, tint: [f32; 3]| {
        let place = ground + Vec3::Y * pose.hop + facing * joint * looks.scale;
        Prop::at(place, looks.scale).turned(facing * rotation).tinted(tint.into())
    };
    frame.add(Model::Gown, part(Vec3::ZERO, Quat::IDENTITY, looks.gown));
    for (side, raised) in [-1.0, 1.0].into_iter().zip(pose.raised) {
        let shoulder = SHOULDER * Vec3::new(side, 1.0, 1.0);
        let arm = Quat::from_rotation_x(-raised) * Quat::from_rotation_z(side * pose.spread);
        frame.add(Model::Sleeve, part(shoulder, arm, looks.gown));
        frame.add(Model::Fist, part(shoulder, arm, looks.skin));
    }
    let head = Quat::from_rotation_y(pose.turn) * Quat::from_rotation_x(pose.nod);
    frame.add(looks.head, part(NECK, head, looks.skin));
    let face = if pose.is_smiling { Model::Grin } else { Model::Scowl };
    frame.add(face, part(NECK, head, looks.skin));
}
