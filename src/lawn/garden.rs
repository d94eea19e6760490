//! What stands around the lawn: the fence, bushes, trees and the neighbours' houses.
//!
//! Each has a numbered slot along a side, so only those near the camera are ever looked at.

use std::f32::consts::FRAC_PI_2;

use glam::{Quat, Vec2, Vec3, Vec3Swizzles};

use super::models::{FENCE_PANEL, Facade, Model};
use super::walker::extent;
use super::{Prop, hash_noise};
use crate::engine::Size;

const FENCE_GAP: f32 = 0.9;
/// How far from the lawn a neighbour stands.
const POST_DISTANCE: f32 = 1.5;
const WALLS: [[f32; 3]; 5] = [
    [1.0, 0.93, 0.76],
    [0.76, 0.87, 0.97],
    [0.98, 0.78, 0.7],
    [0.97, 0.97, 0.95],
    [0.82, 0.92, 0.78],
];

/// One row of things on each side of the lawn.
struct Border {
    /// From the lawn's edge.
    distance: f32,
    spacing: f32,
    /// How far it goes on past each corner.
    overhang: f32,
    /// Makes the thing in one slot, from four random numbers and the actual spacing.
    plant: fn([f32; 4], f32) -> Option<(Model, Prop)>,
}

/// Indices into `ROWS`.
const BUSHES: usize = 1;
const HOUSES: usize = 3;

const ROWS: [Border; 5] = [
    Border {
        distance: FENCE_GAP,
        spacing: FENCE_PANEL,
        overhang: FENCE_GAP,
        plant: |_, spacing| Some((Model::Fence, Prop::at(Vec3::ZERO, spacing / FENCE_PANEL))),
    },
    Border { distance: 2.1, spacing: 2.3, overhang: 1.2, plant: bush },
    Border {
        distance: 7.5,
        spacing: 7.0,
        overhang: 5.0,
        plant: |random, _| if random[3] < 0.5 { Some(tree(random, 0.85)) } else { None },
    },
    Border { distance: 17.0, spacing: 14.0, overhang: 12.0, plant: house },
    Border {
        distance: 29.0,
        spacing: 5.5,
        overhang: 29.0,
        plant: |random, _| Some(tree(random, 1.5)),
    },
];

/// Calls `place` for everything within `range` of `centre`, with a radius that holds it.
pub(super) fn around(
    size: Size,
    centre: Vec2,
    range: f32,
    mut place: impl FnMut(Model, Prop, f32),
) {
    for row in 0..ROWS.len() {
        slots(size, row, centre, range, |slot| {
            if let Some((model, prop)) = slot.thing {
                let is_small = matches!(model, Model::Fence | Model::Bush);
                place(model, prop, prop.scale * if is_small { 1.8 } else { 8.0 });
            }
        });
    }
}

/// The places at the fence that have no bush, each with the way from there to the lawn.
pub(super) fn gaps(size: Size, centre: Vec2, range: f32) -> Vec<(Vec2, Vec2)> {
    let mut gaps = Vec::new();
    slots(size, BUSHES, centre, range, |slot| {
        if slot.thing.is_none() {
            let post = slot.middle + slot.inward * (ROWS[BUSHES].distance - POST_DISTANCE);
            gaps.push((post.xz(), slot.inward.xz()));
        }
    });
    gaps
}

/// The door that is nearest to a gap, on the same side of the lawn.
pub(super) fn nearest_door(size: Size, post: Vec2, inward: Vec2) -> Option<Vec2> {
    let mut doors = Vec::new();
    slots(size, HOUSES, post, 2.0 * ROWS[HOUSES].distance, |slot| {
        if let Some((model, house)) = slot.thing
            && let Some(facade) = Facade::of(model)
            && slot.inward.xz().dot(inward) > 0.5
        {
            let inside = Vec3::new(facade.door, 0.0, facade.wall - 0.6) * house.scale;
            doors.push((house.place + Quat::from_array(house.rotation) * inside).xz());
        }
    });
    doors.into_iter().min_by(|one, other| one.distance(post).total_cmp(&other.distance(post)))
}

struct Slot {
    middle: Vec3,
    /// The way to the lawn.
    inward: Vec3,
    thing: Option<(Model, Prop)>,
}

/// Visits the slots of one of the `ROWS`, on all four sides, within `range` of `centre`.
fn slots(size: Size, nth: usize, centre: Vec2, range: f32, mut visit: impl FnMut(Slot)) {
    let row = &ROWS[nth];
    let half = extent(size) / 2.0;
    for side in 0..4 {
        let facing = Quat::from_rotation_y(side as f32 * FRAC_PI_2);
        let (half_length, half_depth) =
            if side % 2 == 0 { (half.x, half.y) } else { (half.y, half.x) };
        let near = facing.inverse() * Vec3::new(centre.x - half.x, 0.0, centre.y - half.y);
        let start = -half_length - row.overhang;
        let depth = -half_depth - row.distance;
        let count = (-2.0 * start / row.spacing).round().max(1.0);
        let spacing = -2.0 * start / count;
        // This is NaN where the whole row is out of range, and the range of slots is then empty.
        let within = (range.powi(2) - (near.z - depth).powi(2)).sqrt();
        let [first, end] = [-within, within + spacing]
            .map(|by| ((near.x + by - start) / spacing).clamp(0.0, count) as i32);
        for slot in first..end {
            let along = Vec3::new(start + (slot as f32 + 0.5) * spacing, 0.0, depth);
            let middle = Vec3::new(half.x, 0.0, half.y) + facing * along;
            let mut thing = (row.plant)(hash_noise(slot, side * 8 + nth as i32), spacing);
            if let Some((_, prop)) = &mut thing {
                prop.place = middle + facing * prop.place;
                *prop = prop.turned(facing * Quat::from_array(prop.rotation));
            }
            visit(Slot { middle, inward: facing * Vec3::Z, thing });
        }
    }
}

fn bush([turn, size, colour, presence]: [f32; 4], _: f32) -> Option<(Model, Prop)> {
    let blossom = [[1.0, 0.55, 0.7], [1.0, 0.95, 0.6], [1.0, 1.0, 1.0], [0.75, 0.6, 1.0]]
        [(colour * 4.0) as usize];
    let prop = Prop::at(Vec3::X * (size - 0.5), 0.75 + 0.4 * size)
        .turned(Quat::from_rotation_y(turn * 6.0));
    if presence < 0.45 { Some((Model::Bush, prop.tinted(blossom.into()))) } else { None }
}

fn tree([turn, size, colour, shift]: [f32; 4], scale: f32) -> (Model, Prop) {
    let leaves = Vec3::new(0.27, 0.5, 0.22).lerp(Vec3::new(0.52, 0.66, 0.24), colour);
    let prop =
        Prop::at(Vec3::new(turn * 3.0 - 1.5, 0.0, shift * 2.0 - 1.0), scale * (0.75 + 0.4 * size));
    (
        if size > 0.72 { Model::Fir } else { Model::Tree },
        prop.turned(Quat::from_rotation_y(turn * 60.0)).tinted(leaves),
    )
}

#[allow(clippy::unnecessary_wraps, reason = "it fills a `Row`")]
fn house([shift, size, colour, kind]: [f32; 4], _: f32) -> Option<(Model, Prop)> {
    let prop = Prop::at(Vec3::new(0.0, 0.0, shift * 3.0 - 1.5), 0.9 + 0.15 * size)
        .tinted(WALLS[(colour * 5.0) as usize].into());
    Some((if kind < 0.5 { Model::Cottage } else { Model::Villa }, prop))
}
