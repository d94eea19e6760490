//! The neighbourhood. Each thing stands on the ground and faces +z, toward the lawn.

use glam::{Affine3A, Vec3};

use super::Model;
use super::mesh::{Mesh, Paint};
use crate::lawn::hash_noise;

pub(in crate::lawn) const FENCE_PANEL: f32 = 1.8;
/// From the middle of a window to each of its hinges.
pub(in crate::lawn) const SHUTTER_HINGE: f32 = 0.68;

const WHITE: Paint = Paint::matt(0xfaf7ef);
const BARK: Paint = Paint::matt(0x6e4f35);

/// The front of a house.
pub(in crate::lawn) struct Facade {
    /// z of the wall, x of the door, and x and y of each window.
    pub(in crate::lawn) wall: f32,
    pub(in crate::lawn) door: f32,
    pub(in crate::lawn) windows: [(f32, f32); 2],
    trim: u32,
}

const COTTAGE: Facade =
    Facade { wall: 2.6, door: 0.0, windows: [(-2.5, 1.65), (2.5, 1.65)], trim: 0x3d6b57 };
const VILLA: Facade =
    Facade { wall: 3.0, door: -1.6, windows: [(1.3, 1.6), (0.0, 4.2)], trim: 0x9c3b34 };

impl Facade {
    pub(in crate::lawn) fn of(model: Model) -> Option<Self> {
        match model {
            Model::Cottage => Some(COTTAGE),
            Model::Villa => Some(VILLA),
            _ => None,
        }
    }

    /// The colour of the door and the shutters.
    pub(in crate::lawn) fn trim(&self) -> Vec3 {
        let [_, red, green, blue] = self.trim.to_be_bytes().map(f32::from);
        Vec3::new(red, green, blue) / 255.0
    }
}

pub(super) fn fence(mesh: &mut Mesh) {
    const PICKETS: u8 = 5;
    for picket in 0..PICKETS {
        let middle = ((f32::from(picket) + 0.5) / f32::from(PICKETS) - 0.5) * FENCE_PANEL;
        let outline = [(-0.11, 0.0), (0.11, 0.0), (0.11, 1.0), (0.0, 1.15), (-0.11, 1.0)];
        mesh.prism(&outline.map(|(x, y)| Vec3::new(middle + x, y, 0.0)), Vec3::Z * 0.04, WHITE);
    }
    for height in [0.3, 0.8] {
        mesh.block([0.0, height, -0.03], [FENCE_PANEL, 0.11, 0.06], Paint::matt(0xe3ddcf));
    }
}

pub(super) fn bush(mesh: &mut Mesh) {
    let mounds = [([0.0, 0.55, 0.0], 0.8), ([0.55, 0.35, 0.2], 0.55), ([-0.5, 0.35, -0.2], 0.6)];
    for (centre, radius) in mounds {
        mesh.ball(centre, [radius; 3], 8, Paint::matt(0x3f7d36));
    }
    for blossom in 0..15 {
        let (centre, radius) = mounds[blossom as usize % mounds.len()];
        let way = (Vec3::from(hash_noise(blossom, 5)) - Vec3::new(0.5, 0.1, 0.5)).normalize();
        mesh.ball((Vec3::from(centre) + way * radius * 0.96).into(), [0.09; 3], 4, Paint::TINTED);
    }
}

pub(super) fn tree(mesh: &mut Mesh) {
    mesh.bar([0.0; 3], [0.0, 3.0, 0.0], [0.32, 0.2], 6, BARK);
    let crowns = [
        ([0.0, 4.6, 0.0], 1.7),
        ([1.3, 3.6, 0.3], 1.3),
        ([-1.1, 3.7, 0.7], 1.35),
        ([-0.2, 3.5, -1.2], 1.3),
    ];
    mesh.swaying(
        |place| place.y * 0.006,
        |mesh| {
            for (centre, radius) in crowns {
                mesh.ball(centre, [radius, radius * 0.88, radius], 9, Paint::TINTED);
            }
        },
    );
}

