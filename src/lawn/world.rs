//! The lawn as a whole: it moves on in time, and says what to draw.

use std::time::Duration;

use glam::{Quat, Vec2, Vec3};

use super::camera::Camera;
use super::frame::TileView;
use super::hands::Hands;
use super::models::Model;
use super::particles::Particles;
use super::walker::{EYE_HEIGHT, Walker, extent, middle};
use super::{Frame, Globals, Prop, Quality, Tile, Turf, garden};
use crate::engine::{Cell, Level, Size};
use crate::storage::LawnSettings;

/// Radians for a pixel of the mouse, at a sensitivity of 100%.
const MOUSE_TURN: f32 = 0.0025;
/// The distance at which the haze hides everything, for a player on the ground.
const HAZE: f32 = 95.0;
const TILE_RANGE: f32 = 30.0;
/// In the overview of a larger lawn, flags and mines are only dots on the ground.
const LARGEST_WITH_PROPS: f32 = 72.0;
/// The origin moves in steps of this many tiles, and the shadows are then drawn again.
const BLOCK: f32 = 8.0;
/// Half the side of the square that has shadows, as in the shaders.
pub(crate) const SHADOW_RANGE: f32 = 48.0;
/// After an ending: seconds on the ground, and then seconds of rising.
const LIFT_DELAY_SECONDS: f32 = 0.7;
const LIFT_SECONDS: f32 = 1.6;
/// Left alone, the wind blows for this many seconds and then dies down, so that no frame is drawn.
const WIND_SECONDS: f32 = 8.0;
const WIND_FADE_SECONDS: f32 = 3.0;

#[derive(Debug)]
pub(crate) struct World {
    pub(crate) walker: Walker,
    pub(crate) hands: Hands,
    pub(crate) turf: Turf,
    pub(crate) settings: LawnSettings,
    /// Without it nothing sways, bobs, shakes or flies, and changes come at once.
    pub(crate) is_animated: bool,
    particles: Particles,
    time: f32,
    /// Seconds since the player or the game did anything.
    idle_seconds: f32,
    since_ending: Option<f32>,
    /// Runs down from 1 after a blast.
    shock: f32,
    /// The origin that the shadows were drawn for.
    shadow_origin: Option<Vec3>,
}

impl Default for World {
    fn default() -> Self {
        Self::new(Level::Beginner.spec().size())
    }
}

impl World {
    pub(crate) fn new(size: Size) -> Self {
        Self {
            walker: Walker::new(size),
            hands: Hands::default(),
            turf: Turf::new(size),
            settings: LawnSettings::default(),
            is_animated: true,
            particles: Particles::default(),
            time: 0.0,
            idle_seconds: 0.0,
            since_ending: None,
            shock: 0.0,
            shadow_origin: None,
        }
    }

    /// Lets the grass grow again. On a lawn of the same size the player stays put.
    pub(crate) fn regrow(&mut self, size: Size) {
        if size != self.turf.size() {
            self.walker = Walker::new(size);
            self.shadow_origin = None;
        }
        self.turf = Turf::new(size);
        self.particles = Particles::default();
        self.hands = Hands::default();
        self.since_ending = None;
        self.shock = 0.0;
    }

    /// For when the graphics card has lost all that it was sent.
    pub(crate) fn resend_all(&mut self) {
        self.turf.resend_all();
        self.shadow_origin = None;
    }

    /// Shows what a move at `from` did. Without `from`, the tiles change with no animation.
    pub(crate) fn update(&mut self, tiles: impl Iterator<Item = (Cell, Tile)>, from: Option<Cell>) {
        let from = if self.is_animated { from } else { None };
        let shows_blast = from.is_some() && self.since_ending.is_none();
        let exploded = self.turf.update(tiles, from);
        if shows_blast {
            for cell in exploded {
                self.particles.blast(cell);
                self.shock = 1.0;
            }
        }
    }

    /// Starts to lift the camera, or with `at_once` puts it up there.
    pub(crate) fn end(&mut self, at_once: bool) {
        self.walker.let_go();
        self.since_ending = Some(if at_once || !self.is_animated { f32::MAX } else { 0.0 });
    }

    /// How long an ending takes to be seen.
    pub(crate) fn ending_time(&self) -> Duration {
        Duration::from_secs_f32(if self.is_animated {
            LIFT_DELAY_SECONDS + LIFT_SECONDS + 0.9
        } else {
            1.5
        })
    }

    /// Whether the picture changes by itself.
    pub(crate) fn is_in_motion(&self) -> bool {
        self.is_animated && !self.is_at_rest() || self.walker.is_moving()
    }

