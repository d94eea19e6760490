//! Where the cells are, in whole pixels.
//!
//! A cell is drawn in a *slot*. Its slot has its own row and column, until a wrapped board is
//! shifted round.

use std::ops::Range;

use gtk::graphene::Rect;

use crate::engine::{Cell, Size};
use crate::ui::art::TileSize;

/// Past this the board scrolls.
const SMALLEST_CELL: i32 = 24;
/// Past this a tiny board in a large window would look absurd.
const LARGEST_CELL: i32 = 160;
const USUAL_CELL: i32 = 32;
/// The space around the board.
const MARGIN: i32 = 10;
/// The space between a wrapped board and the dimmed copies round it, which holds its frame.
const RIM_GAP: i32 = 4;

/// The least room that shows the whole board.
pub(in crate::ui) fn least_room(size: Size, zoom: Option<i32>) -> (i32, i32) {
    let geometry = Geometry::with_cell(size, zoom.unwrap_or(SMALLEST_CELL), (0, 0));
    (geometry.across.length(), geometry.down.length())
}

/// The nearest side that a cell can have.
pub(super) fn allowed_cell(side: f64) -> i32 {
    (side.round() as i32).clamp(SMALLEST_CELL, LARGEST_CELL)
}

/// The room that a board asks for in a new window, given the most that there is.
/// Under large text, which `text_line` is the height of, cells open larger too.
pub(in crate::ui) fn opening_room(size: Size, text_line: i32, most: (i32, i32)) -> (i32, i32) {
    let wanted = USUAL_CELL.max(text_line * 8 / 5);
    let cell = wanted.min(Geometry::new(size, most, None).cell());
    let (width, height) = least_room(size, Some(cell));
    (width.min(most.0), height.min(most.1))
}

/// How much of a room a board covers, with its margin. One that scrolls covers it all.
pub(super) fn footprint(size: Size, room: (i32, i32), zoom: Option<i32>) -> (i32, i32) {
    let (width, height) = least_room(size, Some(Geometry::new(size, room, zoom).cell()));
    if width > room.0 || height > room.1 { room } else { (width, height) }
}

/// One direction of the board in its viewport. Its *lines* are the rows or the columns of slots.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(super) struct Axis {
    cells: u16,
    /// From one line to the next.
    cell: i32,
    /// What is drawn before the first line and after the last: tips, an indent, or dimmed copies.
    fringe: (i32, i32),
    is_staggered: bool,
    /// How many lines each cell has been moved on, round the edge.
    shift: u16,
    /// The viewport's length.
    pub(super) view: i32,
    /// How far the viewport is scrolled.
    pub(super) scroll: i32,
}

impl Axis {
    fn scrolled(self, scroll: i32) -> Self {
        Self { scroll: scroll.clamp(0, self.length() - self.view), ..self }
    }

    fn drawn_length(self) -> i32 {
        self.fringe.0 + i32::from(self.cells) * self.cell + self.fringe.1
    }

    /// The length of all that can be scrolled through.
    pub(super) fn length(self) -> i32 {
        (self.drawn_length() + 2 * MARGIN).max(self.view)
    }

    /// Where a line begins, from the viewport's edge.
    pub(super) fn start_of(self, line: impl Into<i32>) -> i32 {
        let centred = (self.length() - self.drawn_length()) / 2;
        centred + self.fringe.0 - self.scroll + line.into() * self.cell
    }

    /// The line that shows this row or column of cells.
    fn line_of(self, index: u16) -> u16 {
        (index + self.shift) % self.cells.max(1)
    }

    /// The reverse, also for the lines just past the edges.
    fn index_at(self, line: impl Into<i32>) -> u16 {
        (line.into() - i32::from(self.shift)).rem_euclid(self.cells.max(1).into()) as u16
    }

    /// The lines that need buttons. Their number stays the same while the board scrolls.
    pub(super) fn lines(self) -> Range<u16> {
        let cells = i32::from(self.cells);
        let mut first = -self.start_of(0) / self.cell.max(1);
        let mut count = self.view / self.cell.max(1) + 2;
        if self.is_staggered {
            // Hexagons reach into the next line. Their buttons move two lines at a time, up to the
            // very end, so that the same ones stay indented.
            first = (first - 1) / 2 * 2;
            count += 3 + (count + 3 + cells) % 2;
        }
        let count = count.min(cells);
        let first = first.clamp(0, cells - count);
        first as u16..(first + count) as u16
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

    /// Moves a depth into the board by so many lines, round the edge.
    fn turned(self, depth: f32, lines: f32) -> f32 {
        (depth + lines).rem_euclid(self.cells.into())
    }

    fn is_in_view(self, position: f64) -> bool {
        (0.0..f64::from(self.view)).contains(&position)
    }
}

/// A board as large as fits, centred in a viewport or scrolled through it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(super) struct Geometry {
    /// `None` until the first layout.
    size: Option<Size>,
    pub(super) tile: TileSize,
    pub(super) across: Axis,
    pub(super) down: Axis,
}

