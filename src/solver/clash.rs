//! Finds the numbers that keep any layout from fitting a position.

use super::budget::Budget;
use super::count::{Count, STEPS};
use super::field::{Field, Known, Place};
use super::{CancelToken, Position};
use crate::engine::Cell;

/// A clash of more numbers than this is not looked for. Nobody could follow it.
const MOST_NUMBERS: usize = 200;

/// Numbers that cannot all be met, row by row. `unmet` is the one at which counting failed.
///
/// They are all those that cannot be met even alone, or else a set from which none can be spared.
pub(super) fn clashing_numbers(position: &Position, unmet: Cell, token: &CancelToken) -> Vec<Cell> {
    let mut field = Field::of(position);
    let is_impossible = |cell: &Cell| {
        let state = field.state(field.place(*cell));
        state.known == Known::Open && !(0..=state.unknown.count_ones() as i8).contains(&state.need)
    };
    let impossible: Vec<Cell> = position.size().cells().filter(is_impossible).collect();
    if !impossible.is_empty() {
        return impossible;
    }

    let mut numbers = field.frontier_numbers();
    numbers.sort_by_cached_key(|&number| field.cell(number).squared_distance(unmet));
    numbers.truncate(MOST_NUMBERS);
    let mut budget = Budget::new(token, STEPS);
    let mut can_meet = |numbers: &[Place]| {
        let mut row_by_row = numbers.to_vec();
        row_by_row.sort_unstable();
        Count::can_meet(&field, &row_by_row, &mut budget)
    };
    if can_meet(&numbers) {
        return vec![unmet];
    }
    // The farthest are left out first, so that the clash is a close one.
    for index in (0..numbers.len()).rev() {
        let number = numbers.remove(index);
        if can_meet(&numbers) {
            numbers.insert(index, number);
        }
    }
    numbers.sort_unstable();
    numbers.into_iter().map(|number| field.cell(number)).collect()
}
