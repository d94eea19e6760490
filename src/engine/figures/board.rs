//! The figures that the mines alone decide.

use super::groups::Groups;

use crate::engine::Layout;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct BoardFigures {
    /// Groups of 0s.
    pub(crate) openings: u32,
    /// Groups of numbers that touch no 0.
    pub(crate) islands: u32,
    pub(crate) zini: u32,
}

impl BoardFigures {
    /// On a larger board these figures take too long to work out while the player waits.
    pub(crate) const QUICK_AREA: u32 = 255 * 255;

    pub(crate) fn of(layout: &Layout) -> Self {
        let size = layout.spec().size();
        let openings = Groups::openings(layout);
        let lone_numbers = layout.lone_numbers();
        let rows: Vec<&[bool]> = lone_numbers.chunks(size.width().into()).collect();
        let islands = Groups::find(size, |row| rows[usize::from(row)], true);
        Self {
            openings: openings.count as u32,
            islands: islands.count as u32,
            zini: layout.zini().0,
        }
    }

    /// `None` on a board that is larger than [`BoardFigures::QUICK_AREA`].
    pub(crate) fn if_quick(layout: &Layout) -> Option<Self> {
        if layout.spec().size().area() <= Self::QUICK_AREA { Some(Self::of(layout)) } else { None }
    }
}