    pub(crate) fn is_at_rest(&self) -> bool {
        self.idle_seconds >= WIND_SECONDS + WIND_FADE_SECONDS
    }

    /// Brings the wind back.
    pub(crate) fn reset_idle_time(&mut self) {
        self.idle_seconds = 0.0;
    }

    /// Looks around by a movement of the mouse, in pixels.
    pub(crate) fn look(&mut self, right: f64, down: f64) {
        let turn = MOUSE_TURN * self.settings.mouse_sensitivity as f32 / 100.0;
        let up = if self.settings.invert_look { down } else { -down };
        if self.since_ending.is_none() {
            self.walker.turn(right as f32 * turn, up as f32 * turn);
        }
    }

    pub(crate) fn aim(&self) -> Option<Cell> {
        if self.since_ending.is_none() { self.walker.aim() } else { None }
    }

    pub(crate) fn step(&mut self, seconds: f32) {
        match &mut self.since_ending {
            Some(since) => *since += seconds,
            None => self.walker.step(seconds, self.settings.walking_speed as f32),
        }
        self.idle_seconds = if self.walker.is_moving() { 0.0 } else { self.idle_seconds + seconds };
        let wind = (1.0 - (self.idle_seconds - WIND_SECONDS) / WIND_FADE_SECONDS).clamp(0.0, 1.0);
        // Whatever was under way when animations went off is over at once.
        let seconds = if self.is_animated { seconds } else { 60.0 };
        // The shaders' waves all repeat within this time, and floats stay precise.
        self.time = if self.is_animated { (self.time + seconds * wind) % 3600.0 } else { 0.0 };
        self.shock = (self.shock - seconds / 0.8).max(0.0);
        self.hands.step(seconds);
        let place = self.walker.place;
        let is_playing = self.since_ending.is_none();
        self.turf.step(seconds, |cell| {
            if is_playing && middle(cell).distance(place) < 12.0 {
                self.particles.clippings(cell);
            }
        });
        self.particles.step(seconds);
    }

