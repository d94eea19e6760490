//! Odds: exact, proved, and within the budget.

use proptest::prelude::*;

use super::oracle::{self, position, positions, seeded};
use crate::engine::{Cell, FirstClick, Layout, Position, Seed, Spec};
use crate::solver::budget::Budget;
use crate::solver::count::{Count, Forecast};
use crate::solver::field::Field;
use crate::solver::{CancelToken, Odds, SolveError, percent};

fn odds(position: &Position) -> Result<Odds, SolveError> {
    Odds::of(position, &CancelToken::default())
}

/// Every second cell of every second row is open: the hardest kind of position to count.
fn lattice(width: u32, height: u32) -> (Position, Layout) {
    let spec = Spec::new(width, height, width * height * 2 / 5).unwrap();
    let drawn = Layout::random(spec, FirstClick::Safe, Cell::new(0, 0), Seed::new(1));
    let is_open = |cell: Cell| (cell.row | cell.column).is_multiple_of(2);
    let layout =
        Layout::from_fn(spec.size(), |cell| drawn.is_mine(cell) && !is_open(cell)).unwrap();
    (Position::from_fn(layout.spec(), |cell| is_open(cell).then(|| layout.number(cell))), layout)
}

proptest! {
    #![proptest_config(seeded(2400))]

    #[test]
    fn odds_equal_brute_force(position in positions(25)) {
        let (layouts, odds) = (oracle::layouts(&position), odds(&position).unwrap());
        prop_assert!(odds.is_exact());
        for cell in position.size().cells() {
            let mined = oracle::mined(position.size(), &layouts, cell);
            let Some(chance) = odds.at(cell) else {
                prop_assert!(position.number(cell).is_some());
                continue;
            };
            prop_assert!((chance - mined as f64 / layouts.len() as f64).abs() < 1e-12);
            prop_assert_eq!((chance <= 0.0, chance >= 1.0), (mined == 0, mined == layouts.len()));
        }
    }

    #[test]
    fn a_position_is_refused_exactly_when_no_layout_fits(sound in positions(20), place: prop::sample::Index, number in 0..5_u8) {
        let changed = sound.size().cell(place.index(sound.size().area() as usize));
        let position = Position::from_fn(sound.spec(), |cell| if cell == changed { Some(number) } else { sound.number(cell) });
        let numbers_can_be_met = !oracle::layouts_by(&position, &oracle::open(&position), false).is_empty();
        match odds(&position) {
            Ok(_) => prop_assert!(!oracle::layouts(&position).is_empty()),
            Err(SolveError::Number { cell, number }) => prop_assert!(!numbers_can_be_met && position.number(cell) == Some(number)),
            Err(_) => prop_assert!(numbers_can_be_met && oracle::layouts(&position).is_empty()),
        }
    }

    #[test]
    fn estimates_claim_no_false_proof(position in positions(25), steps in 0..1500_u64) {
        let (mut field, token) = (Field::of(&position), CancelToken::default());
        field.deduce_singly().unwrap();
        let count = Count::within(&mut field, &mut Budget::new(&token, steps)).unwrap();
        let (estimate, exact) = (Odds::from_count(&field, &count), odds(&position).unwrap());
        for cell in oracle::closed(&position) {
            let chance = estimate.at(cell).unwrap();
            prop_assert!(chance > 0.0 && chance < 1.0 || estimate.at(cell) == exact.at(cell), "{}", chance);
        }
    }
}

#[test]
fn lattices_are_exact_whether_tall_or_wide() {
    let (wide, _) = lattice(121, 10);
    let flipped = |cell: Cell| Cell::new(cell.column, cell.row);
    let tall = Position::from_fn(Spec::new(10, 121, wide.spec().mines()).unwrap(), |cell| {
        wide.number(flipped(cell))
    });
    let (wide_odds, tall_odds) = (odds(&wide).unwrap(), odds(&tall).unwrap());
    assert!(wide_odds.is_exact() && tall_odds.is_exact());

    let chance = |cell| wide_odds.at(cell).unwrap_or(0.0);
    for cell in wide.size().cells() {
        assert!((chance(cell) - tall_odds.at(flipped(cell)).unwrap_or(0.0)).abs() < 1e-9);
        let around: f64 = wide.size().neighbours(cell).map(chance).sum();
        assert!(wide.number(cell).is_none_or(|number| (around - f64::from(number)).abs() < 1e-9));
    }
    assert!(
        (wide.size().cells().map(chance).sum::<f64>() - f64::from(wide.spec().mines())).abs()
            < 1e-9
    );
}

