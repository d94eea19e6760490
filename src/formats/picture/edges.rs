//! Finds straight edges in a picture's brightness.

use std::ops::Range;

use image::RgbImage;

/// A step in brightness that is no larger than this is noise.
const NOISE: u8 = 2;
/// How far from a cell's border its tile's edge may lie, as a share of the pitch.
const REACH: f32 = 0.2;

/// A picture's brightness. It finds only upright edges: its mirror image finds the level ones.
#[derive(Clone)]
pub(super) struct Plane {
    pub(super) width: usize,
    pub(super) height: usize,
    brightness: Vec<u8>,
}

impl Plane {
    /// The picture as it is, and with x and y swapped.
    pub(super) fn both_ways(picture: &RgbImage) -> [Self; 2] {
        let (width, height) = (picture.width() as usize, picture.height() as usize);
        let of_pixel = |&[red, green, blue]: &[u8; 3]| {
            ((77 * u16::from(red) + 150 * u16::from(green) + 29 * u16::from(blue)) >> 8) as u8
        };
        let brightness: Vec<u8> = picture.as_raw().as_chunks().0.iter().map(of_pixel).collect();
        let mut swapped = Vec::with_capacity(brightness.len());
        for x in 0..width {
            swapped.extend(brightness.chunks_exact(width).map(|row| row[x]));
        }
        [
            Self { width, height, brightness },
            Self { width: height, height: width, brightness: swapped },
        ]
    }

    fn row(&self, y: usize) -> &[u8] {
        &self.brightness[y * self.width..][..self.width]
    }

    pub(super) fn erase(&mut self, xs: &Range<usize>, ys: &Range<usize>) {
        for y in ys.clone() {
            self.brightness[y * self.width..][xs.clone()].fill(0);
        }
    }

    /// For each x, how much edge runs down it. Only long, even edges count, unlike those of text,
    /// and a strong edge counts little more than a faint one.
    pub(super) fn profile(&self, xs: &Range<usize>, ys: &Range<usize>) -> Vec<f32> {
        const BAND: u16 = 6;
        const STRONGEST: u16 = 16;
        let mut profile = vec![0.0; xs.len()];
        // The steps across each x, summed down each of the last three bands of rows.
        let mut last_bands = [(); 3].map(|()| vec![0_u16; xs.len()]);
        let band = usize::from(BAND);
        for top in (ys.start..ys.end.saturating_sub(band - 1)).step_by(band) {
            let mut sums = vec![0_u16; xs.len()];
            for y in top..top + band {
                for (sum, &value) in sums.iter_mut().zip(&self.row(y)[xs.clone()]) {
                    *sum += u16::from(value);
                }
            }
            last_bands.rotate_right(1);
            for (step, near) in last_bands[0].iter_mut().skip(1).zip(sums.windows(3)) {
                *step = near[0].abs_diff(near[2]);
            }
            let [first, second, third] = last_bands.each_ref().map(|band| &band[..profile.len()]);
            for x in 0..profile.len() {
                let least = first[x].min(second[x]).min(third[x]);
                let is_even = 5 * least > 2 * first[x].max(second[x]).max(third[x]);
                let step = least.saturating_sub(BAND * u16::from(NOISE)).min(BAND * STRONGEST);
                profile[x] += (f32::from(u16::from(is_even) * step) / f32::from(BAND)).sqrt();
            }
        }
        profile
    }

    /// Whether an edge near `x` runs along the middle of a cell's side, which is centred on `y`.
    /// The picture's own border counts as one.
    pub(super) fn has_edge(&self, x: f32, y: f32, [pitch, length]: [f32; 2]) -> bool {
        if x < REACH * pitch || x > self.width as f32 - REACH * pitch {
            return true;
        }
        let step = |y: f32, (left, right): (usize, usize)| {
            let row = self.row(self.nearest_row(y));
            i16::from(row[right]) - i16::from(row[left])
        };
        let first_row = self.row(self.nearest_row(y - 0.18 * length));
        // Most of a picture is flat, and one row shows that.
        let is_steep =
            |&(left, right): &(usize, usize)| first_row[left].abs_diff(first_row[right]) > 1;
        self.spans_near(x, pitch).filter(is_steep).any(|span| {
            let sign = if first_row[span.1] > first_row[span.0] { 1 } else { -1 };
            [0.18, -0.06, 0.06, -0.18].iter().all(|share| {
                let y = y + share * length;
                sign * (step(y - 0.5, span) + step(y + 0.5, span)) > 2 * i16::from(NOISE)
            })
        })
    }

    /// The largest step in brightness near `x` in the one row of pixels at `y`.
    pub(super) fn step_near(&self, x: f32, y: f32, pitch: f32) -> u8 {
        let row = self.row(self.nearest_row(y));
        let steps = self.spans_near(x, pitch).map(|(left, right)| row[left].abs_diff(row[right]));
        steps.max().unwrap_or(0)
    }

    fn nearest_row(&self, y: f32) -> usize {
        (y as usize).min(self.height - 1)
    }

    /// The pairs of columns to compare. They are further apart on a large board, which may be blurred.
    fn spans_near(&self, x: f32, pitch: f32) -> impl Iterator<Item = (usize, usize)> {
        let half = 1 + (pitch / 48.0) as usize;
        let first = ((x - REACH * pitch) as usize).max(half);
        let end = ((x + REACH * pitch) as usize + 1).min(self.width.saturating_sub(half));
        (first..end).step_by(half).map(move |middle| (middle - half, middle + half))
    }
}
