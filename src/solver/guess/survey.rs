//! The one pass over the board that a guess takes.

use super::chance_map::ChanceMap;
use super::threat::Threat;
use crate::solver::field::{Field, Known, Place};

pub(super) struct Survey {
    pub(super) threats: Vec<Threat>,
    /// By place: whether the cell is in one of them.
    threatened: Vec<bool>,
    /// The sea cells with the fewest sea neighbours, whose numbers say the most: corners, and cells
    /// two steps from a number. The best come first.
    pub(super) promising_sea: Vec<Place>,
}

impl Survey {
    pub(super) fn of(map: &ChanceMap, sea_cells: usize) -> Self {
        let field = map.field;
        let mut threats = Vec::new();
        let mut best: Vec<(usize, u32, Place)> = Vec::with_capacity(sea_cells + 1);
        let is_deep = deep_sea(field);
        for place in field.unknown_places() {
            // Most of a large board is deep sea, which has no threat and promises the least.
            if is_deep[place as usize] && best.len() == sea_cells {
                continue;
            }
            Threat::find_at(field, place, &mut threats);
            if map.is_sea(place) {
                let rank = (map.sea_around(place), field.state(place).unknown.count_ones(), place);
                if best.len() < sea_cells || best.last().is_some_and(|&worst| rank < worst) {
                    best.insert(best.partition_point(|&other| other < rank), rank);
                    best.truncate(sea_cells);
                }
            }
        }
        let mut threatened = vec![false; field.places().len()];
        for &cell in threats.iter().flat_map(|threat| &threat.cells) {
            threatened[cell as usize] = true;
        }
        Self {
            threats,
            threatened,
            promising_sea: best.into_iter().map(|(.., place)| place).collect(),
        }
    }

    pub(super) fn is_threatened(&self, cell: Place) -> bool {
        self.threatened[cell as usize]
    }
}

/// By place: whether every cell within two steps is unknown.
fn deep_sea(field: &Field) -> Vec<bool> {
    let neighbours = field.spec().shape().directions().len() as u8;
    let all_directions = u8::MAX >> (8 - neighbours);
    let is_plain = field.table(|place| {
        let state = field.state(place);
        u8::from(state.known == Known::Unknown && state.unknown == all_directions)
    });
    let plain_around = field.lattice.sum_around(&is_plain, |near, _| near);
    plain_around.into_iter().map(|plain| plain == neighbours).collect()
}
