//! The tool that the player holds, and how it moves in view.

use std::f32::consts::PI;

use glam::{EulerRot, Quat, Vec3};

use super::camera::Camera;
use super::models::Model;
use super::{Frame, Prop};

const SWAP_SECONDS: f32 = 0.28;
const THRUST_SECONDS: f32 = 0.25;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) enum Tool {
    #[default]
    Mower,
    Flag,
}

#[derive(Debug, Default)]
pub(crate) struct Hands {
    pub(crate) tool: Tool,
    /// Each runs down from 1 to 0.
    swapping: f32,
    thrusting: f32,
}

impl Hands {
    pub(crate) fn swap(&mut self) {
        self.tool = if self.tool == Tool::Mower { Tool::Flag } else { Tool::Mower };
        self.swapping = 1.0;
    }

    pub(crate) fn thrust(&mut self) {
        self.thrusting = 1.0;
    }

    pub(super) fn step(&mut self, seconds: f32) {
        self.swapping = (self.swapping - seconds / SWAP_SECONDS).max(0.0);
        self.thrusting = (self.thrusting - seconds / THRUST_SECONDS).max(0.0);
    }

    /// The tool is drawn small and close to the eye, so that it never reaches into the fence.
    pub(super) fn draw(&self, frame: &mut Frame, camera: Camera, swing: Vec3, lowered: f32) {
        const NEARNESS: f32 = 0.16;
        let (model, corner, distance, angles) = match self.tool {
            Tool::Mower => (Model::Mower, (0.46, -0.65), 4.9, [0.3, 0.16, 0.0]),
            Tool::Flag => (Model::HeldFlag, (0.66, -0.8), 2.9, [-0.1, 0.0, 0.14]),
        };
        // At any field of view it keeps its place and its size on the screen.
        let distance = distance * 0.7 / camera.lens.min_element();
        let drop = self.swapping.powi(2) * 0.9 + lowered * 6.0;
        let thrust = (self.thrusting * PI).sin() * Vec3::new(-0.12, 0.1, -0.45);
        let place = Vec3::new(corner.0 * camera.lens.x, (corner.1 - drop) * camera.lens.y, -1.0)
            * distance
            + thrust
            + swing;
        let pose =
            camera.rotation * Quat::from_euler(EulerRot::XYZ, angles[0], angles[1], angles[2]);
        let prop =
            Prop::at(camera.eye - frame.origin + camera.rotation * place * NEARNESS, NEARNESS)
                .turned(pose);
        frame.props[model as usize].push(prop);
    }
}
