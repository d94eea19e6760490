//! A board's size and shape: which cells there are, and which of them touch.

use std::fmt;

use enumset::{EnumSet, EnumSetType};

use super::Shape;
use super::shape::Offset;

/// A place on a board. Code counts from 0; whatever a person or a script sees counts from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Default)]
pub struct Cell {
    /// Counted from the top.
    pub row: u16,
    /// Counted from the left.
    pub column: u16,
}

impl Cell {
    /// The cell in this row and column, both counted from 0.
    pub const fn new(row: u16, column: u16) -> Self {
        Self { row, column }
    }

    /// For finding the nearest of several cells.
    pub(crate) fn squared_distance(self, other: Self) -> u32 {
        let down = u32::from(self.row.abs_diff(other.row));
        let across = u32::from(self.column.abs_diff(other.column));
        down * down + across * across
    }

    /// Row and column as people and scripts see them.
    pub(crate) fn counted_from_one(self) -> [u16; 2] {
        [self.row + 1, self.column + 1]
    }
}

/// One of a board's four sides.
#[derive(Debug, EnumSetType, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[allow(missing_docs)]
pub enum Side {
    Top,
    Right,
    Bottom,
    Left,
}

pub(crate) type Sides = EnumSet<Side>;

/// A shape, a width and a height, with room for a mine and a safe cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Size {
    pub(super) width: u16,
    pub(super) height: u16,
    pub(super) shape: Shape,
}

impl Size {
    /// The most cells that a side can have.
    pub(crate) const LONGEST_SIDE: u32 = 2000;

    /// The fewest cells that a side of a wrapped board can have. On a shorter one, a cell would be
    /// its neighbour's neighbour twice over.
    pub(crate) const SHORTEST_WRAPPED_SIDE: u32 = 3;

    /// Checks the width and the height of a square board.
    pub fn new(width: u32, height: u32) -> Result<Self, SpecError> {
        Self::shaped(Shape::Square, width, height)
    }

    /// Checks a width and a height.
    pub fn shaped(shape: Shape, width: u32, height: u32) -> Result<Self, SpecError> {
        let sides = 1..=Self::LONGEST_SIDE;
        if !sides.contains(&width) {
            return Err(SpecError::Width);
        }
        if !sides.contains(&height) {
            return Err(SpecError::Height);
        }
        if shape.wraps() && width.min(height) < Self::SHORTEST_WRAPPED_SIDE {
            return Err(SpecError::WrappedSide);
        }
        if width * height == 1 {
            return Err(SpecError::OneCell);
        }
        Ok(Self { width: width as u16, height: height as u16, shape })
    }

    /// The same width and height in another shape.
    pub fn with_shape(self, shape: Shape) -> Result<Self, SpecError> {
        Self::shaped(shape, self.width.into(), self.height.into())
    }

    /// How the cells lie to each other.
    pub fn shape(self) -> Shape {
        self.shape
    }

    /// The number of columns.
    pub fn width(self) -> u16 {
        self.width
    }

    /// The number of rows.
    pub fn height(self) -> u16 {
        self.height
    }

    /// The number of cells.
    pub fn area(self) -> u32 {
        u32::from(self.width) * u32::from(self.height)
    }

    /// Whether the cell is on the board.
    pub fn contains(self, cell: Cell) -> bool {
        cell.row < self.height && cell.column < self.width
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |row| self.row(row))
    }

    /// The up to eight cells that touch this one. They come row by row, but for those round the edge
    /// of a wrapped board.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.shape.directions().iter().filter_map(move |&offset| self.offset(cell, offset))
    }

    /// Whether two cells are neighbours.
    pub fn touch(self, one: Cell, other: Cell) -> bool {
        self.neighbours(one).any(|near| near == other)
    }

    /// The cell at this offset, in the terms of the shape's table. `None` past an edge.
    #[inline]
    pub(crate) fn offset(self, from: Cell, (down, right): Offset) -> Option<Cell> {
        let (width, height) = (i32::from(self.width), i32::from(self.height));
        let row = i32::from(from.row) + down;
        let drift = self.shape.drift(row) - self.shape.drift(from.row.into());
        let column = i32::from(from.column) + right + drift;
        if (0..height).contains(&row) && (0..width).contains(&column) {
            Some(Cell::new(row as u16, column as u16))
        } else if self.shape.wraps() {
            Some(Cell::new(row.rem_euclid(height) as u16, column.rem_euclid(width) as u16))
        } else {
            None
        }
    }

    pub(crate) fn row(self, row: u16) -> impl Iterator<Item = Cell> {
        (0..self.width).map(move |column| Cell::new(row, column))
    }

    pub(crate) fn centre(self) -> Cell {
        Cell::new(self.height / 2, self.width / 2)
    }

    /// The cell this far from `from`, or the nearest one on the board.
    pub(crate) fn step(self, from: Cell, down: i32, right: i32) -> Cell {
        let along = |from: u16, by: i32, side: u16| {
            i32::from(from).saturating_add(by).clamp(0, i32::from(side) - 1) as u16
        };
        Cell::new(along(from.row, down, self.height), along(from.column, right, self.width))
    }

    /// Where the cell is in a list of all cells, row by row.
    pub(crate) fn index(self, cell: Cell) -> usize {
        assert!(self.contains(cell), "the cell is off the board");
        usize::from(cell.row) * usize::from(self.width) + usize::from(cell.column)
    }

    /// The reverse of [`Size::index`].
    pub(crate) fn cell(self, index: usize) -> Cell {
        let width = usize::from(self.width);
        Cell::new((index / width) as u16, (index % width) as u16)
    }

    /// A value for each cell, to be read with [`Size::index`].
    pub(crate) fn filled_with<T: Clone>(self, value: T) -> Vec<T> {
        vec![value; self.area() as usize]
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}×{}", self.width, self.height)
    }
}

/// Why three numbers make no board. The message says what is allowed; the caller adds the value,
/// as the user spelled it.
// Its `Display` is in `i18n`, since the engine has no words for the screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum SpecError {
    /// The width is 0 or past `Size::LONGEST_SIDE`.
    Width,
    /// The height is 0 or past `Size::LONGEST_SIDE`.
    Height,
    /// A side of a wrapped board is shorter than `Size::SHORTEST_WRAPPED_SIDE`.
    WrappedSide,
    /// A 1×1 board cannot hold both a mine and a safe cell.
    OneCell,
    /// A board of this size would have no mine, or no safe cell.
    Mines(Size),
}
