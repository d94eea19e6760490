//! Where the cells are, in whole pixels.

use std::ops::Range;

use crate::engine::{Cell, Size};

/// Past this the board scrolls.
const SMALLEST_CELL: i32 = 24;
/// Past this a tiny board in a large window would look absurd.
const LARGEST_CELL: i32 = 160;
const USUAL_CELL: i32 = 32;
/// The space around the board.
const MARGIN: i32 = 10;

/// The least length that shows a whole side of the board.
pub(in crate::ui) fn least_length(cells: u16, zoom: Option<i32>) -> i32 {
    i32::from(cells) * zoom.unwrap_or(SMALLEST_CELL) + 2 * MARGIN
}

/// The nearest side that a cell can have.
pub(super) fn allowed_cell(side: f64) -> i32 {
    (side.round() as i32).clamp(SMALLEST_CELL, LARGEST_CELL)
}

/// The room that a board asks for in a new window, given the most that there is.
/// Under large text, which `text_line` is the height of, cells open larger too.
pub(in crate::ui) fn opening_room(size: Size, text_line: i32, most: (i32, i32)) -> (i32, i32) {
    let wanted = USUAL_CELL.max(text_line * 8 / 5);
    let cell = wanted.min(Geometry::new(size, most, (0, 0), None).cell());
    let length = |cells| least_length(cells, Some(cell));
    (length(size.width()).min(most.0), length(size.height()).min(most.1))
}

/// How much of a room a board covers, with its margin. One that scrolls covers it all.
pub(super) fn footprint(size: Size, room: (i32, i32), zoom: Option<i32>) -> (i32, i32) {
    let cell = Geometry::new(size, room, (0, 0), zoom).cell();
    let width = least_length(size.width(), Some(cell));
    let height = least_length(size.height(), Some(cell));
    if width > room.0 || height > room.1 { room } else { (width, height) }
}

/// One direction of the board in its viewport.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(super) struct Axis {
    cells: u16,
    cell: i32,
    /// The viewport's length.
    pub(super) view: i32,
    /// How far the viewport is scrolled.
    pub(super) scroll: i32,
}

impl Axis {
    fn new(cells: u16, cell: i32, view: i32, scroll: i32) -> Self {
        let axis = Self { cells, cell, view, scroll };
        Self { scroll: scroll.clamp(0, axis.length() - view), ..axis }
    }

    /// The length of all that can be scrolled through.
    pub(super) fn length(self) -> i32 {
        (i32::from(self.cells) * self.cell + 2 * MARGIN).max(self.view)
    }

    /// Where a row or a column begins, from the viewport's edge.
    pub(super) fn start_of(self, line: u16) -> i32 {
        let centred = (self.length() - i32::from(self.cells) * self.cell) / 2;
        centred - self.scroll + i32::from(line) * self.cell
    }

    /// The lines that need buttons. Their number stays the same while the board scrolls.
    pub(super) fn lines(self) -> Range<u16> {
        let count = (self.view / self.cell.max(1) + 2).min(self.cells.into()) as u16;
        let first =
            ((-self.start_of(0)).max(0) / self.cell.max(1)).min((self.cells - count).into()) as u16;
        first..first + count
    }

    /// How many whole lines the viewport holds.
    pub(super) fn page(self) -> i32 {
        (self.view / self.cell.max(1)).max(1)
    }

    /// The nearest scroll position that shows the line and, if there is room, this many on each side.
    pub(super) fn scroll_to_show(self, line: u16, beside: i32) -> i32 {
        let around = ((self.view - self.cell) / 2).clamp(0, beside * self.cell);
        let start = self.start_of(line) + self.scroll;
        self.scroll.max(start + self.cell + around - self.view).min(start - around)
    }

    /// How far into the board a position of the viewport is, in cells.
    pub(super) fn depth_at(self, position: f64) -> f64 {
        (position - f64::from(self.start_of(0))) / f64::from(self.cell)
    }

    /// The scroll position that brings a depth to a position.
    pub(super) fn scroll_to_pin(self, (depth, position): (f64, f64)) -> i32 {
        self.scroll + ((depth - self.depth_at(position)) * f64::from(self.cell)).round() as i32
    }

