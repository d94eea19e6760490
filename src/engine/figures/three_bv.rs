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
    for row in 0..layout.spec().size().height() {
        for (column, is_lone) in (0..).zip(lone_numbers(layout, row)) {
            // Without a branch, since the processor could not predict it.
            all += u32::from(is_lone);
            open += u32::from(is_lone & is_open(Cell::new(row, column)));
        }
    }
    (all, open)
}

/// For each cell of a row, whether it is a number that touches no 0.
#[allow(clippy::needless_bitwise_bool, reason = "`||` would branch, which is slow here")]
pub(super) fn lone_numbers(layout: &Layout, row: u16) -> Vec<bool> {
    let size = layout.spec().size();
    // Padded by a cell on each side.
    let mut zero_in_column = vec![false; usize::from(size.width()) + 2];
    for near in row.saturating_sub(1)..size.height().min(row + 2) {
        for (any, &number) in zero_in_column[1..].iter_mut().zip(layout.contents(near)) {
            *any |= number == 0;
        }
    }
    let cells = layout.row(row).zip(zero_in_column.windows(3));
    cells.map(|(number, zeros)| !(number.is_none() | zeros[0] | zeros[1] | zeros[2])).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Game, Rules};

    #[test]
    fn three_bv_is_the_clicks_of_a_perfect_player_and_each_solves_one() {
        for seed in 0..300 {
            let spec = Spec::new(2 + seed % 17, 3 + seed % 11, 1 + seed % 5 * (1 + seed % 17) / 4)
                .unwrap();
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
