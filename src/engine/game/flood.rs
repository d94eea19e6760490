//! Opens cells, and everything around each 0 that comes to light.
//!
//! It takes whole runs of 0s at a time, which goes through memory in order and needs no recursion.

use std::ops::Range;

use super::{Changes, Game, Status};
use crate::engine::{Cell, Face, Layout, roomy};

const LARGE_FLOOD: usize = 100_000;

/// A row, and the columns in it that touch a 0.
type Stretch = (u16, Range<u16>);

impl Game {
    pub(super) fn open_all(
        &mut self,
        layout: &Layout,
        cells: impl IntoIterator<Item = Cell>,
    ) -> Changes {
        let (mut changed, mut waiting) = (Vec::new(), Vec::new());
        for cell in cells {
            if self.can_open(cell) && layout.is_mine(cell) {
                self.set_face(cell, Face::Exploded);
                changed.push((cell, Face::Exploded));
                self.status = Status::Lost;
            } else {
                self.open_stretch(
                    layout,
                    (cell.row, cell.column..cell.column + 1),
                    &mut changed,
                    &mut waiting,
                );
            }
        }
        while let Some(stretch) = waiting.pop() {
            if changed.len() > LARGE_FLOOD {
                roomy::reserve(&mut changed, self.faces.len());
            }
            self.open_stretch(layout, stretch, &mut changed, &mut waiting);
        }
        self.end_if_decided(layout, &mut changed);
        changed
    }

    /// No cell in it that can be opened is a mine. A 0 takes the closed 0s on both sides with it.
    fn open_stretch(
        &mut self,
        layout: &Layout,
        (row, columns): Stretch,
        changed: &mut Changes,
        waiting: &mut Vec<Stretch>,
    ) {
        let (size, numbers, before) = (self.size(), layout.contents(row), changed.len());
        let faces = &mut self.faces[size.index(Cell::new(row, 0))..][..numbers.len()];
        let is_closed = |face: &Face| matches!(face, Face::Closed | Face::Question);
        let (mut next, end) = (usize::from(columns.start), usize::from(columns.end));
        while let Some(skipped) =
            faces.get(next..end).and_then(|rest| rest.iter().position(is_closed))
        {
            let first = next + skipped;
            let mut run = first..first + 1;
            if numbers[run.start] == 0 {
                let goes_on = |&(face, &number): &(&Face, &u8)| number == 0 && is_closed(face);
                run.start -= faces[..run.start]
                    .iter()
                    .zip(&numbers[..run.start])
                    .rev()
                    .take_while(goes_on)
                    .count();
                run.end +=
                    faces[run.end..].iter().zip(&numbers[run.end..]).take_while(goes_on).count();
                // With the cell at each end, which cannot be a closed 0.
                run = run.start.saturating_sub(1)..numbers.len().min(run.end + 1);
                let beside =
                    [row.checked_sub(1), Some(row + 1).filter(|&below| below < size.height())];
                waiting.extend(
                    beside.into_iter().flatten().map(|row| (row, run.start as u16..run.end as u16)),
                );
            }
            next = run.end;
            // The clicked cell leads the list: a wave on the lawn spreads from there.
            for column in (first..run.end).chain(run.start..first) {
                if is_closed(&faces[column]) {
                    faces[column] = Face::Open(numbers[column]);
                    changed.push((Cell::new(row, column as u16), faces[column]));
                }
            }
        }
        self.safe_cells_closed -= (changed.len() - before) as u32;
    }
}
