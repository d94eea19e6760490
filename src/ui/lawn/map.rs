//! The map of the tiles around the player, with their numbers and flags.

use std::cell::{self, RefCell};

use glam::{IVec2, Vec2};
use gtk::graphene::{Point, Rect};
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gdk, gsk};

use super::map_picture::{self, MapSection};
use crate::engine::{Cell, Size};
use crate::lawn::Tile;

/// The most that the map takes of the picture's width and height.
const SHARE: Vec2 = Vec2::new(0.38, 0.34);
/// A tile's side in pixels. In a smaller one, a digit could not be read.
const SMALLEST_SIDE: i32 = 12;
const LARGEST_SIDE: i32 = 24;

impl MapSection {
    /// As much as fits. It moves only when `centre` nears its edge, so that it holds still to be read.
    fn following(self, centre: Vec2, board: Size, picture: Vec2) -> Self {
        let board = IVec2::new(board.width().into(), board.height().into());
        let room = (picture * SHARE).as_ivec2();
        let side = (room / board.max(IVec2::splat(12))).min_element();
        let side = side.clamp(SMALLEST_SIDE, LARGEST_SIDE);
        let tiles = (room / side).clamp(IVec2::ONE, board);
        let centred = centre.as_ivec2() - tiles / 2;
        let has_strayed = (centred - self.first).abs().cmpgt(tiles / 4);
        let first = IVec2::select(has_strayed, centred, self.first);
        Self { first: first.clamp(IVec2::ZERO, board - tiles), tiles, side }
    }
}

/// Where the player is, in tiles.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub(super) struct MapPlayer {
    pub(super) place: Vec2,
    pub(super) yaw: f32,
    pub(super) aim: Option<Cell>,
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub(crate) struct Map {
        pub(super) picture: RefCell<Option<gdk::Texture>>,
        pub(super) section: cell::Cell<MapSection>,
        pub(super) player: cell::Cell<MapPlayer>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Map {
        const NAME: &str = "SapperLawnMap";
        type Type = super::Map;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("minimap");
            class.set_accessible_role(gtk::AccessibleRole::Img);
        }
    }

    impl ObjectImpl for Map {}

    impl WidgetImpl for Map {
        fn measure(&self, orientation: gtk::Orientation, _: i32) -> (i32, i32, i32, i32) {
            let MapSection { tiles, side, .. } = self.section.get();
            let is_across = orientation == gtk::Orientation::Horizontal;
            let length = side * if is_across { tiles.x } else { tiles.y };
            (length, length, -1, -1)
        }

        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let section = self.section.get();
            let player = self.player.get();
            let side = section.side as f32;
            let size = section.tiles.as_vec2() * side;
            let on_map = |place: Vec2| (place - section.first.as_vec2()) * side;
            let whole = Rect::new(0.0, 0.0, size.x, size.y);
            if let Some(picture) = &*self.picture.borrow() {
                snapshot.append_texture(picture, &whole);
            }
            if let Some(aim) = player.aim {
                let corner = on_map(Vec2::new(aim.column.into(), aim.row.into()));
                let tile = Rect::new(corner.x, corner.y, side, side);
                if whole.contains_rect(&tile) {
                    draw_frame(snapshot, tile);
                }
            }
            let spot = on_map(player.place).clamp(Vec2::splat(-2.0), size + 2.0);
            draw_arrow(snapshot, spot, player.yaw);
        }
    }

    fn draw_frame(snapshot: &gtk::Snapshot, tile: Rect) {
        for (outset, colour) in [(2.0, gdk::RGBA::BLACK), (1.0, gdk::RGBA::WHITE)] {
            let frame = gsk::RoundedRect::from_rect(tile.inset_r(-outset, -outset), 0.0);
            snapshot.append_border(&frame, &[1.0; 4], &[colour; 4]);
        }
    }

    fn draw_arrow(snapshot: &gtk::Snapshot, spot: Vec2, yaw: f32) {
        let Ok(arrow) = gsk::Path::parse("M 0 -6 L 4 4 L 0 2 L -4 4 Z") else { return };
        snapshot.translate(&Point::new(spot.x, spot.y));
        snapshot.rotate(-yaw.to_degrees());
        snapshot.append_stroke(&arrow, &gsk::Stroke::new(2.0), &gdk::RGBA::BLACK);
        snapshot.append_fill(&arrow, gsk::FillRule::Winding, &gdk::RGBA::WHITE);
    }
}

glib::wrapper! {
    pub(crate) struct Map(ObjectSubclass<imp::Map>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Map {
    /// Follows the player. The tiles are drawn again only if they are stale, or if others are due.
    pub(super) fn show_board(
        &self,
        board: Size,
        picture: Vec2,
        player: MapPlayer,
        is_stale: bool,
        tile_at: impl Fn(Cell) -> Tile,
    ) {
        let imp = self.imp();
        let before = imp.section.get();
        let ahead = player.aim.map_or(player.place, |aim| {
            player.place.midpoint(Vec2::new(aim.column.into(), aim.row.into()))
        });
        let section = before.following(ahead, board, picture);
        imp.section.set(section);
        if (section.tiles, section.side) != (before.tiles, before.side) {
            self.queue_resize();
        }
        if is_stale || section != before {
            imp.picture.replace(map_picture::draw(self.upcast_ref(), section, tile_at));
            self.queue_draw();
        }
        if imp.player.replace(player) != player {
            self.queue_draw();
        }
    }

    pub(super) fn holds_most_of(&self, board: Size) -> bool {
        self.imp().section.get().tiles.element_product() as u32 * 2 > board.area()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PICTURE: Vec2 = Vec2::new(960.0, 600.0);

    #[test]
    fn every_level_fits_whole_in_the_usual_window() {
        for (width, height) in [(9, 9), (16, 16), (30, 16)] {
            let board = Size::new(width, height).unwrap();
            let section = MapSection::default().following(Vec2::splat(8.0), board, PICTURE);
            assert_eq!(section.tiles.as_uvec2().to_array(), [width, height]);
            assert_eq!(section.first, IVec2::ZERO);
        }
    }

    #[test]
    fn on_a_large_board_it_keeps_the_player_on_it_and_seldom_moves() {
        let board = Size::new(200, 200).unwrap();
        let mut section = MapSection::default();
        let mut moves = 0;
        for step in 0..200 {
            let before = section;
            section = section.following(Vec2::splat(step as f32), board, PICTURE);
            moves += usize::from(section != before);
            let within = IVec2::splat(step) - section.first;
            assert!(within.min_element() >= 0 && within.cmplt(section.tiles).all(), "{step}");
        }
        assert!(moves < 70, "{moves}");
    }
}
