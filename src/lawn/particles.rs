//! Things that fly: clippings, the exhaust, and what a mine throws up.

use std::f32::consts::TAU;

use glam::{Quat, Vec3};

use super::models::Model;
use super::walker::middle;
use super::{Frame, Prop, hash_noise};
use crate::engine::Cell;

const MOST_PARTICLES: usize = 900;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum ParticleKind {
    Clipping,
    Clod,
    Fire,
    Smoke,
    Fume,
}

#[derive(Debug)]
struct Particle {
    kind: ParticleKind,
    place: Vec3,
    velocity: Vec3,
    age: f32,
    life: f32,
    /// From 0 to 1: what sets it apart from the others.
    variation: f32,
}

#[derive(Debug, Default)]
pub(super) struct Particles {
    flying: Vec<Particle>,
    thrown: i32,
    /// The fraction of a particle that is carried over to the next frame.
    owed: f32,
}

impl Particles {
    pub(super) fn clippings(&mut self, cell: Cell) {
        if self.flying.len() < MOST_PARTICLES {
            self.throw(ParticleKind::Clipping, cell, 16, (1.1, 3.2), 0.9);
        }
    }

    pub(super) fn blast(&mut self, cell: Cell) {
        self.throw(ParticleKind::Fire, cell, 22, (3.4, 4.5), 0.7);
        self.throw(ParticleKind::Clod, cell, 40, (3.2, 8.0), 1.7);
        self.throw(ParticleKind::Clipping, cell, 70, (3.5, 7.0), 1.8);
        self.throw(ParticleKind::Smoke, cell, 14, (1.3, 3.2), 2.2);
    }

    /// Fumes from the mower, and clippings too when it strains. They leave `place` along `way`.
    pub(super) fn exhaust(&mut self, (place, way): (Vec3, Vec3), strain: f32, seconds: f32) {
        let is_cutting = strain > 0.55;
        self.owed += seconds.min(0.1) * if is_cutting { 90.0 } else { 3.0 + 12.0 * strain };
        while self.owed >= 1.0 {
            self.owed -= 1.0;
            self.thrown = self.thrown.wrapping_add(1);
            let [x, y, z, variation] = hash_noise(self.thrown, 1);
            let scatter = Vec3::new(x - 0.5, y, z - 0.5);
            let (kind, velocity) = if is_cutting && variation > 0.12 {
                (ParticleKind::Clipping, way * 2.4 + Vec3::Y * 1.2 + scatter * 1.8)
            } else {
                (ParticleKind::Fume, way * 0.6 + scatter * 0.4)
            };
            self.flying.push(Particle { kind, place, velocity, age: 0.0, life: 0.7, variation });
        }
    }

    fn throw(
        &mut self,
        kind: ParticleKind,
        cell: Cell,
        count: u32,
        (outward, upward): (f32, f32),
        life: f32,
    ) {
        for _ in 0..count {
            self.thrown = self.thrown.wrapping_add(1);
            let [heading, out, up, variation] = hash_noise(self.thrown, 0);
            let way = Quat::from_rotation_y(heading * TAU) * Vec3::X * out.sqrt();
            let place = Vec3::new(middle(cell).x, 0.2, middle(cell).y) + way * 0.4;
            let velocity = way * outward + Vec3::Y * upward * (0.3 + 0.7 * up);
            self.flying.push(Particle {
                kind,
                place,
                velocity,
                age: 0.0,
                life: life * (0.6 + 0.4 * variation),
                variation,
            });
        }
    }

    pub(super) fn step(&mut self, seconds: f32) {
        self.flying.retain_mut(|particle| {
            let (pull, drag) = match particle.kind {
                ParticleKind::Clipping => (-6.0, 1.2),
                ParticleKind::Clod => (-11.0, 0.2),
                ParticleKind::Fire => (2.0, 3.5),
                ParticleKind::Smoke | ParticleKind::Fume => (1.2, 1.6),
            };
            particle.velocity =
                (particle.velocity + Vec3::Y * pull * seconds) / (1.0 + drag * seconds);
            particle.place += particle.velocity * seconds;
            particle.age += seconds;
            particle.age < particle.life && particle.place.y > 0.0
        });
    }

    pub(super) fn draw(&self, frame: &mut Frame) {
        for &Particle { kind, place, age, life, variation, .. } in &self.flying {
            let share = age / life;
            let swell = (share * 6.0).min(1.0) * (1.0 - share.powi(3));
            let between =
                |from: [f32; 3], to: [f32; 3], share| Vec3::from(from).lerp(to.into(), share);
            let (model, size, tint, glow) = match kind {
                ParticleKind::Clipping => (
                    Model::Clipping,
                    0.12,
                    between([0.4, 0.66, 0.2], [0.75, 0.88, 0.38], variation),
                    0.6,
                ),
                ParticleKind::Clod => {
                    (Model::Puff, 0.03 + 0.06 * variation, Vec3::new(0.36, 0.25, 0.16), 0.0)
                }
                ParticleKind::Fire => (
                    Model::Puff,
                    (0.25 + 0.3 * variation) * swell,
                    between(
                        [1.0, 0.95, 0.5],
                        [0.95, 0.25, 0.05],
                        (share + variation * 0.4).min(1.0),
                    ),
                    0.85,
                ),
                ParticleKind::Fume => {
                    (Model::Puff, (0.025 + 0.06 * share) * swell, Vec3::splat(0.88), 0.6)
                }
                ParticleKind::Smoke => (
                    Model::Puff,
                    (0.2 + 0.35 * variation) * swell,
                    between([0.25; 3], [0.8; 3], share),
                    0.2,
                ),
            };
            let tumble = Quat::from_axis_angle(
                Vec3::new(variation - 0.5, 0.4, 0.6 - variation).normalize(),
                variation * 40.0 + age * 9.0,
            );
            frame.add(model, Prop::at(place, size).turned(tumble).tinted(tint).glowing(glow));
        }
    }
}
