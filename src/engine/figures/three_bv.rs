//! 3BV: the fewest clicks that clear a board without flags.

use super::groups::Groups;
use crate::engine::{Cell, FirstClick, Layout, Seed, Spec};

impl Layout {
    /// 3BV, the fewest clicks that clear the board: one for each opening, and one for each number
    /// that touches none.
    pub(crate) fn three_bv(&self) -> u32 {
        three_bv(self, |_| false).0
    }

    /// The seed's first layout with at least this 3BV. It keeps drawing, so `least` must be common.
    pub(crate) fn with_least_three_bv(
        least: u32,
        spec: Spec,
        first_click: FirstClick,
        start: Cell,
        seed: Seed,
    ) -> Self {
        let mut rng = seed.rng();
        loop {
            let layout = Self::from_rng(spec, first_click, start, &mut rng);
            if layout.three_bv() >= least {
                return layout;
            }
        }
    }
}

/// Counts the openings, and the numbers that touch none. Returns how many there are, and how many
/// of them are open.
pub(super) fn three_bv(layout: &Layout, is_open: impl Fn(Cell) -> bool) -> (u32, u32) {
    let openings = Groups::openings(layout);
    let mut is_solved = vec![true; openings.count];
    openings.members().for_each(|(zero, opening)| is_solved[opening] &= is_open(zero));

    let mut all = openings.count as u32;
    let mut open = is_solved.iter().filter(|&&is_solved| is_solved).count() as u32;
    let lone_numbers = layout.lone_numbers();
    for (row, cells) in (0..).zip(lone_numbers.chunks(layout.spec().size().width().into())) {
        for (column, &is_lone) in (0..).zip(cells) {
            // Without a branch, since the processor could not predict it.
            all += u32::from(is_lone);
            open += u32::from(is_lone & is_open(Cell::new(row, column)));
        }
    }
    (all, open)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Game, Rules, Shape};

    #[test]
    fn three_bv_is_the_clicks_of_a_perfect_player_and_each_solves_one() {
        for (seed, shape) in Shape::cases(300) {
            let (width, height, mines) =
                (2 + seed % 17, 3 + seed % 11, 1 + seed % 5 * (1 + seed % 17) / 4);
            let Ok(spec) = Spec::shaped(shape, width, height, mines) else { continue };
            let layout =
                Layout::random(spec, FirstClick::Safe, Cell::default(), Seed::new(seed.into()));
            let mut safe: Vec<Cell> =
                spec.size().cells().filter(|&cell| !layout.is_mine(cell)).collect();
            safe.sort_by_key(|&cell| layout.number(cell));
            let mut game = Game::with_layout(layout.clone(), Rules::default());
            let mut clicks = 0;
            for cell in safe {
                clicks += u32::from(!game.open(cell).is_empty());
                assert_eq!(three_bv(&layout, |cell| game.face(cell).is_open()).1, clicks);
            }
            assert_eq!(layout.three_bv(), clicks);
        }
    }
}
