//! Confetti for a best time, thrown up from the two lower corners.

use gtk::graphene::{Point, Rect};
use gtk::prelude::*;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::ui::art::palette::Colour;

/// In seconds.
pub(super) const LENGTH: f32 = 2.4;
const FADING_TIME: f32 = 0.5;
const PIECES: usize = 110;
const COLOURS: [u32; 5] = [0xf6c12d, 0xe8483f, 0x3584e4, 0x33b86b, 0xb065d8];

/// Draws the moment that is `seconds` after the throw.
pub(super) fn draw(snapshot: &gtk::Snapshot, (width, height): (f32, f32), seconds: f32) {
    // The same seed in every frame, so that each piece keeps to its own path.
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut between = |least: f32, most: f32| {
        least + (most - least) * (random.next_u32() as f32 / u32::MAX as f32)
    };
    let opacity = ((LENGTH - seconds) / FADING_TIME).clamp(0.0, 1.0);
    let length = (width.min(height) / 45.0).max(8.0);
    for piece in 0..PIECES {
        let time = (seconds - between(0.0, 0.15)).max(0.0);
        // The air soon stops the throw, and then the piece sinks.
        let thrown = 1.0 - (-4.0 * time).exp();
        let across = thrown * between(0.03, 0.62) + 0.015 * (time * between(3.0, 7.0)).sin();
        let up = thrown * between(0.45, 1.3) - time * between(0.22, 0.36) - 0.03;
        let x = if piece % 2 == 0 { across } else { 1.0 - across };
        let flutter = (time * between(6.0, 12.0)).cos().abs().max(0.2);
        let colour = Colour(COLOURS[piece % COLOURS.len()]).rgba().with_alpha(opacity);

        snapshot.save();
        snapshot.translate(&Point::new(x * width, (1.0 - up) * height));
        snapshot.rotate(between(0.0, 180.0) + time * between(-250.0, 250.0));
        snapshot.append_color(&colour, &Rect::new(0.0, 0.0, length, 0.6 * length * flutter));
        snapshot.restore();
    }
}
