//! Makes boards that can be finished from their first click without a guess.
//!
//! Drawing boards until one is solvable is uniform over such boards, so that comes first. On large
//! or full boards it is hopeless, and [`repair`] moves mines instead; for a rare grade,
//! [`steer`] does. Either way, a board is handed out only after it has been solved from its first click, unchanged.

mod coin_flip;
mod repair;
mod steer;

pub(super) use coin_flip::has_coin_flip;
pub(super) use repair::repaired;

use super::budget::{Budget, CancelToken};
use super::grade::{Effort, SolveAttempt, has_grade};
use crate::engine::{Cell, FirstClick, Grade, Layout, Seed, Spec};
use crate::i18n::{gettext, ngettext_f};

/// Boards are drawn until they add up to this many cells: 80 of Expert's.
const CELLS_TO_DRAW: u32 = 38_400;
const MOST_DRAWS: u32 = 200;
/// The budget for repairs, in passes over the board. A small board can afford many more.
const REPAIR_PASSES: u64 = 200;
const SMALL_BOARD: u64 = 1000;
const SMALL_BOARD_PASSES: u64 = 60_000;
/// Added on a shape whose hard boards are rare.
const PATIENT_STEPS: u64 = 250_000_000;
/// Up to this share of mines, repair all but surely succeeds, however large the board is.
const SURE_PERCENT: u64 = 39;
/// With more cells than this for each mine, mines seldom lie close enough to make a board hard.
const NEARLY_EMPTY: u64 = 200;
/// A board that is fuller or emptier takes luck, and gets a few seconds' worth of steps at most.
const LUCKY_STEPS: u64 = 64_000_000;
/// A step is slower on a larger board. On one of this many cells it counts double.
const SLOW_AREA: u64 = 1_500_000;
/// A board that takes more counting than this would be no fun to solve by hand either.
const COUNTING_STEPS: u64 = 5_000_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub(crate) enum NoBoard {
    /// The mines leave no room for an opening, with which a no-guess board starts.
    Impossible {
        spec: Spec,
        most_mines: u32,
    },
    /// The work budget ran out before a board was found.
    NotFound(Spec),
    /// The work budget ran out before a board of this grade was found.
    NotOfGrade(Spec),
    Cancelled,
}

impl NoBoard {
    /// The same size with few enough mines that it is worth another try.
    pub(crate) fn fewer_mines(self) -> Option<Spec> {
        let (spec, most) = match self {
            Self::Impossible { spec, most_mines } => (spec, most_mines),
            Self::NotFound(spec) => (spec, spec.mines()),
            Self::NotOfGrade(_) | Self::Cancelled => return None,
        };
        Spec::with_size(
            spec.size(),
            (spec.mines() * 4 / 5).min(most).min(spec.size().area() * 2 / 5),
        )
        .ok()
    }

    fn message(self) -> String {
        match self {
            Self::Impossible { spec, most_mines } => ngettext_f(
                "a no-guess board starts with an opening, which here leaves room for {count} mine, not {mines}",
                "a no-guess board starts with an opening, which here leaves room for {count} mines, not {mines}",
                most_mines,
                &[("mines", &spec.mines())],
            ),
            Self::NotFound(spec) => ngettext_f(
                "the work budget ran out before a no-guess {size} board with {count} mine was found",
                "the work budget ran out before a no-guess {size} board with {count} mines was found",
                spec.mines(),
                &[("size", &spec.size())],
            ),
            Self::NotOfGrade(spec) => ngettext_f(
                "the work budget ran out before a {size} board with {count} mine was found that has this grade",
                "the work budget ran out before a {size} board with {count} mines was found that has this grade",
                spec.mines(),
                &[("size", &spec.size())],
            ),
            Self::Cancelled => gettext("the work was cancelled"),
        }
    }
}

pub(crate) fn no_guess_layout(
    spec: Spec,
    start: Cell,
    grade: Grade,
    seed: Seed,
    token: &CancelToken,
) -> Result<Layout, NoBoard> {
    let size = spec.size();
    let most_mines = size.area() - 1 - size.neighbours(start).count() as u32;
    if spec.mines() > most_mines {
        return Err(NoBoard::Impossible { spec, most_mines });
    }
    let mut rng = seed.rng();
    for _ in 0..(CELLS_TO_DRAW / size.area()).min(MOST_DRAWS) {
        let layout = Layout::from_rng(spec, FirstClick::Opening, start, &mut rng);
        if !has_coin_flip(&layout) && suits(&layout, start, grade, token) {
            return Ok(layout);
        }
    }
    let steps = repair_steps(spec, grade);
    let found = if grade == Grade::Any {
        repaired(spec, start, &mut rng, token, steps).ok_or(NoBoard::NotFound(spec))
    } else {
        steer::steered(spec, start, grade, &mut rng, token, steps).ok_or(NoBoard::NotOfGrade(spec))
    };
    // A cancelled count proves less, and would have changed which board this seed gives.
    token.check().map_err(|_| NoBoard::Cancelled)?;
    found
}

fn suits(layout: &Layout, start: Cell, grade: Grade, token: &CancelToken) -> bool {
    if grade != Grade::Any {
        return has_grade(layout, start, grade, token);
    }
    let mut budget = Budget::new(token, COUNTING_STEPS);
    SolveAttempt::on(layout, start, Effort::most_for(grade), &mut budget).is_solved
}

fn repair_steps(spec: Spec, grade: Grade) -> u64 {
    let area = u64::from(spec.size().area());
    let mines = u64::from(spec.mines());
    let is_steered = !matches!(grade, Grade::Any | Grade::Easy);
    let mut steps = area * REPAIR_PASSES + area.min(SMALL_BOARD) * SMALL_BOARD_PASSES;
    if is_steered && steer::takes_patience(spec.shape()) {
        steps += PATIENT_STEPS;
    }

    let is_too_full = mines * 100 > area * SURE_PERCENT;
    let is_too_empty = is_steered && mines * NEARLY_EMPTY < area;
    if is_too_full || is_too_empty {
        steps.min(LUCKY_STEPS * SLOW_AREA / (SLOW_AREA + area))
    } else {
        steps
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_board_that_is_sure_to_be_found_gets_a_long_search() {
        let graded =
            |side: u32, mines, grade| repair_steps(Spec::new(side, side, mines).unwrap(), grade);
        assert!(graded(2000, 3, Grade::Evil) <= 20_000_000);
        assert!(graded(2000, 3, Grade::Easy) > 800_000_000);
        assert!(graded(2000, 400_000, Grade::Evil) > 800_000_000);
        let steps = |side, mines| graded(side, mines, Grade::Any);
        assert!(steps(2000, 1_560_000) > 800_000_000);
        assert!(steps(2000, 1_560_001) <= 20_000_000);
        assert!(steps(2000, 3_999_000) <= 20_000_000);
        assert!(steps(300, 45_000) < 64_000_000);
        assert!(steps(30, 450) > 54_000_000);
    }
}
