//! Opens cells, and everything around each 0 that is uncovered.
//!
//! It takes whole runs of 0s at a time, which goes through memory in order and needs no recursion.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::{Changes, Game, Status};
use crate::engine::band::{Band, Span};
use crate::engine::{Cell, Face, Layout, MOST_NEIGHBOURS, Size};

/// Cells that the flood has yet to open. No closed one among them is a mine.
struct Waiting {
    span: Span,
    /// The cells that the flood came from, which are open already.
    from: Span,
}

struct Flood<'a> {
    layout: &'a Layout,
    size: Size,
    bands: ArrayVec<Band, MOST_NEIGHBOURS>,
    touches_sideways: bool,
    waiting: Vec<Waiting>,
}

impl Game {
    pub(super) fn open_all(
        &mut self,
        layout: &Layout,
        cells: impl IntoIterator<Item = Cell>,
    ) -> Changes {
        let mut changed = Vec::new();
        let mut mines = 0;
        let mut flood = None;
        for cell in cells {
            if !self.can_open(cell) {
                continue;
            }
            if layout.is_mine(cell) {
                self.set_face(cell, Face::Exploded);
                changed.push((cell, Face::Exploded));
                self.status = Status::Lost;
                mines += 1;
            } else if let number @ 1.. = layout.number(cell) {
                self.set_face(cell, Face::Open(number));
                changed.push((cell, Face::Open(number)));
            } else {
                let column = usize::from(cell.column);
                let span = Span { row: cell.row, columns: column..column + 1 };
                let alone = Waiting { span, from: Span::default() };
                let flood = flood.get_or_insert_with(|| Flood::on(layout));
                flood.open(&alone, &mut self.faces, &mut changed);
            }
        }
        if let Some(flood) = &mut flood {
            while let Some(next) = flood.waiting.pop() {
                flood.open(&next, &mut self.faces, &mut changed);
            }
        }
        self.safe_cells_closed -= changed.len() as u32 - mines;
        self.end_if_decided(layout, &mut changed);
        changed
    }
}

impl<'a> Flood<'a> {
    fn on(layout: &'a Layout) -> Self {
        let size = layout.spec().size();
        let touches_sideways = size.shape().touches_sideways();
        Self { layout, size, bands: Band::all(size), touches_sideways, waiting: Vec::new() }
    }

    /// Opens the span. A 0 in it also opens the closed 0s to its left and right, past the span's ends.
    fn open(
        &mut self,
        Waiting { span, from }: &Waiting,
        faces: &mut [Face],
        changed: &mut Changes,
    ) {
        let row = span.row;
        let numbers = self.layout.contents(row);
        let faces = &mut faces[self.size.index(Cell::new(row, 0))..][..numbers.len()];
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
            next = first + 1;
            // The clicked cell leads the list: a wave on the lawn spreads from there.
            open(faces, first..next, numbers[first]);
            if numbers[first] != 0 {
                continue;
            }
            let mut zeros = first..next;
            let mut done = first..next;
            if self.touches_sideways {
                let before = faces[..first].iter().zip(&numbers[..first]).rev();
                zeros.start -= before.take_while(is_closed_zero).count();
                let after = faces[next..].iter().zip(&numbers[next..]);
                zeros.end += after.take_while(is_closed_zero).count();
                open(faces, next..zeros.end, 0);
                open(faces, zeros.start..first, 0);
                next = zeros.end;

                done = zeros.start.saturating_sub(1)..numbers.len().min(zeros.end + 1);
                for end in [done.start, done.end - 1] {
                    if is_closed(&faces[end]) {
                        open(faces, end..end + 1, numbers[end]);
                    }
                }
            }
            self.spread(&Span { row, columns: zeros }, &Span { row, columns: done }, from);
        }
    }

    /// Queues the cells that touch the 0s, but for those that are `done` or that the flood came from.
    fn spread(&mut self, zeros: &Span, done: &Span, from: &Span) {
        for band in &self.bands {
            band.reach(self.size, zeros, |Span { row, columns }| {
                let mut queue = |columns: Range<usize>| {
                    if !columns.is_empty() {
                        self.waiting
                            .push(Waiting { span: Span { row, columns }, from: done.clone() });
                    }
                };
                if let Some(open) = [done, from].into_iter().find(|open| open.row == row) {
                    queue(columns.start..columns.end.min(open.columns.start));
                    queue(columns.start.max(open.columns.end)..columns.end);
                } else {
                    queue(columns);
                }
            });
        }
    }
}
