//! The pixels of one cell, and the colours that tell its tile from another.

use image::RgbImage;

use super::resample::resample;

/// Brightness, and two weaker parts for the hue, of which JPEG keeps less.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Colour(pub(super) [f32; 3]);

impl Colour {
    fn at(picture: &RgbImage, x: f32, y: f32) -> Self {
        let (x, y) = ((x as u32).min(picture.width() - 1), (y as u32).min(picture.height() - 1));
        let [red, green, blue] = picture.get_pixel(x, y).0.map(f32::from);
        let brightness = 0.3 * red + 0.59 * green + 0.11 * blue;
        Self([brightness, 0.4 * (red - brightness), 0.4 * (blue - brightness)])
    }

    pub(super) fn minus(self, other: Self) -> Self {
        Self([self.0[0] - other.0[0], self.0[1] - other.0[1], self.0[2] - other.0[2]])
    }

    pub(super) fn dot(self, other: Self) -> f32 {
        self.0[0] * other.0[0] + self.0[1] * other.0[1] + self.0[2] * other.0[2]
    }

    pub(super) fn distance(self, other: Self) -> f32 {
        let difference = self.minus(other);
        difference.dot(difference).sqrt()
    }

    /// The mean of colours that each have a weight.
    pub(super) fn mean(weighted: impl IntoIterator<Item = (Self, f32)>) -> Self {
        let (mut sums, mut total) = ([0.0; 3], f32::EPSILON);
        for (colour, weight) in weighted {
            sums = [0, 1, 2].map(|part| sums[part] + weight * colour.0[part]);
            total += weight;
        }
        Self(sums.map(|sum| sum / total))
    }
}

/// The value that this share of the values lie below, or 0 if there are none.
pub(super) fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    if values.is_empty() {
        return 0.0;
    }
    let nth = (share * values.len() as f32) as usize;
    *values.select_nth_unstable_by(nth, f32::total_cmp).1
}

/// Where a cell is in the picture, in pixels.
#[derive(Debug, Clone, Copy)]
pub(super) struct Frame {
    pub(super) corner: [f32; 2],
    pub(super) size: [f32; 2],
}

/// A cell's pixels, row by row.
pub(super) struct Patch {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) colours: Vec<Colour>,
}

impl Patch {
    pub(super) fn cut(picture: &RgbImage, Frame { corner, size }: Frame) -> Self {
        // Of a large cell, every second or third pixel is enough.
        let stride = (size[0].min(size[1]) / 36.0).floor().max(1.0);
        let [width, height] = size.map(|side| (side / stride).round() as usize);
        let at = |axis: usize, nth: usize| corner[axis] + (nth as f32 + 0.5) * stride;
        let mut colours = Vec::with_capacity(width * height);
        for y in 0..height {
            colours.extend((0..width).map(|x| Colour::at(picture, at(0, x), at(1, y))));
        }
        let mut patch = Self { width, height, colours };
        if patch.is_dithered() {
            patch.blur();
            patch.blur();
        }
        patch
    }

    /// The index of the pixel at these shares of the width and the height.
    fn index_at(&self, [across, down]: [f32; 2]) -> usize {
        (down * self.height as f32) as usize * self.width + (across * self.width as f32) as usize
    }

    /// `count` × `count` points spread over the tile, this far from its border.
    fn points(count: u8, margin: f32) -> impl Iterator<Item = [f32; 2]> + Clone + use<> {
        let step = (1.0 - 2.0 * margin) / f32::from(count - 1);
        let shares = (0..count).map(move |nth| margin + step * f32::from(nth));
        shares.clone().flat_map(move |y| shares.clone().map(move |x| [x, y]))
    }

    /// Whether many pixels are dots, as in a grey that is made of black and white.
    fn is_dithered(&self) -> bool {
        let is_dot = |&index: &usize| {
            let near = [index - 1, index + 1, index - self.width, index + self.width];
            let steps = near.map(|near| self.colours[index].0[0] - self.colours[near].0[0]);
            steps.iter().all(|&step| step > 6.0) || steps.iter().all(|&step| step < -6.0)
        };
        Self::points(6, 0.2).map(|point| self.index_at(point)).filter(is_dot).count() > 8
    }

    fn blur(&mut self) {
        let last = self.colours.len() - 1;
        for index in 0..=last {
            let square = [0, 1, self.width, self.width + 1].map(|step| last.min(index + step));
            self.colours[index] = Colour::mean(square.map(|near| (self.colours[near], 1.0)));
        }
    }

