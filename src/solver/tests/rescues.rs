//! Where the odds are exact, the mines can always be moved.

use std::collections::BTreeSet;

use super::fair_play::{mask, moves, random_position};
use super::oracle;
use super::uniformity::Uniformity;
use crate::engine::{Cell, FirstClick, Layout, Position, Seed, SeededRng, Shape, Spec};
use crate::solver::count::Sampler;
use crate::solver::field::{Field, Known};
use crate::solver::{CancelToken, Demand, Judge, NoLayout, Odds, Player, any_layout};

#[test]
fn a_recount_draws_all_layouts_that_fit_its_pins_equally_often() {
    const DRAWS_EACH: usize = 30;
    let mut rng = Seed::new(6).rng();
    let mut uniformity = Uniformity::default();
    let mut impossible = 0;
    for nth in 0..1000 {
        let position = random_position(&mut rng);
        let size = position.size();
        let mut moves = moves(&position, &mut rng);
        let mut safe = rng.choose(&mut moves, 1)[0].clone();
        let mine = if nth % 2 == 0 { safe.pop() } else { None };
        let mut fitting = oracle::layouts(&position);
        let pinned = mask(size, safe.clone()) | mask(size, mine);
        fitting.retain(|layout| layout & pinned == mask(size, mine));
        if fitting.len() > 100 {
            continue;
        }

        let field = Field::of(&position);
        let mut pins: Vec<_> = safe.iter().map(|&cell| (field.place(cell), Known::Safe)).collect();
        pins.extend(mine.map(|cell| (field.place(cell), Known::Mine)));
        let sampler = Sampler::by_recounting(field.clone(), &pins, &CancelToken::default());
        if fitting.is_empty() {
            assert_eq!(sampler.err(), Some(NoLayout::NoneFits));
            impossible += 1;
            continue;
        }
        let sampler = sampler.unwrap();
        uniformity.sample(&fitting, DRAWS_EACH, || {
            let mined = sampler.draw(&mut rng);
            mask(size, size.cells().filter(|&cell| mined[field.place(cell) as usize]))
        });
    }
    assert!(impossible > 10, "{impossible}");
    uniformity.assert_holds();
}

/// A dense board with numbers scattered all over it, which is about as hard as a count can take.
fn scattered(rng: &mut SeededRng) -> (Layout, Position) {
    let spec = Spec::new(30, 30, 337).unwrap();
    let layout = Layout::from_rng(spec, FirstClick::Safe, Cell::default(), rng);
    let is_open: Vec<bool> = spec.size().cells().map(|_| rng.below(8) < 3).collect();
    let position = Position::from_fn(spec, |cell| {
        (is_open[spec.size().index(cell)] && !layout.is_mine(cell)).then(|| layout.number(cell))
    });
    (layout, position)
}

/// With the seeds 3, 5 and 53, only the count behind the odds is within the budget.
#[test]
fn on_dense_boards_a_guess_with_exact_odds_can_be_made_safe_or_a_mine() {
    let token = CancelToken::default();
    let mut exact = 0;
    for seed in 0..60 {
        let (layout, position) = scattered(&mut Seed::new(seed).rng());
        let odds = Odds::of(&position, &token).unwrap();
        if !odds.is_exact() {
            continue;
        }
        exact += 1;
        let mut rng = Seed::new(seed).rng();
        let mut guesses: Vec<Cell> = layout.mines().collect();
        guesses.retain(|&cell| odds.at(cell).unwrap() < 1.0);
        let guess = rng.choose(&mut guesses, 1)[0];
        let mut judge = Judge::of(&position);
        judge.risk(&[guess], &token).unwrap();

        for demand in [Demand::AllSafe, Demand::SomeMine] {
            let drawn = judge.redraw(&[guess], demand, [], &mut rng, &token);
            let drawn = drawn.unwrap_or_else(|why| panic!("{why:?}: {demand:?}, seed {seed}"));
            assert_eq!(drawn.spec(), layout.spec());
            assert_eq!(drawn.is_mine(guess), demand == Demand::SomeMine);
            for cell in oracle::open(&position) {
                assert!(!drawn.is_mine(cell) && drawn.number(cell) == layout.number(cell));
            }
        }
    }
    // Some are past the budget, so the others include those that only just fit.
    assert!((40..60).contains(&exact), "{exact}");
}

#[test]
fn a_player_that_expects_rescues_guesses_only_when_it_must_and_among_the_safest() {
    let token = CancelToken::default();
    for shape in Shape::TESTED {
        let spec = Spec::shaped(shape, 52, 50, 750).unwrap();
        let (size, start) = (spec.size(), spec.size().centre());
        let mut layout = Layout::random(spec, FirstClick::Opening, start, Seed::new(1));
        let mut open = BTreeSet::from([start]);
        let shown = |layout: &Layout, open: &BTreeSet<Cell>| {
            Position::from_fn(spec, |cell| open.contains(&cell).then(|| layout.number(cell)))
        };
        let (mut player, _, mut plan) = Player::survey(&shown(&layout, &open), &token).unwrap();
        player.expect_rescues(true);
        let mut guesses = 0;
        while plan.guess.is_some() || !plan.safe.is_empty() {
            if let Some(guess) = plan.guess {
                let position = shown(&layout, &open);
                let odds = Odds::of(&position, &token).unwrap();
                let least = size.cells().filter_map(|cell| odds.at(cell)).fold(1.0, f64::min);
                assert!(least > 0.0 && odds.at(guess.cell).unwrap() < least + 0.03, "{guess:?}");
                if layout.is_mine(guess.cell) {
                    layout = any_layout(&position, &[guess.cell]).unwrap();
                }
                guesses += 1;
            }
            for cell in plan.safe.into_iter().chain(plan.guess.map(|guess| guess.cell)) {
                assert!(!layout.is_mine(cell) && open.insert(cell), "{cell:?}");
                player.see(cell, layout.number(cell));
            }
            plan = player.plan(&token).unwrap();
        }
        assert_eq!(open.len() as u32, spec.safe_cells());
        assert!(guesses > 0 || shape == Shape::Knight, "{shape:?}");
    }
}