impl Geometry {
    /// With a `zoom`, that is a cell's side.
    pub(super) fn new(size: Size, view: (i32, i32), zoom: Option<i32>) -> Self {
        let fits = |&side: &i32| {
            let (width, height) = least_room(size, Some(side));
            width <= view.0 && height <= view.1
        };
        let side = zoom.or_else(|| (SMALLEST_CELL..=LARGEST_CELL).rev().find(fits));
        Self::with_cell(size, side.unwrap_or(SMALLEST_CELL), view)
    }

    fn with_cell(size: Size, side: i32, view: (i32, i32)) -> Self {
        let shape = size.shape();
        let tile = TileSize::new(shape, side);
        let rim = if shape.wraps() { side + RIM_GAP } else { 0 };
        let axis = Axis { is_staggered: shape.is_staggered(), ..Axis::default() };
        let across = Axis {
            cells: size.width(),
            cell: tile.width,
            fringe: (rim, rim + tile.indent(size.height().min(2) - 1)),
            view: view.0,
            ..axis
        };
        let down = Axis {
            cells: size.height(),
            cell: tile.row_height,
            fringe: (rim + tile.tip, rim + tile.tip),
            view: view.1,
            ..axis
        };
        Self { size: Some(size), tile, across, down }
    }

    pub(super) fn scrolled(self, (across, down): (i32, i32)) -> Self {
        Self { across: self.across.scrolled(across), down: self.down.scrolled(down), ..self }
    }

    /// With every cell moved so many slots to the right and down, round the edges.
    pub(super) fn shifted(mut self, (right, down): (i32, i32)) -> Self {
        self.across.shift = right.rem_euclid(self.across.cells.into()) as u16;
        self.down.shift = down.rem_euclid(self.down.cells.into()) as u16;
        self
    }

    pub(super) fn is_for(self, size: Size) -> bool {
        self.size == Some(size)
    }

    /// A cell's width.
    pub(super) fn cell(self) -> i32 {
        self.tile.width
    }

    pub(super) fn slot_of(self, cell: Cell) -> Cell {
        Cell::new(self.down.line_of(cell.row), self.across.line_of(cell.column))
    }

    pub(super) fn cell_in(self, slot: Cell) -> Cell {
        Cell::new(self.down.index_at(slot.row), self.across.index_at(slot.column))
    }

    /// Where a cell's picture is.
    pub(super) fn bounds_of(self, cell: Cell) -> Rect {
        let Cell { row, column } = self.slot_of(cell);
        self.tile
            .bounds(self.across.start_of(column) + self.tile.indent(row), self.down.start_of(row))
    }

    pub(super) fn cell_at(self, (x, y): (f64, f64)) -> Option<Cell> {
        let is_in_view = self.across.is_in_view(x) && self.down.is_in_view(y);
        let slot = self.size?.cell_at(self.depths_at((x, y))).filter(|_| is_in_view)?;
        Some(self.cell_in(slot))
    }

    /// The place on the board that a position of the viewport shows, in cells.
    pub(super) fn place_at(self, position: (f64, f64)) -> (f32, f32) {
        self.turned(self.depths_at(position), -1.0)
    }

    /// The reverse.
    pub(super) fn position_of(self, place: (f32, f32)) -> (f32, f32) {
        let (across, down) = self.turned(place, 1.0);
        let position = |axis: Axis, depth| axis.start_of(0) as f32 + depth * axis.cell as f32;
        (position(self.across, across), position(self.down, down))
    }

    /// Whether the short way between two positions leads round the edge of a wrapped board.
    pub(super) fn is_round_the_edge(self, one: (f32, f32), other: (f32, f32)) -> bool {
        let is_far =
            |axis: Axis, gap: f32| 2.0 * gap.abs() > (i32::from(axis.cells) * axis.cell) as f32;
        self.tile.shape.wraps()
            && (is_far(self.across, one.0 - other.0) || is_far(self.down, one.1 - other.1))
    }

    fn depths_at(self, (x, y): (f64, f64)) -> (f32, f32) {
        (self.across.depth_at(x) as f32, self.down.depth_at(y) as f32)
    }

    /// Moves a place with the shift, or against it. One that is off the board stays where it is.
    fn turned(self, place: (f32, f32), direction: f32) -> (f32, f32) {
        if !self.size.is_some_and(|size| size.shape().wraps() && size.cell_at(place).is_some()) {
            return place;
        }
        let turned = |axis: Axis, depth| axis.turned(depth, direction * f32::from(axis.shift));
        (turned(self.across, place.0), turned(self.down, place.1))
    }

