//! Opens cells, and everything around each 0 that comes to light.

use std::ops::Range;

use super::{Game, Status};
use crate::engine::{Cell, Face, Layout, roomy};

const LARGE_FLOOD: usize = 100_000;

impl Game {
    /// Returns the cells that changed.
    pub(super) fn open_all(
        &mut self,
        layout: &Layout,
        cells: impl IntoIterator<Item = Cell>,
    ) -> Vec<Cell> {
        let (mut changed, mut runs) = (Vec::new(), Vec::new());
        for cell in cells {
            self.open_one(layout, cell, &mut changed, &mut runs);
        }
        // Whole runs of 0s at a time, which goes through memory in order and needs no recursion.
        let (width, height) = (self.size().width(), self.size().height());
        while let Some((row, columns)) = runs.pop() {
            if changed.len() > LARGE_FLOOD {
                roomy::reserve(&mut changed, self.faces.len());
            }
            for row in row.saturating_sub(1)..height.min(row + 2) {
                let (mut column, end) =
                    (columns.start.saturating_sub(1), width.min(columns.end + 1));
                while let Some(open) =
                    self.row(row)[column.into()..end.into()].iter().position(|face| !face.is_open())
                {
                    column += open as u16;
                    self.open_one(layout, Cell::new(row, column), &mut changed, &mut runs);
                    column += 1;
                }
            }
        }
        self.end_if_decided(layout, &mut changed);
        changed
    }

    /// A 0 takes the closed 0s on both sides with it, and they are listed as a run.
    fn open_one(
        &mut self,
        layout: &Layout,
        cell: Cell,
        changed: &mut Vec<Cell>,
        runs: &mut Vec<(u16, Range<u16>)>,
    ) {
        if !self.can_open(cell) {
            return;
        }
        changed.push(cell);
        if layout.is_mine(cell) {
            self.set_face(cell, Face::Exploded);
            self.status = Status::Lost;
            return;
        }
        self.set_face(cell, Face::Open(layout.number(cell)));
        self.safe_cells_closed -= 1;
        if layout.number(cell) == 0 {
            let (faces, numbers) = (self.row(cell.row), layout.contents(cell.row));
            let is_next = |column: &usize| {
                numbers[*column] == 0 && matches!(faces[*column], Face::Closed | Face::Question)
            };
            let column = usize::from(cell.column);
            let start = cell.column - (0..column).rev().take_while(is_next).count() as u16;
            let end =
                cell.column + 1 + (column + 1..faces.len()).take_while(is_next).count() as u16;
            let first = self.size().index(Cell { column: start, ..cell });
            self.faces[first..][..usize::from(end - start)].fill(Face::Open(0));
            for columns in [start..cell.column, cell.column + 1..end] {
                changed.extend(columns.map(|column| Cell { column, ..cell }));
            }
            self.safe_cells_closed -= u32::from(end - start - 1);
            runs.push((cell.row, start..end));
        }
    }

    fn row(&self, row: u16) -> &[Face] {
        &self.faces[self.size().index(Cell::new(row, 0))..][..self.size().width().into()]
    }
}
