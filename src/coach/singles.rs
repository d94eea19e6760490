//! What single numbers prove from the marks around them.

use crate::engine::{Cell, Size};

/// What is known of a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Deduction {
    Unknown,
    Safe,
    Mine,
}

/// What one number says of all its unknown neighbours, if it settles them.
pub(super) fn verdict(
    size: Size,
    marks: &[Deduction],
    cell: Cell,
    number: u8,
) -> Option<Deduction> {
    let mut unknown = 0;
    let mut mines = 0;
    for near in size.neighbours(cell) {
        match marks[size.index(near)] {
            Deduction::Unknown => unknown += 1,
            Deduction::Mine => mines += 1,
            Deduction::Safe => {}
        }
    }
    if unknown == 0 {
        None
    } else if mines == number {
        Some(Deduction::Safe)
    } else if mines + unknown == number {
        Some(Deduction::Mine)
    } else {
        None
    }
}

/// Marks all that these numbers prove, one at a time. It opens nothing.
pub(super) fn follow(size: Size, marks: &mut [Deduction], numbers: &[(Cell, u8)]) {
    let mut has_marked = true;
    while has_marked {
        has_marked = false;
        for &(cell, number) in numbers {
            let Some(mark) = verdict(size, marks, cell, number) else { continue };
            for near in size.neighbours(cell) {
                if marks[size.index(near)] == Deduction::Unknown {
                    marks[size.index(near)] = mark;
                }
            }
            has_marked = true;
        }
    }
}
