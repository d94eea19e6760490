//! Chance: fair, and the same in every release.

use std::collections::HashMap;

use sapper::engine::{FirstClick, Layout, Level, Seed, Spec};

use crate::support::{at, one_line};

/// Users keep seeds, so these layouts must never change.
#[test]
fn a_seed_gives_the_same_layout_in_every_release() {
    let table = [
        (
            FirstClick::Opening,
            Seed::new(0),
            "..**...../*....*.../.......*./*......../........./........./.......*./...*...../..*....*.",
        ),
        (
            FirstClick::Opening,
            Seed::new(0).after(1),
            "........*/..*..*.../.......*./*......../........./..*....**/........./...*...*./.........",
        ),
        (
            FirstClick::Safe,
            Seed::new(u64::MAX),
            "...*..*../....*..../........./........./...*..*../....*.*../..*....../......*../......*..",
        ),
    ];
    for (first_click, seed, expected) in table {
        assert_eq!(
            one_line(&Layout::random(Level::Beginner.spec(), first_click, at(5, 5), seed)),
            expected
        );
    }
}

#[test]
fn every_allowed_layout_is_equally_likely() {
    // Each leaves 8 cells for 3 mines: 56 layouts.
    for (first_click, width) in [(FirstClick::Safe, 3), (FirstClick::Opening, 4)] {
        let spec = Spec::new(width, 3, 3).unwrap();
        let mut counts = HashMap::new();
        for game in 0..28_000 {
            let layout = Layout::random(spec, first_click, at(1, 1), Seed::new(5).after(game));
            *counts.entry(one_line(&layout)).or_insert(0.0) += 1.0;
        }
        let chi_squared: f64 =
            counts.values().map(|count: &f64| (count - 500.0).powi(2) / 500.0).sum();
        assert_eq!(counts.len(), 56);
        // A fair draw stays under 93 in 999 of 1,000 runs.
        assert!(chi_squared < 93.0, "{first_click:?}: {chi_squared}");
    }
}
