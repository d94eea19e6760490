//! Cuts a part out of a board, as a board of its own.

use std::sync::Arc;

use super::Diagram;
use super::diagram::{is_mine, is_proved};
use crate::engine::{Cell, Face, Layout, Shape, Size};
use crate::solver::Odds;

/// The largest puzzle, unless its proof needs more.
pub(super) const MOST_COLUMNS: u16 = 12;
pub(super) const MOST_ROWS: u16 = 10;
/// A smaller part would give away where to look.
const LEAST_SIDE: u16 = 5;

/// A rectangle of cells, by its top left and its bottom right.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct CellRectangle {
    first: Cell,
    last: Cell,
}

impl CellRectangle {
    /// The smallest frame that holds all these cells and their neighbours.
    pub(super) fn around(cell: Cell, others: &[Cell], size: Size) -> Self {
        let mut first = cell;
        let mut last = cell;
        for other in others {
            first = Cell::new(first.row.min(other.row), first.column.min(other.column));
            last = Cell::new(last.row.max(other.row), last.column.max(other.column));
        }
        Self { first: size.step(first, -1, -1), last: size.step(last, 1, 1) }
    }

    pub(super) fn whole(size: Size) -> Self {
        Self { first: Cell::default(), last: Cell::new(size.height() - 1, size.width() - 1) }
    }

    /// Where a cell of the board lies in the part, if it does.
    pub(super) fn to_part(self, cell: Cell) -> Option<Cell> {
        let is_inside = (self.first.row..=self.last.row).contains(&cell.row)
            && (self.first.column..=self.last.column).contains(&cell.column);
        is_inside.then(|| Cell::new(cell.row - self.first.row, cell.column - self.first.column))
    }

    pub(super) fn to_board(self, cell: Cell) -> Cell {
        Cell::new(cell.row + self.first.row, cell.column + self.first.column)
    }

    pub(super) fn is_puzzle_sized(self) -> bool {
        self.width() <= MOST_COLUMNS && self.height() <= MOST_ROWS
    }

    fn width(self) -> u16 {
        self.last.column - self.first.column + 1
    }

    fn height(self) -> u16 {
        self.last.row - self.first.row + 1
    }

    /// The frames of a puzzle's size that hold this one, the smallest first. One that is too large
    /// already has only itself.
    fn widened(self, size: Size) -> Vec<Self> {
        let mut frames = Vec::new();
        for (top, bottom) in spans(self.first.row, self.last.row, size.height(), MOST_ROWS) {
            for (left, right) in
                spans(self.first.column, self.last.column, size.width(), MOST_COLUMNS)
            {
                frames.push(Self { first: Cell::new(top, left), last: Cell::new(bottom, right) });
            }
        }
        frames.sort_by_key(|frame| u32::from(frame.width()) * u32::from(frame.height()));
        frames
    }
}

/// The ranges along one side that cover `first..=last`. Each is at most `most` long, unless
/// `first..=last` itself is longer.
fn spans(first: u16, last: u16, side: u16, most: u16) -> Vec<(u16, u16)> {
    let lengths = LEAST_SIDE.min(side)..=most.max(last - first + 1);
    let mut spans = Vec::new();
    for start in first.saturating_sub(most)..=first {
        for end in last..side.min(last + most) {
            if lengths.contains(&(end - start + 1)) {
                spans.push((start, end));
            }
        }
    }
    spans
}

/// The smallest part around `core` that still proves `target`, and where it lies.
///
/// A number at the cut loses the mines beyond it, which may prove a cell that the board did not.
/// So this looks for a part with no such cell, and settles for the one with the fewest.
pub(super) fn cut_around(
    board: &Diagram,
    odds: &Odds,
    core: CellRectangle,
    target: Cell,
) -> Option<(Diagram, CellRectangle)> {
    let mut best = None;
    let mut fewest = usize::MAX;
    for frame in core.widened(board.size()) {
        let Some(part) = cut(board, frame) else { continue };
        let part_odds = part.odds();
        if !frame.to_part(target).is_some_and(|target| is_proved(&part_odds, target)) {
            continue;
        }
        let is_new_proof =
            |&cell: &Cell| is_proved(&part_odds, cell) && !is_proved(odds, frame.to_board(cell));
        let new_proofs = part.size().cells().filter(is_new_proof).count();
        if new_proofs < fewest {
            fewest = new_proofs;
            best = Some((with_proved_flags_only(&part, &part_odds), frame));
        }
        if fewest == 0 {
            break;
        }
    }
    best
}

/// `None` for a part with no mine or with nothing else, and where the cut would shift its rows.
fn cut(board: &Diagram, frame: CellRectangle) -> Option<Diagram> {
    let mut shape = board.size().shape();
    if shape.is_indented(frame.first.row) {
        return None;
    }
    if shape.wraps() && frame != CellRectangle::whole(board.size()) {
        shape = Shape::Square;
    }
    let size = Size::shaped(shape, frame.width().into(), frame.height().into()).ok()?;
    let layout = Layout::from_fn(size, |cell| board.layout().is_mine(frame.to_board(cell))).ok()?;
    Some(Diagram::new(Arc::new(layout), |cell| board.face(frame.to_board(cell))))
}

/// The numbers that proved a flag may lie beyond the cut.
fn with_proved_flags_only(part: &Diagram, odds: &Odds) -> Diagram {
    Diagram::new(Arc::clone(part.layout()), |cell| match part.face(cell) {
        Face::Flag if !is_mine(odds, cell) => Face::Closed,
        face => face,
    })
}
