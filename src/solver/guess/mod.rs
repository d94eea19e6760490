//! Picks the cell to open when none is safe. The safest is often not the best.

mod coin_flip;
pub(super) mod endgame;
mod look_ahead;

use super::budget::Control;
use super::count::Count;
use super::field::{Field, Place};
use super::{SolveError, first_click};
use crate::engine::{Cell, FirstClick};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Guess {
    pub(crate) cell: Cell,
    /// The chance of a mine there.
    pub(crate) chance: f64,
    pub(crate) is_exact: bool,
}

/// `count` must prove nothing more, and some cell must be unknown.
pub(super) fn choose(
    field: &mut Field,
    count: &Count,
    control: &Control,
) -> Result<Guess, SolveError> {
    let thought_out = count.layouts.and_then(|layouts| {
        let size = field.spec().size();
        if field.unknown_cells == size.area() {
            return Some(field.place(first_click(size, FirstClick::Safe)));
        }
        endgame::whole_board(field, count, control)
            .or_else(|| endgame::sealed_region(field, count, control))
            .map(|best| best.place)
            .or_else(|| coin_flip::unavoidable(field, count))
            .or_else(|| look_ahead::best(field, count, layouts, control))
    });
    control.check()?;
    let place = thought_out
        .or_else(|| safest(field, count))
        .ok_or(SolveError::Total(field.spec().mines()))?;
    let chance = count.chance_at(place);
    Ok(Guess { cell: field.cell(place), chance, is_exact: count.layouts.is_some() })
}

fn safest(field: &Field, count: &Count) -> Option<Place> {
    let in_sea =
        look_ahead::promising_sea_cells(field).into_iter().map(|place| (place, count.sea_chance));
    count
        .frontier()
        .chain(in_sea)
        .min_by(|one, other| one.1.total_cmp(&other.1))
        .map(|(place, _)| place)
}
