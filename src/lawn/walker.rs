//! Where the player stands and looks, and which tile that puts in reach.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Quat, Vec2, Vec3};

use crate::engine::{Cell, Size};

pub(super) const EYE_HEIGHT: f32 = 2.6;
/// Between the numbers and the tips of the grass, so that aiming at either finds its tile.
const AIM_HEIGHT: f32 = 0.18;
const REACH: f32 = 7.0;
/// How far past the last tile the player can step before the fence.
const MARGIN: f32 = 0.45;
const RUN_FACTOR: f32 = 2.2;
/// Radians a second, by keys.
const TURN_SPEED: f32 = 1.9;
const TILT_SPEED: f32 = 0.9;
const FIRST_PITCH: f32 = -0.4;

/// What a key does for as long as it is held.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Movement {
    Forward,
    Back,
    Left,
    Right,
    Run,
    TurnLeft,
    TurnRight,
    TiltUp,
    TiltDown,
}

#[derive(Debug, Clone)]
pub(crate) struct Walker {
    size: Size,
    /// x and z.
    pub(crate) place: Vec2,
    /// Zero faces the first row, and it grows to the left.
    pub(crate) yaw: f32,
    pitch: f32,
    held: Vec<Movement>,
    /// How far the player has walked, for the swing of the steps.
    pub(super) stride: f32,
}

impl Walker {
    /// At the fence, in the middle of the last row, facing the lawn.
    pub(super) fn new(size: Size) -> Self {
        let place = Vec2::new(f32::from(size.width() / 2) + 0.5, f32::from(size.height()) + MARGIN);
        let mut walker =
            Self { size, place, yaw: 0.0, pitch: FIRST_PITCH, held: Vec::new(), stride: 0.0 };
        if walker.aim().is_none() {
            walker.face(Cell::new(0, size.width() / 2));
        }
        walker
    }

    pub(super) fn hold(&mut self, motion: Movement, is_held: bool) {
        self.held.retain(|&other| other != motion);
        if is_held {
            self.held.push(motion);
        }
    }

    pub(super) fn let_go(&mut self) {
        self.held.clear();
    }

    pub(super) fn is_moving(&self) -> bool {
        self.held.iter().any(|&motion| motion != Movement::Run)
    }

    /// Whether the player goes anywhere. Turning on the spot is no walking.
    pub(super) fn is_walking(&self) -> bool {
        self.direction() != Vec2::ZERO
    }

    /// Turns right and tilts up, in radians.
    pub(super) fn turn(&mut self, right: f32, up: f32) {
        self.yaw = (self.yaw - right).rem_euclid(TAU);
        self.pitch = (self.pitch + up).clamp(-FRAC_PI_2, FRAC_PI_2 * 0.9);
    }

    fn axis(&self, more: Movement, less: Movement) -> f32 {
        f32::from(self.held.contains(&more)) - f32::from(self.held.contains(&less))
    }

    /// To the right and backward, as the player faces.
    fn direction(&self) -> Vec2 {
        let right = self.axis(Movement::Right, Movement::Left);
        Vec2::new(right, self.axis(Movement::Back, Movement::Forward)).normalize_or_zero()
    }

    /// `speed` is in tiles a second, and not even running goes past `limit`.
    pub(super) fn step(&mut self, seconds: f32, speed: f32, limit: f32) {
        let direction = self.direction();
        let turning = self.axis(Movement::TurnRight, Movement::TurnLeft);
        let tilting = self.axis(Movement::TiltUp, Movement::TiltDown);
        let speed = if self.held.contains(&Movement::Run) { speed * RUN_FACTOR } else { speed };
        let speed = speed.min(limit);

        // Walking on the heading of mid-step keeps a curve the same at any frame rate.
        self.turn(turning * TURN_SPEED * seconds / 2.0, tilting * TILT_SPEED * seconds);
        let before = self.place;
        self.stand_at(before + Vec2::from_angle(-self.yaw).rotate(direction) * speed * seconds);
        self.stride += self.place.distance(before);
        self.turn(turning * TURN_SPEED * seconds / 2.0, 0.0);
    }

    /// Puts the crosshair on a tile, and first steps up to it if it is out of reach.
    pub(super) fn face(&mut self, cell: Cell) {
        let target = middle(cell);
        if target.distance(self.place) > REACH - 1.0 {
            self.stand_at(target + (self.place - target).normalize() * (REACH - 2.5));
        }
        let way = target - self.place;
        self.yaw =
            if way == Vec2::ZERO { self.yaw } else { (-way.x).atan2(-way.y).rem_euclid(TAU) };
        self.pitch = (AIM_HEIGHT - EYE_HEIGHT).atan2(way.length());
    }

