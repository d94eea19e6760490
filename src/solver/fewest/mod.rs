//! The fewest clicks that clear a board, for a player who knows the mines. `docs/contributing/solver.md` has
//! the method.
//!
//! | Module | Job |
//! | --- | --- |
//! | `problem`, `reduce` | lists the chords that could be made, and drops those that are of no use |
//! | `order`, `border` | puts the rest in order, and follows what ties the earlier to the later |
//! | `sweep`, `state`, `front` | decides them one by one, keeping the states that nothing beats |
//! | `line` | turns the chosen chords into clicks |

mod border;
mod front;
mod line;
mod order;
mod problem;
mod reduce;
mod sets;
mod state;
mod sweep;
#[cfg(test)]
mod tests;

use super::budget::Budget;
use super::{CancelToken, SolveError};
use crate::engine::{Cell, Click, Game, Layout, Size};
use border::Border;
use problem::Problem;

/// A few seconds. An Expert board takes about 40,000.
const STEPS: u64 = 30_000_000;
/// On a larger board the search is not tried.
const LARGEST_AREA: u32 = 20_000;
/// On a larger board it is seldom exact, and takes seconds.
const QUICK_AREA: u32 = 1000;
/// The sweep's border is twice as wide where the edges meet, so there the same holds far sooner.
const QUICK_WRAPPED_AREA: u32 = 100;

/// The shortest way that was found to open every safe cell.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub(crate) struct BestLine {
    pub(crate) clicks: Vec<(Click, Cell)>,
    /// Whether it is proved that no line is shorter.
    pub(crate) is_exact: bool,
}

impl BestLine {
    /// From where the game stands. On a closed board it is never longer than `ZiNi`.
    pub(crate) fn of(game: &Game, token: &CancelToken) -> Result<Self, SolveError> {
        let Some(layout) = game.layout() else { return Ok(Self::default()) };
        let found = best_chords(game, layout, &|_| true, token);
        token.check()?;
        let line_of = |chords: &[Cell]| line::clicks(game, layout, chords, &|_| true);
        let is_exact = found.as_ref().is_some_and(|&(_, is_exact)| is_exact);
        let greedy = (!is_exact).then(|| layout.zini().1);
        let choices = found.map(|(chords, _)| chords).into_iter().chain(greedy);
        let shortest = choices.map(|chords| line_of(&chords)).min_by_key(Vec::len);
        Ok(Self { clicks: shortest.unwrap_or_default(), is_exact })
    }

    /// Whether a line that is proved best is quick to find on a board of this size.
    pub(crate) fn is_quick_on(size: Size) -> bool {
        size.area() <= if size.shape().wraps() { QUICK_WRAPPED_AREA } else { QUICK_AREA }
    }

    /// The clicks of a line that is proved best, on a board where that is quick to find.
    pub(crate) fn if_exact(
        game: &Game,
        token: &CancelToken,
    ) -> Result<Option<Vec<(Click, Cell)>>, SolveError> {
        if !Self::is_quick_on(game.spec().size()) {
            return Ok(None);
        }
        let line = Self::within(game, &|_| true, token)?;
        Ok(line.is_exact.then_some(line.clicks))
    }

    /// A line that clears the cells that are `in_scope`, and touches no other but by a flood.
    pub(crate) fn within(
        game: &Game,
        in_scope: &dyn Fn(Cell) -> bool,
        token: &CancelToken,
    ) -> Result<Self, SolveError> {
        let Some(layout) = game.layout() else { return Ok(Self::default()) };
        let (chords, is_exact) = best_chords(game, layout, in_scope, token).unwrap_or_default();
        token.check()?;
        Ok(Self { clicks: line::clicks(game, layout, &chords, in_scope), is_exact })
    }
}

fn best_chords(
    game: &Game,
    layout: &Layout,
    in_scope: &dyn Fn(Cell) -> bool,
    token: &CancelToken,
) -> Option<(Vec<Cell>, bool)> {
    let area = layout.spec().size().area();
    if area > LARGEST_AREA {
        return None;
    }
    let mut problem = Problem::new(game, layout, in_scope);
    reduce::reduce(&mut problem);
    let order = order::narrow_order(&problem);
    // The sweep would find that out too, but only after its work up to the widest place.
    if area > QUICK_AREA && !Border::fits(&problem, &order) {
        return None;
    }
    sweep::sweep(&problem, &order, &mut Budget::new(token, STEPS))
}
