//! What the game is played with, and what it leaves on the lawn. Forward is −z.

use std::f32::consts::TAU;

use glam::{Affine3A, Quat, Vec3};

use super::mesh::{Mesh, Paint};
use crate::lawn::hash_noise;

const RED: Paint = Paint::glossy(0xe0261f);
const BLACK: Paint = Paint::glossy(0x26272c);
const STEEL: Paint = Paint::glossy(0xc9ced6);
const GLOVE: Paint = Paint::matt(0xf2c14e);
const SLEEVE: Paint = Paint::matt(0x3f6fb5);
const EARTH: Paint = Paint::matt(0x6b4a2e);

/// The middle of the mower's handle.
const GRIP: Vec3 = Vec3::new(0.0, 1.3, 1.6);

pub(super) fn mower(mesh: &mut Mesh) {
    let oval = |x, z| Affine3A::from_scale(Vec3::new(x, 1.0, z));
    let deck = [(1.0, 0.08), (1.0, 0.2), (0.96, 0.27), (0.84, 0.32), (0.5, 0.35), (0.0, 0.35)];
    mesh.lathe(&deck, 20, oval(0.52, 0.66), RED);
    mesh.lathe(&[(1.03, 0.05), (1.05, 0.09), (1.0, 0.13)], 20, oval(0.52, 0.66), BLACK);
    // The engine, its cover, the starter and the fuel cap.
    mesh.bar([0.0, 0.33, -0.08], [0.0, 0.5, -0.08], [0.25, 0.25], 14, Paint::glossy(0x6d727c));
    let cover = [(0.27, 0.47), (0.31, 0.5), (0.3, 0.58), (0.24, 0.64), (0.0, 0.65)];
    mesh.lathe(&cover, 16, Affine3A::from_translation(Vec3::Z * -0.08), BLACK);
    mesh.bar([0.0, 0.64, -0.08], [0.0, 0.69, -0.08], [0.17, 0.14], 14, RED);
    mesh.bar([0.0, 0.69, -0.08], [0.0, 0.7, -0.08], [0.07, 0.06], 10, STEEL);
    mesh.bar([-0.3, 0.33, 0.16], [-0.3, 0.45, 0.16], [0.055, 0.055], 8, Paint::glossy(0xffd23d));
    mesh.block([0.0, 0.27, 0.56], [0.6, 0.26, 0.22], Paint::matt(0x34363d));
    for side in [-1.0, 1.0] {
        for (z, radius) in [(-0.43, 0.17), (0.42, 0.21)] {
            mesh.bar(
                [0.45 * side, radius, z],
                [0.58 * side, radius, z],
                [radius; 2],
                14,
                Paint::matt(0x1f2024),
            );
            mesh.bar(
                [0.44 * side, radius, z],
                [0.595 * side, radius, z],
                [radius * 0.55; 2],
                10,
                Paint::glossy(0xf1f1ee),
            );
        }
        mesh.bar([0.3 * side, 0.28, 0.45], [0.3 * side, GRIP.y, GRIP.z], [0.017; 2], 6, STEEL);
    }
    mesh.bar([-0.33, GRIP.y, GRIP.z], [0.33, GRIP.y, GRIP.z], [0.028; 2], 8, BLACK);
    // The chute that the clippings fly from.
    mesh.block([0.55, 0.2, 0.0], [0.22, 0.14, 0.3], Paint::matt(0x34363d));
}

/// The player's arms, on the mower's handle.
pub(super) fn arms(mesh: &mut Mesh) {
    for side in [-1.0, 1.0] {
        let grip = GRIP + Vec3::X * 0.2 * side;
        hand(mesh, grip, Vec3::X * side, Vec3::new(0.3 * side, 0.35, 1.0));
    }
}

pub(super) fn held_flag(mesh: &mut Mesh) {
    pennant(mesh, (-0.45, 1.25), 0.022, -0.72);
    hand(mesh, Vec3::ZERO, Vec3::NEG_Y, Vec3::new(0.55, -0.6, 0.8));
}

/// A glove around a bar that runs `along`, with its arm going off `back`.
fn hand(mesh: &mut Mesh, grip: Vec3, along: Vec3, back: Vec3) {
    let at = |along_by: f32, back_by: f32| {
        (grip + along * along_by + back.normalize() * back_by).to_array()
    };
    for finger in [-1.5, -0.5, 0.5, 1.5] {
        mesh.ball(
            at(finger * 0.042, -0.005),
            (Vec3::splat(0.068) - along.abs() * 0.038).into(),
            10,
            GLOVE,
        );
    }
    mesh.ball(at(0.0, 0.06), (Vec3::splat(0.075) + along.abs() * 0.02).into(), 10, GLOVE);
    mesh.bar(at(-0.06, 0.08), at(-0.115, 0.02), [0.034, 0.028], 8, GLOVE);
    mesh.ball(at(-0.115, 0.02), [0.03; 3], 8, GLOVE);
    mesh.bar(at(0.0, 0.1), at(0.0, 0.21), [0.06, 0.085], 10, GLOVE);
    mesh.bar(at(0.0, 0.19), at(0.0, 2.6), [0.075, 0.17], 10, SLEEVE);
}

