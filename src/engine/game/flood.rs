//! Opens cells, and everything around each 0 that is uncovered.
//!
//! It takes whole runs of 0s at a time, which goes through memory in order and needs no recursion.

use std::ops::Range;

use super::{Changes, Game, Status};
use crate::engine::{Cell, Face, Layout};

/// Cells in one row that the flood has yet to open. No closed one among them is a mine.
struct Span {
    row: u16,
    columns: Range<usize>,
    /// The row that the flood came from, in which these columns are open already.
    from: Option<u16>,
}

impl Game {
    pub(super) fn open_all(
        &mut self,
        layout: &Layout,
        cells: impl IntoIterator<Item = Cell>,
    ) -> Changes {
        let mut changed = Vec::new();
        let mut waiting = Vec::new();
        for cell in cells {
            if self.can_open(cell) && layout.is_mine(cell) {
                self.set_face(cell, Face::Exploded);
                changed.push((cell, Face::Exploded));
                self.status = Status::Lost;
            } else {
                let column = usize::from(cell.column);
                let alone = Span { row: cell.row, columns: column..column + 1, from: None };
                self.open_span(layout, &alone, &mut changed, &mut waiting);
            }
        }
        while let Some(span) = waiting.pop() {
            self.open_span(layout, &span, &mut changed, &mut waiting);
        }
        self.end_if_decided(layout, &mut changed);
        changed
    }

    /// Opens the span. A 0 in it also opens the closed 0s to its left and right, past the span's ends.
    fn open_span(
        &mut self,
        layout: &Layout,
        span: &Span,
        changed: &mut Changes,
        waiting: &mut Vec<Span>,
    ) {
        let row = span.row;
        let size = self.size();
        let before = changed.len();
        let numbers = layout.contents(row);
        let faces = &mut self.faces[size.index(Cell::new(row, 0))..][..numbers.len()];
        let is_closed = |face: &Face| face.can_open();
        let is_closed_zero = |&(face, &number): &(&Face, &u8)| number == 0 && is_closed(face);
        let mut open = |faces: &mut [Face], columns: Range<usize>, number: u8| {
            faces[columns.clone()].fill(Face::Open(number));
            changed
                .extend(columns.map(|column| (Cell::new(row, column as u16), Face::Open(number))));
        };
        let mut next = span.columns.start;
        while let Some(skipped) =
            faces.get(next..span.columns.end).and_then(|rest| rest.iter().position(is_closed))
        {
            let first = next + skipped;
            if numbers[first] != 0 {
                next = first + 1;
                open(faces, first..next, numbers[first]);
                continue;
            }
            let start = first
                - faces[..first]
                    .iter()
                    .zip(&numbers[..first])
                    .rev()
                    .take_while(is_closed_zero)
                    .count();
            next = first
                + faces[first..].iter().zip(&numbers[first..]).take_while(is_closed_zero).count();
            // The clicked cell leads the list: a wave on the lawn spreads from there.
            open(faces, first..next, 0);
            open(faces, start..first, 0);

            let touched = start.saturating_sub(1)..numbers.len().min(next + 1);
            for end in [touched.start, touched.end - 1] {
                if is_closed(&faces[end]) {
                    open(faces, end..end + 1, numbers[end]);
                }
            }
            span.spread(touched, size.height(), waiting);
        }
        self.safe_cells_closed -= (changed.len() - before) as u32;
    }
}

impl Span {
    /// Queues these columns in the rows above and below, but not the cells that the flood came from.
    fn spread(&self, columns: Range<usize>, height: u16, waiting: &mut Vec<Self>) {
        let beside = [self.row.checked_sub(1), Some(self.row + 1)];
        for row in beside.into_iter().flatten().filter(|&row| row < height) {
            let parts = if self.from == Some(row) {
                [columns.start..self.columns.start, self.columns.end..columns.end]
            } else {
                [columns.clone(), 0..0]
            };
            for columns in parts.into_iter().filter(|part| !part.is_empty()) {
                waiting.push(Self { row, columns, from: Some(self.row) });
            }
        }
    }
}
