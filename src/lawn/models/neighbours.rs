//! The neighbours, straight from bed, and their dog. Each faces +z.
//!
//! A neighbour is put together from parts that turn about a joint, which is each part's origin.

use glam::{Affine3A, Vec3};

use super::mesh::{Mesh, Paint};

pub(in crate::lawn) const NECK: Vec3 = Vec3::new(0.0, 1.7, 0.0);
pub(in crate::lawn) const SHOULDER: Vec3 = Vec3::new(0.34, 1.55, 0.0);

const WHITE: Paint = Paint::matt(0xfaf7ef);
const DARK: Paint = Paint::matt(0x2a2226);
const GREY_HAIR: Paint = Paint::matt(0xd9d9de);

pub(super) fn gown(mesh: &mut Mesh) {
    let profile = [(0.46, 0.18), (0.47, 0.7), (0.42, 1.1), (0.39, 1.5), (0.2, 1.72), (0.0, 1.75)];
    let oval = Affine3A::from_scale(Vec3::new(1.0, 1.0, 0.8));
    mesh.lathe(&profile, 10, oval, Paint::TINTED);
    mesh.lathe(&[(0.46, 0.98), (0.44, 1.08)], 10, oval, WHITE);
    for side in [-1.0, 1.0] {
        // A lapel, and a slipper.
        mesh.bar([0.2 * side, 1.68, 0.12], [0.0, 1.25, 0.33], [0.07, 0.04], 4, WHITE);
        mesh.ball([0.18 * side, 0.08, 0.14], [0.13, 0.1, 0.26], 5, WHITE);
    }
}

pub(super) fn sleeve(mesh: &mut Mesh) {
    mesh.ball([0.0; 3], [0.15; 3], 6, Paint::TINTED);
    mesh.bar([0.0; 3], [0.0, -0.62, 0.0], [0.14, 0.12], 6, Paint::TINTED);
}

pub(super) fn fist(mesh: &mut Mesh) {
    mesh.ball([0.0, -0.72, 0.0], [0.135; 3], 6, Paint::TINTED);
}

fn head(mesh: &mut Mesh) {
    mesh.ball([0.0, 0.34, 0.0], [0.39, 0.38, 0.36], 12, Paint::TINTED);
    mesh.ball([0.0, 0.31, 0.37], [0.075, 0.07, 0.08], 6, Paint::TINTED);
    for side in [-1.0, 1.0] {
        mesh.ball([0.39 * side, 0.32, 0.0], [0.06, 0.09, 0.06], 4, Paint::TINTED);
        mesh.ball([0.14 * side, 0.41, 0.32], [0.045, 0.055, 0.04], 5, DARK);
    }
}

pub(super) fn nightcap(mesh: &mut Mesh) {
    const CAP: Paint = Paint::matt(0x8fb6ee);
    head(mesh);
    mesh.bar([0.0, 0.56, -0.04], [0.0, 0.66, -0.05], [0.36, 0.34], 10, WHITE);
    mesh.bar([0.0, 0.64, -0.05], [0.12, 0.98, -0.08], [0.31, 0.13], 8, CAP);
    mesh.bar([0.08, 0.96, -0.08], [0.48, 0.8, -0.06], [0.13, 0.03], 6, CAP);
    mesh.ball([0.52, 0.76, -0.06], [0.1; 3], 6, WHITE);
    for side in [-1.0, 1.0] {
        mesh.bar([0.0, 0.26, 0.37], [0.23 * side, 0.2, 0.3], [0.055, 0.025], 5, GREY_HAIR);
    }
}

pub(super) fn curlers(mesh: &mut Mesh) {
    head(mesh);
    mesh.ball([0.0, 0.44, -0.1], [0.43, 0.38, 0.38], 8, Paint::matt(0x7a4426));
    for (nth, angle) in [-1.25_f32, -0.62, 0.0, 0.62, 1.25].into_iter().enumerate() {
        let (x, y) = (angle.sin() * 0.45, 0.42 + angle.cos() * 0.42);
        let paint = Paint::matt(if nth % 2 == 0 { 0x7fd6e8 } else { 0xffa3c7 });
        mesh.bar([x, y, -0.14], [x, y, 0.16], [0.095; 2], 6, paint);
    }
}

pub(super) fn glasses(mesh: &mut Mesh) {
    head(mesh);
    for side in [-1.0, 1.0] {
        mesh.ball([0.33 * side, 0.5, -0.08], [0.15, 0.15, 0.22], 6, GREY_HAIR);
        let lens = |z| [0.15 * side, 0.4, z];
        mesh.bar(lens(0.3), lens(0.36), [0.125; 2], 8, DARK);
        mesh.bar(lens(0.3), lens(0.37), [0.095; 2], 8, WHITE);
        mesh.ball(lens(0.37), [0.04; 3], 4, DARK);
    }
}

pub(super) fn scowl(mesh: &mut Mesh) {
    for side in [-1.0, 1.0] {
        mesh.bar([0.05 * side, 0.48, 0.37], [0.26 * side, 0.57, 0.27], [0.03; 2], 4, DARK);
        mesh.bar([0.0, 0.18, 0.34], [0.12 * side, 0.12, 0.29], [0.022; 2], 4, DARK);
    }
}

pub(super) fn grin(mesh: &mut Mesh) {
    mesh.ball([0.0, 0.16, 0.28], [0.16, 0.095, 0.07], 8, Paint::matt(0x7a1f24));
    mesh.block([0.0, 0.205, 0.33], [0.2, 0.04, 0.04], WHITE);
}

/// Its hind paws are at the origin, so that it can rear up about them.
pub(super) fn dog(mesh: &mut Mesh) {
    const COAT: Paint = Paint::matt(0xd99a4e);
    const EAR: Paint = Paint::matt(0x6e4425);
    mesh.ball([0.0, 0.62, 0.42], [0.25, 0.26, 0.58], 8, COAT);
    mesh.bar([0.0, 0.68, 0.82], [0.0, 0.9, 1.1], [0.19, 0.16], 6, COAT);
    mesh.bar([0.0, 0.75, 0.91], [0.0, 0.8, 0.97], [0.2, 0.195], 6, Paint::matt(0xd8302a));
    mesh.ball([0.0, 0.98, 1.2], [0.27; 3], 8, COAT);
    mesh.bar([0.0, 0.9, 1.28], [0.0, 0.66, 1.5], [0.16, 0.12], 6, WHITE);
    mesh.ball([0.0, 0.69, 1.57], [0.07; 3], 5, DARK);
    mesh.bar([0.0, 0.7, -0.05], [0.0, 1.05, -0.25], [0.07, 0.03], 5, EAR);
    for side in [-1.0, 1.0] {
        mesh.ball([0.11 * side, 0.93, 1.44], [0.045; 3], 5, DARK);
        mesh.bar([0.2 * side, 1.1, 1.3], [0.38 * side, 0.88, 1.06], [0.07, 0.12], 5, EAR);
        for z in [0.05, 0.78] {
            mesh.bar([0.15 * side, 0.55, z], [0.16 * side, 0.0, z], [0.1, 0.07], 5, COAT);
        }
    }
}

pub(super) fn shadow(mesh: &mut Mesh) {
    mesh.lathe(&[(0.55, 0.02), (0.0, 0.02)], 10, Affine3A::IDENTITY, Paint::matt(0x476b33));
}
