//! A shape is one table. The knight's move has nothing else, and the solver is right on it.

use proptest::prelude::*;

use super::oracle::{self, positions_of, seeded};
use crate::engine::{Cell, Lattice, Shape, Size};
use crate::solver::{CancelToken, Hint, HintKind, HintRequest};

#[test]
fn the_lattice_and_the_table_agree_and_touching_goes_both_ways() {
    for (shape, width, height) in
        Shape::cases(90).map(|(case, shape)| (shape, 2 + case % 5, 1 + case / 5))
    {
        let Ok(size) = Size::shaped(shape, width, height) else { continue };
        let lattice = Lattice::of(size);
        let on_board: Vec<_> = size.cells().map(|cell| lattice.place(cell)).collect();
        for cell in size.cells() {
            assert_eq!(lattice.cell(lattice.place(cell)), cell);
            let around = lattice.around(lattice.place(cell)).into_iter();
            let around =
                around.filter(|near| on_board.contains(near)).map(|near| lattice.cell(near));
            assert!(around.eq(size.neighbours(cell)), "{size:?} {cell:?}");
            assert!(size.neighbours(cell).all(|near| near != cell && size.touch(near, cell)));
        }
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn on_a_board_of_knights_moves_odds_and_hints_equal_brute_force(
        position in positions_of(Just(Shape::Knight), 25),
    ) {
        let (size, layouts) = (position.size(), oracle::layouts(&position));
        // The oracle counts by the table, so the table is held to the rule of chess first.
        for (one, other) in size.cells().flat_map(|one| size.cells().map(move |other| (one, other))) {
            prop_assert_eq!(size.touch(one, other), one.squared_distance(other) == 5);
        }
        let share = |cell| oracle::mined(size, &layouts, cell) as f64 / layouts.len() as f64;
        let request = HintRequest { flags: Vec::new(), near: Cell::default(), skips_mines: true };
        let (odds, hint) = Hint::with_odds(&position, &request, &CancelToken::default()).unwrap();
        let closed = oracle::closed(&position);
        for &cell in &closed {
            prop_assert!((odds.at(cell).unwrap() - share(cell)).abs() < 1e-12);
        }
        if closed.iter().any(|&cell| share(cell) == 0.0) {
            let hint = hint.unwrap();
            prop_assert_eq!(hint.kind, HintKind::Safe);
            prop_assert!(hint.marked.iter().all(|&cell| share(cell) == 0.0));
        }
    }
}
