//! No-guess boards, each played through by a judge that never guesses.

use proptest::prelude::*;

use super::oracle::{self, seeded};
use crate::engine::{
    Cell, FirstClick, Game, Grade, Layout, Position, Rules, Seed, Shape, Spec, Status,
};
use crate::solver::no_guess::has_coin_flip;
use crate::solver::{CancelToken, NoBoard, Odds, grade_of, no_guess_layout};

fn is_won_by(layout: &Layout, start: Cell, safe_cells: impl Fn(&Position) -> Vec<Cell>) -> bool {
    let mut game = Game::with_layout(layout.clone(), Rules::default());
    let mut safe = vec![start];
    while !safe.is_empty() && !game.status().is_over() {
        for cell in safe {
            game.open(cell);
        }
        safe = safe_cells(&game.position());
    }
    game.status() == Status::Won && layout.number(start) == 0 && layout.start() == Some(start)
}

fn by_brute_force(position: &Position) -> Vec<Cell> {
    if oracle::closed(position).len() < position.spec().mines() as usize {
        return Vec::new();
    }
    let layouts = oracle::layouts(position);
    oracle::closed(position)
        .into_iter()
        .filter(|&cell| oracle::mined(position.size(), &layouts, cell) == 0)
        .collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn small_boards_need_no_guess(shape in oracle::shapes(), width in 4..7_u32, height in 3..5_u32, share in 5..30_u32, place: prop::sample::Index, seed: u64) {
        let spec = Spec::shaped(shape, width, height, (width * height * share / 100).max(1)).unwrap();
        let start = spec.size().cell(place.index(spec.size().area() as usize));
        let token = CancelToken::default();
        let drawn = no_guess_layout(spec, start, Grade::Any, Seed::new(seed), &token);
        let repaired = crate::solver::no_guess::repaired(spec, start, &mut Seed::new(seed).rng(), &token, 20_000);
        prop_assert!(drawn.is_ok() || height == 3 || shape != Shape::Square, "{:?}", drawn);
        for layout in drawn.into_iter().chain(repaired) {
            prop_assert_eq!(layout.spec(), spec);
            prop_assert!(is_won_by(&layout, start, by_brute_force));
        }
    }
}

#[test]
fn full_and_large_boards_need_no_guess_from_any_click() {
    let by_odds = |position: &Position| {
        let odds = Odds::of(position, &CancelToken::default()).unwrap();
        position.size().cells().filter(|&cell| odds.at(cell) == Some(0.0)).collect()
    };
    let squares = [(9, 9, 35), (30, 16, 99), (30, 16, 170), (60, 60, 750), (1, 40, 9), (9, 9, 72)];
    let others = [(9, 9, 25), (30, 16, 150), (4, 40, 24)];
    let others = [Shape::Hex, Shape::Wrapped].map(|shape| others.map(|board| (shape, board)));
    for (shape, (width, height, mines)) in
        squares.map(|board| (Shape::Square, board)).into_iter().chain(others.concat())
    {
        let spec = Spec::shaped(shape, width, height, mines).unwrap();
        for (seed, start) in
            [Cell::new(0, 0), spec.size().centre(), Cell::new(8, 0)].into_iter().enumerate()
        {
            let make = || {
                no_guess_layout(
                    spec,
                    start,
                    Grade::Any,
                    Seed::new(seed as u64),
                    &CancelToken::default(),
                )
                .unwrap()
            };
            assert_eq!((make().spec(), make()), (spec, make()));
            assert!(is_won_by(&make(), start, by_odds), "{spec:?} from {start:?}");
        }
    }
}

#[test]
fn a_board_that_is_passed_over_for_a_coin_flip_does_need_a_guess() {
    let mut passed_over = [0; 2];
    for (number, shape) in Shape::cases(3000) {
        let (width, height) = (3 + number % 6, 3 + number / 6 % 5);
        let spec = Spec::shaped(shape, width + 2, height, width * height / 4).unwrap();
        let start = Cell::new(1, 1);
        let layout = Layout::random(spec, FirstClick::Opening, start, Seed::new(number.into()));
        if has_coin_flip(&layout) {
            assert_eq!(grade_of(&layout, &CancelToken::default()), None, "{layout:?}");
            passed_over[usize::from(shape == Shape::Square)] += 1;
        }
    }
    assert!(passed_over.iter().all(|&boards| boards > 30), "{passed_over:?}");
}

#[test]
fn no_board_is_handed_out_when_none_can_exist_or_the_work_is_cancelled() {
    let (spec, token) = (Spec::new(9, 9, 73).unwrap(), CancelToken::default());
    let failure =
        no_guess_layout(spec, Cell::new(4, 4), Grade::Any, Seed::new(1), &token).unwrap_err();
    assert_eq!(failure, NoBoard::Impossible { spec, most_mines: 72 });
    assert_eq!(failure.fewer_mines().map(Spec::mines), Some(32));

    token.cancel();
    let large = Spec::new(300, 300, 20_000).unwrap();
    assert_eq!(
        no_guess_layout(large, Cell::new(0, 0), Grade::Any, Seed::new(1), &token),
        Err(NoBoard::Cancelled)
    );
}

/// Several of these come to a spot where each pass adds a mine and takes it away again.
#[test]
fn repair_does_not_go_round_in_circles() {
    let spec = Spec::new(200, 200, 14_400).unwrap();
    let token = CancelToken::default();
    let hundred_passes = 100 * u64::from(spec.size().area());
    for seed in 0..8 {
        let mut rng = Seed::new(seed).rng();
        let layout = crate::solver::no_guess::repaired(
            spec,
            Cell::new(0, 0),
            &mut rng,
            &token,
            hundred_passes,
        );
        assert!(layout.is_some(), "seed {seed}");
    }
}