pub(super) fn fir(mesh: &mut Mesh) {
    mesh.bar([0.0; 3], [0.0, 1.4, 0.0], [0.24, 0.2], 6, BARK);
    for (foot, radius) in [(1.0, 1.7), (2.3, 1.35), (3.5, 1.0), (4.6, 0.62)] {
        mesh.lathe(
            &[(radius, foot), (0.0, foot + radius * 1.1 + 0.7)],
            9,
            Affine3A::IDENTITY,
            Paint::matt(0x2f6b45),
        );
        mesh.lathe(
            &[(0.0, foot + 0.2), (radius, foot)],
            9,
            Affine3A::IDENTITY,
            Paint::matt(0x245236),
        );
    }
}

/// Low and wide, with its eaves toward the lawn.
pub(super) fn cottage(mesh: &mut Mesh) {
    let gable = [(-2.6, 0.0), (2.6, 0.0), (2.6, 3.0), (0.0, 5.0), (-2.6, 3.0)];
    mesh.prism(&gable.map(|(z, y)| Vec3::new(-4.2, y, z)), Vec3::X * 8.4, Paint::TINTED);
    for side in [-1.0, 1.0] {
        let slope = [(0.0, 5.0), (3.1, 2.62), (3.1, 2.87), (0.0, 5.25)];
        mesh.prism(
            &slope.map(|(z, y)| Vec3::new(-4.6, y, z * side)),
            Vec3::X * 9.2,
            Paint::matt(0xb9553a),
        );
    }
    front(mesh, &COTTAGE);
    mesh.block([2.4, 5.0, -0.6], [0.7, 1.8, 0.7], Paint::matt(0x9b6a55));
}

/// Two floors, with its gable toward the lawn.
pub(super) fn villa(mesh: &mut Mesh) {
    let gable = [(-3.2, 0.0), (3.2, 0.0), (3.2, 4.2), (0.0, 6.7), (-3.2, 4.2)];
    mesh.prism(&gable.map(|(x, y)| Vec3::new(x, y, -3.0)), Vec3::Z * 6.0, Paint::TINTED);
    for side in [-1.0, 1.0] {
        let slope = [(0.0, 6.7), (3.75, 3.77), (3.75, 4.05), (0.0, 6.98)];
        mesh.prism(
            &slope.map(|(x, y)| Vec3::new(x * side, y, -3.4)),
            Vec3::Z * 6.8,
            Paint::matt(0x59627a),
        );
        mesh.block([3.2 * side, 1.9, 0.0], [0.1, 1.3, 2.4], Paint::glossy(0x5f87ad));
    }
    front(mesh, &VILLA);
    mesh.block([-1.7, 6.1, -1.0], [0.7, 1.9, 0.7], Paint::matt(0x9b6a55));
}

/// The glass of a window. It is apart from its house, so that it can light up.
pub(super) fn panes(mesh: &mut Mesh) {
    for (across, up) in [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)] {
        panel(mesh, Vec3::new(across * 0.31, up * 0.31, 0.04), (0.27, 0.27), Paint::TINTED);
    }
}

/// Hinged at the origin. A closed pair leaves a chink for the light.
pub(super) fn shutter(mesh: &mut Mesh) {
    mesh.block([0.28, 0.0, 0.0], [0.56, 1.4, 0.05], Paint::TINTED);
}

/// The frames of the windows, the door, its step and the path to it.
fn front(mesh: &mut Mesh, facade: &Facade) {
    let Facade { wall, door: x, windows, trim } = *facade;
    for (x, y) in windows {
        mesh.block([x, y, wall], [1.4, 1.4, 0.12], WHITE);
    }
    mesh.block([x, 1.15, wall], [1.35, 2.3, 0.12], WHITE);
    panel(mesh, Vec3::new(x, 1.1, wall + 0.09), (0.52, 1.05), Paint::matt(trim));
    mesh.block([x, 0.1, wall + 0.4], [1.8, 0.2, 0.8], Paint::matt(0xb8b2a6));
    mesh.block([x, 0.02, wall + 2.6], [1.1, 0.06, 3.6], Paint::matt(0xd6c9ac));
}

fn panel(mesh: &mut Mesh, centre: Vec3, (across, up): (f32, f32), paint: Paint) {
    let corners = [(-across, -up), (across, -up), (across, up), (-across, up)];
    mesh.face(&corners.map(|(x, y)| centre + Vec3::new(x, y, 0.0)), Vec3::Z, paint);
}
