//! The whole board in a corner, with where the player stands and faces.

use std::cell::{Cell, RefCell};

use glam::Vec2;
use gtk::graphene::{Point, Rect};
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gdk, gsk};

use crate::engine::{self, Face, Size};
use crate::lawn::{Mark, Tile};
use crate::ui::art::palette::{self, Colour, Palette};

/// The longest side, in pixels. A larger board is sampled.
const LONGEST: f32 = 150.0;
const LARGEST_CELL: f32 = 11.0;
const SHORTEST: f32 = 8.0;

mod imp {
    use super::*;

    #[derive(Default)]
    pub(crate) struct Minimap {
        pub(super) picture: RefCell<Option<gdk::Texture>>,
        /// Where the player stands, as a share of the board, and the yaw.
        pub(super) player: Cell<(Vec2, f32)>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Minimap {
        const NAME: &str = "SapperMinimap";
        type Type = super::Minimap;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("minimap");
            class.set_accessible_role(gtk::AccessibleRole::Img);
        }
    }

    impl ObjectImpl for Minimap {}

    impl WidgetImpl for Minimap {
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let (width, height) = (self.obj().width() as f32, self.obj().height() as f32);
            if let Some(picture) = &*self.picture.borrow() {
                snapshot.append_scaled_texture(
                    picture,
                    gsk::ScalingFilter::Nearest,
                    &Rect::new(0.0, 0.0, width, height),
                );
            }
            let (place, yaw) = self.player.get();
            snapshot.translate(&Point::new(place.x * width, place.y * height));
            snapshot.rotate(-yaw.to_degrees());
            if let Ok(arrow) = gsk::Path::parse("M 0 -8 L 5.5 5.5 L 0 2.5 L -5.5 5.5 Z") {
                snapshot.append_stroke(&arrow, &gsk::Stroke::new(2.0), &gdk::RGBA::BLACK);
                snapshot.append_fill(&arrow, gsk::FillRule::Winding, &gdk::RGBA::WHITE);
            }
        }
    }
}

glib::wrapper! {
    pub(crate) struct Minimap(ObjectSubclass<imp::Minimap>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Minimap {
    pub(super) fn show_board(&self, size: Size, tile_at: impl Fn(engine::Cell) -> Tile) {
        let sides = Vec2::new(size.width().into(), size.height().into());
        let scale = (LONGEST / sides.max_element()).min(LARGEST_CELL);
        let shown =
            (sides * if scale >= 1.0 { scale.floor() } else { scale }).max(Vec2::splat(SHORTEST));
        self.set_size_request(shown.x as i32, shown.y as i32);

        let samples = sides.min(shown).floor();
        let sample = |x: u16, y: u16| {
            let place = (Vec2::new(x.into(), y.into()) + 0.5) * sides / samples;
            colour(
                tile_at(engine::Cell::new(place.y as u16, place.x as u16)),
                (x + y).is_multiple_of(2),
            )
        };
        let pixels = (0..samples.y as u16).flat_map(|y| (0..samples.x as u16).map(move |x| (x, y)));
        let bytes: Vec<u8> =
            pixels.flat_map(|(x, y)| (sample(x, y).0 << 8 | 0xff).to_be_bytes()).collect();
        let (format, stride) = (gdk::MemoryFormat::R8g8b8a8Premultiplied, samples.x as usize * 4);
        let picture = gdk::MemoryTexture::new(
            samples.x as i32,
            samples.y as i32,
            format,
            &glib::Bytes::from_owned(bytes),
            stride,
        );
        self.imp().picture.replace(Some(picture.upcast()));
        self.queue_draw();
    }

    pub(super) fn show_player(&self, size: Size, place: Vec2, yaw: f32) {
        let player = (place / Vec2::new(size.width().into(), size.height().into()), yaw);
        if self.imp().player.replace(player) != player {
            self.queue_draw();
        }
    }
}

fn colour(tile: Tile, is_even: bool) -> Colour {
    const MOWN: Colour = Colour(0xd7ecb0);
    match (tile.mark, tile.face) {
        (Some(Mark::Safe | Mark::Guess | Mark::Mined | Mark::WrongFlag | Mark::Start), _) => {
            palette::GUESS
        }
        (_, Face::Open(0)) => MOWN,
        (_, Face::Open(number)) => {
            MOWN.mixed(Palette::of(false, false).digits[usize::from(number - 1)], 0.3)
        }
        (_, Face::Flag) => Colour(0xe0261f),
        (_, Face::Mine) => palette::BLAST_MINE,
        (_, Face::Exploded) => palette::REASON,
        (_, Face::WrongFlag) => Colour(0xffffff),
        _ => Colour(if is_even { 0x3c7a2b } else { 0x458531 }),
    }
}
