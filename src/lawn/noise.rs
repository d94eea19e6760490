//! Pseudo-random numbers and textures that are the same every time.

use std::array;

pub(crate) const NOISE_SIDE: usize = 256;

/// `N` numbers from 0 up to 1 that look unrelated for different keys.
pub(crate) fn hash_noise<const N: usize>(one: i32, other: i32) -> [f32; N] {
    let mut state = (u64::from(one as u32) << 32 | u64::from(other as u32)).wrapping_add(1);
    array::from_fn(|_| {
        for _ in 0..2 {
            state =
                (state ^ state >> 31).wrapping_mul(0xd134_2543_de82_ef95).wrapping_add(0x9e37_79b9);
        }
        (state >> 40) as f32 / (1 << 24) as f32
    })
}

/// A square that tiles. Red is fine grain, green is patches, and blue is clouds.
pub(crate) fn noise_texture() -> Vec<[u8; 4]> {
    let texel = |index: usize| {
        let layer = |cells: i32| smooth(index % NOISE_SIDE, index / NOISE_SIDE, cells);
        let grain = 0.6 * layer(256) + 0.4 * layer(96);
        let patches = 0.6 * layer(5) + 0.4 * layer(17);
        let clouds = 0.52 * layer(4) + 0.27 * layer(9) + 0.14 * layer(20) + 0.07 * layer(45);
        [grain, patches, clouds, 1.0].map(|value| (value * 255.0) as u8)
    };
    (0..NOISE_SIDE * NOISE_SIDE).map(texel).collect()
}

fn smooth(x: usize, y: usize, cells: i32) -> f32 {
    let [(left, across), (top, down)] = [x, y].map(|place| {
        let place = place as f32 * cells as f32 / NOISE_SIDE as f32;
        (place as i32, place.fract().powi(2) * (3.0 - 2.0 * place.fract()))
    });
    let corner = |right: i32, below: i32| {
        hash_noise::<1>((left + right) % cells + cells * 1000, (top + below) % cells)[0]
    };
    let row = |below| corner(0, below) + (corner(1, below) - corner(0, below)) * across;
    row(0) + (row(1) - row(0)) * down
}