    /// The colour that a glyph is drawn on: of those inside any bevel, the one that most of the
    /// tile around the glyph is like.
    pub(super) fn ground(&self) -> Colour {
        const UNLIKE: f32 = 40.0;
        let colour_at = |point| self.colours[self.index_at(point)];
        let is_outer = |point: &[f32; 2]| point.iter().any(|share| (share - 0.5).abs() > 0.2);
        let all: Vec<Colour> = Self::points(11, 0.07).filter(is_outer).map(colour_at).collect();
        let mut best = (f32::MAX, Colour::default());
        let mut tried: Vec<Colour> = Vec::new();
        for colour in Self::points(6, 0.21).map(colour_at) {
            if tried.iter().all(|other| other.distance(colour) > 8.0) {
                tried.push(colour);
                let unlikeness = all.iter().map(|other| other.distance(colour).min(UNLIKE)).sum();
                if unlikeness < best.0 {
                    best = (unlikeness, colour);
                }
            }
        }
        let like = all.iter().filter(|colour| colour.distance(best.1) < UNLIKE / 2.0);
        Colour([0, 1, 2].map(|part| quantile(like.clone().map(|colour| colour.0[part]), 0.5)))
    }
}

/// A glyph in a few dots of colour, less their mean, so that the shade of the ground does not count.
///
/// It is taken twice, since either middle can be off: around the cell's, and around that of its ink.
#[derive(Clone, Default)]
pub(super) struct Thumbnail([Vec<Colour>; 2]);

impl Thumbnail {
    pub(super) fn of(patch: &Patch, ink_centre: [f32; 2]) -> Self {
        let size = [patch.width, patch.height];
        Self([[0.5; 2], ink_centre].map(|centre| {
            let window = [0, 1].map(|axis| {
                let (side, centre) = (size[axis] as f32, centre[axis].clamp(0.33, 0.67));
                (centre - 0.32) * side..(centre + 0.32) * side
            });
            let dots = resample::<6, 3>(size, &window, |index| patch.colours[index].0);
            let mean = Colour::mean(dots.iter().map(|&dot| (Colour(dot), 1.0)));
            dots.into_iter().map(|dot| Colour(dot).minus(mean)).collect()
        }))
    }

    /// 0 for the same picture, and about 1 for two that have nothing in common.
    pub(super) fn distance(&self, other: &Self) -> f32 {
        let distance = |nth: usize| {
            let (mut shared, mut total) = (0.0, f32::EPSILON);
            for (&one, &other) in self.0[nth].iter().zip(&other.0[nth]) {
                shared += 2.0 * one.dot(other);
                total += one.dot(one) + other.dot(other);
            }
            1.0 - shared / total
        };
        distance(0).min(distance(1))
    }
}

/// A tile apart from its glyph: its ground, and its four rims, where a bevel would be.
#[derive(Debug, Clone, Copy)]
pub(super) struct Look {
    ground: Colour,
    rims: [Colour; 4],
}

impl Look {
    pub(super) fn of(picture: &RgbImage, Frame { corner, size }: Frame, ground: Colour) -> Self {
        const DEPTH: f32 = 0.15;
        let rim = |(axis, start): (usize, f32)| {
            let from = corner[axis] + start * size[axis];
            let to = from + DEPTH * size[axis];
            let line = |pixel: i32| {
                let pixel = pixel as f32;
                // A pixel counts by how much of it is in the rim, so that the zoom does not matter.
                let weight = to.min(pixel + 1.0) - from.max(pixel);
                (0..8_u8).map(move |nth| {
                    let along = corner[1 - axis] + (0.25 + 0.07 * f32::from(nth)) * size[1 - axis];
                    let (x, y) = if axis == 0 { (pixel, along) } else { (along, pixel) };
                    (Colour::at(picture, x, y), weight)
                })
            };
            Colour::mean((from.floor() as i32..to.ceil() as i32).flat_map(line))
        };
        Self { ground, rims: [(0, 0.0), (1, 0.0), (0, 1.0 - DEPTH), (1, 1.0 - DEPTH)].map(rim) }
    }

    pub(super) fn ground_distance(&self, other: &Self) -> f32 {
        self.ground.distance(other.ground)
    }

    /// In steps of brightness, out of 255. One rim may differ freely: a neighbour can colour it.
    pub(super) fn distance(&self, other: &Self) -> f32 {
        let rims = [0, 1, 2, 3].map(|side| self.rims[side].distance(other.rims[side]));
        let largest = rims.into_iter().fold(0.0, f32::max);
        self.ground_distance(other) + (rims.iter().sum::<f32>() - largest) / 3.0
    }
}
