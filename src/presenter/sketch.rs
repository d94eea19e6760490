//! A board that is no game: a position to study, or the board in the editor.

use crate::engine::{Cell, Face, Game, Layout, Size, Spec, Status};

/// All of it is on show, so it hides nothing from a view.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sketch {
    size: Size,
    mines: u32,
    /// Row by row. A position has flags, and the editor has mines.
    faces: Vec<Face>,
}

impl Sketch {
    /// The editor draws the whole board again for each click, and keeps each board for undo.
    pub(crate) const LONGEST_EDITED_SIDE: u16 = 100;

    /// `face` gives a number, a flag or a closed cell.
    pub(crate) fn position(spec: Spec, face: impl Fn(Cell) -> Face) -> Self {
        let faces = spec.size().cells().map(face).collect();
        Self { size: spec.size(), mines: spec.mines(), faces }
    }

    /// `face` says which cells are mines, and which are open. The numbers are worked out here.
    pub(crate) fn drawn(size: Size, face: impl Fn(Cell) -> Face) -> Self {
        let is_mine = |cell: &Cell| face(*cell) == Face::Mine;
        let with_number = |cell| match face(cell) {
            Face::Open(_) => Face::Open(size.neighbours(cell).filter(is_mine).count() as u8),
            Face::Mine => Face::Mine,
            _ => Face::Closed,
        };
        let mines = size.cells().filter(is_mine).count() as u32;
        Self { size, mines, faces: size.cells().map(with_number).collect() }
    }

    /// For the editor: these mines, with those of the safe cells open that `is_open` names.
    pub(crate) fn of_layout(layout: &Layout, is_open: impl Fn(Cell) -> bool) -> Self {
        Self::drawn(layout.spec().size(), |cell| match (layout.is_mine(cell), is_open(cell)) {
            (true, _) => Face::Mine,
            (false, true) => Face::Open(0),
            (false, false) => Face::Closed,
        })
    }

    pub(crate) fn fits_editor(size: Size) -> bool {
        size.width().max(size.height()) <= Self::LONGEST_EDITED_SIDE
    }

    pub(crate) fn has_open_cell(&self) -> bool {
        self.faces.iter().any(|face| face.is_open())
    }

    pub(super) fn size(&self) -> Size {
        self.size
    }

    pub(super) fn mines(&self) -> u32 {
        self.mines
    }

    pub(super) fn face(&self, cell: Cell) -> Face {
        self.faces[self.size.index(cell)]
    }

    /// Whether it shows this running game as it stands or stood.
    pub(super) fn is_of(&self, game: &Game) -> bool {
        let agrees = |cell| !self.face(cell).is_open() || self.face(cell) == game.face(cell);
        game.status() == Status::Playing
            && game.spec().size() == self.size
            && self.has_open_cell()
            && self.size.cells().all(agrees)
    }

    /// `None` while it has no mine, or nothing else.
    pub(crate) fn layout(&self) -> Option<Layout> {
        Layout::from_fn(self.size, |cell| self.face(cell) == Face::Mine).ok()
    }

    /// What a player would see of the editor's board. `None` while it is no layout.
    pub(super) fn with_mines_hidden(&self) -> Option<Self> {
        let spec = Spec::with_size(self.size, self.mines).ok()?;
        Some(Self::position(spec, |cell| match self.face(cell) {
            Face::Mine => Face::Closed,
            face => face,
        }))
    }

    /// A game that shows these faces. One that could not be played borrows a mine count.
    pub(super) fn on_board(&self) -> Game {
        let spec = Spec::with_size(self.size, self.mines);
        Game::showing(spec.unwrap_or(Spec::with_usual_mines(self.size)), self.faces.clone())
    }
}
