//! Random games, played by the engine and by a naive model of the rules side by side.

use std::collections::BTreeSet;

use proptest::prelude::*;
use sapper::engine::{Cell, Click, FirstClick, Game, Seed, Shape, Spec, Status, WinRule};

use crate::support::{draw, rows, rules, seeded, symbol};

/// The rules as sets of cells, written for plainness alone.
#[derive(Default)]
struct Model {
    shape: Shape,
    cells: Vec<Cell>,
    mines: BTreeSet<Cell>,
    open: BTreeSet<Cell>,
    flags: BTreeSet<Cell>,
    questions: BTreeSet<Cell>,
    win_rule: WinRule,
}

impl Model {
    fn around(&self, cell: Cell) -> BTreeSet<Cell> {
        let last = self.cells[self.cells.len() - 1];
        let apart = |one: u16, other: u16, last: u16| {
            let straight = one.abs_diff(other);
            if self.shape == Shape::Wrapped { straight.min(last + 1 - straight) } else { straight }
        };
        let in_half_cells = |cell: Cell| 2 * cell.column + cell.row % 2;
        let touches = |&&other: &&Cell| {
            let down = apart(cell.row, other.row, last.row);
            if self.shape == Shape::Hex {
                matches!(
                    (down, in_half_cells(cell).abs_diff(in_half_cells(other))),
                    (0, 2) | (1, 1)
                )
            } else {
                down.max(apart(cell.column, other.column, last.column)) == 1
            }
        };
        self.cells.iter().filter(touches).copied().collect()
    }

    fn number(&self, cell: Cell) -> usize {
        self.around(cell).intersection(&self.mines).count()
    }

    fn open(&mut self, cell: Cell) {
        let is_new = !self.flags.contains(&cell) && self.open.insert(cell);
        if is_new && !self.mines.contains(&cell) && self.number(cell) == 0 {
            self.around(cell).into_iter().for_each(|near| self.open(near));
        }
    }

    fn chord(&mut self, cell: Cell) {
        if self.open.contains(&cell)
            && self.around(cell).intersection(&self.flags).count() == self.number(cell)
        {
            self.around(cell).into_iter().for_each(|near| self.open(near));
        }
    }

    fn flag(&mut self, cell: Cell, question_marks: bool) {
        if self.flags.remove(&cell) {
            self.questions.extend(question_marks.then_some(cell));
        } else if !self.open.contains(&cell) && !self.questions.remove(&cell) {
            self.flags.insert(cell);
        }
    }

    fn status(&self) -> Status {
        let all_open = self.open.len() + self.mines.len() == self.cells.len();
        let won = match self.win_rule {
            WinRule::Flag => all_open || self.flags == self.mines,
            WinRule::Both => all_open && self.flags == self.mines,
            _ => all_open,
        };
        match () {
            () if self.open.is_empty() => Status::Ready,
            () if !self.open.is_disjoint(&self.mines) => Status::Lost,
            () if won => Status::Won,
            () => Status::Playing,
        }
    }

    fn symbol(&self, cell: Cell) -> char {
        let digit = char::from(b'0' + self.number(cell) as u8);
        match (
            self.status(),
            self.mines.contains(&cell),
            self.open.contains(&cell),
            self.flags.contains(&cell),
        ) {
            (_, true, true, _) => 'X',
            (Status::Won, false, ..) | (_, false, true, _) => digit,
            (Status::Lost, false, _, true) => '!',
            (Status::Won, ..) | (.., true) => 'F',
            (Status::Lost, true, ..) => '*',
            _ if self.questions.contains(&cell) => '?',
            _ => '.',
        }
    }
}

fn specs() -> impl Strategy<Value = Spec> {
    let shapes = prop::sample::select(&[Shape::Square, Shape::Hex, Shape::Wrapped]);
    (shapes, 1..7_u32, 1..7_u32, prop_oneof![3 => 1..5_u32, 1 => 1..36_u32])
        .prop_filter_map("no board", |(shape, width, height, mines)| {
            Spec::shaped(shape, width, height, mines).ok()
        })
}

fn chord(game: &mut Game, cell: Cell) -> Vec<Cell> {
    game.click(Click::Chord, cell).into_iter().map(|(cell, _)| cell).collect()
}

proptest! {
    #![proptest_config(seeded(3600))]

    #[test]
    fn the_engine_plays_like_the_model(
        spec in specs(),
        seed: u64,
        (safe_only, question_marks) in any::<(bool, bool)>(),
        win_rule in prop::sample::select(&[WinRule::Auto, WinRule::Reveal, WinRule::Flag, WinRule::Both]),
        moves in prop::collection::vec((0..10_u8, any::<prop::sample::Index>()), 1..60),
    ) {
        let mut rules = rules(win_rule);
        rules.question_marks = question_marks;
        rules.first_click = if safe_only { FirstClick::Safe } else { FirstClick::Opening };
        let mut game = Game::new(spec, rules, Seed::new(seed));
        let mut model = Model { shape: spec.shape(), cells: spec.size().cells().collect(), win_rule, ..Model::default() };

        for (kind, place) in moves {
            let (cell, before) = (*place.get(&model.cells), game.clone());
            // Some moves know the mines, so that many games go on to a win.
            let kind = match kind {
                0..=2 => kind,
                3 => 2,
                _ => u8::from(model.mines.contains(&cell)),
            };
            let mut changed = [Game::open, Game::flag, chord][usize::from(kind)](&mut game, cell);

            if let Some(layout) = game.layout().filter(|_| model.mines.is_empty()) {
                model.mines = layout.mines().collect();
                prop_assert_eq!(model.mines.len(), spec.mines() as usize);
                prop_assert!(!model.mines.contains(&cell));
                let fits = model.around(cell).len() + model.mines.len() < model.cells.len();
                prop_assert!(safe_only || !fits || model.number(cell) == 0);
            }
            match kind {
                _ if before.status().is_over() => {}
                0 => model.open(cell),
                1 => model.flag(cell, question_marks),
                _ => model.chord(cell),
            }

            prop_assert_eq!(game.status(), model.status());
            prop_assert_eq!(rows(&game), draw(spec.size(), |cell| model.symbol(cell)));
            let flags = rows(&game).concat().matches(['F', '!']).count();
            prop_assert_eq!(game.mines_left(), spec.mines() as i32 - flags as i32);
            changed.sort();
            let differs = |&cell: &Cell| symbol(game.face(cell)) != symbol(before.face(cell));
            prop_assert_eq!(changed, spec.size().cells().filter(differs).collect::<Vec<_>>());
        }
    }
}
