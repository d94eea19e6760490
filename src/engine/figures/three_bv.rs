//! 3BV: the fewest clicks that clear a board without flags.

use crate::engine::{Cell, Layout};

/// 0s side by side in one row.
struct Run {
    start: usize,
    end: usize,
    /// For union-find: an earlier run of the same opening, or itself if it is the first.
    parent: usize,
    is_open: bool,
}

/// Counts the openings, and the numbers that touch none. Returns how many there are, and how many
/// of them are open. It works row by row, so as not to delay a game's end on the largest board.
pub(in crate::engine) fn three_bv(layout: &Layout, is_open: impl Fn(Cell) -> bool) -> (u32, u32) {
    let size = layout.spec().size();
    let width = usize::from(size.width());
    let mut runs = Vec::<Run>::new();
    let mut above = 0..0;
    let mut all = 0;
    let mut open = 0;
    // Padded by a cell on each side.
    let mut zero_in_column = vec![false; width + 2];
    for row in 0..size.height() {
        zero_in_column.fill(false);
        for near in row.saturating_sub(1)..size.height().min(row + 2) {
            for (any, content) in zero_in_column[1..].iter_mut().zip(layout.row(near)) {
                *any |= content == Some(0);
            }
        }
        let first = runs.len();
        for (column, content) in layout.row(row).enumerate() {
            let cell = Cell::new(row, column as u16);
            match (content, runs[first..].last_mut()) {
                (Some(0), Some(run)) if run.end == column => {
                    run.end = column + 1;
                    run.is_open &= is_open(cell);
                }
                (Some(0), _) => {
                    runs.push(Run {
                        start: column,
                        end: column + 1,
                        parent: runs.len(),
                        is_open: is_open(cell),
                    });
                }
                (Some(_), _) if zero_in_column[column..column + 3] == [false; 3] => {
                    all += 1;
                    open += u32::from(is_open(cell));
                }
                _ => {}
            }
        }
        for run in first..runs.len() {
            while !above.is_empty() && runs[above.start].end < runs[run].start {
                above.start += 1;
            }
            for other in above.clone() {
                if runs[other].start > runs[run].end {
                    break;
                }
                join(&mut runs, run, other);
            }
        }
        above = first..runs.len();
    }
    for (_, opening) in runs.iter().enumerate().filter(|&(index, run)| run.parent == index) {
        all += 1;
        open += u32::from(opening.is_open);
    }
    (all, open)
}

fn join(runs: &mut [Run], one: usize, other: usize) {
    let [one, other] = [one, other].map(|mut run| {
        while runs[run].parent != run {
            runs[run].parent = runs[runs[run].parent].parent;
            run = runs[run].parent;
        }
        run
    });
    runs[one.max(other)].parent = one.min(other);
    runs[one.min(other)].is_open &= runs[one.max(other)].is_open;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{FirstClick, Game, Rules, Seed, Spec};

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