    pub(crate) fn draw(
        &mut self,
        frame: &mut Frame,
        aspect: f32,
        quality: Quality,
        tile_at: impl Fn(Cell) -> Tile,
    ) {
        let size = self.turf.size();
        let lift = self
            .since_ending
            .map_or(0.0, |since| ((since - LIFT_DELAY_SECONDS) / LIFT_SECONDS).clamp(0.0, 1.0));
        let lift = lift * lift * (3.0 - 2.0 * lift);
        let (head, swing) = self.head(aspect);
        let camera = head.toward(Camera::overview(size, aspect), lift);
        let centre = self.walker.place.lerp(extent(size) / 2.0, lift);
        let block = (centre / BLOCK).round() * BLOCK;
        frame.clear(Vec3::new(block.x, 0.0, block.y), quality);

        let haze = HAZE + (camera.eye.y - EYE_HEIGHT) * 8.0;
        let grass_range = quality.grass_range * (1.0 + lift);
        let is_too_large = lift > 0.3 && extent(size).max_element() > LARGEST_WITH_PROPS;
        if !is_too_large {
            let heading = Quat::from_rotation_y(self.walker.yaw).slerp(Quat::IDENTITY, lift);
            let range = TILE_RANGE + (LARGEST_WITH_PROPS / 2.0 - TILE_RANGE) * lift;
            let hover = 0.05 * (self.time * std::f32::consts::PI).sin();
            frame.add_tiles(
                &TileView { camera, heading, centre, range, grass_range, lift, hover },
                &self.turf,
                tile_at,
            );
        }
        self.add_garden(frame, camera, centre);
        self.particles.draw(frame);
        if let Some(cell) = self.aim() {
            let height = 0.02 + 0.2 * (1.0 - self.turf.cut(cell));
            frame.add(
                Model::Outline,
                Prop::at(Vec3::new(middle(cell).x, height, middle(cell).y), 1.0).glowing(1.0),
            );
        }
        if lift < 0.05 {
            self.hands.draw(frame, camera, swing, lift * 20.0);
        }

        let with = |vector: Vec3, fourth: f32| vector.extend(fourth).to_array();
        let aim = self.aim().map_or(Vec2::splat(1e4), |cell| middle(cell) - 0.5 - block);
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
            lens: [camera.lens.x, camera.lens.y, is_too_large.into(), 0.0],
        };
    }

    /// The player's own view, and how far the steps and the engine swing the tool in it.
    fn head(&self, aspect: f32) -> (Camera, Vec3) {
        let stride = self.walker.stride * 2.2;
        let time = self.time;
        let swing = Vec3::new(
            0.035 * stride.sin(),
            0.025 * (2.0 * stride).sin() + 0.002 * (time * 50.0).sin(),
            0.0,
        );
        let shake = Quat::from_scaled_axis(
            Vec3::new((time * 47.0).sin(), (time * 39.0).sin(), (time * 31.0).sin())
                * 0.03
                * self.shock.powi(2),
        );
        let lens = Camera::lens(self.settings.field_of_view as f32, aspect);
        (
            Camera { eye: self.walker.eye(), rotation: self.walker.rotation() * shake, lens },
            swing * f32::from(self.is_animated),
        )
    }

    fn add_garden(&mut self, frame: &mut Frame, camera: Camera, centre: Vec2) {
        let size = self.turf.size();
        let sees = camera.sight();
        let origin = frame.origin;
        garden::around(
            size,
            centre,
            (HAZE + camera.eye.y).min(3.0 * HAZE),
            |model, prop, radius| {
                if sees(prop.place, radius) {
                    frame.add(model, prop);
                }
            },
        );
        if self.shadow_origin != Some(origin) {
            self.shadow_origin = Some(origin);
            let mut casters = Frame { origin, ..Frame::default() };
            garden::around(
                size,
                Vec2::new(origin.x, origin.z),
                SHADOW_RANGE * 1.6,
                |model, prop, _| casters.add(model, prop),
            );
            frame.casters = Some(casters.props);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Face;
    use crate::lawn::{Governor, Motion};
    use crate::storage::Detail;

    fn picture(world: &mut World) -> (Vec<u8>, usize) {
        let mut frame = Frame::default();
        world.draw(&mut frame, 1.6, Governor::new(Detail::High, false).quality(), |_| Tile::TALL);
        let things = frame
            .tufts
            .iter()
            .map(|(_, tufts)| tufts.len())
            .chain(frame.props.iter().map(Vec::len))
            .sum();
        (
            [bytemuck::bytes_of(&frame.globals), bytemuck::cast_slice(&frame.props.concat())]
                .concat(),
            things,
        )
    }

    #[test]
    fn a_frame_holds_no_more_on_the_largest_lawn_than_on_a_large_one() {
        let things = |side| picture(&mut World::new(Size::new(side, side).unwrap())).1;
        assert!(
            things(200) > 500 && things(2000) <= things(200) + 20,
            "{} {}",
            things(200),
            things(2000)
        );
    }

    #[test]
    fn without_animations_nothing_moves_by_itself_even_after_a_blast() {
        for is_animated in [true, false] {
            let mut world = World { is_animated, ..World::new(Size::new(9, 9).unwrap()) };
            let cell = Cell::new(4, 4);
            world.update(
                [(cell, Tile { face: Face::Exploded, is_mown: true, ..Tile::TALL })].into_iter(),
                Some(cell),
            );
            let before = picture(&mut world);
            world.step(0.1);
            assert_eq!(
                (picture(&mut world) != before, world.is_in_motion()),
                (is_animated, is_animated)
            );
        }
    }

    #[test]
    fn the_wind_dies_down_unless_the_player_walks_and_comes_back_with_any_move() {
        let mut world = World::new(Size::new(9, 9).unwrap());
        world.walker.hold(Motion::TurnLeft, true);
        world.step(60.0);
        world.walker.let_go();
        for (seconds, moves) in [(1.0, true), (10.0, false)] {
            world.step(seconds);
            let before = picture(&mut world);
            world.step(0.1);
            assert_eq!((picture(&mut world) != before, world.is_in_motion()), (moves, moves));
        }
        world.reset_idle_time();
        assert!(world.is_in_motion());
    }

    #[test]
    fn looking_follows_the_sensitivity_and_can_be_inverted() {
        let aim = |sensitivity, invert_look| {
            let mut world = World::new(Size::new(9, 9).unwrap());
            world.settings.mouse_sensitivity = sensitivity;
            world.settings.invert_look = invert_look;
            world.look(100.0, 100.0);
            world.aim()
        };
        assert_eq!(
            [aim(100, false), aim(300, false), aim(100, true)],
            [Some(Cell::new(6, 5)), Some(Cell::new(8, 5)), None]
        );
    }

    #[test]
    fn after_an_ending_nothing_is_in_reach_and_the_player_stays_put() {
        let mut world = World::new(Size::new(9, 9).unwrap());
        let place = world.walker.place;
        world.end(false);
        world.walker.hold(Motion::Forward, true);
        world.step(1.0);
        assert_eq!((world.aim(), world.walker.place), (None, place));
    }
}
