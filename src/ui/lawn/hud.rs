//! What lies over the picture: the crosshair, the tool, the tile in reach and the minimap.

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::{Lawn, tile_at};
use crate::engine::{Face, Status};
use crate::i18n::gettext;
use crate::lawn::{Mark, Tile, Tool};
use crate::presenter::phrases;
use crate::ui::art::palette::{self, Colour, Palette};
use crate::ui::minimap::Marker;

const MINIMAP_SIDE: f32 = 160.0;

impl Lawn {
    pub(super) fn update_hud(&self) {
        let imp = self.imp();
        let world = imp.world.borrow();
        let scene = self.presenter().scene();
        imp.hud.set_visible(!scene.state().status.is_over());
        if imp.is_minimap_stale.take() {
            imp.minimap.show_board(scene.size(), MINIMAP_SIDE, |cell, is_even| {
                colour(tile_at(&scene, cell), is_even)
            });
        }
        let sides = glam::Vec2::new(scene.size().width().into(), scene.size().height().into());
        imp.minimap.show_marker(Marker::Walker {
            place: world.walker.place / sides,
            yaw: world.walker.yaw,
        });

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

        let is_captured = imp.mouse.is_captured();
        imp.mouse_help.set_visible(!is_captured || scene.state().status == Status::Ready);
        imp.mouse_help.set_label(&if is_captured {
            gettext("Escape frees the mouse")
        } else if imp.mouse.is_refused() {
            gettext("Drag to look around")
        } else {
            gettext("Click to look with the mouse")
        });
    }
}

fn colour(tile: Tile, is_even: bool) -> Colour {
    const MOWN: Colour = Colour(0xd7ecb0);
    match (tile.mark, tile.face) {
        (Some(Mark::Safe | Mark::Guess | Mark::Mined | Mark::WrongFlag | Mark::Start), _) => {
            palette::GUESS
        }
        (Some(Mark::Reason | Mark::Shaded), _) => palette::CIRCLE,
        (Some(Mark::SecondReason | Mark::Striped), _) => palette::BOX,
        (_, Face::Open(0)) => MOWN,
        (_, Face::Open(number)) => {
            MOWN.mixed(Palette::of(false, false).digits[usize::from(number - 1)], 0.3)
        }
        (_, Face::Flag) => Colour(0xe0261f),
        (_, Face::Mine) => palette::BLAST_MINE,
        (_, Face::Exploded) => Colour(0xe67e00),
        (_, Face::WrongFlag) => Colour(0xffffff),
        _ => Colour(if is_even { 0x3c7a2b } else { 0x458531 }),
    }
}
