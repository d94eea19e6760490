//! The classic theme's frame. Without it, the lit edges of the outer cells run into the window.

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
        if imp.theme.get() != Theme::Classic {
            return;
        }
        // The buttons reach past the viewport wherever the board does.
        let Some(cells) = imp.pool.borrow().grid.compute_bounds(self) else { return };
        let frame = gsk::RoundedRect::from_rect(cells.inset_r(-WIDTH, -WIDTH), 0.0);
        let colour = Palette::on_desktop(Theme::Classic).edge.rgba();
        snapshot.append_border(&frame, &[WIDTH; 4], &[colour; 4]);
    }
}
