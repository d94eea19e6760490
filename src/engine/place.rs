//! Places on a board as it is drawn: across and down, in cells from its top left corner.

use super::{Cell, Size};

/// From a hexagon's middle to its tip, in rows.
const HEXAGON_TIP: f32 = 2.0 / 3.0;

impl Size {
    /// The place of a cell's middle.
    pub(crate) fn middle_of(self, cell: Cell) -> (f32, f32) {
        let indent = if self.shape.is_indented(cell.row) { 0.5 } else { 0.0 };
        (f32::from(cell.column) + indent + 0.5, f32::from(cell.row) + 0.5)
    }

    /// The cell that covers a place. `None` off the board.
    pub(crate) fn cell_at(self, (across, down): (f32, f32)) -> Option<Cell> {
        let in_row = |row: f32| {
            let indent = if self.shape.is_indented(row as u16) { 0.5 } else { 0.0 };
            let cell = Cell::new(row as u16, (across - indent) as u16);
            (row >= 0.0 && across >= indent && self.contains(cell)).then_some(cell)
        };
        if !self.shape.is_staggered() {
            return in_row(down);
        }
        // The tips of hexagons reach into the next row, so it can be either of two rows.
        let upper = (down - 0.5).floor();
        [upper, upper + 1.0].into_iter().filter_map(in_row).find(|&cell| {
            let middle = self.middle_of(cell);
            (down - middle.1).abs() <= HEXAGON_TIP * (1.0 - (across - middle.0).abs()) + 1e-4
        })
    }

    /// How many cells apart two places are. On a wrapped board that may be round the edge.
    pub(crate) fn distance(self, one: (f32, f32), other: (f32, f32)) -> f64 {
        let apart = |gap: f32, side: u16| {
            f64::from(if self.shape.wraps() { gap.min(f32::from(side) - gap) } else { gap })
        };
        apart((one.0 - other.0).abs(), self.width)
            .hypot(apart((one.1 - other.1).abs(), self.height))
    }
}
