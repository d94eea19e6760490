//! The grid of buttons. It holds only as many as the viewport shows, whatever the board's size.

use gtk::prelude::*;

use super::cell_button::CellButton;
use super::geometry::Geometry;
use crate::engine::Cell;

pub(super) struct Pool {
    pub(super) grid: gtk::Grid,
    /// Row by row.
    buttons: Vec<Vec<CellButton>>,
    geometry: Geometry,
    /// The slot of the top left button.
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
        Self { grid, buttons: Vec::new(), geometry: Geometry::default(), first: Cell::default() }
    }
}

impl Pool {
    /// Adds and removes buttons until there is one for each slot in view.
    pub(super) fn cover(&mut self, geometry: Geometry) {
        let (rows, columns) = (geometry.down.lines(), geometry.across.lines());
        let shape = geometry.tile.shape;
        if shape != self.geometry.tile.shape {
            for button in self.buttons.drain(..).flatten() {
                self.grid.remove(&button);
            }
        }
        self.geometry = geometry;
        self.first = Cell::new(rows.start, columns.start);
        // A hexagon takes two of the grid's columns, so that a row can be indented by one.
        let span = if shape.is_staggered() { 2 } else { 1 };
        self.buttons.resize_with(self.buttons.len().max(rows.len()), Vec::new);
        for (y, row) in self.buttons.iter_mut().enumerate() {
            let wanted = if y < rows.len() { columns.len() } else { 0 };
            for button in row.drain(wanted.min(row.len())..) {
                self.grid.remove(&button);
            }
            let indent = i32::from(shape.is_indented(y as u16));
            for x in row.len()..wanted {
                let button = CellButton::new();
                self.grid.attach(&button, x as i32 * span + indent, y as i32, span, 1);
                row.push(button);
            }
        }
    }

    /// Puts the grid where its slots are.
    pub(super) fn allocate(&self) {
        let Geometry { across, down, tile, .. } = self.geometry;
        let (left, top) = (across.start_of(self.first.column), down.start_of(self.first.row));
        let rows = down.lines().len() as i32;
        let width = across.lines().len() as i32 * tile.width + tile.indent(u16::from(rows > 1));
        // GTK wants a widget measured before it is given its place.
        self.grid.measure(gtk::Orientation::Horizontal, -1);
        self.grid
            .size_allocate(&gtk::Allocation::new(left, top, width, rows * tile.row_height), -1);
    }

    pub(super) fn button(&self, cell: Cell) -> Option<&CellButton> {
        let slot = self.geometry.slot_of(cell);
        let row = self.buttons.get(usize::from(slot.row.checked_sub(self.first.row)?))?;
        row.get(usize::from(slot.column.checked_sub(self.first.column)?))
    }

    /// Each button, and the cell that it stands for.
    pub(super) fn iter(&self) -> impl Iterator<Item = (Cell, &CellButton)> {
        self.buttons.iter().zip(self.first.row..).flat_map(move |(buttons, row)| {
            let cell = move |column| self.geometry.cell_in(Cell::new(row, column));
            (self.first.column..).map(cell).zip(buttons)
        })
    }
}
