//! Positions with no total, with cut sides or with known mines, against trying every layout.

use proptest::prelude::*;

use super::oracle::{bit, number, positions, positions_of, seeded};
use crate::engine::{Cell, Face, Position, Shape, ShownPosition, Side, Sides};
use crate::solver::{CancelToken, HintKind, Misfit, Study};

fn shown(position: &Position, cut: Sides) -> ShownPosition {
    let face = |cell| position.number(cell).map_or(Face::Closed, Face::Open);
    let mut shown = ShownPosition::new(position.size(), None, face);
    shown.cut = cut;
    shown
}

/// Every way to place any number of mines on the solver's board that meets the numbers on `cells`.
fn layouts(shown: &ShownPosition, cells: &[Cell]) -> Vec<u32> {
    let size = shown.solver_spec().size();
    let bits_of = |wanted: fn(Face) -> bool| -> u32 {
        size.cells()
            .filter(|&cell| wanted(shown.solver_face(cell)))
            .map(|cell| bit(size, cell))
            .sum()
    };
    let (open, known) = (bits_of(Face::is_open), bits_of(|face| face == Face::Mine));
    let meets = |layout, cell| match shown.solver_face(cell) {
        Face::Open(value) => number(size, layout, cell) == value,
        _ => true,
    };
    (0..1 << size.area())
        .filter(|layout| layout & open == 0 && layout & known == known)
        .filter(|&layout| cells.iter().all(|&cell| meets(layout, cell)))
        .collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn what_is_claimed_is_exactly_what_holds_for_every_total(
        position in positions_of(Just(Shape::Square), 9), sides in 0..16_u8, mine: prop::sample::Index, has_mine: bool,
    ) {
        let mut shown = shown(&position, Sides::from_u8(sides));
        let size = shown.solver_spec().size();
        prop_assume!(size.area() <= 16);
        let mine = position.size().cell(mine.index(position.size().area() as usize));
        if has_mine && position.number(mine).is_none() {
            shown.set_face(mine, Face::Mine);
        }
        let layouts = layouts(&shown, &size.cells().collect::<Vec<_>>());
        let token = CancelToken::default();
        let study = Study::of(&shown, &token);
        prop_assert_eq!(study.is_ok(), !layouts.is_empty());
        let Ok(study) = study else { return Ok(()) };

        prop_assert!(!study.odds.is_exact());
        let mut safe = Vec::new();
        for cell in position.size().cells().filter(|&cell| position.number(cell).is_none()) {
            let cell = shown.to_solver_cell(cell);
            let mined = layouts.iter().filter(|&layout| layout & bit(size, cell) != 0).count();
            let chance = study.odds.at(cell);
            prop_assert_eq!((chance == Some(0.0), chance == Some(1.0)), (mined == 0, mined == layouts.len()));
            safe.extend((mined == 0).then_some(cell));
        }
        prop_assert_eq!(&study.plan.safe, &safe);
        let hint = study.hint(&shown, &token);
        prop_assert_eq!(hint.as_ref().is_some_and(|hint| hint.kind == HintKind::Safe), !safe.is_empty());
        if let Some(hint) = hint {
            prop_assert!(shown.to_shown_cell(hint.cell).is_some());
            prop_assert!(hint.proof().is_none_or(|proof| proof.steps.iter().all(|step| !step.total)));
        }
        if let Some(missing) = study.missing_total {
            let totals = layouts.iter().map(|layout| layout.count_ones());
            prop_assert_eq!(missing.possible, totals.clone().min().unwrap()..=totals.max().unwrap());
        }
    }

    #[test]
    fn the_marked_numbers_clash_and_none_can_be_spared(
        position in positions(12), changed: prop::sample::Index, value in 0..4_u8,
    ) {
        let mut shown = shown(&position, Sides::empty());
        shown.set_face(position.size().cell(changed.index(position.size().area() as usize)), Face::Open(value));
        let token = CancelToken::default();
        let Err(error) = Study::of(&shown, &token) else { return Ok(()) };
        let numbers = Misfit::of(&shown, error, &token).numbers;
        prop_assert!(layouts(&shown, &numbers).is_empty());
        for &spared in &numbers {
            let others: Vec<Cell> = numbers.iter().copied().filter(|&cell| cell != spared).collect();
            prop_assert!(layouts(&shown, &[spared]).is_empty() || !layouts(&shown, &others).is_empty());
        }
    }
}

#[test]
fn a_total_proves_nothing_on_a_cut_board() {
    let mut shown = shown(&super::oracle::position("3x1x1/1.."), Sides::empty());
    shown.total = Some(1);
    let safe = |shown: &ShownPosition| Study::of(shown, &CancelToken::default()).unwrap().plan.safe;
    assert_eq!(safe(&shown), [Cell::new(0, 2)]);
    shown.cut = Side::Left.into();
    assert_eq!(safe(&shown), []);
}
