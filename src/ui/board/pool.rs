//! The grid of buttons. It holds only as many as the viewport shows, whatever the board's size.

use std::ops::Range;

use gtk::prelude::*;

use super::cell_button::CellButton;
use crate::engine::Cell;

pub(super) struct Pool {
    pub(super) grid: gtk::Grid,
    /// Row by row.
    buttons: Vec<Vec<CellButton>>,
    /// The cell that the top left button stands for.
    first: Cell,
}

impl Default for Pool {
    fn default() -> Self {
        // The board finds the cell under the pointer itself, so that a press can slide.
        let grid = gtk::Grid::builder()
            .row_homogeneous(true)
            .column_homogeneous(true)
            .can_target(false)
            .build();
        // Column 1 is on the left in every language.
        grid.set_direction(gtk::TextDirection::Ltr);
        Self { grid, buttons: Vec::new(), first: Cell::default() }
    }
}

impl Pool {
    /// Adds and removes buttons until there is one for each cell in these rows and columns.
    pub(super) fn cover(&mut self, rows: &Range<u16>, columns: &Range<u16>) {
        self.first = Cell::new(rows.start, columns.start);
        self.buttons.resize_with(self.buttons.len().max(rows.len()), Vec::new);
        for (y, row) in self.buttons.iter_mut().enumerate() {
            let wanted = if y < rows.len() { columns.len() } else { 0 };
            for button in row.drain(wanted.min(row.len())..) {
                self.grid.remove(&button);
            }
            for x in row.len()..wanted {
                let button = CellButton::new();
                self.grid.attach(&button, x as i32, y as i32, 1, 1);
                row.push(button);
            }
        }
    }

    pub(super) fn button(&self, cell: Cell) -> Option<&CellButton> {
        let row = self.buttons.get(usize::from(cell.row.checked_sub(self.first.row)?))?;
        row.get(usize::from(cell.column.checked_sub(self.first.column)?))
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (Cell, &CellButton)> {
        self.buttons.iter().zip(self.first.row..).flat_map(|(buttons, row)| {
            buttons
                .iter()
                .zip(self.first.column..)
                .map(move |(button, column)| (Cell::new(row, column), button))
        })
    }
}
