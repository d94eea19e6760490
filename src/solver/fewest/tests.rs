//! The search against brute force, which tries every click in every state of the real game.

use std::collections::HashSet;

use super::*;
use crate::engine::{Face, FirstClick, Rules, Seed, Shape, Spec, Status};

fn layout(width: u32, height: u32, mines: u32, seed: u32) -> Layout {
    layout_of(Spec::new(width, height, mines).unwrap(), seed)
}

fn layout_of(spec: Spec, seed: u32) -> Layout {
    let start = spec.size().cell(seed as usize % spec.size().area() as usize);
    Layout::random(spec, FirstClick::Safe, start, Seed::new(seed.into()))
}

/// Breadth first. It places no wrong flag, but may leave one standing for as long as it likes.
fn brute_force(start: &Game, layout: &Layout) -> usize {
    let cells: Vec<Cell> = layout.spec().size().cells().collect();
    let mut seen = HashSet::new();
    let mut games = vec![start.clone()];
    let mut clicks = 0;
    while games.iter().all(|game| game.status() != Status::Won) {
        let mut next = Vec::new();
        for (game, &cell) in
            games.iter().flat_map(|game| cells.iter().map(move |cell| (game, cell)))
        {
            let click = match game.face(cell) {
                Face::Open(_) => Click::Chord,
                Face::Flag => Click::Clear,
                _ if layout.is_mine(cell) => Click::Flag,
                _ => Click::Open,
            };
            let mut after = game.clone();
            after.click(click, cell);
            let faces: Vec<Face> = cells.iter().map(|&cell| after.face(cell)).collect();
            if after.status() != Status::Lost && seen.insert(faces) {
                next.push(after);
            }
        }
        games = next;
        clicks += 1;
    }
    clicks
}

/// The line must win, with no click to spare.
fn checked_line(game: &Game) -> BestLine {
    let line = BestLine::of(game, &CancelToken::default()).unwrap();
    let mut game = game.clone();
    for &(click, cell) in &line.clicks {
        assert!(!game.click(click, cell).is_empty());
    }
    assert_eq!(game.status(), Status::Won);
    line
}

#[test]
fn tiny_boards_take_as_few_clicks_as_brute_force_finds_from_any_state() {
    let mut with_chords = 0;
    for (seed, shape) in Shape::cases(100).filter(|&(_, shape)| shape != Shape::Knight) {
        let (width, height) = [(3, 3), (4, 3), (3, 4), (5, 2), (8, 1)][seed as usize % 5];
        let Ok(spec) = Spec::shaped(shape, width, height, 1 + seed / 5 % 3) else { continue };
        let layout = layout_of(spec, seed);
        let size = layout.spec().size();
        let mut game = Game::with_layout(layout.clone(), Rules::default());
        let mut rng = Seed::new(seed.into()).after(1).rng();
        for _ in 0..4 {
            let line = checked_line(&game);
            assert!(line.is_exact);
            assert_eq!(line.clicks.len(), brute_force(&game, &layout), "seed {seed}");
            with_chords += usize::from(line.clicks.iter().any(|&(click, _)| click == Click::Chord));

            let cell = size.cell(rng.below(size.area()) as usize);
            let flags = layout.is_mine(cell) || rng.below(4) == 0;
            game.click(if flags { Click::Flag } else { Click::Open }, cell);
        }
    }
    assert!(with_chords > 50, "{with_chords}");
}

/// These boards are past brute force. A search that drops a state wrongly would break the rule.
#[test]
fn each_click_of_a_best_line_leaves_one_fewer_and_no_click_saves_more() {
    for seed in 0..12 {
        let layout = layout(14, 10, 20 + seed, seed);
        let size = layout.spec().size();
        let mut game = Game::with_layout(layout.clone(), Rules::default());
        let mut rng = Seed::new(seed.into()).after(1).rng();
        let line = checked_line(&game).clicks;
        for (done, &(click, cell)) in line.iter().enumerate() {
            let left = line.len() - done - 1;
            let mut other = game.clone();
            let random = size.cell(rng.below(size.area()) as usize);
            other.click(if layout.is_mine(random) { Click::Flag } else { Click::Open }, random);
            assert!((left..=left + 1).contains(&checked_line(&other).clicks.len()));
            game.click(click, cell);
            assert_eq!(checked_line(&game).clicks.len(), left);
        }
    }
}

#[test]
fn a_board_that_is_too_wide_or_too_large_gets_a_line_as_short_as_zini() {
    for side in [100, 150] {
        let layout = layout(side, side, side * side / 5, 1);
        let line = checked_line(&Game::with_layout(layout.clone(), Rules::default()));
        assert!(!line.is_exact);
        assert!(line.clicks.len() <= layout.zini().0 as usize);
    }
}

#[test]
fn a_spent_budget_gives_a_line_that_is_not_called_exact() {
    let layout = layout(16, 16, 40, 1);
    let game = Game::with_layout(layout.clone(), Rules::default());
    let problem = Problem::new(&game, &layout, &|_| true);
    let order = order::narrow_order(&problem);
    let token = CancelToken::default();
    let (chords, is_exact) = sweep::sweep(&problem, &order, &mut Budget::new(&token, 50)).unwrap();
    assert!(!is_exact);
    assert!(line::clicks(&game, &layout, &chords, &|_| true).len() < layout.three_bv() as usize);
}
