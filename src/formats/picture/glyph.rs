//! Lifts the glyph off a tile, and scales it to the size that the network takes.

use std::ops::Range;

use super::patch::{Colour, Patch};
use super::resample::resample;

/// A glyph is scaled to this many dots each way.
const SIDE: usize = 16;
/// How much ink each dot has, how much of it is in a second colour, and five measures.
pub(super) const INPUTS: usize = 2 * SIDE * SIDE + 5;
/// A tile whose middle differs less than this from its ground has no glyph.
const FAINTEST: f32 = 14.0;

/// What is drawn on a tile, without its size, its place and its colours.
pub(super) struct Glyph {
    /// Each from 0 to 1.
    pub(super) inputs: Vec<f32>,
    /// How far its strongest ink is from the ground.
    pub(super) contrast: f32,
    /// The centre of its ink, as shares of the tile.
    pub(super) centre: [f32; 2],
}

impl Glyph {
    pub(super) fn lift(patch: &Patch, ground: Colour) -> Option<Self> {
        let amounts = patch.colours.iter().map(|colour| colour.distance(ground)).collect();
        let ink = Ink { amounts, size: [patch.width, patch.height] };
        let amount = |&index: &usize| ink.amounts[index];
        let strongest = ink
            .indices(&ink.inset(0.28))
            .max_by(|one, other| amount(one).total_cmp(&amount(other)))?;
        let contrast = amount(&strongest);
        if contrast < FAINTEST {
            return None;
        }
        let threshold = 0.3 * contrast;
        let face = ink.face(threshold);
        let pixels = ink.spread_from_middle(&face, threshold);
        let bounds = ink.bounds(&pixels)?;

        let main_colour = patch.colours[strongest].minus(ground);
        let mut layers = vec![[0.0; 2]; ink.amounts.len()];
        for index in ink.indices(&face) {
            let own = amount(&index) / contrast;
            let like_main = patch.colours[index].minus(ground).dot(main_colour) / contrast.powi(2);
            // Cutting off the faintest ink removes noise, and the network skips zeros.
            layers[index] = [1.1 * own - 0.1, own - like_main - 0.1].map(|ink| ink.clamp(0.0, 1.0));
        }
        let dots = resample::<SIDE, 2>(ink.size, &window(&bounds), |index| layers[index]);
        let mut inputs: Vec<f32> =
            (0..2).flat_map(|layer| dots.iter().map(move |dot| dot[layer])).collect();
        inputs.push((contrast / FAINTEST).ln() / 4.0);
        for (span, side) in bounds.iter().zip(ink.size) {
            inputs.extend([span.start as f32 / side as f32, span.len() as f32 / side as f32]);
        }
        Some(Self { inputs, contrast, centre: ink.centre(&face, threshold) })
    }
}

/// Some columns and some rows of pixels.
type Bounds = [Range<usize>; 2];

/// How far each pixel is from the ground's colour.
struct Ink {
    amounts: Vec<f32>,
    size: [usize; 2],
}

impl Ink {
    fn inset(&self, share: f32) -> Bounds {
        self.size.map(|side| {
            let margin = (share * side as f32).round() as usize;
            margin..side - margin
        })
    }

    fn indices(&self, [xs, ys]: &Bounds) -> impl Iterator<Item = usize> + use<> {
        let (xs, width) = (xs.clone(), self.size[0]);
        ys.clone().flat_map(move |y| xs.clone().map(move |x| y * width + x))
    }

    /// The tile within its border, gap or bevel. Those are lines of ink from one end to the other.
    fn face(&self, threshold: f32) -> Bounds {
        let (outer, inner) = (self.inset(0.05), self.inset(0.22));
        [0, 1].map(|axis| {
            let is_line = |&at: &usize| {
                let mut line = self.inset(0.0);
                line[axis] = at..at + 1;
                let inked = self.indices(&line).filter(|&index| self.amounts[index] > threshold);
                inked.count() as f32 > 0.87 * self.size[1 - axis] as f32
            };
            let (outer, inner) = (&outer[axis], &inner[axis]);
            let start = (outer.start..inner.start).rfind(is_line).map_or(outer.start, |at| at + 1);
            start..(inner.end..outer.end).find(is_line).unwrap_or(outer.end)
        })
    }

    /// The inked pixels that are joined to the tile's middle, unlike its rounded corners.
    fn spread_from_middle(&self, face: &Bounds, threshold: f32) -> Vec<usize> {
        let mut is_left = vec![false; self.amounts.len()];
        for index in self.indices(face) {
            is_left[index] = self.amounts[index] > threshold;
        }
        let mut take = |index: &usize| is_left.get_mut(*index).is_some_and(std::mem::take);
        let mut pixels: Vec<usize> = self.indices(&self.inset(0.25)).filter(&mut take).collect();
        let (width, mut next) = (self.size[0], 0);
        while let Some(&index) = pixels.get(next) {
            let near = [index + 1, index + width, index.wrapping_sub(1), index.wrapping_sub(width)];
            pixels.extend(near.into_iter().filter(&mut take));
            next += 1;
        }
        pixels
    }

    /// Ink counts by how far it is above the threshold, so that noise near that moves nothing.
    fn centre(&self, face: &Bounds, threshold: f32) -> [f32; 2] {
        let (mut moments, mut mass) = ([0.0; 2], f32::EPSILON);
        let inner = self.inset(0.14);
        let inner = [0, 1].map(|axis| {
            inner[axis].start.max(face[axis].start)..inner[axis].end.min(face[axis].end)
        });
        for index in self.indices(&inner).filter(|&index| self.amounts[index] > threshold) {
            let weight = self.amounts[index] - threshold;
            moments[0] += weight * ((index % self.size[0]) as f32 + 0.5);
            moments[1] += weight * ((index / self.size[0]) as f32 + 0.5);
            mass += weight;
        }
        [0, 1].map(|axis| moments[axis] / mass / self.size[axis] as f32)
    }

    fn bounds(&self, pixels: &[usize]) -> Option<Bounds> {
        let xs = pixels.iter().map(|index| index % self.size[0]);
        let ys = pixels.iter().map(|index| index / self.size[0]);
        Some([xs.clone().min()?..xs.max()? + 1, ys.clone().min()?..ys.max()? + 1])
    }
}

/// The bounds with a little margin. It is wider around a narrow glyph, which so stays narrow.
fn window(bounds: &Bounds) -> [Range<f32>; 2] {
    [0, 1].map(|axis| {
        let length = (bounds[axis].len() as f32).max(0.65 * bounds[1 - axis].len() as f32);
        let middle = (bounds[axis].start + bounds[axis].end) as f32 / 2.0;
        middle - 0.56 * length..middle + 0.56 * length
    })
}
