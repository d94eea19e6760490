//! What a player can see.

use super::{Cell, Side, Sides, Size, Spec};

/// The open numbers and the mine total. It holds no flag, since a flag may be wrong.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Position {
    spec: Spec,
    numbers: Vec<u8>,
    /// The mines that are on show, row by row, as in a picture of a lost game.
    pub(crate) known_mines: Vec<Cell>,
    /// Without it the mine count of `spec` is only an estimate, and proves nothing.
    pub(crate) knows_total: bool,
    /// The sides whose outermost cells were not shown, and may not exist.
    pub(super) cut: Sides,
}

impl Position {
    /// Stands for a closed cell in [`Position::row`].
    pub(crate) const CLOSED: u8 = u8::MAX;

    /// `number` gives what an open cell shows, and `None` for a closed one.
    pub(crate) fn from_fn(spec: Spec, number: impl Fn(Cell) -> Option<u8>) -> Self {
        let mut numbers = Vec::with_capacity(spec.size().area() as usize);
        for row in 0..spec.size().height() {
            numbers.extend(spec.size().row(row).map(|cell| number(cell).unwrap_or(Self::CLOSED)));
        }
        Self { spec, numbers, known_mines: Vec::new(), knows_total: true, cut: Sides::empty() }
    }

    pub(crate) fn spec(&self) -> Spec {
        self.spec
    }

    pub(crate) fn size(&self) -> Size {
        self.spec.size()
    }

    /// False for a cell past a cut side, of which nothing may be claimed.
    pub(crate) fn is_shown(&self, cell: Cell) -> bool {
        !self.cut.iter().any(|side| match side {
            Side::Top => cell.row == 0,
            Side::Right => cell.column + 1 == self.size().width(),
            Side::Bottom => cell.row + 1 == self.size().height(),
            Side::Left => cell.column == 0,
        })
    }

    pub(crate) fn row(&self, row: u16) -> &[u8] {
        &self.numbers[self.size().index(Cell::new(row, 0))..][..self.size().width().into()]
    }

    pub(crate) fn number(&self, cell: Cell) -> Option<u8> {
        let number = self.numbers[self.size().index(cell)];
        if number == Self::CLOSED { None } else { Some(number) }
    }
}
