//! Turns the world into the list of what there is to draw.

use glam::{Quat, Vec2, Vec3};

use super::World;
use crate::engine::Cell;
use crate::lawn::camera::Camera;
use crate::lawn::frame::TileView;
use crate::lawn::models::Model;
use crate::lawn::walker::{EYE_HEIGHT, extent, middle};
use crate::lawn::{Frame, Globals, Prop, Quality, Tile, Tool, garden};

/// The distance at which the haze hides everything, for a player on the ground.
const HAZE: f32 = 95.0;
const TILE_RANGE: f32 = 30.0;
/// In the overview of a larger lawn, flags and mines are only dots on the ground.
const LARGEST_WITH_PROPS: f32 = 72.0;
/// The origin moves in steps of this many tiles, and the shadows are then drawn again.
const BLOCK: f32 = 8.0;
/// Half the side of the square that has shadows, as in the shaders.
pub(crate) const SHADOW_RANGE: f32 = 48.0;
/// A place far outside the lawn, given to the shaders for a thing that is absent.
const NOWHERE: Vec2 = Vec2::splat(1e4);

impl World {
    pub(crate) fn draw(
        &mut self,
        frame: &mut Frame,
        aspect: f32,
        quality: Quality,
        tile_at: impl Fn(Cell) -> Tile,
    ) {
        let size = self.turf.size();
        let overview = self.viewpoint.overview();
        let lift = overview.max(self.viewpoint.peek());
        let camera = self.camera(aspect);
        let centre = self.walker.place.lerp(extent(size) / 2.0, overview);
        let block = (centre / BLOCK).round() * BLOCK;
        frame.clear(Vec3::new(block.x, 0.0, block.y), quality);

        let haze = HAZE + (camera.eye.y - EYE_HEIGHT) * 8.0;
        let grass_range = quality.grass_range * (1.0 + lift);
        let is_too_large = overview > 0.3 && extent(size).max_element() > LARGEST_WITH_PROPS;
        if !is_too_large {
            let heading = Quat::from_rotation_y(self.walker.yaw).slerp(Quat::IDENTITY, overview);
            let range = TILE_RANGE + (LARGEST_WITH_PROPS / 2.0 - TILE_RANGE) * overview;
            let hover = 0.05 * (self.time * std::f32::consts::PI).sin();
            let view = TileView { camera, heading, centre, range, grass_range, lift, hover };
            if self.is_paused {
                frame.add_tiles(&view, size, |_| (Tile::TALL, 0.0));
            } else {
                frame.add_tiles(&view, size, |cell| (tile_at(cell), self.turf.cut(cell)));
            }
        }
        self.add_garden(frame, camera, centre);
        self.street.draw_visitors(frame, self.walker.place, self.time);
        // From above the whole lawn, the mower would only hide the last move.
        let has_tool = overview < 0.3;
        if has_tool {
            self.add_tool(frame, camera, lift);
        }
        let target = self.target();
        if !self.is_paused {
            self.particles.draw(frame);
        }
        if let Some(cell) = target {
            let height = 0.02 + 0.26 * (1.0 - self.turf.cut(cell));
            let place = Vec3::new(middle(cell).x, height, middle(cell).y);
            frame.add(Model::Outline, Prop::at(place, 1.0).glowing(1.0));
        }

        let with = |vector: Vec3, fourth: f32| vector.extend(fourth).to_array();
        let aim = target.map_or(NOWHERE, |cell| middle(cell) - 0.5 - block);
        let has_mower = has_tool && self.hands.tool == Tool::Mower;
        let mower = if has_mower { self.mower.place - block } else { NOWHERE };
        let sky = Vec3::from(self.settings.sky_colour.0.map(|part| f32::from(part) / 255.0));
        frame.globals = Globals {
            to_clip: camera.to_clip(frame.origin, haze * 2.0).to_cols_array(),
            eye_and_time: with(camera.eye - frame.origin, self.time),
            right_and_wind: with(camera.rotation * Vec3::X, self.is_animated.into()),
            up_and_lift: with(camera.rotation * Vec3::Y, lift),
            forward_and_haze: with(camera.rotation * Vec3::NEG_Z, haze),
            sky_and_flash: with(sky, self.shock.powi(4)),
            board: [block.x, block.y, size.width().into(), size.height().into()],
            aim_and_grass: [aim.x, aim.y, grass_range, quality.blades as f32],
            lens: [camera.lens.x, camera.lens.y, is_too_large.into(), (!self.is_paused).into()],
            mower: [mower.x, mower.y, 0.0, 0.0],
        };
    }

    pub(super) fn camera(&self, aspect: f32) -> Camera {
        let time = self.time;
        let jolt = Vec3::new((time * 47.0).sin(), (time * 39.0).sin(), (time * 31.0).sin());
        let shake = Quat::from_scaled_axis(jolt * 0.03 * self.shock.powi(2));
        let lens = Camera::lens(self.settings.field_of_view as f32, aspect);
        let eyes =
            Camera { eye: self.walker.eye(), rotation: self.walker.rotation() * shake, lens };
        eyes.lifted(self.walker.focus(), self.walker.yaw, aspect, self.viewpoint.peek()).toward(
            Camera::overview(self.turf.size(), aspect, self.viewpoint.room),
            self.viewpoint.overview(),
        )
    }

    fn add_tool(&self, frame: &mut Frame, camera: Camera, lift: f32) {
        let is_on_ground = lift < 0.05;
        let mower = Vec3::new(self.mower.place.x, 0.0, self.mower.place.y);
        frame.mower_range = camera.eye.distance(mower) + 1.5;
        match self.hands.tool {
            Tool::Mower => {
                self.mower.draw(frame, self.time, self.hands.thrust_share(), is_on_ground);
            }
            Tool::Flag if is_on_ground => {
                let stride = self.walker.stride * 2.2;
                let swing = Vec3::new(0.035 * stride.sin(), 0.025 * (2.0 * stride).sin(), 0.0);
                self.hands.draw_flag(
                    frame,
                    camera,
                    swing * f32::from(self.is_animated),
                    lift * 20.0,
                );
            }
            Tool::Flag => {}
        }
    }

    fn add_garden(&mut self, frame: &mut Frame, camera: Camera, centre: Vec2) {
        let size = self.turf.size();
        let sees = camera.sight();
        let origin = frame.origin;
        let range = (HAZE + camera.eye.y).min(3.0 * HAZE);
        garden::around(size, centre, range, |model, prop, radius| {
            if sees(prop.place, radius) {
                frame.add(model, prop);
                self.street.draw_house(frame, model, prop);
            }
        });
        if self.shadow_origin != Some(origin) {
            self.shadow_origin = Some(origin);
            let mut casters = Frame { origin, ..Frame::default() };
            let middle = Vec2::new(origin.x, origin.z);
            garden::around(size, middle, SHADOW_RANGE * 1.6, |model, prop, _| {
                casters.add(model, prop);
            });
            frame.casters = Some(casters.props);
        }
    }
}
