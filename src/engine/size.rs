//! A board's shape: which cells there are, and which of them touch.

use std::fmt;

use enumset::{EnumSet, EnumSetType};

/// The steps down and to the right that lead to a cell's neighbours, row by row. Direction `7 - d`
/// is the way back from direction `d`.
pub(crate) const DIRECTIONS: [(i32, i32); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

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

    pub(crate) fn touches(self, other: Self) -> bool {
        (1..=2).contains(&self.squared_distance(other))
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

/// A width and a height with room for a mine and a safe cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Size {
    pub(super) width: u16,
    pub(super) height: u16,
}

impl Size {
    /// The most cells that a side can have.
    pub(crate) const LONGEST_SIDE: u32 = 2000;

    /// Checks a width and a height.
    pub fn new(width: u32, height: u32) -> Result<Self, SpecError> {
        let sides = 1..=Self::LONGEST_SIDE;
        if !sides.contains(&width) {
            return Err(SpecError::Width);
        }
        if !sides.contains(&height) {
            return Err(SpecError::Height);
        }
        if width * height == 1 {
            return Err(SpecError::OneCell);
        }
        Ok(Self { width: width as u16, height: height as u16 })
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

    /// The up to eight cells that touch this one, row by row.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        // A step off the top or the left wraps around to a cell far off the board.
        let step = move |&(down, right): &(i32, i32)| {
            Cell::new(
                cell.row.wrapping_add_signed(down as i16),
                cell.column.wrapping_add_signed(right as i16),
            )
        };
        DIRECTIONS.iter().map(step).filter(move |&near| self.contains(near))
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
    /// A 1×1 board cannot hold both a mine and a safe cell.
    OneCell,
    /// A board of this size would have no mine, or no safe cell.
    Mines(Size),
}
