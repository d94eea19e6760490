//! The point of view, on the ground and from above.

use glam::camera::rh::proj::opengl;
use glam::{Mat4, Quat, Vec2, Vec3};

use super::walker::extent;
use crate::engine::Size;

const OVERVIEW_PITCH: f32 = -1.05;
/// The room left around the lawn in the overview.
const OVERVIEW_MARGIN: f32 = 1.2;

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

    /// From just so high that the whole lawn is in view, with its first row at the top.
    pub(super) fn overview(size: Size, aspect: f32) -> Self {
        let rotation = Quat::from_rotation_x(OVERVIEW_PITCH);
        let lens = Self::lens(45.0, aspect);
        let half = extent(size) / 2.0 + OVERVIEW_MARGIN;
        // The near rows look larger, so the view is centred a little nearer than the middle.
        let focus = Vec3::new(
            f32::from(size.width()) / 2.0,
            0.0,
            f32::from(size.height()) / 2.0 + half.y * 0.12,
        );
        let distance_for = |z: f32| {
            let corner = rotation.inverse() * Vec3::new(half.x, 0.0, z - half.y * 0.12);
            corner.z + (corner.truncate().abs() / lens).max_element()
        };
        Self {
            eye: focus + rotation * Vec3::Z * distance_for(half.y).max(distance_for(-half.y)),
            rotation,
            lens,
        }
    }

    pub(super) fn toward(self, other: Self, share: f32) -> Self {
        Self {
            eye: self.eye.lerp(other.eye, share),
            rotation: self.rotation.slerp(other.rotation, share),
            lens: self.lens.lerp(other.lens, share),
        }
    }

    /// For places that are given from `origin`, which keeps them small and so precise.
    pub(super) fn to_clip(self, origin: Vec3, far: f32) -> Mat4 {
        let projection = opengl::perspective(
            2.0 * self.lens.y.atan(),
            self.lens.x / self.lens.y,
            self.eye.y * 0.05,
            far,
        );
        projection * Mat4::from_rotation_translation(self.rotation, self.eye - origin).inverse()
    }

    /// A test for whether any of a ball is in view.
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
                let to_clip = Camera::overview(size, aspect).to_clip(Vec3::ZERO, 1e5);
                let reach = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(|corner| {
                    let Vec2 { x, y: z } = corner * extent(size);
                    to_clip.project_point3(Vec3::new(x, 0.0, z)).truncate().abs().max_element()
                });
                let furthest = reach.into_iter().fold(0.0, f32::max);
                assert!((0.25..1.0).contains(&furthest), "{size} at {aspect}: {furthest}");
            }
        }
    }
}
