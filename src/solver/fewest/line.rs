//! Turns a choice of chords into clicks.

use crate::engine::{Cell, Click, Face, Game, Layout};

/// The clicks that open every safe cell that is `in_scope`, with chords on `chords`.
pub(super) fn clicks(
    game: &Game,
    layout: &Layout,
    chords: &[Cell],
    in_scope: &dyn Fn(Cell) -> bool,
) -> Vec<(Click, Cell)> {
    let size = layout.spec().size();
    let mut line = Line {
        game: game.to_be_cleared(),
        is_chord: size.filled_with(false),
        ready: chords.iter().copied().filter(|&cell| game.face(cell).is_open()).collect(),
        clicks: Vec::new(),
    };
    for &cell in chords {
        line.is_chord[size.index(cell)] = true;
    }
    let safe_cells = || size.cells().filter(|&cell| !layout.is_mine(cell) && in_scope(cell));
    for wrong_flag in safe_cells().filter(|&cell| game.face(cell) == Face::Flag) {
        line.click(Click::Clear, wrong_flag);
    }
    line.make_ready_chords(layout);
    // A lone number comes last, since a chord or an opening may open it for nothing.
    let zeros = safe_cells().filter(|&cell| layout.number(cell) == 0);
    for start in chords.iter().rev().copied().chain(zeros).chain(safe_cells()) {
        line.click(Click::Open, start);
        line.make_ready_chords(layout);
    }
    line.clicks
}

struct Line {
    game: Game,
    is_chord: Vec<bool>,
    /// The chords whose numbers are open.
    ready: Vec<Cell>,
    clicks: Vec<(Click, Cell)>,
}

impl Line {
    fn make_ready_chords(&mut self, layout: &Layout) {
        while let Some(number) = self.ready.pop() {
            let around = || layout.spec().size().neighbours(number);
            if around().any(|near| !layout.is_mine(near) && self.game.is_closed(near)) {
                for mine in around().filter(|&near| layout.is_mine(near)) {
                    self.click(Click::Flag, mine);
                }
                self.click(Click::Chord, number);
            }
        }
    }

    /// A click that would change nothing is left out.
    fn click(&mut self, click: Click, cell: Cell) {
        let changes = self.game.click(click, cell);
        if !changes.is_empty() {
            self.clicks.push((click, cell));
        }
        let size = self.game.spec().size();
        let opened = changes.into_iter().filter(|(_, face)| face.is_open()).map(|(cell, _)| cell);
        self.ready.extend(opened.filter(|&cell| self.is_chord[size.index(cell)]));
    }
}
