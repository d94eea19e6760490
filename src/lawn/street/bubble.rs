//! Where a speech bubble goes: by its speaker's head, and never over a tile.

use glam::{Vec2, Vec3};

use crate::engine::Size;
use crate::lawn::camera::Camera;
use crate::lawn::walker::extent;

/// Pixels between a bubble and the edge of the picture.
const EDGE: f32 = 6.0;
/// The tallest thing on a tile is a flag.
const FLAG_HEIGHT: f32 = 0.8;
/// Pixels between the places that are tried along the top of the picture.
const STRIDE: usize = 40;
/// How many points along a bubble's upper and lower edges are checked for tiles behind them.
const SAMPLES: u8 = 12;

/// What a bubble has to fit into. All is in pixels, from the top left of the picture.
#[derive(Debug, Clone)]
pub(crate) struct BubbleRoom {
    pub(crate) size: Vec2,
    /// The bubble's own size.
    pub(crate) bubble: Vec2,
    /// The corner and the size of each thing that lies over the picture already.
    pub(crate) taken: Vec<(Vec2, Vec2)>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Bubble {
    pub(crate) corner: Vec2,
    /// Whether it is on its speaker's left.
    pub(crate) is_on_left: bool,
}

/// `None` if the head is out of view, or if there is no room beside it.
pub(super) fn beside(
    head: Vec3,
    camera: Camera,
    size: Size,
    screen: &BubbleRoom,
) -> Option<Bubble> {
    let spot = camera.project(head)? * screen.size;
    let radius = (camera.project(head + camera.rotation * Vec3::X * 0.45)? * screen.size - spot).x;
    // The head may be cut off by the top of the picture, as long as the face shows.
    if spot.y < -radius || spot.y > screen.size.y {
        return None;
    }
    let top = (spot.y + radius * 0.5 - screen.bubble.y).max(EDGE);
    let sides = [
        Bubble { corner: Vec2::new(spot.x + radius, top), is_on_left: false },
        Bubble { corner: Vec2::new(spot.x - radius - screen.bubble.x, top), is_on_left: true },
    ];
    let is_in_view = (0.0..screen.size.x).contains(&spot.x);
    sides.into_iter().find(|bubble| {
        is_in_view
            && fits(bubble.corner, screen)
            && !hides_tile(bubble.corner, camera, size, screen)
    })
}

/// For a speaker who is out of view: along the top of the picture, as far to their side as can be.
pub(super) fn toward(
    head: Vec3,
    camera: Camera,
    size: Size,
    screen: &BubbleRoom,
) -> Option<Bubble> {
    let is_on_left = (camera.rotation * Vec3::X).dot(head - camera.eye) > 0.0;
    let last = screen.size.x - screen.bubble.x - EDGE;
    let bubble_at = |inward: usize| {
        let x = if is_on_left { last - inward as f32 } else { EDGE + inward as f32 };
        Bubble { corner: Vec2::new(x, 10.0), is_on_left }
    };
    (0..last as usize).step_by(STRIDE).map(bubble_at).find(|bubble| {
        fits(bubble.corner, screen) && !hides_tile(bubble.corner, camera, size, screen)
    })
}

fn fits(corner: Vec2, screen: &BubbleRoom) -> bool {
    let end = corner + screen.bubble;
    let overlaps =
        |&(other, size): &(Vec2, Vec2)| corner.cmplt(other + size).all() && other.cmplt(end).all();
    corner.x >= EDGE && end.cmple(screen.size - EDGE).all() && !screen.taken.iter().any(overlaps)
}

fn hides_tile(corner: Vec2, camera: Camera, size: Size, screen: &BubbleRoom) -> bool {
    let is_on_lawn =
        |place: Vec2| place.min_element() > -0.3 && place.cmplt(extent(size) + 0.3).all();
    for sample in 0..=SAMPLES {
        for down in [0.0, 1.0] {
            let within = Vec2::new(f32::from(sample) / f32::from(SAMPLES), down);
            let spot = (corner + screen.bubble * within) / screen.size;
            let behind = [0.0, FLAG_HEIGHT].map(|height| camera.place_at(spot, height));
            if behind.into_iter().flatten().any(is_on_lawn) {
                return true;
            }
        }
    }
    false
}
