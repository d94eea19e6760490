//! What a player can see.

use super::{Cell, Size, Spec};

const CLOSED: u8 = u8::MAX;

/// The open numbers and the mine total. It holds no flag, since a flag may be wrong.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Position {
    spec: Spec,
    numbers: Vec<u8>,
}

impl Position {
    /// `number` gives what an open cell shows, and `None` for a closed one.
    pub(crate) fn from_fn(spec: Spec, number: impl Fn(Cell) -> Option<u8>) -> Self {
        let mut numbers = Vec::with_capacity(spec.size().area() as usize);
        for row in 0..spec.size().height() {
            numbers.extend(spec.size().row(row).map(|cell| number(cell).unwrap_or(CLOSED)));
        }
        Self { spec, numbers }
    }

    pub(crate) fn spec(&self) -> Spec {
        self.spec
    }

    pub(crate) fn size(&self) -> Size {
        self.spec.size()
    }

    pub(crate) fn row(&self, row: u16) -> impl Iterator<Item = Option<u8>> {
        let numbers =
            &self.numbers[self.size().index(Cell::new(row, 0))..][..self.size().width().into()];
        numbers.iter().map(|&number| (number != CLOSED).then_some(number))
    }

    pub(crate) fn number(&self, cell: Cell) -> Option<u8> {
        let number = self.numbers[self.size().index(cell)];
        if number == CLOSED { None } else { Some(number) }
    }
}
