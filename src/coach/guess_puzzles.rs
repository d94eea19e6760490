//! Fresh positions in which no cell is safe.

use std::sync::Arc;

use super::Diagram;
use super::diagram::is_proved;
use super::exercise::{AS_GOOD_AS_BEST, GOOD_GUESS};
use super::practice_game::PracticeGame;
use crate::engine::{Cell, Face, FirstClick, Layout, Seed, Spec};

/// The cells that are no good guess are worse than the best by at least this.
const GAP: f64 = 0.08;

/// A few numbers that share no cell, so that each risk is just mines divided by cells.
pub(super) fn by_risk(seed: Seed) -> Diagram {
    const NUMBERS: usize = 3;
    let spec = Spec::new(7, 5, 8).expect("it can be played");
    let size = spec.size();
    let mut rng = seed.rng();
    loop {
        let layout = Arc::new(Layout::from_rng(spec, FirstClick::Safe, size.centre(), &mut rng));
        let mut cells: Vec<Cell> = size.cells().collect();
        cells.retain(|&cell| !layout.is_mine(cell) && layout.number(cell) > 0);
        let open = rng.choose(&mut cells, NUMBERS);
        let are_apart = |one: Cell, other: Cell| {
            one == other || one.row.abs_diff(other.row).max(one.column.abs_diff(other.column)) > 2
        };
        if !open.iter().all(|&one| open.iter().all(|&other| are_apart(one, other))) {
            continue;
        }
        let face = |cell| if open.contains(&cell) { Face::Open(0) } else { Face::Closed };
        let diagram = Diagram::new(layout, face);
        if has_plain_lowest_risk(&diagram) {
            return diagram;
        }
    }
}

fn has_plain_lowest_risk(diagram: &Diagram) -> bool {
    let odds = diagram.odds();
    let closed = diagram.cells_with(Face::Closed);
    let chances: Vec<f64> = closed.iter().filter_map(|&cell| odds.at(cell)).collect();
    let lowest = chances.iter().copied().fold(1.0, f64::min);
    let good = chances.iter().filter(|&&chance| chance <= lowest + GOOD_GUESS).count();
    let bad = chances.iter().filter(|&&chance| chance >= lowest + GAP).count();
    !closed.iter().any(|&cell| is_proved(&odds, cell)) && good + bad == chances.len() && bad > good
}

/// A small endgame in which the safest cells differ in how often they lead to a win.
pub(crate) fn by_best_play(seed: Seed) -> Diagram {
    let mut rng = seed.rng();
    loop {
        let mut game = PracticeGame::new(&mut rng);
        game.play_all_singles();
        while !game.is_over() {
            let diagram = game.diagram();
            if has_plain_best_play(&diagram) {
                return diagram;
            }
            game.play_on(&diagram.odds(), &mut rng);
            game.play_all_singles();
        }
    }
}

fn has_plain_best_play(diagram: &Diagram) -> bool {
    let closed = diagram.cells_with(Face::Closed);
    if !(3..=7).contains(&closed.len()) {
        return false;
    }
    let odds = diagram.odds();
    if closed.iter().any(|&cell| is_proved(&odds, cell)) {
        return false;
    }
    let wins = diagram.win_chances();
    let best = wins.iter().map(|&(_, wins)| wins).fold(0.0, f64::max);
    let lowest = closed.iter().filter_map(|&cell| odds.at(cell)).fold(1.0, f64::min);
    let is_safest = |cell| odds.at(cell).is_some_and(|chance| chance <= lowest + GOOD_GUESS);
    let is_good = |wins: f64| wins >= best - AS_GOOD_AS_BEST;
    let is_bad = |wins: f64| wins <= best - GAP;
    wins.iter().all(|&(cell, wins)| is_bad(wins) || is_good(wins) && is_safest(cell))
        && wins.iter().any(|&(cell, wins)| is_bad(wins) && is_safest(cell))
}
