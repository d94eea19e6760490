//! What lies over the picture: the crosshair, the tool, the tile in reach and the maps.

use glam::Vec2;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::capture::Capture;
use super::map::MapPlayer;
use super::tile::tile_with_aids;
use super::{Lawn, map_picture, tile_at, words};
use crate::engine::Status;
use crate::i18n::gettext;
use crate::lawn::{Tool, World};
use crate::presenter::Scene;
use crate::text::phrases;
use crate::ui::minimap::MapMarker;

const MINIMAP_SIDE: f32 = 80.0;

impl Lawn {
    pub(super) fn update_hud(&self) {
        let imp = self.imp();
        let world = imp.world.borrow();
        let scene = self.presenter().scene();
        let is_on_foot = world.is_on_foot() && !world.is_paused;
        imp.status.set_visible(!world.is_paused && !imp.awaits_dialog.get());
        imp.maps.set_visible(is_on_foot);
        imp.crosshair.set_visible(is_on_foot && !world.is_mowing());
        imp.tool.set_visible(!scene.status().is_over());
        if is_on_foot {
            self.update_maps(&world, &scene);
        }

        imp.tool.set_label(&match world.hands.tool {
            // Translators: while the button is held, and the mower cuts what it is pushed into.
            Tool::Mower if world.is_mowing() => gettext("Mowing"),
            // Translators: the tool in the player's hands.
            Tool::Mower => gettext("Mower"),
            // Translators: the tool in the player's hands.
            Tool::Flag => gettext("Marker Flag"),
        });
        let target = world.target().filter(|&cell| scene.size().contains(cell));
        imp.crosshair.set_opacity(if target.is_some() { 1.0 } else { 0.45 });
        imp.reach.set_visible(is_on_foot);
        imp.reach.set_label(&target.map_or_else(
            || gettext("No tile in reach"),
            |cell| phrases::cell_name(cell, scene.face(cell)),
        ));
        imp.epilogue.set_visible(!world.is_on_foot());

        imp.mouse_help.set_visible(!self.has_mouse() || scene.status() == Status::Ready);
        imp.mouse_help.set_label(&match self.capture() {
            _ if !world.is_on_foot() => gettext("Click or walk to go back onto the lawn"),
            Capture::Free | Capture::Asked => gettext("Click to look with the mouse"),
            Capture::Missing => gettext("Drag to look around"),
            Capture::DoneWithout => gettext("Drag to look around, click to use the tool"),
            Capture::Held => gettext("Escape frees the mouse"),
        });
    }

    /// Writes the story's last line, for when the ending's dialog is closed or switched off.
    pub(super) fn write_epilogue(&self, scene: &Scene) {
        self.imp().epilogue.set_label(&words::epilogue(scene).unwrap_or_default());
    }

    /// A board that is far too large for the map gets a small one of the whole as well.
    fn update_maps(&self, world: &World, scene: &Scene) {
        let imp = self.imp();
        let size = scene.size();
        let is_stale = imp.is_map_stale.take();
        let player =
            MapPlayer { place: world.walker.place, yaw: world.walker.yaw, aim: world.target() };
        imp.map.show_board(size, self.picture_size(), player, is_stale, |cell| {
            tile_with_aids(scene, cell, imp.aids.get())
        });

        let had_minimap = imp.minimap.get_visible();
        let has_minimap = !imp.map.holds_most_of(size);
        imp.minimap.set_visible(has_minimap);
        if !has_minimap {
            return;
        }
        if is_stale || !had_minimap {
            imp.minimap.show_board(size, MINIMAP_SIDE, |cell, is_even| {
                map_picture::dot(tile_at(scene, cell), is_even)
            });
        }
        let sides = Vec2::new(size.width().into(), size.height().into());
        imp.minimap.show_marker(MapMarker::Walker { place: player.place / sides, yaw: player.yaw });
    }
}
