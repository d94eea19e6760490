//! The one pass over the board that a guess takes.

use super::chance_map::ChanceMap;
use super::threat::Threat;
use crate::solver::field::Place;

pub(super) struct Survey {
    pub(super) threats: Vec<Threat>,
    /// The sea cells with the fewest sea neighbours, whose numbers say the most: corners, and cells
    /// two steps from a number. The best come first.
    pub(super) promising_sea: Vec<Place>,
}

impl Survey {
    pub(super) fn of(map: &ChanceMap, sea_cells: usize) -> Self {
        let field = map.field;
        let mut threats = Vec::new();
        let mut best: Vec<(usize, u32, Place)> = Vec::with_capacity(sea_cells + 1);
        for place in field.unknown_places() {
            Threat::find_at(field, place, &mut threats);
            if map.is_sea(place) {
                let rank = (map.sea_around(place), field.state(place).unknown.count_ones(), place);
                if best.len() < sea_cells || best.last().is_some_and(|&worst| rank < worst) {
                    best.insert(best.partition_point(|&other| other < rank), rank);
                    best.truncate(sea_cells);
                }
            }
        }
        Self { threats, promising_sea: best.into_iter().map(|(.., place)| place).collect() }
    }

    pub(super) fn is_threatened(&self, cell: Place) -> bool {
        self.threats.iter().any(|threat| threat.cells.contains(&cell))
    }
}
