//! The player: its endgame against plain minimax, and whole games.

use std::collections::HashMap;

use proptest::prelude::*;

use super::oracle::{self, position, positions, seeded};
use crate::engine::{Cell, FirstClick, Game, Layout, Level, Position, Rules, Seed, Shape};
use crate::solver::count::Count;
use crate::solver::field::{Field, Known};
use crate::solver::guess::endgame::SearchLimits;
use crate::solver::guess::{coin_flip, endgame};
use crate::solver::{CancelToken, Player, SolveError, play_out};

fn best_play(position: &Position) -> Option<(Cell, usize, usize)> {
    let (mut field, token) = (Field::of(position), CancelToken::default());
    field.deduce_singly().unwrap();
    let count = Count::of(&mut field, &token).unwrap();
    let best = endgame::whole_board(&field, &count, SearchLimits::USUAL, &token)?;
    Some((field.cell(best.place), best.chance.wins as usize, best.chance.layouts as usize))
}

fn guess(position: &Position) -> Option<Cell> {
    Some(Player::survey(position, &CancelToken::default()).unwrap().2.guess?.cell)
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn the_endgame_wins_as_much_as_plain_minimax(position in positions(16)) {
        let (size, layouts, mut known) = (position.size(), oracle::layouts(&position), HashMap::new());
        if let Some(guess) = guess(&position) && layouts.len() <= 60 && !oracle::open(&position).is_empty() {
            let most = oracle::wins(size, &layouts, &mut known);
            let (cell, wins, listed) = best_play(&position).unwrap();
            prop_assert_eq!((wins, listed), (most, layouts.len()));
            for cell in [cell, guess] {
                prop_assert_eq!(oracle::wins_by_opening(size, &layouts, cell, &mut known), most);
            }
        }
    }
}

#[test]
fn taking_an_unavoidable_coin_flip_first_loses_nothing() {
    let mut found = [0; 2];
    for (seed, shape) in Shape::cases(6000) {
        let spec = crate::engine::Spec::shaped(shape, 4 + seed % 2, 4, 4 + seed % 3).unwrap();
        let layout =
            Layout::random(spec, FirstClick::Safe, Cell::new(0, 0), Seed::new(seed.into()));
        let mut rng = Seed::new(seed.into()).after(1).rng();
        let is_open: Vec<bool> =
            spec.size().cells().map(|cell| !layout.is_mine(cell) && rng.below(5) > 0).collect();
        let position = Position::from_fn(spec, |cell| {
            is_open[spec.size().index(cell)].then(|| layout.number(cell))
        });
        let mut field = Field::of(&position);
        field.deduce().unwrap();
        let count = Count::of(&mut field, &CancelToken::default()).unwrap();
        if count.prove_in(&mut field)
            || field.proved.iter().any(|&place| field.known(place) == Known::Safe)
        {
            continue;
        }
        for (kind, place) in [
            coin_flip::unavoidable_pair(&field, &count),
            coin_flip::unavoidable_chain(&field, &count),
        ]
        .into_iter()
        .enumerate()
        {
            let Some(cell) = place.map(|place| field.cell(place)) else { continue };
            let (layouts, mut known) = (oracle::layouts(&position), HashMap::new());
            assert_eq!(
                oracle::wins_by_opening(spec.size(), &layouts, cell, &mut known),
                oracle::wins(spec.size(), &layouts, &mut known)
            );
            found[kind] += 1;
        }
    }
    assert!(found.iter().all(|&times| times > 30), "{found:?}");
}

#[test]
fn the_endgames_among_the_samples() {
    let folder =
        std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/samples/positions");
    if !folder.exists() {
        // Past the test runner, which would swallow it.
        return std::io::Write::write_all(
            &mut std::io::stderr(),
            b"skipped: the outside samples are absent\n",
        )
        .unwrap();
    }
    for (name, expected) in [("8x8", (4, 8)), ("expert", (2, 3)), ("two-regions", (20, 126))] {
        let text = std::fs::read_to_string(folder.join(format!("endgame-{name}.txt"))).unwrap();
        let (_, wins, layouts) = best_play(&position(&text)).unwrap();
        assert_eq!((wins, layouts), expected, "{name}");
    }
}

#[test]
fn a_guess_depends_on_the_position_alone_and_only_a_guess_can_lose() {
    let (start, mut guesses) = (Cell::new(0, 0), 0);
    for game in 0..40 {
        let layout =
            Layout::random(Level::Expert.spec(), FirstClick::Safe, start, Seed::new(3).after(game));
        let mut game = Game::with_layout(layout.clone(), Rules::default());
        play_out(&layout, start, |plan| {
            assert!(
                plan.mines.iter().all(|&cell| layout.is_mine(cell))
                    && !plan.safe.iter().any(|&cell| layout.is_mine(cell))
            );
            if let Some(planned) = plan.guess {
                assert_eq!(guess(&game.position()), Some(planned.cell));
                game.open(planned.cell);
                guesses += 1;
            }
            for &cell in &plan.safe {
                game.open(cell);
            }
            Ok::<_, SolveError>(())
        })
        .unwrap();
        assert!(game.status().is_over());
    }
    assert!(guesses > 80);
}
