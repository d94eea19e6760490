//! Draws other mines for a game in play, so that a guess comes out as fair play demands.

use super::CancelToken;
use super::count::{NoLayout, Sampler, pick};
use super::field::{Field, Known};
use crate::engine::{Cell, Layout, Position, Seed, SeededRng};

/// What a new layout must do to the cells that a move opens.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Demand {
    AllSafe,
    SomeMine,
}

/// A layout that fits the field and meets the demand. All such layouts are equally likely.
pub(super) fn redraw(
    field: &Field,
    cells: &[Cell],
    demand: Demand,
    rng: &mut SeededRng,
    token: &CancelToken,
) -> Result<Layout, NoLayout> {
    let sampler = match demand {
        Demand::AllSafe => sampler(field, cells, None, token)?,
        Demand::SomeMine => {
            // Each layout that meets the demand has one of the cells as its first mine.
            let with_first_mine = |nth| sampler(field, &cells[..nth], Some(cells[nth]), token);
            let first = if cells.len() == 1 { 0 } else { pick_case(cells, with_first_mine, rng)? };
            with_first_mine(first)?
        }
    };
    let mined = sampler.draw(rng);
    Layout::from_fn(field.spec().size(), |cell| mined[field.place(cell) as usize])
        .map_err(|_| NoLayout::NoneFits)
}

/// Some layout that fits the position and leaves these cells safe, always the same one. `None` if
/// none is found within the budget.
pub(crate) fn any_layout(position: &Position, safe: &[Cell]) -> Option<Layout> {
    let mut rng = Seed::new(0).rng();
    redraw(&Field::of(position), safe, Demand::AllSafe, &mut rng, &CancelToken::default()).ok()
}

/// False only if it is proved that one of the cells holds a mine.
pub(super) fn can_all_be_safe(field: &Field, cells: &[Cell], token: &CancelToken) -> bool {
    !matches!(sampler(field, cells, None, token), Err(NoLayout::NoneFits))
}

/// One case for each cell, drawn in proportion to its layouts. Only their counts are kept, since a
/// sampler for a large board is large.
fn pick_case(
    cells: &[Cell],
    sampler: impl Fn(usize) -> Result<Sampler, NoLayout>,
    rng: &mut SeededRng,
) -> Result<usize, NoLayout> {
    let mut cases = Vec::new();
    let mut counts = Vec::new();
    for case in 0..cells.len() {
        match sampler(case) {
            Ok(sampler) => {
                cases.push(case);
                counts.push(sampler.count());
            }
            Err(NoLayout::NoneFits) => {}
            Err(NoLayout::OverBudget) => return Err(NoLayout::OverBudget),
        }
    }
    if cases.is_empty() { Err(NoLayout::NoneFits) } else { Ok(cases[pick(&counts, rng)]) }
}

/// For the layouts in which these cells are safe, and that one a mine.
fn sampler(
    field: &Field,
    safe: &[Cell],
    mine: Option<Cell>,
    token: &CancelToken,
) -> Result<Sampler, NoLayout> {
    let mut pins: Vec<_> = safe.iter().map(|&cell| (field.place(cell), Known::Safe)).collect();
    pins.extend(mine.map(|cell| (field.place(cell), Known::Mine)));

    // Whether a sweep fits the budget depends on its order, and any proof can change that. So if
    // the quick way fails, this repeats the judge's count, and then the one behind the odds.
    let mut sampler = Sampler::by_deducing(field.clone(), &pins, token);
    if matches!(sampler, Err(NoLayout::OverBudget)) {
        sampler = Sampler::by_recounting(field.clone(), &pins, token);
    }
    if matches!(sampler, Err(NoLayout::OverBudget)) {
        sampler = Sampler::by_recounting(Field::of(&field.position()), &pins, token);
    }
    sampler
}
