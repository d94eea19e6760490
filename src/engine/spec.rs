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
    pub(crate) fn large(shape: Shape) -> Self {
        Self::preset(shape, 30, 20, [130, 129, 164])
    }

    /// Each shape has the mines at which auto-play wins about as often as on squares.
    fn preset(shape: Shape, width: u16, height: u16, [square, hex, wrapped]: [u32; 3]) -> Self {
        let mines = if shape.is_staggered() {
            hex
        } else if shape.wraps() {
            wrapped
        } else {
            square
        };
        Self { size: Size { width, height, shape }, mines }
    }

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

    /// The same board in another shape. A preset takes the shape's own mine count.
    pub fn with_shape(self, shape: Shape) -> Result<Self, SpecError> {
        match Level::of(self) {
            Some(level) => Ok(level.spec_on(shape)),
            None if self == Self::large(self.shape()) => Ok(Self::large(shape)),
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

    /// The level on a board of this shape, where it is about as hard as on squares.
    pub fn spec_on(self, shape: Shape) -> Spec {
        match self {
            Self::Beginner => Spec::preset(shape, 9, 9, [10, 11, 9]),
            Self::Intermediate => Spec::preset(shape, 16, 16, [40, 43, 60]),
            Self::Expert => Spec::preset(shape, 30, 16, [99, 99, 129]),
        }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_preset_changes_its_mines_with_its_shape_and_a_custom_board_keeps_them() {
        let wrapped = |spec: Spec| spec.with_shape(Shape::Wrapped).unwrap();
        assert_eq!(wrapped(Level::Expert.spec()).mines(), 129);
        assert_eq!(wrapped(Spec::new(30, 20, 131).unwrap()).mines(), 131);
        let large = Spec::new(30, 20, 130).unwrap();
        assert_eq!(wrapped(large).mines(), 164);
        assert_eq!(wrapped(large).with_shape(Shape::Square), Ok(large));
    }
}
