//! Random choices, in few words.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Red, green and blue, from 0 to 255.
pub(super) type Rgb = [f32; 3];

pub(super) fn brightness([red, green, blue]: Rgb) -> f32 {
    0.3 * red + 0.59 * green + 0.11 * blue
}

pub(super) fn lighter(colour: Rgb, amount: f32) -> Rgb {
    colour.map(|part| (part + amount).clamp(0.0, 255.0))
}

pub(super) fn mix(from: Rgb, to: Rgb, share: f32) -> Rgb {
    [0, 1, 2].map(|part| from[part] + share * (to[part] - from[part]))
}

pub(super) struct Dice(pub(super) ChaCha8Rng);

impl Dice {
    pub(super) fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub(super) fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.random::<f32>()
    }

    /// Between `-reach` and `reach`.
    pub(super) fn around(&mut self, reach: f32) -> f32 {
        self.between(-reach, reach)
    }

    pub(super) fn chance(&mut self, chance: f32) -> bool {
        self.between(0.0, 1.0) < chance
    }

    /// With this chance a value between the two, and otherwise 0.
    pub(super) fn sometimes(&mut self, chance: f32, low: f32, high: f32) -> f32 {
        if self.chance(chance) { self.between(low, high) } else { 0.0 }
    }

    pub(super) fn below(&mut self, end: usize) -> usize {
        self.0.random_range(0..end)
    }

    pub(super) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// A grey, a muted colour or a strong one.
    pub(super) fn colour(&mut self) -> Rgb {
        let grey = [self.between(0.0, 255.0); 3];
        let strong = [(); 3].map(|()| self.between(-90.0, 345.0).clamp(0.0, 255.0));
        mix(grey, strong, self.pick(&[0.0, 0.15, 0.5, 1.0]))
    }

    /// A colour that stands out on this ground.
    pub(super) fn colour_on(&mut self, ground: Rgb) -> Rgb {
        loop {
            let colour = self.colour();
            let in_hue = (0..3).map(|part| (colour[part] - ground[part]).abs()).fold(0.0, f32::max);
            if (brightness(colour) - brightness(ground)).abs() + 0.3 * in_hue > 65.0 {
                return colour;
            }
        }
    }
}