    /// The tile under the crosshair, if it is in reach.
    pub(super) fn aim(&self) -> Option<Cell> {
        let distance = self.aim_distance();
        if distance > REACH {
            return None;
        }
        cell_at(self.place + heading(self.yaw) * distance, self.size)
    }

    /// The point that is aimed at, or else the nearest to it that is in reach and inside the fence.
    pub(super) fn focus(&self) -> Vec3 {
        let spot = self.place + heading(self.yaw) * self.aim_distance().min(REACH);
        let spot = spot.clamp(Vec2::splat(-MARGIN), extent(self.size) + MARGIN);
        Vec3::new(spot.x, AIM_HEIGHT, spot.y)
    }

    pub(super) fn aim_distance(&self) -> f32 {
        if self.pitch >= 0.0 {
            return f32::INFINITY;
        }
        (EYE_HEIGHT - AIM_HEIGHT) * self.pitch.cos().max(0.0) / -self.pitch.sin()
    }

    pub(super) fn eye(&self) -> Vec3 {
        Vec3::new(self.place.x, EYE_HEIGHT, self.place.y)
    }

    pub(super) fn rotation(&self) -> Quat {
        Quat::from_rotation_y(self.yaw) * Quat::from_rotation_x(self.pitch)
    }

    fn stand_at(&mut self, place: Vec2) {
        self.place = place.clamp(Vec2::splat(-MARGIN), extent(self.size) + MARGIN);
    }
}

/// The way that a yaw faces, in x and z.
pub(super) fn heading(yaw: f32) -> Vec2 {
    Vec2::from_angle(-yaw).rotate(Vec2::NEG_Y)
}

/// The tile at a place, if that is on the lawn.
pub(super) fn cell_at(place: Vec2, size: Size) -> Option<Cell> {
    let cell = Cell::new(place.y as u16, place.x as u16);
    if place.min_element() >= 0.0 && size.contains(cell) { Some(cell) } else { None }
}

pub(super) fn middle(cell: Cell) -> Vec2 {
    Vec2::new(cell.column.into(), cell.row.into()) + 0.5
}

pub(super) fn extent(size: Size) -> Vec2 {
    Vec2::new(size.width().into(), size.height().into())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn walker(width: u32, height: u32) -> Walker {
        Walker::new(Size::new(width, height).unwrap())
    }

    fn walked(motions: &[Movement], seconds: f32, frames: u32) -> Vec2 {
        let mut walker = walker(100, 100);
        walker.place = Vec2::splat(50.0);
        for &motion in motions {
            walker.hold(motion, true);
        }
        (0..frames).for_each(|_| walker.step(seconds / frames as f32, 4.0, f32::MAX));
        walker.place - 50.0
    }

    #[test]
    fn each_key_walks_its_way_and_a_diagonal_is_no_faster() {
        use Movement::*;
        let table: [(&[Movement], _); 6] = [
            (&[Forward], (0.0, -4.0)),
            (&[Back], (0.0, 4.0)),
            (&[Left], (-4.0, 0.0)),
            (&[Right, Run], (8.8, 0.0)),
            (&[Forward, Right], (2.83, -2.83)),
            (&[Forward, Back, TurnLeft], (0.0, 0.0)),
        ];
        for (motions, expected) in table {
            assert!(walked(motions, 1.0, 60).distance(expected.into()) < 0.01, "{motions:?}");
        }
    }

    #[test]
    fn a_curve_is_the_same_at_any_frame_rate() {
        let curve = |frames| walked(&[Movement::Forward, Movement::TurnRight], 1.0, frames);
        assert!(curve(240).x > 2.0 && curve(15).distance(curve(240)) < 0.01);
    }

    #[test]
    fn the_fence_keeps_the_player_in() {
        assert!(
            walked(&[Movement::Forward, Movement::Left], 100.0, 3)
                .distance(Vec2::splat(-50.0 - MARGIN))
                < 1e-4
        );
        assert!(
            walked(&[Movement::Back, Movement::Right], 100.0, 3)
                .distance(Vec2::splat(50.0 + MARGIN))
                < 1e-4
        );
    }

    #[test]
    fn every_tile_can_be_aimed_at_and_one_is_from_the_start() {
        for (width, height) in [(1, 2), (2, 1), (9, 9), (30, 16)] {
            let mut walker = walker(width, height);
            assert!(walker.aim().is_some());
            for cell in walker.size.cells() {
                walker.face(cell);
                assert_eq!(walker.aim(), Some(cell));
            }
        }
    }

    #[test]
    fn the_sky_the_distance_and_the_fence_are_out_of_reach() {
        for (right, up) in [(0.0, 0.9), (0.0, 0.3), (3.0, 0.0), (1.3, 0.0)] {
            let mut walker = walker(3, 100);
            walker.turn(right, up);
            assert_eq!(walker.aim(), None, "{right} {up}");
        }
    }
}
