//! A few cells as a picture, for a dialog.

use gtk::prelude::*;

use super::tiles::{Look, Style, Tiles};
use crate::storage::Theme;
use crate::ui::listen::listen;

/// Draws these rows of cells, each `side` long. It follows the desktop from light to dark.
pub(in crate::ui) fn picture(rows: Vec<Vec<Look>>, side: i32, theme: Theme) -> gtk::Grid {
    let grid = gtk::Grid::builder().halign(gtk::Align::Center).valign(gtk::Align::Center).build();
    grid.set_direction(gtk::TextDirection::Ltr);
    let redraw = move |grid: &gtk::Grid| draw(grid, &rows, side, theme);
    for change in ["notify::dark", "notify::high-contrast"] {
        let redraw = redraw.clone();
        listen(&adw::StyleManager::default(), change, &grid, move |grid, _| redraw(grid));
    }
    redraw(&grid);
    // The screen's scale factor is known only once the widget is mapped.
    grid.connect_map(redraw);
    grid
}

fn draw(grid: &gtk::Grid, rows: &[Vec<Look>], side: i32, theme: Theme) {
    while let Some(cell) = grid.first_child() {
        grid.remove(&cell);
    }
    let mut tiles = Tiles::default();
    tiles.set_style(Style::of(grid, side).in_theme(theme));
    for (row, looks) in (0..).zip(rows) {
        for (column, &look) in (0..).zip(looks) {
            let cell = gtk::Image::builder()
                .pixel_size(side)
                .accessible_role(gtk::AccessibleRole::Presentation)
                .build();
            cell.set_paintable(tiles.get(Look { is_odd: (row + column) % 2 == 1, ..look }));
            grid.attach(&cell, column, row, 1, 1);
        }
    }
}
