//! Lays a lattice of cells over a picture, and finds the area in which its cells are seen.

use std::ops::Range;

use super::edges::Plane;
use super::patch::Frame;
use super::period;

/// The fewest cells on a side of a board.
pub(super) const SHORTEST_SIDE: usize = 3;
/// How much of a cell may lie outside the picture.
const OVERHANG: f32 = 0.15;

/// A column and a row of the lattice. Every pair here is first across, then down.
pub(super) type Place = [usize; 2];
/// Some columns and some rows.
pub(super) type Area = [Range<usize>; 2];

/// Row by row.
pub(super) fn places([columns, rows]: &Area) -> impl Iterator<Item = Place> + use<> {
    let columns = columns.clone();
    rows.clone().flat_map(move |row| columns.clone().map(move |column| [column, row]))
}

/// The borders of the cells along one axis.
#[derive(Debug, Clone)]
pub(super) struct Ruler {
    /// Of all cells that are in the picture.
    borders: Vec<f32>,
    pub(super) pitch: f32,
    /// The picture's length in pixels.
    pub(super) length: usize,
}

impl Ruler {
    /// The one or two rulers with about this pitch that fit a whole picture's profile best.
    fn likely(profile: &[f32], pitch: f32) -> Vec<Self> {
        let profile = period::repeating(profile, pitch);
        let pitch = period::exact_pitch(&profile, pitch, 10);
        let ruler = |border| Self::through(border, pitch, profile.len(), |border| border);
        period::strongest_phases(&profile, pitch).into_iter().map(ruler).collect()
    }

    /// Steps both ways from one border. `settle` may move each new border a little.
    fn through(border: f32, pitch: f32, length: usize, settle: impl Fn(f32) -> f32) -> Self {
        let within = -OVERHANG * pitch..length as f32 + OVERHANG * pitch;
        let walk = |step: f32| {
            let all = std::iter::successors(Some(border), |last| Some(settle(last + step)));
            all.take_while(|border| within.contains(border)).collect::<Vec<f32>>()
        };
        let borders = walk(-pitch).into_iter().skip(1).rev().chain(walk(pitch)).collect();
        Self { borders, pitch, length }
    }

    /// Where this cell begins.
    pub(super) fn border(&self, cell: usize) -> f32 {
        self.borders[cell]
    }

    pub(super) fn count(&self) -> usize {
        self.borders.len().saturating_sub(1)
    }

    /// The pixels of these cells, with a margin given in cells.
    fn pixels(&self, cells: &Range<usize>, margin: f32) -> Range<usize> {
        let pixel = |at: f32| (at.round() as usize).min(self.length);
        let margin = margin * self.pitch;
        pixel(self.border(cells.start) - margin)..pixel(self.border(cells.end) + margin)
    }
}

#[derive(Debug, Clone)]
pub(super) struct Lattice {
    pub(super) rulers: [Ruler; 2],
    /// The cells that make the board.
    pub(super) area: Area,
}

impl Lattice {
    /// The lattices that have an area of cells with edges all round, the largest first.
    pub(super) fn candidates(planes: &[Plane; 2], least_score: i32) -> impl Iterator<Item = Self> {
        const MOST: usize = 3;
        let profiles =
            planes.each_ref().map(|plane| plane.profile(&(0..plane.width), &(0..plane.height)));
        let mut found: Vec<(Self, i32)> = Vec::new();
        for (nth, pitches) in period::likely_pitches(&profiles).into_iter().enumerate() {
            if let Some((best, score)) = found.first()
                && best.is_solid(*score)
                && !best.could_be_bettered_by(pitches)
            {
                continue;
            }
            let [mut across, mut down] =
                [0, 1].map(|axis| Ruler::likely(&profiles[axis], pitches[axis]));
            // Two boards with one pitch would have put it among the first.
            if nth > 1 {
                across.truncate(1);
                down.truncate(1);
            }
            for across in &across {
                let pairs = down.iter().map(|down| [across.clone(), down.clone()]);
                found.extend(pairs.filter_map(|rulers| Self::with_best_area(planes, rulers)));
            }
            found.sort_by_key(|&(_, score)| std::cmp::Reverse(score));
        }
        found.retain(|&(_, score)| score >= least_score);
        found
            .into_iter()
            .take(MOST)
            .filter_map(|(rough, _)| rough.refitted(planes)?.refitted(planes))
    }

