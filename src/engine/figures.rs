//! The figures that speed players compare.

use super::{Cell, Click, Game, Layout, Rules, Status, Step, WinRule};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Figures {
    /// The fewest clicks that clear the board.
    pub(crate) three_bv: u32,
    /// How many of those the player got through.
    pub(crate) solved: u32,
    /// Wasted ones too.
    pub(crate) clicks: u32,
    pub(crate) has_flagged: bool,
}

impl Figures {
    /// Of a game that has ended, and the steps that led there.
    pub(crate) fn of(game: &Game, layout: &std::sync::Arc<Layout>, steps: &[Step]) -> Self {
        // A win by flags opens the remaining cells, which the player did not solve. Replaying the
        // steps under a stricter rule shows which cells the player did open.
        let replayed;
        let mut by_hand = game;
        if game.status() == Status::Won && game.rules().win_rule == WinRule::Flag {
            let rules = Rules { win_rule: WinRule::Both, ..game.rules() };
            replayed = Game::with_layout(layout.clone(), rules).played_again(steps);
            by_hand = &replayed;
        }
        let (three_bv, solved) = three_bv(layout, |cell| by_hand.face(cell).is_open());

        // A chord by both buttons may begin with the right one, and is one click all the same.
        let begins_chord = |pair: &&[Step]| {
            pair[0].click() == Click::Flag
                && pair[1].click() == Click::Chord
                && pair[0].is_wasted()
                && pair[0].cell() == pair[1].cell()
        };
        let is_click = |step: &&Step| step.click() != Click::Undo && !step.is_automatic();
        let clicks =
            steps.iter().filter(is_click).count() - steps.windows(2).filter(begins_chord).count();
        let has_flagged = steps.iter().any(|step| step.click() == Click::Flag && !step.is_wasted());
        Self { three_bv, solved, clicks: clicks as u32, has_flagged }
    }

    /// 3BV/s. There is none at 0 ms.
    pub(crate) fn speed(self, millis: u32) -> Option<f64> {
        if millis == 0 {
            return None;
        }
        Some(f64::from(self.solved) * 1000.0 / f64::from(millis))
    }

    /// 3BV solved for each click. Chords can take it past 1.
    pub(crate) fn efficiency(self) -> f64 {
        f64::from(self.solved) / f64::from(self.clicks.max(1))
    }
}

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
pub(super) fn three_bv(layout: &Layout, is_open: impl Fn(Cell) -> bool) -> (u32, u32) {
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
    use crate::engine::{FirstClick, Seed, Spec};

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
