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
    pub(super) fn swap(&mut self) {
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

    /// How far the tool that was just taken is still out of view, from 1 to 0.
    pub(super) fn swap_share(&self) -> f32 {
        self.swapping.powi(2)
    }

    /// How far the tool is pushed forward, from 0 to 1.
    pub(super) fn thrust_share(&self) -> f32 {
        (self.thrusting * PI).sin()
    }

    /// The flag is drawn small and close to the eye, so that it never reaches into the fence.
    pub(super) fn draw_flag(&self, frame: &mut Frame, camera: Camera, swing: Vec3, lowered: f32) {
        const NEARNESS: f32 = 0.16;
        // At any field of view it keeps its place and its size on the screen.
        let distance = 2.0 / camera.lens.min_element();
        let drop = self.swap_share() * 0.9 + lowered * 6.0;
        let thrust = self.thrust_share() * Vec3::new(-0.12, 0.1, -0.45);
        let corner = Vec3::new(0.66 * camera.lens.x, (-0.8 - drop) * camera.lens.y, -1.0);
        let place = corner * distance + thrust + swing;
        let pose = camera.rotation * Quat::from_euler(EulerRot::XYZ, -0.1, 0.0, 0.14);
        let prop =
            Prop::at(camera.eye - frame.origin + camera.rotation * place * NEARNESS, NEARNESS)
                .turned(pose);
        frame.props[Model::HeldFlag as usize].push(prop);
    }
}