    /// Whether it is as large as a beginner's board, and nearly all its cells have their edges.
    fn is_solid(&self, score: i32) -> bool {
        let [columns, rows] = self.area.each_ref().map(|cells| cells.len() as i32);
        columns.min(rows) >= 8 && 5 * score >= 4 * columns * rows
    }

    /// Cells that are nearly the same may fit better, and so may halves or thirds of these.
    fn could_be_bettered_by(&self, pitches: [f32; 2]) -> bool {
        let ratios = [0, 1].map(|axis| self.rulers[axis].pitch / pitches[axis]);
        let is_near = |ratio: f32, whole: f32, slack: f32| (ratio / whole - 1.0).abs() < slack;
        ratios.iter().all(|&ratio| is_near(ratio, 1.0, 0.15) || is_near(ratio, ratio.round(), 0.02))
    }

    /// Measures again, from the board's own edges alone.
    fn refitted(&self, planes: &[Plane; 2]) -> Option<Self> {
        let rulers = [0, 1].map(|axis| {
            let along = self.pixels(0.25)[axis].clone();
            let profile = planes[axis].profile(&along, &self.pixels(0.0)[1 - axis]);
            let pitch =
                period::exact_pitch(&profile, self.rulers[axis].pitch, self.area[axis].len());
            let (start, half) = (along.start as f32, (along.len() as f32 / pitch / 2.0).floor());
            let middle = start + period::middle_phase(&profile, pitch) + half * pitch;
            let settle = |border: f32| border + period::pull(&profile, border - start, pitch);
            Ruler::through(middle, pitch, planes[axis].width, settle)
        });
        Self::with_best_area(planes, rulers).map(|(lattice, _)| lattice)
    }

    /// A cell with edges all round scores 1, and any other cell -1.
    fn with_best_area(planes: &[Plane; 2], rulers: [Ruler; 2]) -> Option<(Self, i32)> {
        let whole = Self { area: rulers.each_ref().map(|ruler| 0..ruler.count()), rulers };
        let score = |place| if whole.edges(planes, place).all(|is_seen| is_seen) { 1 } else { -1 };
        let scores: Vec<i32> = places(&whole.area).map(score).collect();
        let (area, score) = best_rectangle(&scores, whole.area[0].len())?;
        Some((Self { area, ..whole }, score))
    }

    /// For each of a cell's four sides, whether an edge is seen there.
    pub(super) fn edges(&self, planes: &[Plane; 2], place: Place) -> impl Iterator<Item = bool> {
        [(0, 0), (1, 0), (0, 1), (1, 1)].into_iter().map(move |(axis, further)| {
            let (ruler, other) = (&self.rulers[axis], &self.rulers[1 - axis]);
            let middle = other.border(place[1 - axis]) + other.pitch / 2.0;
            let border = ruler.border(place[axis] + further);
            planes[axis].has_edge(border, middle, [ruler.pitch, other.pitch])
        })
    }

    pub(super) fn frame(&self, place: Place) -> Frame {
        let corner = [0, 1].map(|axis| self.rulers[axis].border(place[axis]));
        Frame { corner, size: self.rulers.each_ref().map(|ruler| ruler.pitch) }
    }

    /// The board's pixels, with a margin given in cells.
    pub(super) fn pixels(&self, margin: f32) -> [Range<usize>; 2] {
        [0, 1].map(|axis| self.rulers[axis].pixels(&self.area[axis], margin))
    }
}

/// The rectangle with the largest sum, by Kadane's method for each pair of top and bottom rows.
fn best_rectangle(scores: &[i32], width: usize) -> Option<(Area, i32)> {
    let rows: Vec<&[i32]> = scores.chunks(width.max(1)).collect();
    let (mut best, mut best_sum) = (None, 0);
    for top in (0..rows.len()).filter(|&top| rows[top].contains(&1)) {
        let mut columns = vec![0; width];
        for (bottom, row) in rows.iter().enumerate().skip(top) {
            let (mut left, mut sum) = (0, 0);
            for (right, column) in columns.iter_mut().enumerate() {
                *column += row[right];
                if sum <= 0 {
                    (left, sum) = (right, 0);
                }
                sum += *column;
                if sum > best_sum && (right - left).min(bottom - top) + 1 >= SHORTEST_SIDE {
                    (best, best_sum) = (Some([left..right + 1, top..bottom + 1]), sum);
                }
            }
        }
    }
    Some((best?, best_sum))
}
