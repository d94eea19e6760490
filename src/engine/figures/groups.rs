//! Finds the groups of cells that touch each other, such as openings.
//!
//! It goes row by row, which is much quicker than a flood fill on the largest board. Members that
//! stand side by side make a *run*, and union-find joins each run to those that it touches.

use std::ops::Range;

use crate::engine::band::{Band, Span};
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
        let mut by_row = Vec::with_capacity(size.height().into());
        let is_joined = size.shape().touches_sideways();
        let is_one_run = |&one: &T, &next: &T| is_joined && (one == member) == (next == member);
        for row in 0..size.height() {
            let first = runs.len();
            let mut start = 0;
            for cells in rows(row).chunk_by(is_one_run) {
                let end = start + cells.len() as u16;
                if cells[0] == member {
                    runs.push(RowRun { row, start, end, parent: runs.len() });
                }
                start = end;
            }
            by_row.push(first..runs.len());
        }
        for band in Band::all(size) {
            // Touching goes both ways, so half of the directions are enough. The next cell in a row
            // is in the same run, unless it lies round an edge.
            let offset = (band.down, band.left);
            if offset < (0, 0) && (offset != (0, -1) || size.shape().wraps()) {
                join_along(band, size, &mut runs, &by_row);
            }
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

/// Joins each run to those that the band leads to. `by_row` has the runs of each row.
fn join_along(band: Band, size: Size, runs: &mut [RowRun], by_row: &[Range<usize>]) {
    // The first run that can lie in a span. It moves little from one span to the next.
    let mut next = 0;
    for run in 0..runs.len() {
        let RowRun { row, start, end, .. } = runs[run];
        band.reach(size, &Span { row, columns: start.into()..end.into() }, |near| {
            let others = &by_row[usize::from(near.row)];
            let is_before = |other: &RowRun| usize::from(other.end) <= near.columns.start;
            next = next.clamp(others.start, others.end);
            if next > others.start && !is_before(&runs[next - 1]) {
                next = others.start;
            }
            while next < others.end && is_before(&runs[next]) {
                next += 1;
            }
            for other in next..others.end {
                if usize::from(runs[other].start) >= near.columns.end {
                    break;
                }
                join(runs, run, other);
            }
        });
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
