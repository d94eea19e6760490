//! Steers toward a grade that drawing rarely finds.
//!
//! Mines are moved at random, and a move is kept unless it makes the board easier, until the board
//! takes enough effort. [`repair`](super::repair) then removes its guesses.

use super::repair::repair;
use crate::engine::{Cell, FirstClick, Grade, Layout, MOST_NEIGHBOURS, SeededRng, Shape, Spec};
use crate::solver::budget::{Budget, CancelToken};
use crate::solver::count::STEPS;
use crate::solver::grade::{Effort, SolveAttempt, has_grade};

/// One move in this many mines is made at a time, so that a large board changes fast enough.
const MINES_PER_MOVE: u32 = 16;
/// What grading a board costs, in passes of a repair over it.
const GRADING_PASSES: usize = 2;

pub(super) fn steered(
    spec: Spec,
    start: Cell,
    grade: Grade,
    rng: &mut SeededRng,
    token: &CancelToken,
    steps: u64,
) -> Option<Layout> {
    let mut budget = Budget::new(token, steps);
    loop {
        let drawn = Layout::from_rng(spec, FirstClick::Opening, start, rng);
        let Some(hard_enough) = harden(drawn, start, grade, rng, &mut budget)? else { continue };
        let most = Effort::most_for(grade);
        if let Some(layout) = repair(&hard_enough, start, most, rng, &mut budget)?
            && has_grade(&layout, start, grade, token)
        {
            return Some(layout);
        }
    }
}

/// `None` when the budget has run out, and `Some(None)` when this layout leads nowhere.
#[allow(clippy::option_option, reason = "the budget's `None` passes through, as everywhere")]
fn harden(
    mut layout: Layout,
    start: Cell,
    grade: Grade,
    rng: &mut SeededRng,
    budget: &mut Budget,
) -> Option<Option<Layout>> {
    let wanted = Effort::least_for(grade);
    let mut effort = Effort::SingleNumbers;
    let mut changes = 0;
    while effort < wanted {
        if changes == most_changes(layout.spec().shape(), effort) {
            return Some(None);
        }
        changes += 1;
        budget.spend(GRADING_PASSES * layout.spec().size().area() as usize)?;
        budget.report();
        let changed = with_mines_moved(&layout, start, rng)?;
        let mut counting = Budget::new(budget.token, STEPS);
        let reached = SolveAttempt::on(&changed, start, wanted, &mut counting).effort;
        if reached > effort {
            changes = 0;
        }
        if reached >= effort {
            effort = reached;
            layout = changed;
        }
    }
    Some(Some(layout))
}

/// A layout that has not gained after this many changes is given up for a fresh one.
fn most_changes(shape: Shape, effort: Effort) -> u32 {
    if !takes_patience(shape) {
        300
    } else if effort < Effort::HardSteps(2) {
        5000
    } else {
        // Few layouts get this far.
        100_000
    }
}

/// Where cells have fewer than eight neighbours, hard steps are far rarer.
pub(super) fn takes_patience(shape: Shape) -> bool {
    shape.directions().len() < MOST_NEIGHBOURS
}

/// No mine moves into the first opening.
fn with_mines_moved(layout: &Layout, start: Cell, rng: &mut SeededRng) -> Option<Layout> {
    let size = layout.spec().size();
    let mut mines: Vec<Cell> = layout.mines().collect();
    let mut mined: Vec<bool> = size.cells().map(|cell| layout.is_mine(cell)).collect();
    let moves = 1 + layout.spec().mines() / MINES_PER_MOVE;
    for &mine in rng.choose(&mut mines, moves as usize) {
        let target = size.cell(rng.below(size.area()) as usize);
        if target != start && !size.touch(start, target) {
            mined.swap(size.index(mine), size.index(target));
        }
    }
    Layout::from_fn(size, |cell| mined[size.index(cell)]).ok()
}
