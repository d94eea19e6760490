//! The frame round the cells. It parts a wrapped board from its dimmed copies, and in the classic
//! theme it keeps the lit edges of the outer cells from running into the window.

use gtk::gsk;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::Board;
use crate::storage::Theme;
use crate::ui::art::palette::Palette;

const WIDTH: f32 = 2.0;

impl Board {
    pub(super) fn draw_frame(&self, snapshot: &gtk::Snapshot) {
        let imp = self.imp();
        let palette = Palette::on_desktop(imp.theme.get());
        let shape = imp.geometry.get().tile.shape;
        let (colour, outset, radius) = match palette.theme {
            _ if shape.wraps() => (palette.dimmed(), WIDTH + 1.0, 2.0 * WIDTH),
            // Each hexagon has a rim of its own.
            Theme::Classic if !shape.is_staggered() => (palette.edge, WIDTH, 0.0),
            _ => return,
        };
        // The buttons reach past the viewport wherever the board does.
        let Some(cells) = imp.pool.borrow().grid.compute_bounds(self) else { return };
        let frame = gsk::RoundedRect::from_rect(cells.inset_r(-outset, -outset), radius);
        snapshot.append_border(&frame, &[WIDTH; 4], &[colour.rgba(); 4]);
    }
}
