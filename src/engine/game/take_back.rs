//! Takes a move back in time that follows the cells it changed, and not the size of the game.

use super::{Changes, Game, Status};
use crate::engine::{Cell, Click, Face, Step};

/// A move that was made, with what is needed to take it back.
pub(crate) struct UndoableMove {
    pub(crate) changes: Changes,
    cell: Cell,
    // These are as they were before the move.
    face: Option<Face>,
    status: Status,
    safe_cells_closed: u32,
    flags: u32,
    flags_on_mines: u32,
}

impl Game {
    /// Like [`Game::click`], in a game whose mines are laid.
    pub(crate) fn click_undoably(&mut self, click: Click, cell: Cell) -> UndoableMove {
        let mut made = UndoableMove {
            changes: Vec::new(),
            cell,
            face: self.face_if_on_board(cell),
            status: self.status,
            safe_cells_closed: self.safe_cells_closed,
            flags: self.flags,
            flags_on_mines: self.flags_on_mines,
        };
        made.changes = self.click(click, cell);
        made
    }

    /// The cells that these steps opened on this game's mines, and an undo closed again.
    pub(crate) fn undone_cells(&self, steps: &[Step]) -> Vec<Cell> {
        let mut undone = Vec::new();
        if steps.iter().all(|step| step.click() != Click::Undo) {
            return undone;
        }
        let mut game = self.played_again(&[]);
        let mut moves = Vec::new();
        for step in steps.iter().filter(|step| !step.is_wasted()) {
            if step.click() != Click::Undo {
                moves.push(game.click_undoably(step.click(), step.cell()));
            } else if let Some(made) = moves.pop() {
                let opened = made.changes.iter().filter(|(_, face)| face.is_open());
                undone.extend(opened.map(|&(cell, _)| cell));
                game.take_back(made);
            }
        }
        undone
    }

    /// Takes back the last move. Question marks that it swept away on other cells than its own do
    /// not come back. No rule tells them from closed cells, but a player would.
    pub(crate) fn take_back(&mut self, made: UndoableMove) {
        for (cell, face) in made.changes {
            let before = if face == Face::WrongFlag { Face::Flag } else { Face::Closed };
            self.set_face(cell, before);
        }
        if let Some(face) = made.face {
            self.set_face(made.cell, face);
        }
        self.status = made.status;
        self.safe_cells_closed = made.safe_cells_closed;
        self.flags = made.flags;
        self.flags_on_mines = made.flags_on_mines;
    }
}
