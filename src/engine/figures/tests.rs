//! The figures, against their definitions worked out the slow way.

use super::*;
use crate::engine::{Cell, Face, FirstClick, Seed, Shape, Size};

fn layout_of(rows: &[&str]) -> Layout {
    let size = Size::new(rows[0].len() as u32, rows.len() as u32).unwrap();
    let is_mine =
        |cell: Cell| rows[usize::from(cell.row)].as_bytes()[usize::from(cell.column)] == b'*';
    Layout::from_fn(size, is_mine).unwrap()
}

/// The unsolved 3BV among these cells: what opening them all would solve.
fn gain(game: &Game, layout: &Layout, cells: &[Cell]) -> i32 {
    let solved = |game: &Game| three_bv(layout, |cell| game.face(cell).is_open()).1 as i32;
    let mut after = game.clone();
    for &cell in cells.iter().filter(|&&cell| !layout.is_mine(cell)) {
        after.open(cell);
    }
    solved(&after) - solved(game)
}

/// Plays the greedy method in a real game, and weighs every number afresh for each move.
fn slow_zini(layout: &Layout) -> u32 {
    let size = layout.spec().size();
    let mut safe: Vec<Cell> = size.cells().filter(|&cell| !layout.is_mine(cell)).collect();
    safe.sort_by_key(|cell| (cell.column, cell.row));
    let mut game = Game::with_layout(layout.clone(), Rules::default());
    let mut clicks = 0;
    while !game.status().is_over() {
        let unflagged = |game: &Game, number| -> Vec<Cell> {
            let mines = size.neighbours(number).filter(|&near| layout.is_mine(near));
            mines.filter(|&mine| game.face(mine) != Face::Flag).collect()
        };
        let cost = |number| {
            1 + unflagged(&game, number).len() as i32 + i32::from(!game.face(number).is_open())
        };
        let premium = |number| {
            let cells: Vec<Cell> = size.neighbours(number).chain([number]).collect();
            gain(&game, layout, &cells) - cost(number)
        };
        let numbers = safe.iter().copied().filter(|&cell| layout.number(cell) > 0);
        match numbers.min_by_key(|&number| -premium(number)) {
            Some(number) if premium(number) >= 0 => {
                clicks += cost(number) as u32;
                game.open(number);
                for mine in unflagged(&game, number) {
                    game.flag(mine);
                }
                game.click(Click::Chord, number);
            }
            _ => {
                let first = safe.iter().find(|&&cell| gain(&game, layout, &[cell]) > 0);
                game.open(*first.unwrap());
                clicks += 1;
            }
        }
    }
    clicks
}

#[test]
fn zini_is_the_greedy_method_played_out() {
    let mut savings = 0;
    for (seed, shape) in Shape::cases(150) {
        let spec = Spec::shaped(shape, 4 + seed % 7, 3 + seed % 5, 2 + seed % 9).unwrap();
        let layout =
            Layout::random(spec, FirstClick::Safe, Cell::default(), Seed::new(seed.into()));
        let zini = BoardFigures::of(&layout).zini;
        assert_eq!(zini, slow_zini(&layout), "seed {seed}");
        savings += layout.three_bv() - zini;
    }
    assert!(savings > 150, "{savings}");
}

#[test]
fn openings_and_islands_join_across_corners() {
    let layout = layout_of(&["...*..", "......", "......", "*....*", ".*..*."]);
    let BoardFigures { openings, islands, .. } = BoardFigures::of(&layout);
    // The 0s at the top left and the top right; the lone numbers lie along the bottom.
    assert_eq!((openings, islands), (2, 3));
}

#[test]
fn the_formulas() {
    let figures =
        Figures { three_bv: 200, solved: 50, clicks: 100, effective: Some(80), has_flagged: true };
    let millis = 20_000;
    assert_eq!(figures.speed(millis), Some(2.5));
    assert_eq!((figures.correctness(), figures.throughput()), (Some(0.8), Some(0.625)));
    assert_eq!((figures.estimated_time(millis), figures.rqp(millis)), (Some(80.0), Some(8.0)));
    let stnb = |spec| figures.stnb(millis, spec).map(|stnb| (stnb * 10.0).round());
    assert_eq!(stnb(Level::Expert.spec()), Some(668.0));
    assert_eq!(stnb(Spec::SMALL), Some(55.0));
    assert_eq!(stnb(Level::Beginner.spec()), None);
    assert_eq!((figures.rqp(0), figures.stnb(0, Spec::SMALL)), (None, None));
}

#[test]
fn clicks_are_counted_by_kind_and_by_effect() {
    let layout = layout_of(&["*...", "....", "..*."]);
    let mut game = Game::with_layout(layout.clone(), Rules::default());
    let steps = [
        // Taken back before the game began, so neither counts.
        (Click::Flag, 0, 0),
        (Click::Clear, 0, 0),
        (Click::Open, 0, 3),
        (Click::Open, 0, 3),
        (Click::Flag, 0, 0),
        (Click::Clear, 0, 0),
        (Click::Flag, 0, 0),
        (Click::Flag, 2, 0),
        (Click::Chord, 0, 1),
        (Click::Chord, 0, 1),
        (Click::Open, 2, 2),
    ]
    .map(|(click, row, column)| {
        let cell = Cell::new(row, column);
        Step::new(0, click, cell, game.click(click, cell).is_empty())
    });
    assert_eq!(Clicks::of(&steps), Clicks { left: 3, right: 4, chords: 2 });
    assert_eq!(Clicks::wasted(&steps), Clicks { left: 1, right: 0, chords: 1 });
    assert_eq!(clicks::effective(&steps, &layout), 3);
}
