//! A board in mid-play, as a chess book prints one: what is open, what is flagged, and under it
//! the mines.

use std::sync::Arc;

use super::singles::Deduction;
use crate::engine::{Cell, Face, Game, Layout, Position, SeededRng, Size};
use crate::formats::{RowSeparator, symbol, write_rows};
use crate::solver::{CancelToken, Odds, Player};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Diagram {
    layout: Arc<Layout>,
    /// Each is open, closed or a flag.
    faces: Vec<Face>,
}

impl Diagram {
    /// The ways to turn and mirror a board. The first leaves it as it is.
    pub(super) const TURNS: u32 = 8;

    /// An open cell shows the layout's number, and a flag must stand on a mine.
    pub(super) fn new(layout: Arc<Layout>, face: impl Fn(Cell) -> Face) -> Self {
        let faces = layout.spec().size().cells().map(|cell| match face(cell) {
            Face::Open(_) => Face::Open(layout.number(cell)),
            Face::Flag => Face::Flag,
            _ => Face::Closed,
        });
        Self { faces: faces.collect(), layout }
    }

    /// A game to go on with from here.
    pub(super) fn game(&self) -> Game {
        Game::set_up(Arc::clone(&self.layout), self.faces.clone())
    }

    pub(super) fn layout(&self) -> &Arc<Layout> {
        &self.layout
    }

    pub(crate) fn size(&self) -> Size {
        self.layout.spec().size()
    }

    pub(crate) fn face(&self, cell: Cell) -> Face {
        self.faces[self.size().index(cell)]
    }

    /// The cells with this face, row by row.
    pub(super) fn cells_with(&self, face: Face) -> Vec<Cell> {
        self.size().cells().filter(|&cell| self.face(cell) == face).collect()
    }

    pub(super) fn touches(&self, cell: Cell, face: Face) -> bool {
        self.size().neighbours(cell).any(|near| self.face(near) == face)
    }

    /// The open cells that touch a closed one without a flag, each with its number.
    pub(super) fn live_numbers(&self) -> Vec<(Cell, u8)> {
        let live = |cell| match self.face(cell) {
            Face::Open(number) if self.touches(cell, Face::Closed) => Some((cell, number)),
            _ => None,
        };
        self.size().cells().filter_map(live).collect()
    }

    /// What is known of each cell, row by row.
    pub(super) fn marks(&self) -> Vec<Deduction> {
        let mark = |&face: &Face| match face {
            Face::Open(_) => Deduction::Safe,
            Face::Flag => Deduction::Mine,
            _ => Deduction::Unknown,
        };
        self.faces.iter().map(mark).collect()
    }

    pub(crate) fn mines_left(&self) -> u32 {
        self.layout.spec().mines() - self.cells_with(Face::Flag).len() as u32
    }

    pub(super) fn position(&self) -> Position {
        Position::from_fn(self.layout.spec(), |cell| match self.face(cell) {
            Face::Open(number) => Some(number),
            _ => None,
        })
    }

    pub(super) fn odds(&self) -> Odds {
        odds_of(&self.position())
    }

    /// For each cell that may be safe, the chance to win with the best play after guessing it.
    /// There are none if a cell is safe, or if the game cannot be searched to its end.
    pub(super) fn win_chances(&self) -> Vec<(Cell, f64)> {
        let token = CancelToken::default();
        let Ok((mut player, odds, plan)) = Player::survey(&self.position(), &token) else {
            return Vec::new();
        };
        if plan.guess.is_none_or(|guess| guess.win.is_none()) {
            return Vec::new();
        }
        let cells = self.cells_with(Face::Closed).into_iter().filter(|&cell| !is_mine(&odds, cell));
        let chances =
            cells.map(|cell| Some((cell, player.chance_after(cell, &token).ok()??.share())));
        chances.collect::<Option<_>>().unwrap_or_default()
    }

    /// A turn that changes the board's look, and keeps which cells touch.
    pub(super) fn random_turn(&self, rng: &mut SeededRng) -> u32 {
        match self.size() {
            size if !size.shape().is_staggered() => 1 + rng.below(Self::TURNS - 1),
            // Upside down, the indented rows must stay the indented ones.
            size if size.height() % 2 == 1 => 1,
            _ => 3,
        }
    }

    /// `turn` is below [`Self::TURNS`].
    pub(super) fn turned(&self, turn: u32) -> Self {
        let size = self.size();
        let mut sources: Vec<Cell> = size.cells().collect();
        sources.sort_by_key(|&cell| self.turned_cell(cell, turn));
        let last = self.turned_cell(sources[sources.len() - 1], turn);
        let new_size =
            Size::shaped(size.shape(), u32::from(last.column) + 1, u32::from(last.row) + 1);
        let new_size = new_size.expect("it has the same two sides");
        self.rearranged(new_size, |cell| sources[new_size.index(cell)])
    }

    /// A wrapped board, shifted round until this cell is in its middle.
    pub(super) fn centred_on(&self, middle: Cell) -> Self {
        let (size, centre) = (self.size(), self.size().centre());
        self.rearranged(size, |Cell { row, column }| {
            Cell::new(
                (row + middle.row + size.height() - centre.row) % size.height(),
                (column + middle.column + size.width() - centre.column) % size.width(),
            )
        })
    }

    /// `source` says which of this board's cells each new one is.
    fn rearranged(&self, size: Size, source: impl Fn(Cell) -> Cell) -> Self {
        let layout = Layout::from_fn(size, |cell| self.layout.is_mine(source(cell)));
        Self::new(Arc::new(layout.expect("it has the same mines")), |cell| self.face(source(cell)))
    }

    /// The three bits of `turn` mirror the rows, mirror the columns, and swap the two.
    pub(super) fn turned_cell(&self, Cell { row, column }: Cell, turn: u32) -> Cell {
        let row = if turn & 1 == 0 { row } else { self.size().height() - 1 - row };
        let column = if turn & 2 == 0 { column } else { self.size().width() - 1 - column };
        if turn & 4 == 0 { Cell::new(row, column) } else { Cell::new(column, row) }
    }

    /// The board with its mines, as a lesson's file would have it on one line.
    pub(super) fn to_lesson_board(&self) -> String {
        let sign = |cell| match self.face(cell) {
            Face::Closed if self.layout.is_mine(cell) => '*',
            face => symbol(face),
        };
        let rows = (0..self.size().height()).map(|row| self.size().row(row).map(sign).collect());
        rows.collect::<Vec<String>>().join("/")
    }

    /// The position as board text on one line.
    pub(crate) fn to_line(&self) -> String {
        let mines = Some(self.layout.spec().mines());
        write_rows(self.size(), mines, RowSeparator::Slash, |cell| symbol(self.face(cell)))
    }
}

/// The odds of a position whose numbers were read off a layout, and so cannot contradict.
pub(super) fn odds_of(position: &Position) -> Odds {
    Odds::of(position, &CancelToken::default()).expect("its own layout fits, and nobody cancels")
}

/// Whether the cell is closed and proved safe.
pub(super) fn is_safe(odds: &Odds, cell: Cell) -> bool {
    odds.at(cell).is_some_and(|chance| chance <= 0.0)
}

/// Whether the cell is proved to be a mine.
pub(super) fn is_mine(odds: &Odds, cell: Cell) -> bool {
    odds.at(cell).is_some_and(|chance| chance >= 1.0)
}

pub(super) fn is_proved(odds: &Odds, cell: Cell) -> bool {
    is_safe(odds, cell) || is_mine(odds, cell)
}
