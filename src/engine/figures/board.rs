//! The figures that the mines alone decide.

use super::zini;
use crate::engine::{Cell, Layout, Size};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct BoardFigures {
    /// Groups of 0s.
    pub(crate) openings: u32,
    /// Groups of numbers that touch no 0.
    pub(crate) islands: u32,
    pub(crate) zini: u32,
}

/// The cells that each count for one 3BV, alone or together.
pub(super) struct Units {
    /// The 0s of each opening.
    pub(super) openings: Vec<Vec<Cell>>,
    /// For each cell, whether it is a number that touches no 0.
    pub(super) is_lone_number: Vec<bool>,
}

impl BoardFigures {
    /// On a larger board they take too long to be worked out while somebody waits.
    pub(crate) const QUICK_AREA: u32 = 255 * 255;

    pub(crate) fn of(layout: &Layout) -> Self {
        let size = layout.spec().size();
        let is_zero = |cell| !layout.is_mine(cell) && layout.number(cell) == 0;
        let is_lone_number =
            |cell| !layout.is_mine(cell) && !is_zero(cell) && !size.neighbours(cell).any(is_zero);
        let units = Units {
            openings: groups(size, is_zero),
            is_lone_number: size.cells().map(is_lone_number).collect(),
        };
        Self {
            openings: units.openings.len() as u32,
            islands: groups(size, |cell| units.is_lone_number[size.index(cell)]).len() as u32,
            zini: zini::clicks(layout, &units),
        }
    }

    /// `None` on a board that is larger than [`BoardFigures::QUICK_AREA`].
    pub(crate) fn if_quick(layout: &Layout) -> Option<Self> {
        if layout.spec().size().area() <= Self::QUICK_AREA { Some(Self::of(layout)) } else { None }
    }
}

/// The members that touch each other, diagonals included.
fn groups(size: Size, is_member: impl Fn(Cell) -> bool) -> Vec<Vec<Cell>> {
    let mut is_waiting: Vec<bool> = size.cells().map(is_member).collect();
    let mut take = |cell: Cell| std::mem::take(&mut is_waiting[size.index(cell)]);
    let mut groups = Vec::new();
    for first in size.cells() {
        if !take(first) {
            continue;
        }
        let mut group = vec![first];
        let mut next = 0;
        while let Some(&cell) = group.get(next) {
            group.extend(size.neighbours(cell).filter(|&near| take(near)));
            next += 1;
        }
        groups.push(group);
    }
    groups
}
