//! A board that is no game: a position that was read from somewhere, typed, or made from mines.

use std::sync::Arc;

use crate::engine::{
    BoardPicture, Cell, Face, Game, Layout, ShownPosition, Size, Status, Transcript,
};

/// A part of a board is taken for a game's own only if this many numbers above 0 agree.
const NUMBERS_THAT_IDENTIFY: usize = 8;

/// All of it was given by the user, so it hides nothing from a view.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sketch {
    /// What a player would see.
    pub(super) shown: ShownPosition,
    /// For each cell, whether it holds a mine. They are known only while the numbers follow from them.
    pub(super) mines: Option<Vec<bool>>,
    /// Whether those mines are on show, to be edited.
    pub(super) shows_mines: bool,
    /// How it was read, if it was.
    source: Option<Arc<Transcript>>,
    /// `None` once the reading stands clear or was confirmed.
    pub(super) doubtful: Option<Vec<Cell>>,
}

impl Sketch {
    /// Each click on the mines draws the whole board again.
    pub(crate) const LONGEST_EDITED_SIDE: u16 = 100;

    pub(crate) fn position(shown: ShownPosition) -> Self {
        Self { shown, mines: None, shows_mines: false, source: None, doubtful: None }
    }

    pub(crate) fn read(transcript: Transcript) -> Self {
        let (shown, doubtful) = (transcript.position.clone(), transcript.doubtful.clone());
        Self { doubtful, source: Some(Arc::new(transcript)), ..Self::position(shown) }
    }

    /// `face` says which cells are mines, and which are open. The numbers are worked out here.
    pub(crate) fn drawn(size: Size, face: impl Fn(Cell) -> Face) -> Self {
        let is_mine = |cell: &Cell| face(*cell) == Face::Mine;
        let with_number = |cell| match face(cell) {
            Face::Open(_) => Face::Open(size.neighbours(cell).filter(is_mine).count() as u8),
            _ => Face::Closed,
        };
        let total = size.cells().filter(is_mine).count() as u32;
        Self {
            mines: Some(size.cells().map(|cell| is_mine(&cell)).collect()),
            shows_mines: true,
            ..Self::position(ShownPosition::new(
                size,
                Some(total).filter(|&total| total > 0),
                with_number,
            ))
        }
    }

    /// These mines, with those of the safe cells open that `is_open` names.
    pub(crate) fn of_layout(layout: &Layout, is_open: impl Fn(Cell) -> bool) -> Self {
        Self::drawn(layout.spec().size(), |cell| match (layout.is_mine(cell), is_open(cell)) {
            (true, _) => Face::Mine,
            (false, true) => Face::Open(0),
            (false, false) => Face::Closed,
        })
    }

    /// The same, as a player would see it.
    pub(crate) fn with_mines_hidden(self) -> Self {
        Self { shows_mines: false, ..self }
    }

    pub(crate) fn can_take_mines(size: Size) -> bool {
        size.width().max(size.height()) <= Self::LONGEST_EDITED_SIDE
    }

    pub(crate) fn shown(&self) -> &ShownPosition {
        &self.shown
    }

    pub(crate) fn shows_mines(&self) -> bool {
        self.shows_mines
    }

    pub(crate) fn doubtful(&self) -> Option<&[Cell]> {
        self.doubtful.as_deref()
    }

    pub(crate) fn picture(&self) -> Option<&Arc<BoardPicture>> {
        self.source.as_ref()?.picture.as_ref()
    }

    pub(crate) fn has_open_cell(&self) -> bool {
        self.size().cells().any(|cell| self.shown.face(cell).is_open())
    }

    /// `None` if the mines are not known, or make no board.
    pub(crate) fn layout(&self) -> Option<Layout> {
        self.mines.as_ref()?;
        Layout::from_fn(self.size(), |cell| self.holds_mine(cell)).ok()
    }

    pub(super) fn size(&self) -> Size {
        self.shown.size()
    }

    pub(super) fn face(&self, cell: Cell) -> Face {
        if self.shows_mines && self.holds_mine(cell) { Face::Mine } else { self.shown.face(cell) }
    }

    fn holds_mine(&self, cell: Cell) -> bool {
        self.mines.as_ref().is_some_and(|mines| mines[self.size().index(cell)])
    }

    /// Whether two cells show the same, and were read from the same sign.
    pub(super) fn are_alike(&self, one: Cell, other: Cell) -> bool {
        let sign = |cell| self.source.as_ref().map(|source| source.signs[self.size().index(cell)]);
        self.shown.face(one) == self.shown.face(other) && sign(one) == sign(other)
    }

    /// The sketch with this face on some cells. Only a flag leaves its mines known.
    pub(super) fn with_face(&self, face: Face, is_changed: impl Fn(Cell) -> bool) -> Self {
        let mut sketch = self.clone().with_mines_hidden();
        for cell in self.size().cells().filter(|&cell| is_changed(cell)) {
            let is_mark = |face| matches!(face, Face::Closed | Face::Flag);
            if !is_mark(face) || !is_mark(self.shown.face(cell)) {
                sketch.mines = None;
            }
            sketch.shown.set_face(cell, face);
        }
        if let Some(doubtful) = &mut sketch.doubtful {
            doubtful.retain(|&cell| !is_changed(cell));
        }
        sketch
    }

    /// The cells that fit the new size stay as they are.
    pub(super) fn resized(&self, size: Size) -> Self {
        let face = |cell| if self.size().contains(cell) { self.face(cell) } else { Face::Closed };
        if self.shows_mines {
            return Self::drawn(size, face);
        }
        let mut shown = ShownPosition::new(size, self.shown.total, face);
        if shown.can_be_cut() {
            shown.cut = self.shown.cut;
        }
        Self::position(shown)
    }

    /// Whether it shows this running game as it stands or stood, or a part of it.
    pub(super) fn is_of(&self, game: &Game) -> bool {
        let (whole, part) = (game.spec().size(), self.size());
        let open: Vec<Cell> =
            part.cells().filter(|&cell| self.shown.face(cell).is_open()).collect();
        let numbers = open.iter().filter(|&&cell| self.shown.number(cell) > Some(0)).count();
        let lies_at = |corner: Cell| {
            let in_game = |cell: Cell| {
                let moved = Cell::new(corner.row + cell.row, corner.column + cell.column);
                // A wrapped board may have been shifted round.
                if whole.shape().wraps() {
                    Cell::new(moved.row % whole.height(), moved.column % whole.width())
                } else {
                    moved
                }
            };
            whole.contains(in_game(Cell::new(part.height() - 1, part.width() - 1)))
                && open.iter().all(|&cell| self.shown.face(cell) == game.face(in_game(cell)))
        };
        let is_telling =
            if whole == part { !open.is_empty() } else { numbers >= NUMBERS_THAT_IDENTIFY };
        game.status() == Status::Playing && is_telling && whole.cells().any(lies_at)
    }

    /// A game that shows it, with a line of closed cells past each cut side.
    pub(super) fn on_board(&self) -> Game {
        let spec = self.shown.solver_spec();
        let face =
            |cell| self.shown.to_shown_cell(cell).map_or(Face::Closed, |cell| self.face(cell));
        Game::showing(spec, spec.size().cells().map(face).collect())
    }
}
