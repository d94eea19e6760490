//! Cells that show the same thing, and what that can mean.

use crate::engine::Cell;
use crate::formats::signs::{MARGIN, MOST_COST_IN_A_PICTURE, Meaning};

/// A meaning that costs this much more than the best one can be neither the reading nor its rival.
const HIGHEST_COST: f32 = MOST_COST_IN_A_PICTURE + MARGIN;

pub(super) struct Group {
    pub(super) cells: Vec<Cell>,
    /// With their costs, cheapest first. The cheapest costs nothing.
    pub(super) meanings: Vec<(Meaning, f32)>,
}

impl Group {
    pub(super) fn new(cells: Vec<Cell>, mut meanings: Vec<(Meaning, f32)>) -> Self {
        meanings.sort_by(|one, other| one.1.total_cmp(&other.1));
        let lowest = meanings.first().map_or(0.0, |&(_, cost)| cost);
        for (_, cost) in &mut meanings {
            *cost -= lowest;
        }
        meanings.retain(|&(_, cost)| cost < HIGHEST_COST);
        Self { cells, meanings }
    }

    /// A cell that could be anything.
    pub(super) fn unknown(cell: Cell) -> Self {
        let meanings = [Meaning::Closed, Meaning::Flag, Meaning::Empty].into_iter();
        let meanings = meanings.chain((1..=8).map(Meaning::Number));
        Self::new(vec![cell], meanings.map(|meaning| (meaning, 0.0)).collect())
    }
}
