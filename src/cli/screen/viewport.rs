//! Which part of the board is on the screen, and where.

use ratatui::layout::{Margin, Position, Rect};

use crate::engine::{Cell, Shape, Size};

/// Characters a cell. Two come out about square; the third lets brackets mark the cursor.
const NARROW: u16 = 2;
const WIDE: u16 = 3;
/// Half a cell must be a whole number of characters.
const WIDE_STAGGERED: u16 = 4;

#[derive(Debug, Default)]
pub(super) struct Viewport {
    /// Where the cells in view are drawn, with the copies around a wrapped board.
    pub(super) area: Rect,
    pub(super) cell_width: u16,
    /// The cell at the top left.
    first: Cell,
    /// How many are in view, without the copies.
    pub(super) rows: u16,
    columns: u16,
    /// Of the board that was laid out last.
    size: Option<Size>,
    /// A cell to bring into view at the next layout.
    wanted: Option<Cell>,
}

/// A place on the screen that shows a cell.
pub(super) struct Tile {
    pub(super) cell: Cell,
    pub(super) left: Position,
    /// Whether it lies beyond an edge of a wrapped board.
    pub(super) is_copy: bool,
}

impl Viewport {
    /// The lines that the whole board takes, with its frame.
    pub(super) fn height_for(size: Size) -> u16 {
        size.height() + 2 * copies(size.shape()) + 2
    }

    /// Centres as much of the board as fits in `room`, with its frame. Odds need wide cells, or they
    /// run together.
    pub(super) fn lay_out(&mut self, room: Rect, size: Size, cursor: Cell, needs_wide: bool) {
        let room = room.inner(Margin::new(1, 1));
        let shape = size.shape();
        let before = (self.rows, self.columns, self.cell_width);
        let wide = if shape.is_staggered() { WIDE_STAGGERED } else { WIDE };
        let width_of = |columns: u16, cell_width: u16| {
            (columns + 2 * copies(shape)) * cell_width + indent(shape, 1, cell_width)
        };
        self.cell_width =
            if needs_wide || width_of(size.width(), wide) <= room.width { wide } else { NARROW };
        let room_for_cells = room.width.saturating_sub(width_of(0, self.cell_width));
        self.columns = size.width().min(room_for_cells / self.cell_width);
        self.rows = size.height().min(room.height.saturating_sub(2 * copies(shape)));
        let width = width_of(self.columns, self.cell_width).min(room.width);
        let height = (self.rows + 2 * copies(shape)).min(room.height);
        self.area = Rect::new(
            room.x + (room.width - width) / 2,
            room.y + (room.height - height) / 2,
            width,
            height,
        );
        if self.size.replace(size) != Some(size) {
            self.unshift(cursor);
        }

        if (self.rows, self.columns, self.cell_width) != before {
            self.wanted = Some(cursor);
        }
        let scrolled = |line, first, length, side| {
            if shape.wraps() {
                shifted_to(line, first, length, side)
            } else {
                scrolled_to(line, first, length)
            }
        };
        if let Some(cell) = self.wanted.take() {
            self.first.row = scrolled(cell.row, self.first.row, self.rows, size.height());
            self.first.column =
                scrolled(cell.column, self.first.column, self.columns, size.width());
        }
        if !shape.wraps() {
            self.first.row = self.first.row.min(size.height() - self.rows);
            self.first.column = self.first.column.min(size.width() - self.columns);
        }
    }

    /// Moves the view over the board. On a wrapped one that has no end, and shifts it round.
    pub(super) fn scroll(&mut self, down: i32, right: i32) {
        let Some(size) = self.size else { return };
        let round = |line: u16, by: i32, side: u16| (i32::from(line) + by).rem_euclid(side.into());
        self.first = if size.shape().wraps() {
            let row = round(self.first.row, down, size.height());
            Cell::new(row as u16, round(self.first.column, right, size.width()) as u16)
        } else {
            size.step(self.first, down, right)
        };
    }

    /// Puts a wrapped board back as it was dealt, which is how a lesson speaks of it.
    pub(super) fn unshift(&mut self, cursor: Cell) {
        if self.size.is_some_and(|size| size.shape().wraps()) {
            self.first = Cell::default();
            self.show(cursor);
        }
    }

    /// Whether there are more cells to the left, above, below and to the right.
    pub(super) fn has_more(&self) -> [bool; 4] {
        let Some(size) = self.size else { return [false; 4] };
        let ends = |first: u16, length: u16, side: u16| {
            if size.shape().wraps() {
                [length < side; 2]
            } else {
                [first > 0, first + length < side]
            }
        };
        let [left, right] = ends(self.first.column, self.columns, size.width());
        let [above, below] = ends(self.first.row, self.rows, size.height());
        [left, above, below, right]
    }

    pub(super) fn show(&mut self, cell: Cell) {
        self.wanted = Some(cell);
    }

    pub(super) fn tiles(&self) -> impl Iterator<Item = Tile> {
        let tile_from = |position| self.tile_at(position).filter(|tile| tile.left == position);
        self.area.positions().filter_map(tile_from)
    }

    /// `None` off the board, and in the half cell beside a staggered row.
    pub(super) fn tile_at(&self, position: Position) -> Option<Tile> {
        let size = self.size.filter(|_| self.area.contains(position))?;
        let copies = copies(size.shape());
        let cell_at = |first: u16, nth: u16, side: u16| (first + nth + side - copies) % side;

        let down = position.y - self.area.y;
        let row = cell_at(self.first.row, down, size.height());
        let start = self.area.x + indent(size.shape(), row, self.cell_width);
        let across = position.x.checked_sub(start)? / self.cell_width;
        if across >= self.columns + 2 * copies {
            return None;
        }
        let is_inside = |nth: u16, count: u16| (copies..copies + count).contains(&nth);
        Some(Tile {
            cell: Cell::new(row, cell_at(self.first.column, across, size.width())),
            left: Position::new(start + across * self.cell_width, position.y),
            is_copy: !is_inside(down, self.rows) || !is_inside(across, self.columns),
        })
    }
}

/// How many rows, or columns, are drawn again beyond each edge.
fn copies(shape: Shape) -> u16 {
    shape.wraps().into()
}

fn indent(shape: Shape, row: u16, cell_width: u16) -> u16 {
    if shape.is_indented(row) { cell_width / 2 } else { 0 }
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

/// The same on a wrapped board with `side` lines, by the shorter way round.
fn shifted_to(line: u16, first: u16, length: u16, side: u16) -> u16 {
    if length == side {
        return first;
    }
    let ahead = (line + side - first) % side;
    let is_behind = ahead > side.midpoint(length);
    // Both are counted from one round earlier, so that neither is negative.
    let line = if is_behind { first + ahead } else { first + side + ahead };
    scrolled_to(line, first + side, length) % side
}