    /// The part of the board that is in view: where it begins and how long it is, as shares.
    pub(super) fn part_in_view(self) -> (f32, f32) {
        let [start, end] = [0, self.view].map(|edge| {
            (self.depth_at(edge.into()) / f64::from(self.cells)).clamp(0.0, 1.0) as f32
        });
        (start, end - start)
    }

    fn line_at(self, position: f64) -> Option<u16> {
        let line = self.depth_at(position).floor();
        let is_in_view = (0.0..f64::from(self.view)).contains(&position);
        (is_in_view && (0.0..f64::from(self.cells)).contains(&line)).then_some(line as u16)
    }
}

/// A board of square cells, as large as fits, centred in a viewport or scrolled through it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(super) struct Geometry {
    pub(super) across: Axis,
    pub(super) down: Axis,
}

impl Geometry {
    /// With a `zoom`, that is a cell's side.
    pub(super) fn new(size: Size, view: (i32, i32), scroll: (i32, i32), zoom: Option<i32>) -> Self {
        let fit = |view: i32, cells: u16| (view - 2 * MARGIN) / i32::from(cells);
        let cell = zoom.unwrap_or_else(|| {
            allowed_cell(fit(view.0, size.width()).min(fit(view.1, size.height())).into())
        });
        Self {
            across: Axis::new(size.width(), cell, view.0, scroll.0),
            down: Axis::new(size.height(), cell, view.1, scroll.1),
        }
    }

    pub(super) fn is_for(self, size: Size) -> bool {
        (self.across.cells, self.down.cells) == (size.width(), size.height())
    }

    /// A cell's side.
    pub(super) fn cell(self) -> i32 {
        self.across.cell
    }

    pub(super) fn cell_at(self, (x, y): (f64, f64)) -> Option<Cell> {
        Some(Cell::new(self.down.line_at(y)?, self.across.line_at(x)?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn size(width: u32, height: u32) -> Size {
        Size::new(width, height).unwrap()
    }

    #[test]
    fn a_board_that_fits_is_centred_and_every_pixel_has_one_cell() {
        let geometry = Geometry::new(size(9, 9), (500, 320), (77, 77), None);
        assert_eq!(
            (geometry.cell(), geometry.across.start_of(0), geometry.down.start_of(0)),
            (33, 101, 11)
        );
        let table = [
            (100.9, None),
            (101.0, Some(0)),
            (133.9, Some(0)),
            (134.0, Some(1)),
            (397.9, Some(8)),
            (398.0, None),
        ];
        for (x, column) in table {
            assert_eq!(geometry.cell_at((x, 20.0)).map(|cell| cell.column), column, "x = {x}");
        }
    }

    #[test]
    fn the_buttons_cover_the_viewport_at_every_scroll_position() {
        for scroll in 0..2500 {
            let axis = Geometry::new(size(100, 100), (365, 300), (scroll, 0), None).across;
            assert_eq!(axis.lines().len(), 17);
            let mut in_view = (0..365).filter_map(|x| axis.line_at(x.into()));
            assert!(in_view.all(|line| axis.lines().contains(&line)), "scroll = {scroll}");
        }
    }

    #[test]
    fn zooming_keeps_the_cell_under_the_pointer() {
        let at = |scroll, zoom| {
            Geometry::new(size(2000, 2000), (800, 600), (scroll, 0), Some(zoom)).across
        };
        let depth = at(31_000, 24).depth_at(333.0);
        for zoom in 24..=160 {
            let zoomed = at(at(0, zoom).scroll_to_pin((depth, 333.0)), zoom);
            assert!((zoomed.depth_at(333.0) - depth).abs() * f64::from(zoom) <= 0.51);
        }
    }

    #[test]
    fn windows_open_with_usual_cells_and_within_the_limit() {
        let table = [
            ((9, 9), (308, 308)),
            ((30, 16), (980, 532)),
            ((1, 2), (52, 84)),
            ((45, 20), (1280, 580)),
            ((2000, 2000), (1280, 750)),
        ];
        for ((width, height), room) in table {
            assert_eq!(opening_room(size(width, height), 19, (1280, 750)), room);
        }
        assert_eq!(opening_room(size(9, 9), 30, (1280, 750)), (452, 452));
    }
}
