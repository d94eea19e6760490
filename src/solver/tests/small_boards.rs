//! Perfect play on small boards, against known values and against plain minimax.

use std::collections::HashMap;

use super::oracle;
use crate::engine::{Cell, FirstClick, Layout, Position, Spec};
use crate::solver::{
    CancelToken, Hint, HintReason, Player, SolveError, Start, WinChance, play_out,
};

fn closed(width: u32, height: u32, mines: u32) -> Position {
    Position::from_fn(Spec::new(width, height, mines).unwrap(), |_| None)
}

fn win_chance(position: &Position) -> WinChance {
    Player::survey(position, &CancelToken::default()).unwrap().2.guess.unwrap().win.unwrap()
}

/// Small enough for the oracle: sparse and dense, square and long.
const BOARDS: [(u32, u32, u32); 9] = [
    (2, 2, 1),
    (3, 3, 3),
    (3, 3, 6),
    (4, 2, 2),
    (4, 3, 2),
    (3, 4, 3),
    (5, 2, 3),
    (1, 9, 2),
    (4, 3, 8),
];

#[test]
fn the_known_values() {
    for (board, wins, layouts) in [
        ((3, 3, 2), 24, 36),
        ((4, 3, 4), 173, 495),
        ((4, 4, 4), 961, 1820),
        ((4, 4, 6), 1584, 8008),
        ((10, 1, 3), 48, 120),
        ((7, 3, 4), 3936, 5985),
    ] {
        assert_eq!(win_chance(&closed(board.0, board.1, board.2)), WinChance { wins, layouts });
    }
}

#[test]
fn each_first_click_is_worth_what_plain_minimax_says() {
    for (width, height, mines) in BOARDS {
        let position = closed(width, height, mines);
        let (size, layouts) = (position.size(), oracle::layouts(&position));
        let mut known = HashMap::new();
        let most = oracle::wins(size, &layouts, &mut known) as u32;
        assert_eq!(win_chance(&position).wins, most);
        for cell in size.cells() {
            let wins = oracle::wins_by_opening(size, &layouts, cell, &mut known) as u32;
            let hint = Hint::reviewing(&position, cell, &CancelToken::default()).unwrap().unwrap();
            let left = WinChance { wins, layouts: layouts.len() as u32 };
            assert_eq!(hint.reason, HintReason::Reviewed(left));
            assert_eq!(hint.cell == cell, wins == most);
        }
    }
}

#[test]
fn the_player_wins_all_that_can_be_won_from_a_protected_start() {
    for (width, height, mines) in BOARDS {
        for rule in [FirstClick::Safe, FirstClick::Opening] {
            let position = closed(width, height, mines);
            let (spec, size) = (position.spec(), position.size());
            let dealt_for = |start: Cell| {
                let is_opening = rule == FirstClick::Opening && spec.has_room_for_opening(start);
                let mut layouts = oracle::layouts(&position);
                layouts.retain(|&layout| layout & oracle::bit(size, start) == 0);
                layouts.retain(|&layout| !is_opening || oracle::number(size, layout, start) == 0);
                layouts
            };
            let mut known = HashMap::new();
            let shares = size.cells().map(dealt_for).map(|layouts| {
                oracle::wins(size, &layouts, &mut known) as f64 / layouts.len() as f64
            });
            let highest = shares.fold(0.0, f64::max);

            let start = Start::best(spec, rule, &CancelToken::default()).unwrap();
            let layouts = dealt_for(start.cell);
            let won = layouts.iter().filter(|&&mines| {
                let is_mine = |cell| mines & oracle::bit(size, cell) != 0;
                let layout = Layout::from_fn(size, is_mine).unwrap();
                play_out(&layout, start.cell, |_| Ok::<_, SolveError>(())).unwrap().won
            });
            let played = WinChance { wins: won.count() as u32, layouts: layouts.len() as u32 };
            assert_eq!(start.win, Some(played), "{spec:?} {rule:?}");
            assert!((played.share() - highest).abs() < 1e-12, "{spec:?} {rule:?}");
        }
    }
}

#[test]
fn a_board_is_small_up_to_25_cells_and_20_000_layouts() {
    let is_small = |width, height, mines| Start::needs_search(closed(width, height, mines).spec());
    assert!(is_small(5, 5, 4) && is_small(17, 1, 7) && is_small(5, 5, 21));
    assert!(!is_small(5, 5, 5) && !is_small(13, 2, 1) && !is_small(17, 1, 8));
}
