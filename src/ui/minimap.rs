//! The whole board in a corner, with a mark for where the player is.

use std::cell::{Cell, RefCell};

use glam::Vec2;
use gtk::graphene::{Point, Rect};
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gdk, gsk};

use super::art::palette::Colour;
use crate::engine::{self, Size};

const LARGEST_CELL: f32 = 11.0;
const SHORTEST: f32 = 8.0;

/// Places and lengths are shares of the board.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum MapMarker {
    Walker { place: Vec2, yaw: f32 },
    Viewport { corner: Vec2, size: Vec2 },
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub(crate) struct Minimap {
        pub(super) picture: RefCell<Option<gdk::Texture>>,
        pub(super) size: Cell<(i32, i32)>,
        pub(super) marker: Cell<Option<MapMarker>>,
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
        /// A size request would count the margin and the padding in, and squeeze the picture.
        fn measure(&self, orientation: gtk::Orientation, _: i32) -> (i32, i32, i32, i32) {
            let (width, height) = self.size.get();
            let length = if orientation == gtk::Orientation::Horizontal { width } else { height };
            (length, length, -1, -1)
        }

        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let width = self.obj().width() as f32;
            let height = self.obj().height() as f32;
            if let Some(picture) = &*self.picture.borrow() {
                snapshot.append_scaled_texture(
                    picture,
                    gsk::ScalingFilter::Nearest,
                    &Rect::new(0.0, 0.0, width, height),
                );
            }
            let sides = Vec2::new(width, height);
            let outline = match self.marker.get() {
                None => return,
                Some(MapMarker::Walker { place, yaw }) => {
                    snapshot.translate(&Point::new(place.x * width, place.y * height));
                    snapshot.rotate(-yaw.to_degrees());
                    let Ok(arrow) = gsk::Path::parse("M 0 -8 L 5.5 5.5 L 0 2.5 L -5.5 5.5 Z")
                    else {
                        return;
                    };
                    snapshot.append_stroke(&arrow, &gsk::Stroke::new(2.0), &gdk::RGBA::BLACK);
                    snapshot.append_fill(&arrow, gsk::FillRule::Winding, &gdk::RGBA::WHITE);
                    return;
                }
                Some(MapMarker::Viewport { corner, size }) => {
                    let corner = (corner * sides).round();
                    let size = (size * sides).round().max(Vec2::ONE);
                    Rect::new(corner.x, corner.y, size.x, size.y)
                }
            };
            for (outset, width, colour) in
                [(3.0, 4.0, gdk::RGBA::BLACK), (2.0, 2.0, gdk::RGBA::WHITE)]
            {
                let frame = gsk::RoundedRect::from_rect(outline.inset_r(-outset, -outset), 0.0);
                snapshot.append_border(&frame, &[width; 4], &[colour; 4]);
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
    /// A board with a side of more than `longest` pixels is sampled. `colour` gets each cell, and
    /// whether it is on a light square of a chequerboard.
    pub(super) fn show_board(
        &self,
        size: Size,
        longest: f32,
        colour: impl Fn(engine::Cell, bool) -> Colour,
    ) {
        let sides = Vec2::new(size.width().into(), size.height().into());
        let scale = (longest / sides.max_element()).min(LARGEST_CELL);
        let shown =
            (sides * if scale >= 1.0 { scale.floor() } else { scale }).max(Vec2::splat(SHORTEST));
        let size_shown = (shown.x as i32, shown.y as i32);
        if self.imp().size.get() != size_shown {
            self.imp().size.set(size_shown);
            self.queue_resize();
        }

        let samples = sides.min(shown).floor();
        let sample = |x: u16, y: u16| {
            let place = (Vec2::new(x.into(), y.into()) + 0.5) * sides / samples;
            colour(engine::Cell::new(place.y as u16, place.x as u16), (x + y).is_multiple_of(2))
        };
        let pixels = (0..samples.y as u16).flat_map(|y| (0..samples.x as u16).map(move |x| (x, y)));
        let bytes: Vec<u8> =
            pixels.flat_map(|(x, y)| (sample(x, y).0 << 8 | 0xff).to_be_bytes()).collect();
        let format = gdk::MemoryFormat::R8g8b8a8Premultiplied;
        let stride = samples.x as usize * 4;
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

    pub(super) fn show_marker(&self, marker: MapMarker) {
        if self.imp().marker.get() != Some(marker) {
            self.imp().marker.set(Some(marker));
            self.queue_draw();
        }
    }
}
