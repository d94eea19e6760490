//! The cells that touch a run of cells, for work that goes through a board row by row.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::Size;
use super::shape::MOST_NEIGHBOURS;

/// Cells side by side in one row.
#[derive(Debug, Clone, Default)]
pub(super) struct Span {
    pub(super) row: u16,
    pub(super) columns: Range<usize>,
}

/// Those of a shape's directions that lead to cells side by side, such as a square's upper three.
#[derive(Debug, Clone, Copy)]
pub(super) struct Band {
    pub(super) down: i32,
    pub(super) left: i32,
    right: i32,
}

impl Band {
    pub(super) fn all(size: Size) -> ArrayVec<Self, MOST_NEIGHBOURS> {
        let directions = size.shape().directions();
        let bands = directions.chunk_by(|&(down, right), &next| next == (down, right + 1));
        bands
            .map(|band| Self { down: band[0].0, left: band[0].1, right: band[band.len() - 1].1 })
            .collect()
    }

    /// Gives `visit` the cells that this band leads to from the run. Round an edge they come in parts.
    pub(super) fn reach(self, size: Size, run: &Span, mut visit: impl FnMut(Span)) {
        let (shape, width, height) = (size.shape(), size.width().into(), size.height().into());
        let mut row = i32::from(run.row) + self.down;
        let drift = shape.drift(row) - shape.drift(run.row.into());
        let start = run.columns.start as i32 + self.left + drift;
        let end = run.columns.end as i32 + self.right + drift;
        if shape.wraps() {
            row = row.rem_euclid(height);
        }
        let mut visit_on_board = |start: i32, end: i32| {
            let (start, end) = (start.max(0), end.min(width));
            if (0..height).contains(&row) && start < end {
                visit(Span { row: row as u16, columns: start as usize..end as usize });
            }
        };
        visit_on_board(start, end);
        if shape.wraps() {
            visit_on_board(start + width, end + width);
            visit_on_board(start - width, end - width);
        }
    }
}
