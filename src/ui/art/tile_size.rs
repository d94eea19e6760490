//! How large a cell is on the screen, in whole pixels.

use gtk::graphene::Rect;

use crate::engine::Shape;

/// From one row of regular hexagons to the next, in widths.
const HEXAGON_ROW: f64 = 0.866;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(in crate::ui) struct TileSize {
    pub(in crate::ui) shape: Shape,
    pub(in crate::ui) width: i32,
    /// From one row to the next.
    pub(in crate::ui) row_height: i32,
    /// How far a hexagon's tips reach into the rows above and below.
    pub(in crate::ui) tip: i32,
}

impl TileSize {
    pub(in crate::ui) fn new(shape: Shape, side: i32) -> Self {
        if !shape.is_staggered() {
            return Self { shape, width: side, row_height: side, tip: 0 };
        }
        // An even width keeps the indented rows on whole pixels.
        let width = side - side % 2;
        let row_height = (f64::from(width) * HEXAGON_ROW).round() as i32;
        Self { shape, width, row_height, tip: (row_height + 5) / 6 }
    }

    /// How far to the right this row begins.
    pub(in crate::ui) fn indent(self, row: u16) -> i32 {
        if self.shape.is_indented(row) { self.width / 2 } else { 0 }
    }

    /// Where a cell's picture goes, given its left edge and the top of its row.
    pub(in crate::ui) fn bounds(self, left: i32, top: i32) -> Rect {
        let height = self.row_height + 2 * self.tip;
        Rect::new(left as f32, (top - self.tip) as f32, self.width as f32, height as f32)
    }
}
