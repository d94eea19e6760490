//! Poor guesses, against trying every layout.

use super::fair_play::{area_of, random_position};
use super::oracle::{self, bit};
use crate::engine::{Cell, Position, Seed};
use crate::solver::{CancelToken, Judge, Player};

/// Whether every layout with a mine in the cell has a twin that is safe there, and that no other cell could tell from it.
fn is_unavoidable(position: &Position, layouts: &[u32], cell: Cell) -> bool {
    let size = position.size();
    let looks_alike = |one: u32, other: u32| {
        let mut safe_in_both = size.cells().filter(|&near| (one | other) & bit(size, near) == 0);
        safe_in_both
            .all(|near| oracle::number(size, one, near) == oracle::number(size, other, near))
    };
    let (mined, safe): (Vec<u32>, Vec<u32>) =
        layouts.iter().partition(|&layout| layout & bit(size, cell) != 0);
    mined.iter().all(|&layout| safe.iter().any(|&twin| looks_alike(layout, twin)))
}

#[test]
fn a_forced_guess_is_poor_just_when_a_far_safer_one_would_have_done() {
    let mut rng = Seed::new(5).rng();
    let token = CancelToken::default();
    let (mut poor, mut excused, mut by_its_area) = (0, 0, 0);
    for _ in 0..600 {
        let position = random_position(&mut rng);
        let (size, layouts, closed) =
            (position.size(), oracle::layouts(&position), oracle::closed(&position));
        let chance =
            |cell: &Cell| oracle::mined(size, &layouts, *cell) as f64 / layouts.len() as f64;
        let lowest_of = |cells: &[Cell]| cells.iter().map(chance).fold(1.0, f64::min);
        for &cell in &closed {
            let Some(risk) = Judge::of(&position).risk(&[cell], &token).unwrap() else { continue };
            let safer = risk.compared(&position, &token).unwrap().safer;
            if risk.is_needless() {
                assert_eq!(safer, None);
                continue;
            }
            let area = area_of(&position, &layouts, cell);
            let mines_in_area =
                |layout: &u32| area.iter().filter(|&&own| layout & bit(size, own) != 0).count();
            let is_sealed =
                layouts.iter().all(|layout| mines_in_area(layout) == mines_in_area(&layouts[0]));
            let lowest = lowest_of(if is_sealed { &area } else { &closed });
            let is_far_riskier = chance(&cell) - lowest > 0.1 + 1e-9;
            by_its_area +=
                usize::from(!is_far_riskier && chance(&cell) - lowest_of(&closed) > 0.11);

            if !is_far_riskier {
                assert_eq!(safer, None, "{position:?} {cell:?}");
                continue;
            }

            let (mut player, _, plan) = Player::survey(&position, &token).unwrap();
            let is_best = plan.guess.is_some_and(|best| {
                best.cell == cell
                    || best.win.is_some() && player.chance_after(cell, &token).unwrap() == best.win
            });
            if let Some(safer) = safer {
                assert!(!is_best && (safer - lowest).abs() < 1e-9, "{position:?} {cell:?}");
                poor += 1;
            } else {
                assert!(
                    is_best || is_unavoidable(&position, &layouts, cell),
                    "{position:?} {cell:?}"
                );
                excused += 1;
            }
        }
    }
    assert!(poor > 50 && excused > 10 && by_its_area > 50, "{poor}, {excused}, {by_its_area}");
}