    /// The dimmed copies round a wrapped board that are near the viewport, and where each is.
    pub(super) fn rim(self) -> Vec<(Cell, Rect)> {
        if !self.tile.shape.wraps() {
            return Vec::new();
        }
        let near = |axis: Axis| i32::from(axis.lines().start) - 1..=i32::from(axis.lines().end);
        let gap = |axis: Axis, line: i32| match line {
            -1 => -RIM_GAP,
            _ if line == i32::from(axis.cells) => RIM_GAP,
            _ => 0,
        };
        let mut copies = Vec::new();
        for row in near(self.down) {
            for column in near(self.across) {
                let (right, down) = (gap(self.across, column), gap(self.down, row));
                if (right, down) != (0, 0) {
                    let cell = Cell::new(self.down.index_at(row), self.across.index_at(column));
                    let (left, top) = (self.across.start_of(column), self.down.start_of(row));
                    copies.push((cell, self.tile.bounds(left + right, top + down)));
                }
            }
        }
        copies
    }

    /// For a position on a dimmed copy: the shift that brings that copy onto the board.
    pub(super) fn shift_from_rim(self, (x, y): (f64, f64)) -> Option<(i32, i32)> {
        let inward = |axis: Axis, position: f64| {
            let (start, end) = (axis.start_of(0), axis.start_of(axis.cells));
            let parts = [
                (start - axis.fringe.0..start, 1),
                (start..end, 0),
                (end..end + axis.fringe.1, -1),
            ];
            let part =
                parts.into_iter().find(|(pixels, _)| pixels.contains(&(position.floor() as i32)));
            part.map(|(_, shift)| shift)
        };
        let shift = (inward(self.across, x)?, inward(self.down, y)?);
        (self.tile.shape.wraps() && shift != (0, 0)).then_some(shift)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Shape;

    fn shaped(shape: Shape, width: u32, height: u32) -> Size {
        Size::shaped(shape, width, height).unwrap()
    }

    fn size(width: u32, height: u32) -> Size {
        Size::new(width, height).unwrap()
    }

    #[test]
    fn a_board_that_fits_is_centred_and_every_pixel_has_one_cell() {
        let geometry = Geometry::new(size(9, 9), (500, 320), None).scrolled((77, 77));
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
        for size in [size(100, 100), shaped(Shape::Hex, 40, 41), shaped(Shape::Hex, 41, 40)] {
            let unscrolled = Geometry::new(size, (365, 300), None);
            for scroll in 0..unscrolled.across.length() {
                let geometry = unscrolled.scrolled((scroll, scroll));
                let (rows, columns) = (geometry.down.lines(), geometry.across.lines());
                assert_eq!(rows.len(), unscrolled.down.lines().len());
                assert_eq!(columns.len(), unscrolled.across.lines().len());
                assert!(!size.shape().is_indented(rows.start));
                let edges = (0..365).step_by(4).flat_map(|x| [(x, 0), (x, 299), (0, x), (364, x)]);
                for cell in edges.filter_map(|(x, y)| geometry.cell_at((x.into(), y.into()))) {
                    assert!(rows.contains(&cell.row) && columns.contains(&cell.column), "{scroll}");
                }
            }
        }
    }

    #[test]
    fn a_pixel_belongs_to_the_hexagon_whose_middle_is_nearest() {
        let size = shaped(Shape::Hex, 5, 5);
        // In rows of 26 pixels, these hexagons are all but regular.
        let geometry = Geometry::new(size, (300, 300), Some(30));
        let mut covered = 0;
        for (x, y) in (0..300_u16).flat_map(|x| (0..300_u16).map(move |y| (x, y))) {
            let pixel = gtk::graphene::Point::new(f32::from(x) + 0.5, f32::from(y) + 0.5);
            let Some(cell) = geometry.cell_at((pixel.x().into(), pixel.y().into())) else {
                continue;
            };
            let distance = |cell| geometry.bounds_of(cell).center().distance(&pixel).0;
            assert!(size.cells().all(|other| distance(cell) < distance(other) + 0.05), "{x}, {y}");
            covered += 1;
        }
        assert!((covered - 25 * 30 * 26_i32).abs() < 30, "{covered}");
    }

    #[test]
    fn a_shifted_board_has_its_cells_and_their_copies_where_they_touch() {
        let size = shaped(Shape::Wrapped, 4, 3);
        let geometry = Geometry::new(size, (400, 400), Some(40)).shifted((1, -1));
        assert_eq!(geometry.cell_in(Cell::new(0, 0)), Cell::new(1, 3));
        assert_eq!(geometry.rim().len(), 6 * 5 - 4 * 3);
        for cell in size.cells() {
            let middle = geometry.bounds_of(cell).center();
            let position = (middle.x().into(), middle.y().into());
            assert_eq!(geometry.cell_at(position), Some(cell));
            assert_eq!(geometry.place_at(position), size.middle_of(cell));
            assert_eq!(geometry.position_of(size.middle_of(cell)), (middle.x(), middle.y()));
            for (copy, bounds) in geometry.rim() {
                assert!(bounds.center().distance(&middle).0 > 70.0 || size.touch(cell, copy));
            }
        }
    }

    #[test]
    fn zooming_keeps_the_cell_under_the_pointer() {
        let at = |scroll, zoom| {
            Geometry::new(size(2000, 2000), (800, 600), Some(zoom)).scrolled((scroll, 0)).across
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
