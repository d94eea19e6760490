//! Pencil marks. They go by the flags and the numbers on show, and never ask the solver.

use std::collections::BTreeMap;

use super::PencilCommand;
use crate::engine::Cell;

/// For each marked cell, whether it is supposed to be a mine.
#[derive(Debug, Default)]
pub(super) struct PencilMarks(BTreeMap<Cell, bool>);

impl PencilMarks {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn at(&self, cell: Cell) -> Option<bool> {
        self.0.get(&cell).copied()
    }

    pub(super) fn apply(&mut self, command: PencilCommand) {
        let (cell, mark) = match command {
            PencilCommand::Wipe => return self.0.clear(),
            PencilCommand::Next(cell) => match self.0.get(&cell) {
                None => (cell, Some(true)),
                Some(true) => (cell, Some(false)),
                Some(false) => (cell, None),
            },
            PencilCommand::Toggle { cell, is_mine } => {
                (cell, Some(is_mine).filter(|_| self.0.get(&cell) != Some(&is_mine)))
            }
        };
        match mark {
            Some(is_mine) => self.0.insert(cell, is_mine),
            None => self.0.remove(&cell),
        };
    }
}
