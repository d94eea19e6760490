//! The parts of the look ahead, against brute force.

use std::collections::{HashMap, HashSet};

use super::chance_map::ChanceMap;
use super::look_ahead::{self, Breadth};
use super::network::{FILE, Network};
use super::outlook::Outlook;
use super::scenario::Evaluator;
use super::{coin_flip, safest};
use crate::engine::{Cell, FirstClick, Game, Layout, Position, Rules, Seed, Shape, Spec};
use crate::solver::count::Count;
use crate::solver::field::{Field, Known};
use crate::solver::tests::oracle;
use crate::solver::{CancelToken, SolveError, play_out};

/// `None` if a cell is safe, or none is unknown.
fn stuck(position: &Position) -> Option<(Field, Count)> {
    let mut field = Field::of(position);
    loop {
        field.deduce().unwrap();
        let count = Count::of(&mut field, &CancelToken::default()).unwrap();
        if !count.prove_in(&mut field) {
            let is_safe = field.proved.iter().any(|&place| field.known(place) == Known::Safe);
            return (!is_safe && field.unknown_cells > 0).then_some((field, count));
        }
    }
}

/// Small positions in which a guess is needed.
pub(super) fn small_positions(seeds: u32) -> impl Iterator<Item = (Position, Field, Count)> {
    Shape::cases(seeds).filter_map(|(seed, shape)| {
        let spec = Spec::shaped(shape, 4 + seed % 2, 4, 4 + seed % 4).unwrap();
        let seed = Seed::new(seed.into());
        let layout = Layout::random(spec, FirstClick::Safe, Cell::new(0, 0), seed);
        let mut rng = seed.after(1).rng();
        let is_open: Vec<bool> =
            spec.size().cells().map(|cell| !layout.is_mine(cell) && rng.below(3) > 0).collect();
        let position = Position::from_fn(spec, |cell| {
            is_open[spec.size().index(cell)].then(|| layout.number(cell))
        });
        let (field, count) = stuck(&position).filter(|(field, _)| field.unknown_cells <= 10)?;
        Some((position, field, count))
    })
}

#[test]
fn a_cell_with_no_fair_risk_is_safe_or_in_a_coin_flip() {
    let (mut excused, mut beyond_plain_rules) = (0, 0);
    for (position, field, count) in small_positions(12_000) {
        let mut evaluator = Evaluator::new(&field, &count, 0);
        for (place, _) in count.frontier() {
            if evaluator.suppose(place).fair_safety() < 0.99999 {
                continue;
            }
            let (size, layouts) = (position.size(), oracle::layouts(&position));
            let is_mine = |layout: u32, cell| layout & oracle::bit(size, cell) != 0;
            let look_alike = |one: u32, other: u32| {
                let mut safe_in_both = size.cells().filter(|&cell| !is_mine(one | other, cell));
                safe_in_both.all(|cell| {
                    oracle::number(size, one, cell) == oracle::number(size, other, cell)
                })
            };
            let (mined, safe): (Vec<u32>, Vec<u32>) =
                layouts.iter().partition(|&&layout| is_mine(layout, field.cell(place)));
            assert!(mined.iter().all(|&one| safe.iter().any(|&other| look_alike(one, other))));
            excused += 1;
            let plain = coin_flip::unavoidable_pair(&field, &count)
                .or_else(|| coin_flip::unavoidable_chain(&field, &count));
            beyond_plain_rules += u32::from(plain.is_none());
        }
    }
    assert!(excused > 100 && beyond_plain_rules > 10, "{excused}, {beyond_plain_rules}");
}

