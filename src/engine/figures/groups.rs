//! Finds the groups of cells that touch each other, such as openings. Corners join a group.
//!
//! It goes row by row, which is much quicker than a flood fill on the largest board. Members that
//! stand side by side make a *run*, and union-find joins each run to those that it touches above.

use crate::engine::{Cell, Layout, Size};

struct RowRun {
    row: u16,
    start: u16,
    /// The column after its last.
    end: u16,
    /// An earlier run of the same group, or itself if it is the first.
    parent: usize,
}

pub(super) struct Groups {
    runs: Vec<RowRun>,
    /// For each run, the number of its group.
    numbers: Vec<usize>,
    pub(super) count: usize,
}

impl Groups {
    /// The groups of 0s.
    pub(super) fn openings(layout: &Layout) -> Self {
        Self::find(layout.spec().size(), |row| layout.contents(row), 0)
    }

    /// The groups of the cells for which `rows` has the value `member`.
    pub(super) fn find<'a, T: Copy + Eq + 'a>(
        size: Size,
        rows: impl Fn(u16) -> &'a [T],
        member: T,
    ) -> Self {
        let mut runs = Vec::<RowRun>::new();
        let mut above = 0..0;
        for row in 0..size.height() {
            let first = runs.len();
            let mut start = 0;
            for cells in rows(row).chunk_by(|&one, &next| (one == member) == (next == member)) {
                let end = start + cells.len() as u16;
                if cells[0] == member {
                    runs.push(RowRun { row, start, end, parent: runs.len() });
                }
                start = end;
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

        let mut numbers = Vec::with_capacity(runs.len());
        let mut count = 0;
        for (index, run) in runs.iter().enumerate() {
            if run.parent == index {
                numbers.push(count);
                count += 1;
            } else {
                numbers.push(numbers[run.parent]);
            }
        }
        Self { runs, numbers, count }
    }

    /// Each member, with the number of its group.
    pub(super) fn members(&self) -> impl Iterator<Item = (Cell, usize)> {
        self.runs.iter().zip(&self.numbers).flat_map(|(run, &group)| {
            (run.start..run.end).map(move |column| (Cell::new(run.row, column), group))
        })
    }
}

fn join(runs: &mut [RowRun], one: usize, other: usize) {
    let [one, other] = [one, other].map(|mut run| {
        while runs[run].parent != run {
            runs[run].parent = runs[runs[run].parent].parent;
            run = runs[run].parent;
        }
        run
    });
    runs[one.max(other)].parent = one.min(other);
}
