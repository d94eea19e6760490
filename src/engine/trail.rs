//! Where the pointer went during a game, and which buttons were down.

use super::{Cell, Size};

/// Moves are kept this many milliseconds apart, however often the mouse reports.
const INTERVAL: u32 = 12;
/// About two hours of a mouse that never rests.
const MOST_SAMPLES: usize = 600_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) struct Buttons {
    pub(crate) left: bool,
    pub(crate) right: bool,
    /// The middle button, or Shift with the left one, which chords too.
    pub(crate) middle: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct PointerSample {
    /// On the game's clock.
    pub(crate) millis: u32,
    /// Across and down, in cells from the board's top left corner.
    pub(crate) place: (f32, f32),
    pub(crate) buttons: Buttons,
}

/// The pointer's samples, from the click that opened the first cell.
#[derive(Debug, Clone, PartialEq, Default)]
pub(crate) struct Trail(Vec<PointerSample>);

impl PointerSample {
    /// Places are rounded to this many steps a cell, as the classic programs' cells have 16 pixels.
    pub(crate) const PARTS: f32 = 16.0;

    pub(crate) fn new(millis: u32, (across, down): (f32, f32), buttons: Buttons) -> Self {
        let rounded = |cells: f32| (cells * Self::PARTS).floor() / Self::PARTS;
        Self { millis, place: (rounded(across), rounded(down)), buttons }
    }

    /// `None` off the board.
    pub(crate) fn cell(self, size: Size) -> Option<Cell> {
        size.cell_at(self.place)
    }
}

impl Trail {
    /// A single sample means that the mouse never moved, which counts as no trail.
    pub(crate) fn samples(&self) -> &[PointerSample] {
        if self.0.len() > 1 { &self.0 } else { &[] }
    }

    /// Adds a sample, or moves the last one there. Every press and release keeps its own.
    pub(crate) fn add(&mut self, sample: PointerSample) {
        let is_full = self.0.len() >= MOST_SAMPLES;
        match &mut self.0[..] {
            [.., last] if (last.place, last.buttons) == (sample.place, sample.buttons) => {}
            [.., before, last]
                if before.buttons == last.buttons
                    && last.buttons == sample.buttons
                    && last.millis.saturating_sub(before.millis) < INTERVAL =>
            {
                *last = sample;
            }
            _ if is_full => {}
            _ => self.0.push(sample),
        }
    }

    /// The samples up to this time.
    pub(crate) fn until(&self, millis: u32) -> &[PointerSample] {
        let samples = self.samples();
        &samples[..samples.partition_point(|sample| sample.millis <= millis)]
    }

    /// How many cells the pointer had gone by this time. A trip off the board counts as a short cut.
    pub(crate) fn path(&self, millis: u32, size: Size) -> Option<f64> {
        let mut on_board = self.until(millis).iter().filter(|sample| sample.cell(size).is_some());
        let mut last = on_board.next()?.place;
        let mut path = 0.0;
        for &PointerSample { place, .. } in on_board {
            path += size.distance(last, place);
            last = place;
        }
        Some(path)
    }
}

impl FromIterator<PointerSample> for Trail {
    /// Keeps every sample.
    fn from_iter<T: IntoIterator<Item = PointerSample>>(samples: T) -> Self {
        Self(samples.into_iter().collect())
    }
}
