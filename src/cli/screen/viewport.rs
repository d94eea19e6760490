//! Which part of the board is on the screen, and where.

use ratatui::layout::{Position, Rect};

use crate::engine::{Cell, Size};

/// Characters a cell. Two come out about square; the third lets brackets mark the cursor.
const WIDE: u16 = 3;
const NARROW: u16 = 2;

#[derive(Debug, Default)]
pub(super) struct Viewport {
    /// Where the cells in view are drawn.
    pub(super) area: Rect,
    pub(super) cell_width: u16,
    /// The cell at the top left.
    pub(super) first: Cell,
    /// A cell to bring into view at the next layout.
    wanted: Option<Cell>,
}

impl Viewport {
    /// Centres as much of the board as fits in `room`. Odds need wide cells, or they run together.
    pub(super) fn lay_out(&mut self, room: Rect, size: Size, cursor: Cell, needs_wide: bool) {
        let before = self.area;
        self.cell_width =
            if needs_wide || size.width() * WIDE <= room.width { WIDE } else { NARROW };
        let width = size.width().min(room.width / self.cell_width) * self.cell_width;
        let height = size.height().min(room.height);
        self.area = Rect::new(
            room.x + (room.width - width) / 2,
            room.y + (room.height - height) / 2,
            width,
            height,
        );

        if self.area.as_size() != before.as_size() {
            self.wanted = Some(cursor);
        }
        if let Some(cell) = self.wanted.take() {
            self.first.row = scrolled_to(cell.row, self.first.row, self.rows());
            self.first.column = scrolled_to(cell.column, self.first.column, self.columns());
        }
        self.first.row = self.first.row.min(size.height() - self.rows());
        self.first.column = self.first.column.min(size.width() - self.columns());
    }

    pub(super) fn show(&mut self, cell: Cell) {
        self.wanted = Some(cell);
    }

    pub(super) fn rows(&self) -> u16 {
        self.area.height
    }

    pub(super) fn columns(&self) -> u16 {
        self.area.width / self.cell_width.max(1)
    }

    pub(super) fn cell_at(&self, position: Position) -> Option<Cell> {
        if !self.area.contains(position) {
            return None;
        }
        let column = (position.x - self.area.x) / self.cell_width;
        Some(Cell::new(self.first.row + position.y - self.area.y, self.first.column + column))
    }
}

/// The first line of a view of `length` lines that holds `line` and, if it can, its neighbours.
/// A line far out of view is brought to the middle.
fn scrolled_to(line: u16, first: u16, length: u16) -> u16 {
    if line + 1 < first || line > first + length {
        return line.saturating_sub(length / 2);
    }
    let margin = u16::from(length > 2);
    first.max((line + margin + 1).saturating_sub(length)).min(line.saturating_sub(margin))
}