#[test]
fn past_the_budget_the_odds_are_fair_estimates_and_say_so() {
    let (position, layout) = lattice(151, 151);
    let odds = odds(&position).unwrap();
    assert!(!odds.is_exact());
    let (mut expected, mut found) = ([0.0; 2], [0.0; 2]);
    for cell in oracle::closed(&position) {
        let chance = odds.at(cell).unwrap();
        expected[usize::from(chance > 0.4)] += chance;
        found[usize::from(chance > 0.4)] += f64::from(layout.is_mine(cell));
    }
    assert!(
        (0..2).all(|half| (expected[half] / found[half] - 1.0).abs() < 0.1),
        "{expected:?} {found:?}"
    );
}

#[test]
fn a_tiny_chance_is_no_proof() {
    // Two 1s share one mine or have one each. With so few mines left over, two is very unlikely.
    let spec = Spec::new(1000, 300, 2).unwrap();
    let ones = [Cell::new(1, 1), Cell::new(1, 3)];
    let odds = odds(&Position::from_fn(spec, |cell| ones.contains(&cell).then_some(1))).unwrap();
    let (own, sea) = (odds.at(Cell::new(0, 0)).unwrap(), 300_000.0 - 15.0);
    assert!((own - 5.0 / (25.0 + 3.0 * sea)).abs() < 1e-15);
    assert_eq!([0.0, own, 0.5, 1.0 - own, 1.0].map(percent), [0, 1, 50, 99, 100]);
}

#[test]
fn counts_far_past_a_floats_range_stay_exact() {
    let spec = Spec::new(500, 400, 60_000).unwrap();
    let odds =
        odds(&Position::from_fn(spec, |cell| (cell == Cell::new(0, 0)).then_some(1))).unwrap();
    assert!((odds.at(Cell::new(9, 9)).unwrap() - 59_999.0 / 199_996.0).abs() < 1e-12);
}

#[test]
fn a_cancelled_count_gives_no_answer() {
    let token = CancelToken::default();
    token.cancel();
    assert_eq!(Odds::of(&position("3x2x1/1../..."), &token), Err(SolveError::Cancelled));
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_forecast_gives_the_odds_after_each_number(position in positions(16), pick: prop::sample::Index) {
        let (size, mut field) = (position.size(), Field::of(&position));
        field.deduce_singly().unwrap();
        let count = Count::of(&mut field, &CancelToken::default()).unwrap();
        let mut forecast = Forecast::new(&field, &count);
        let Some(&place) = Some(field.unknown_places().collect::<Vec<_>>()).filter(|places| !places.is_empty()).as_ref().map(|places| pick.get(places)) else { return Ok(()) };
        let neighbours: Vec<_> = field.unknown_around(place).collect();
        forecast.make(&field, &count, place);

        let is_mine = |layout: u32, place| layout & oracle::bit(size, field.cell(place)) != 0;
        let safe: Vec<u32> = oracle::layouts(&position).into_iter().filter(|&layout| !is_mine(layout, place)).collect();
        if safe.is_empty() {
            return Ok(());
        }
        for mines in 0..=8 {
            let showing: Vec<u32> = safe.iter().copied().filter(|&layout| neighbours.iter().filter(|&&near| is_mine(layout, near)).count() == mines).collect();
            let likelihood = forecast.weights[mines] / forecast.weights.iter().sum::<f64>();
            prop_assert!((likelihood - showing.len() as f64 / safe.len() as f64).abs() < 1e-9);
            for other in field.unknown_places().filter(|&other| other != place && !showing.is_empty()) {
                let mined = forecast.parts.iter().find(|part| part.cells.contains(&other)).map_or(forecast.sea_mined, |part| part.mined);
                let expected = showing.iter().filter(|&&layout| is_mine(layout, other)).count() as f64 / showing.len() as f64;
                prop_assert!((mined[mines] / forecast.weights[mines] - expected).abs() < 1e-9);
            }
        }
    }
}