pub(super) fn flag(mesh: &mut Mesh) {
    pennant(mesh, (0.0, 0.78), 0.02, 0.47);
}

fn pennant(mesh: &mut Mesh, (foot, top): (f32, f32), radius: f32, length: f32) {
    const STRIPS: u8 = 4;
    mesh.bar([0.0, foot, 0.0], [0.0, top, 0.0], [radius; 2], 6, Paint::matt(0xf5efe0));
    mesh.ball([0.0, top + radius, 0.0], [radius * 1.9; 3], 6, Paint::glossy(0xffd23d));
    let half = length.abs() * 0.36;
    let middle = top - length.abs() * 0.38;
    let edge = |strip: u8, up: f32| {
        let share = f32::from(strip) / f32::from(STRIPS);
        Vec3::new(length * share, middle + up * half * (1.02 - share), 0.035 * (share * 6.0).sin())
    };
    mesh.swaying(
        |place| place.x.abs() * 0.16,
        |mesh| {
            for (strip, outward) in
                (0..STRIPS).flat_map(|strip| [(strip, Vec3::Z), (strip, Vec3::NEG_Z)])
            {
                mesh.face(
                    &[
                        edge(strip, -1.0),
                        edge(strip + 1, -1.0),
                        edge(strip + 1, 1.0),
                        edge(strip, 1.0),
                    ],
                    outward,
                    Paint::matt(0xff2b22),
                );
            }
        },
    );
}

pub(super) fn mine(mesh: &mut Mesh) {
    let centre = Vec3::Y * 0.12;
    mesh.ball(centre.into(), [0.25, 0.22, 0.25], 10, Paint::glossy(0x2b2e38));
    for horn in 0..6 {
        let way = Quat::from_rotation_y(horn as f32 / 6.0 * TAU) * Vec3::new(0.9, 0.42, 0.0);
        mesh.bar(
            (centre + way * 0.2).into(),
            (centre + way * 0.39).into(),
            [0.055, 0.0],
            4,
            Paint::glossy(0x4a4f5c),
        );
    }
    mesh.ball([0.0, 0.34, 0.0], [0.07, 0.05, 0.07], 6, RED);
}

pub(super) fn crater(mesh: &mut Mesh) {
    mesh.lathe(
        &[(0.6, 0.0), (0.5, 0.1), (0.42, 0.13), (0.36, 0.09)],
        14,
        Affine3A::IDENTITY,
        EARTH,
    );
    mesh.lathe(
        &[(0.37, 0.1), (0.24, 0.03), (0.0, 0.015)],
        14,
        Affine3A::IDENTITY,
        Paint::matt(0x1f1611),
    );
    for clod in 0..14 {
        let [turn, out, size] = hash_noise(clod, 77);
        let place = Quat::from_rotation_y((clod as f32 + turn) / 14.0 * TAU)
            * Vec3::new(0.45 + out * 0.3, 0.1 - out * 0.08, 0.0);
        mesh.ball(place.into(), [0.04 + size * 0.05; 3], 5, EARTH);
    }
    for ember in 0..5 {
        let [x, z] = hash_noise(ember, 78);
        mesh.ball([x * 0.3 - 0.15, 0.04, z * 0.3 - 0.15], [0.04; 3], 5, Paint::glossy(0xff7a1a));
    }
}

pub(super) fn outline(mesh: &mut Mesh) {
    for side in [-0.49, 0.49] {
        mesh.block([side, 0.0, 0.0], [0.035, 0.03, 1.015], Paint::TINTED);
        mesh.block([0.0, 0.0, side], [1.015, 0.03, 0.035], Paint::TINTED);
    }
}

/// The colour of a hint, on the ground between a tile's blades.
pub(super) fn mat(mesh: &mut Mesh) {
    mesh.block([0.0, -0.18, 0.0], [1.0, 0.02, 1.0], Paint::TINTED);
}

/// The stripes of a hint, which lie on the tips of a tile's grass.
pub(super) fn stripes(mesh: &mut Mesh) {
    for x in [-0.3, 0.0, 0.3] {
        mesh.block([x, 0.06, 0.0], [0.12, 0.03, 0.98], Paint::TINTED);
    }
}

pub(super) fn puff(mesh: &mut Mesh) {
    mesh.ball([0.0; 3], [1.0; 3], 7, Paint::TINTED);
}

pub(super) fn clipping(mesh: &mut Mesh) {
    for outward in [Vec3::Z, Vec3::NEG_Z] {
        mesh.face(
            &[Vec3::new(-0.16, -0.6, 0.0), Vec3::new(0.16, -0.6, 0.0), Vec3::Y * 0.8],
            outward,
            Paint::TINTED,
        );
    }
}
