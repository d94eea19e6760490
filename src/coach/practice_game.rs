//! Small games that the coach plays by itself, to take fresh positions from.

use std::sync::Arc;

use super::Diagram;
use super::diagram::{is_mine, is_safe};
use super::singles::{self, Deduction};
use crate::engine::{Cell, Click, Face, FirstClick, Game, Layout, Seed, SeededRng, Size, Spec};
use crate::solver::Odds;

/// Widths, heights and mines: about as dense as Expert, whose patterns they are to show.
const BOARDS: [(u32, u32, u32); 5] = [(7, 5, 7), (7, 6, 8), (8, 6, 10), (8, 7, 11), (9, 7, 13)];
/// The board that a lesson gives to clear.
const EASY_BOARD: (u32, u32, u32) = (7, 6, 6);
/// Its first click leaves about this many safe cells closed.
const EASY_WORK: std::ops::RangeInclusive<usize> = 10..=16;

pub(super) struct PracticeGame {
    game: Game,
    layout: Arc<Layout>,
    /// An open cell is safe, and a flag is a mine.
    marks: Vec<Deduction>,
}

impl PracticeGame {
    /// A game whose first click is made.
    pub(super) fn new(rng: &mut SeededRng) -> Self {
        Self::on(BOARDS[rng.below(BOARDS.len() as u32) as usize], rng)
    }

    fn on((width, height, mines): (u32, u32, u32), rng: &mut SeededRng) -> Self {
        let spec = Spec::new(width, height, mines).expect("the boards above can be played");
        let size = spec.size();
        let start = size.cell(rng.below(size.area()) as usize);
        Self::from_start(Layout::from_rng(spec, FirstClick::Opening, start, rng), start)
    }

    pub(super) fn from_start(layout: Layout, start: Cell) -> Self {
        let (size, layout) = (layout.spec().size(), Arc::new(layout));
        let game = Game::set_up(Arc::clone(&layout), size.filled_with(Face::Closed));
        let mut practice = Self { game, layout, marks: size.filled_with(Deduction::Unknown) };
        practice.click(Click::Open, start);
        practice
    }

    pub(super) fn is_over(&self) -> bool {
        self.game.status().is_over()
    }

    pub(super) fn diagram(&self) -> Diagram {
        Diagram::new(Arc::clone(&self.layout), |cell| self.game.face(cell))
    }

    /// Opens all that single numbers prove safe, or flags all that they prove to be mines.
    /// Returns whether there was any.
    pub(super) fn play_singles(&mut self, wanted: Deduction) -> bool {
        let size = self.size();
        let click = if wanted == Deduction::Mine { Click::Flag } else { Click::Open };
        let mut rounds = 0;
        loop {
            let mut has_moved = false;
            for cell in size.cells() {
                if let Face::Open(number @ 1..) = self.game.face(cell)
                    && singles::verdict(size, &self.marks, cell, number) == Some(wanted)
                {
                    for near in size.neighbours(cell) {
                        has_moved |= self.click(click, near);
                    }
                }
            }
            if !has_moved {
                return rounds > 0;
            }
            rounds += 1;
        }
    }

    /// Plays until no single number proves anything.
    pub(super) fn play_all_singles(&mut self) {
        self.play_singles(Deduction::Safe);
        while self.play_singles(Deduction::Mine) {
            self.play_singles(Deduction::Safe);
        }
    }

    /// Plays all that the odds prove. Where that is nothing, it makes a lucky guess.
    pub(super) fn play_on(&mut self, odds: &Odds, rng: &mut SeededRng) {
        let mut has_moved = false;
        for cell in self.size().cells() {
            if is_safe(odds, cell) {
                has_moved |= self.click(Click::Open, cell);
            } else if is_mine(odds, cell) {
                has_moved |= self.click(Click::Flag, cell);
            }
        }
        if !has_moved {
            let safe = self.closed_safe_cells();
            self.click(Click::Open, safe[rng.below(safe.len() as u32) as usize]);
        }
    }

    pub(super) fn closed_safe_cells(&self) -> Vec<Cell> {
        let is_wanted =
            |&cell: &Cell| !self.game.face(cell).is_open() && !self.layout.is_mine(cell);
        self.size().cells().filter(is_wanted).collect()
    }

    /// Returns whether it changed anything.
    pub(super) fn click(&mut self, click: Click, cell: Cell) -> bool {
        let size = self.size();
        let changes = self.game.click(click, cell);
        for &(cell, face) in &changes {
            self.marks[size.index(cell)] =
                if face.is_open() { Deduction::Safe } else { Deduction::Mine };
        }
        !changes.is_empty()
    }

    fn size(&self) -> Size {
        self.game.spec().size()
    }
}

/// A game after its first click, which single numbers can finish.
pub(super) fn easy_start(seed: Seed) -> Diagram {
    let mut rng = seed.rng();
    loop {
        let mut game = PracticeGame::on(EASY_BOARD, &mut rng);
        if !EASY_WORK.contains(&game.closed_safe_cells().len()) {
            continue;
        }
        let start = game.diagram();
        game.play_all_singles();
        if game.is_over() {
            return start;
        }
    }
}
