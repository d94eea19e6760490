//! The point of view, on the ground and from above.

use glam::camera::rh::proj::opengl;
use glam::{Mat4, Quat, Vec2, Vec3};

use super::walker::extent;
use crate::engine::Size;

const OVERVIEW_PITCH: f32 = -1.0;
/// The room left around the lawn in the overview, and above its far side, for the neighbours.
const OVERVIEW_MARGIN: f32 = 2.0;
const OVERVIEW_HEADROOM: f32 = 4.0;
/// The lifted view: its tilt, its distance from the tile that is aimed at, and its field of view.
const LIFTED_PITCH: f32 = -1.3;
const LIFTED_DISTANCE: f32 = 10.0;
const LIFTED_DEGREES: f32 = 56.0;

#[derive(Debug, Clone, Copy)]
pub(super) struct Camera {
    pub(super) eye: Vec3,
    pub(super) rotation: Quat,
    /// Half the view's width and height, at a distance of 1.
    pub(super) lens: Vec2,
}

impl Camera {
    /// `degrees` is the view along the window's shorter side.
    pub(super) fn lens(degrees: f32, aspect: f32) -> Vec2 {
        Vec2::new(aspect, 1.0) * (degrees.to_radians() / 2.0).tan() / aspect.min(1.0)
    }

    /// From just so high that the whole lawn is in view, with its first row at the top. It keeps to
    /// `room`, which is a share of the picture's width and height, from the top left.
    pub(super) fn overview(size: Size, aspect: f32, room: Vec2) -> Self {
        let rotation = Quat::from_rotation_x(OVERVIEW_PITCH);
        let lens = Self::lens(45.0, aspect);
        // The slopes of the room's left and lower edges, and of its right and upper ones.
        let low = Vec2::new(-1.0, 1.0 - 2.0 * room.y) * lens;
        let high = Vec2::new(2.0 * room.x - 1.0, 1.0) * lens;

        // Push each edge outward until every corner of the garden is inside it.
        let end = extent(size) + OVERVIEW_MARGIN;
        let mut low_edge = Vec2::MAX;
        let mut high_edge = Vec2::MIN;
        for x in [-OVERVIEW_MARGIN, end.x] {
            for (y, z) in [(OVERVIEW_HEADROOM, -OVERVIEW_MARGIN), (0.0, end.y)] {
                let corner = rotation.inverse() * Vec3::new(x, y, z);
                low_edge = low_edge.min(corner.truncate() + low * corner.z);
                high_edge = high_edge.max(corner.truncate() + high * corner.z);
            }
        }
        // The eye is where opposite edges meet. Of the two pairs, take the one that meets further
        // back.
        let back = ((high_edge - low_edge) / (high - low)).max_element();
        let across = (low_edge - low * back).midpoint(high_edge - high * back);
        Self { eye: rotation * across.extend(back), rotation, lens }
    }

    /// Swings up by `share` to look down on `focus`. If that is in the middle of the view, it stays
    /// there all the way, so the crosshair keeps its tile.
    pub(super) fn lifted(self, focus: Vec3, yaw: f32, aspect: f32, share: f32) -> Self {
        let rotation = Quat::from_rotation_y(yaw) * Quat::from_rotation_x(LIFTED_PITCH);
        let from_focus = self.rotation.inverse() * (self.eye - focus);
        let rotation = self.rotation.slerp(rotation, share);
        Self {
            eye: focus + rotation * from_focus.lerp(Vec3::Z * LIFTED_DISTANCE, share),
            rotation,
            lens: self.lens.lerp(Self::lens(LIFTED_DEGREES, aspect), share),
        }
    }

    pub(super) fn toward(self, other: Self, share: f32) -> Self {
        Self {
            eye: self.eye.lerp(other.eye, share),
            rotation: self.rotation.slerp(other.rotation, share),
            lens: self.lens.lerp(other.lens, share),
        }
    }

    /// The view and projection matrix, for places relative to `origin`. Small numbers stay precise.
    pub(super) fn to_clip(self, origin: Vec3, far: f32) -> Mat4 {
        let projection = opengl::perspective(
            2.0 * self.lens.y.atan(),
            self.lens.x / self.lens.y,
            self.eye.y * 0.05,
            far,
        );
        projection * Mat4::from_rotation_translation(self.rotation, self.eye - origin).inverse()
    }

    /// Where a point is seen, in shares of the picture from its top left. `None` behind the eye.
    pub(super) fn project(self, point: Vec3) -> Option<Vec2> {
        let seen = self.rotation.inverse() * (point - self.eye);
        let spot = Vec2::new(seen.x, -seen.y) / (self.lens * -seen.z);
        (seen.z < 0.0).then_some(spot * 0.5 + 0.5)
    }

    /// The inverse of `project`: x and z of what is seen at a spot, at this height.
    pub(super) fn place_at(self, spot: Vec2, height: f32) -> Option<Vec2> {
        let across = (spot * 2.0 - 1.0) * self.lens;
        let ray = self.rotation * Vec3::new(across.x, -across.y, -1.0);
        let point = self.eye + ray * (height - self.eye.y) / ray.y;
        (ray.y < 0.0).then_some(Vec2::new(point.x, point.z))
    }

    /// Returns a test of whether any part of a sphere is in view.
    pub(super) fn sight(self) -> impl Fn(Vec3, f32) -> bool {
        let Vec2 { x, y } = self.lens;
        let outward = [
            Vec3::new(1.0, 0.0, x),
            Vec3::new(-1.0, 0.0, x),
            Vec3::new(0.0, 1.0, y),
            Vec3::new(0.0, -1.0, y),
        ]
        .map(|side| self.rotation * side.normalize());
        move |centre, radius| outward.iter().all(|side| side.dot(centre - self.eye) <= radius)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_overview_holds_every_corner_and_wastes_no_room() {
        for (width, height) in [(1, 2), (30, 16), (5, 300), (2000, 1), (2000, 2000)] {
            for aspect in [0.56, 1.6, 3.0] {
                let size = Size::new(width, height).unwrap();
                let to_clip = Camera::overview(size, aspect, Vec2::ONE).to_clip(Vec3::ZERO, 1e5);
                let reach = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(|corner| {
                    let Vec2 { x, y: z } = corner * extent(size);
                    to_clip.project_point3(Vec3::new(x, 0.0, z)).truncate().abs().max_element()
                });
                let furthest = reach.into_iter().fold(0.0, f32::max);
                assert!((0.25..1.0).contains(&furthest), "{size} at {aspect}: {furthest}");
            }
        }
    }

    #[test]
    fn the_overview_keeps_to_the_room_that_a_dialog_leaves() {
        let size = Size::new(30, 16).unwrap();
        for (aspect, room) in [(1.6, Vec2::new(0.6, 1.0)), (0.6, Vec2::new(1.0, 0.35))] {
            let camera = Camera::overview(size, aspect, room);
            for corner in [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE] {
                let Vec2 { x, y: z } = corner * extent(size);
                let spot = camera.project(Vec3::new(x, 0.0, z)).unwrap();
                assert!(spot.min_element() > 0.0 && spot.cmplt(room).all(), "{spot}");
            }
        }
    }
}
