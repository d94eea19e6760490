//! Scales a part of a tile to a few dots.

use std::ops::Range;

/// `SIDE` × `SIDE` dots, row by row, each the mean of the pixels that it covers. The window may
/// begin and end within a pixel, and all that lies outside the pixels counts as zero.
pub(super) fn resample<const SIDE: usize, const PARTS: usize>(
    size: [usize; 2],
    window: &[Range<f32>; 2],
    pixel: impl Fn(usize) -> [f32; PARTS],
) -> Vec<[f32; PARTS]> {
    let [columns, rows] = [0, 1].map(|axis| {
        let step = (window[axis].end - window[axis].start) / SIDE as f32;
        let centres: [f32; SIDE] =
            std::array::from_fn(|dot| window[axis].start + (dot as f32 + 0.5) * step);
        centres.map(|centre| covered(centre, step.max(1.0), size[axis]))
    });
    let mut dots = vec![[0.0; PARTS]; SIDE * SIDE];
    for (dots, ys) in dots.chunks_exact_mut(SIDE).zip(&rows) {
        for &(y, down) in ys {
            for (dot, xs) in dots.iter_mut().zip(&columns) {
                for &(x, across) in xs {
                    let parts = pixel(y * size[0] + x);
                    *dot = std::array::from_fn(|part| dot[part] + down * across * parts[part]);
                }
            }
        }
    }
    dots
}

/// The pixels that a dot covers along one axis, each with its share of the dot.
fn covered(centre: f32, width: f32, pixels: usize) -> Vec<(usize, f32)> {
    let (from, to) = (centre - width / 2.0, centre + width / 2.0);
    let share = |pixel: f32| (to.min(pixel + 1.0) - from.max(pixel)).max(0.0) / width;
    let pixels = from as usize..(to as usize + 1).min(pixels);
    pixels.map(|pixel| (pixel, share(pixel as f32))).collect()
}