#[test]
fn a_box_that_only_mines_could_see_into_is_a_coin_flip() {
    let layout: Vec<&str> = vec!["*..*", ".*..", "..*.", "*..*"];
    let size = Spec::new(4, 4, 6).unwrap().size();
    let is_mine =
        |cell: Cell| layout[usize::from(cell.row)].as_bytes()[usize::from(cell.column)] == b'*';
    let layout = Layout::from_fn(size, is_mine).unwrap();
    let is_in_box = |cell: Cell| (1..3).contains(&cell.row) && (1..3).contains(&cell.column);
    let position = Position::from_fn(layout.spec(), |cell| {
        (!is_in_box(cell) && !is_mine(cell)).then(|| layout.number(cell))
    });
    let (field, count) = stuck(&position).unwrap();
    let mut evaluator = Evaluator::new(&field, &count, 0);
    let guess = evaluator.suppose(field.place(Cell::new(1, 2)));
    assert!((guess.safety - 0.5).abs() < 1e-6 && (guess.fair_safety() - 1.0).abs() < 1e-5);
}

#[test]
fn a_cell_without_an_outlook_can_show_only_one_number() {
    let mut dead = 0;
    for (position, field, count) in small_positions(12_000) {
        let map = ChanceMap::new(&field, &count);
        let (size, layouts) = (position.size(), oracle::layouts(&position));
        for place in field.unknown_places().filter(|&place| Outlook::of(&map, place).is_none()) {
            let cell = field.cell(place);
            let safe = layouts.iter().filter(|&&layout| layout & oracle::bit(size, cell) == 0);
            let numbers: HashSet<u8> =
                safe.map(|&layout| oracle::number(size, layout, cell)).collect();
            assert_eq!(numbers.len(), 1);
            dead += 1;
        }
    }
    assert!(dead > 100, "{dead}");
}

#[test]
fn the_look_ahead_wins_more_small_positions_than_the_safest_cell() {
    let (mut by_look_ahead, mut by_safety) = (0, 0);
    for (position, field, count) in small_positions(6000) {
        let candidates =
            look_ahead::candidates(&field, &count, Breadth::USUAL, &CancelToken::default());
        let Some(best) = candidates.first() else { continue };
        let (layouts, mut known) = (oracle::layouts(&position), HashMap::new());
        let mut wins = |place| {
            oracle::wins_by_opening(position.size(), &layouts, field.cell(place), &mut known)
        };
        by_look_ahead += wins(best.place);
        by_safety += wins(safest(&field, &count).unwrap());
    }
    assert!(by_look_ahead > by_safety, "{by_look_ahead} against {by_safety}");
}

#[test]
fn scores_stay_sound_on_boards_that_the_network_has_not_seen() {
    let mut positions = 0;
    for (width, height, mines) in
        [(30, 16, 200), (60, 60, 700), (200, 2, 70), (40, 40, 20), (9, 9, 50)]
    {
        for game in 0..12 {
            let (spec, start) = (Spec::new(width, height, mines).unwrap(), Cell::new(0, 0));
            let layout = Layout::random(spec, FirstClick::Safe, start, Seed::new(game));
            let mut game = Game::with_layout(layout.clone(), Rules::default());
            play_out(&layout, start, |plan| {
                if plan.guess.is_some() {
                    let (field, count) = stuck(&game.position()).unwrap();
                    let token = CancelToken::default();
                    for candidate in look_ahead::candidates(&field, &count, Breadth::USUAL, &token)
                    {
                        assert!(
                            candidate.score > 0.0 && candidate.score.is_finite(),
                            "{candidate:?}"
                        );
                    }
                    positions += 1;
                }
                for &cell in plan.safe.iter().chain(plan.guess.as_ref().map(|guess| &guess.cell)) {
                    game.open(cell);
                }
                Ok::<_, SolveError>(())
            })
            .unwrap();
        }
    }
    assert!(positions > 50, "{positions}");
}

#[test]
fn a_network_file_that_does_not_match_the_code_is_refused() {
    assert!(Network::read(FILE).is_some());
    let lines: Vec<&str> = FILE.lines().collect();
    let mut swapped = lines.clone();
    swapped.swap(5, 6);
    for text in [
        swapped.join("\n"),
        lines[..lines.len() - 1].join("\n"),
        format!("{FILE}one_more 0.0\n"),
        FILE.replace("in_pocket", "in_middle"),
        FILE.replace("in_pocket", "in_pocket 0.0"),
    ] {
        assert_eq!(Network::read(&text), None);
    }
}
