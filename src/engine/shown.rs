//! A position as a text, a picture or the editor gives it.

use std::sync::Arc;

use super::{Cell, Face, Level, Position, Shape, Side, Sides, Size, Spec};

/// What a player sees. Unlike the solver's [`Position`], it keeps the flags.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct ShownPosition {
    size: Size,
    /// Row by row. Each is open, closed, a flag or a known mine.
    faces: Vec<Face>,
    /// The mines on the whole board, if that is known.
    pub(crate) total: Option<u32>,
    /// The sides past which the board may go on.
    pub(crate) cut: Sides,
}

impl ShownPosition {
    pub(crate) fn new(size: Size, total: Option<u32>, face: impl Fn(Cell) -> Face) -> Self {
        Self { size, faces: size.cells().map(face).collect(), total, cut: Sides::empty() }
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// Only squares are read from pictures, where a side may be cut off.
    pub(crate) fn can_be_cut(&self) -> bool {
        self.size.shape == Shape::Square
    }

    /// `None` without a total, or if the total does not count these cells alone.
    pub(crate) fn spec(&self) -> Option<Spec> {
        let total = self.total.filter(|_| self.cut.is_empty())?;
        Spec::with_size(self.size, total).ok()
    }

    pub(crate) fn face(&self, cell: Cell) -> Face {
        self.faces[self.size.index(cell)]
    }

    pub(crate) fn set_face(&mut self, cell: Cell, face: Face) {
        self.faces[self.size.index(cell)] = face;
    }

    pub(crate) fn number(&self, cell: Cell) -> Option<u8> {
        match self.face(cell) {
            Face::Open(number) => Some(number),
            _ => None,
        }
    }

    /// Where a shown cell lies on the solver's board, which has one more line of closed cells past
    /// each cut side.
    pub(crate) fn to_solver_cell(&self, cell: Cell) -> Cell {
        Cell::new(cell.row + self.past(Side::Top), cell.column + self.past(Side::Left))
    }

    /// The reverse. `None` for a cell past a cut side.
    pub(crate) fn to_shown_cell(&self, cell: Cell) -> Option<Cell> {
        let row = cell.row.checked_sub(self.past(Side::Top))?;
        let column = cell.column.checked_sub(self.past(Side::Left))?;
        Some(Cell::new(row, column)).filter(|&cell| self.size.contains(cell))
    }

    /// What a cell of the solver's board shows.
    pub(crate) fn solver_face(&self, cell: Cell) -> Face {
        self.to_shown_cell(cell).map_or(Face::Closed, |cell| self.face(cell))
    }

    /// The solver's board. Where the total is no help, it has the mines that are usual for its size.
    pub(crate) fn solver_spec(&self) -> Spec {
        let size = Size {
            width: self.size.width + self.past(Side::Left) + self.past(Side::Right),
            height: self.size.height + self.past(Side::Top) + self.past(Side::Bottom),
            shape: self.size.shape,
        };
        let usual = Level::with_size(size)
            .map_or(Spec::with_usual_mines(size), |level| level.spec_on(size.shape));
        self.spec().unwrap_or(usual)
    }

    /// The cells of the solver's board that have a flag or a known mine, row by row.
    pub(crate) fn marked_cells(&self) -> Vec<Cell> {
        let is_marked = |cell: &Cell| matches!(self.face(*cell), Face::Flag | Face::Mine);
        self.size.cells().filter(is_marked).map(|cell| self.to_solver_cell(cell)).collect()
    }

    /// What the solver may see. Flags are closed cells there, since they may be wrong.
    pub(crate) fn for_solver(&self) -> Position {
        let mut position = Position::from_fn(self.solver_spec(), |cell| {
            self.to_shown_cell(cell).and_then(|cell| self.number(cell))
        });
        let mines = self.size.cells().filter(|&cell| self.face(cell) == Face::Mine);
        position.known_mines = mines.map(|cell| self.to_solver_cell(cell)).collect();
        position.knows_total = self.spec().is_some();
        position.cut = self.cut;
        position
    }

    fn past(&self, side: Side) -> u16 {
        u16::from(self.cut.contains(side))
    }
}

/// The part of a picture that holds the cells.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct BoardPicture {
    pub(crate) width: u32,
    pub(crate) height: u32,
    /// Four bytes for each pixel, row by row.
    pub(crate) rgba: Vec<u8>,
}

/// A position, with how it was read from a text or a picture.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Transcript {
    pub(crate) position: ShownPosition,
    /// For each cell, row by row, the sign that it was read from. Cells that looked alike share one.
    pub(crate) signs: Vec<u16>,
    /// `None` if the reading stands clear. Otherwise the cells that may be something else.
    pub(crate) doubtful: Option<Vec<Cell>>,
    pub(crate) picture: Option<Arc<BoardPicture>>,
}
