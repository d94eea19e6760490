//! What is known of a board before its mines are laid.

use strum::VariantArray;

use super::{Cell, Shape, Size, SpecError};

/// A size and a mine count that can be played.
///
/// The command line, the settings file, board text and the spin buttons all come through here.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Spec {
    size: Size,
    mines: u32,
}

impl Spec {
    /// Beginner as the oldest Minesweepers and the rankings have it.
    pub(crate) const SMALL: Self =
        Self { size: Size { width: 8, height: 8, shape: Shape::Square }, mines: 10 };
    /// The usual size of a very hard no-guess board.
    pub(crate) const LARGE: Self =
        Self { size: Size { width: 30, height: 20, shape: Shape::Square }, mines: 130 };

    /// Checks the width, the height and the mine count of a square board.
    pub fn new(width: u32, height: u32, mines: u32) -> Result<Self, SpecError> {
        Self::shaped(Shape::Square, width, height, mines)
    }

    /// Checks a width, a height and a mine count.
    pub fn shaped(shape: Shape, width: u32, height: u32, mines: u32) -> Result<Self, SpecError> {
        Self::with_size(Size::shaped(shape, width, height)?, mines)
    }

    pub(crate) fn with_size(size: Size, mines: u32) -> Result<Self, SpecError> {
        if (1..size.area()).contains(&mines) {
            Ok(Self { size, mines })
        } else {
            Err(SpecError::Mines(size))
        }
    }

    /// Mines in 16% of the cells, to the nearest, and at least one.
    pub(crate) fn with_usual_mines(size: Size) -> Self {
        Self { size, mines: ((size.area() * 16 + 50) / 100).max(1) }
    }

    /// The width and the height.
    pub fn size(self) -> Size {
        self.size
    }

    /// The same board in another shape. A level stays that level, with the shape's own mine count.
    pub fn with_shape(self, shape: Shape) -> Result<Self, SpecError> {
        match Level::of(self) {
            Some(level) => Ok(level.spec_on(shape)),
            None => Self::with_size(self.size.with_shape(shape)?, self.mines),
        }
    }

    /// How the cells lie to each other.
    pub fn shape(self) -> Shape {
        self.size.shape
    }

    /// The number of mines.
    pub fn mines(self) -> u32 {
        self.mines
    }

    /// Whether the mines fit with none on this cell or around it.
    pub(crate) fn has_room_for_opening(self, cell: Cell) -> bool {
        self.size.neighbours(cell).count() < self.safe_cells() as usize
    }

    pub(crate) fn safe_cells(self) -> u32 {
        self.size.area() - self.mines
    }
}

/// The three classic boards.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Level {
    /// 9×9 with 10 mines.
    Beginner,
    /// 16×16 with 40 mines.
    Intermediate,
    /// 30×16 with 99 mines.
    Expert,
}

impl Level {
    /// The level's size and mine count on a square board.
    pub fn spec(self) -> Spec {
        self.spec_on(Shape::Square)
    }

    /// The level on a board of this shape, with the mines at which auto-play wins about as often as
    /// on squares.
    pub fn spec_on(self, shape: Shape) -> Spec {
        let (width, height, [square, hex, wrapped]) = match self {
            Self::Beginner => (9, 9, [10, 11, 9]),
            Self::Intermediate => (16, 16, [40, 43, 60]),
            Self::Expert => (30, 16, [99, 99, 129]),
        };
        let mines = if shape.is_staggered() {
            hex
        } else if shape.wraps() {
            wrapped
        } else {
            square
        };
        Spec { size: Size { width, height, shape }, mines }
    }

    /// The level whose board has this size, in any shape.
    pub(crate) fn with_size(size: Size) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|level| level.spec_on(size.shape).size() == size)
    }

    /// The level with exactly this size, and its shape's mine count.
    pub(crate) fn of(spec: Spec) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|level| level.spec_on(spec.shape()) == spec)
    }
}
