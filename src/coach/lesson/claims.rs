//! Has the solver check what a page claims of its board.

use super::board::at_cell;
use super::{Page, Task, wrong_key};
use crate::coach::diagram::{is_mine, is_safe};
use crate::coach::{ClickResult, Diagram, Exercise};
use crate::engine::{Cell, Click, Face, Seed};
use crate::formats::words::Word;
use crate::i18n::{gettext, gettext_f};
use crate::solver::{CancelToken, Hint, Odds, Pattern, percent};

pub(super) fn check(page: &Page) -> Result<(), String> {
    let Some(board) = &page.board else { return Ok(()) };
    let odds = board.odds();
    check_cells(page, board, &odds)?;
    check_shade(page, board, &odds)?;
    if let Some(pattern) = page.pattern {
        check_pattern(page, board, pattern)?;
    }
    // The page has its own board, so the seed is not used.
    if page.task != Task::Show && !can_be_done(page.exercise(Seed::new(0)), page.task) {
        return Err(wrong_key("task", &gettext("it cannot be done on this board")));
    }
    Ok(())
}

fn check_cells(page: &Page, board: &Diagram, odds: &Odds) -> Result<(), String> {
    let flags = board.cells_with(Face::Flag);
    if let Some(&cell) = page.safe.iter().find(|&&cell| !is_safe(odds, cell)) {
        return Err(at_cell(cell, &gettext("nothing proves that this cell is safe")));
    }
    if let Some(&cell) = page.mines.iter().chain(&flags).find(|&&cell| !is_mine(odds, cell)) {
        return Err(at_cell(cell, &gettext("nothing proves that this cell is a mine")));
    }
    if let Some(&cell) = page.look.iter().find(|&&cell| !board.face(cell).is_open()) {
        return Err(wrong_key("look", &at_cell(cell, &gettext("this cell is closed"))));
    }
    for &(cell, claimed) in &page.odds {
        let cause = match odds.at(cell).map(percent) {
            Some(found) if found == claimed => continue,
            Some(found) => gettext_f("{percent}% chance of a mine", &[("percent", &found)]),
            None => gettext("this cell is open"),
        };
        return Err(wrong_key("odds", &at_cell(cell, &cause)));
    }
    Ok(())
}

/// The odds of the shaded cells add up to the mines that they hold on average. That, and the
/// mines that are really there, must be within the claim.
fn check_shade(page: &Page, board: &Diagram, odds: &Odds) -> Result<(), String> {
    if let Some(&cell) = page.shade.iter().find(|&&cell| board.face(cell).is_open()) {
        return Err(wrong_key("shade", &at_cell(cell, &gettext("this cell is open"))));
    }
    let Some(holds) = &page.holds else { return Ok(()) };
    let laid = page.shade.iter().filter(|&&cell| board.layout().is_mine(cell)).count() as u32;
    let average: f64 = page.shade.iter().filter_map(|&cell| odds.at(cell)).sum();
    let allowed = f64::from(*holds.start()) - 1e-9..=f64::from(*holds.end()) + 1e-9;
    if holds.contains(&laid) && allowed.contains(&average) {
        return Ok(());
    }
    Err(wrong_key("holds", &gettext("the numbers do not prove that of the shaded cells")))
}

/// The solver must give that name to the proof of one of the claimed cells.
fn check_pattern(page: &Page, board: &Diagram, pattern: Pattern) -> Result<(), String> {
    let position = board.position();
    let flags = board.cells_with(Face::Flag);
    let pattern_of = |cell: Cell| {
        let hint = Hint::for_cell(&position, &flags, cell, &CancelToken::default()).ok()??;
        Some(hint.proof()?.pattern)
    };
    if page.safe.iter().chain(&page.mines).any(|&cell| pattern_of(cell) == Some(pattern)) {
        return Ok(());
    }
    let cause =
        gettext_f("no cell marked s or M is proved by {name}", &[("name", &pattern.word())]);
    Err(wrong_key("pattern", &cause))
}

fn can_be_done(mut exercise: Exercise, task: Task) -> bool {
    if task == Task::Chord {
        let mut cells = exercise.game().spec().size().cells();
        return cells.any(|cell| exercise.play(Click::Chord, cell).0 == ClickResult::Solved);
    }
    while !exercise.is_over() {
        let Some(cell) = exercise.wanted().first().copied().or(exercise.best_guess()) else {
            return false;
        };
        let click = if is_mine(exercise.odds(), cell) { Click::Flag } else { Click::Open };
        let (verdict, _) = exercise.play(click, cell);
        if !matches!(verdict, ClickResult::Right | ClickResult::Solved | ClickResult::Guessed(..)) {
            return false;
        }
    }
    true
}
