//! What lies over the picture: the crosshair, the tool, the tile in reach and the minimap.

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::{Lawn, tile_at};
use crate::i18n::gettext;
use crate::lawn::Tool;
use crate::presenter::phrases;

impl Lawn {
    pub(super) fn update_hud(&self) {
        let imp = self.imp();
        let (world, scene) = (imp.world.borrow(), self.presenter().scene());
        imp.hud.set_visible(!scene.state().status.is_over());
        if imp.is_minimap_stale.take() {
            imp.minimap.show_board(scene.size(), |cell| tile_at(&scene, cell));
        }
        imp.minimap.show_player(scene.size(), world.walker.place, world.walker.yaw);

        imp.tool.set_label(&match world.hands.tool {
            // Translators: the tool in the player's hands.
            Tool::Mower => gettext("Mower"),
            // Translators: the tool in the player's hands.
            Tool::Flag => gettext("Marker Flag"),
        });
        let aim = world.aim().filter(|&cell| scene.size().contains(cell));
        imp.crosshair.set_opacity(if aim.is_some() { 1.0 } else { 0.45 });
        imp.reach.set_label(&aim.map_or_else(
            || gettext("No tile in reach"),
            |cell| phrases::cell_name(cell, scene.face(cell)),
        ));

        imp.mouse_help.set_visible(!imp.mouse.is_captured());
        imp.mouse_help.set_label(&if imp.mouse.is_refused() {
            gettext("Drag to look around")
        } else {
            gettext("Click to look with the mouse")
        });
    }
}
