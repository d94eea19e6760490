//! The minimap of a board that does not fit. A click or a drag on it moves the view.

use std::cell::{Cell, OnceCell};

use glam::Vec2;
use gtk::accessible::Property;
use gtk::graphene::Point;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::Board;
use super::geometry::Axis;
use crate::engine::Face;
use crate::i18n::gettext;
use crate::ui::art::palette::{self, Palette};
use crate::ui::minimap::{MapMarker, Minimap};

const LONGEST: i32 = 100;
/// A finger this near the map was meant for it, and must not open the cell that it lands on.
const FINGER: f32 = 8.0;

#[derive(Default)]
pub(super) struct BoardOverview {
    /// Made for the first board that needs it.
    map: OnceCell<Minimap>,
    /// The side that its picture was drawn for, unless the board has changed since.
    drawn: Cell<Option<i32>>,
    is_dragged: Cell<bool>,
    /// Whether it stands at the left, and whether at the top.
    corner: Cell<[bool; 2]>,
}

impl Board {
    pub(super) fn invalidate_overview(&self) {
        let overview = &self.imp().overview;
        overview.drawn.set(None);
        if overview.map.get().is_some_and(WidgetExt::is_child_visible) {
            self.queue_allocate();
        }
    }

    pub(super) fn is_on_overview(&self, (x, y): (f64, f64)) -> bool {
        let overview = &self.imp().overview;
        overview.is_dragged.get()
            || overview.map.get().is_some_and(|map| {
                self.pick(x, y, gtk::PickFlags::DEFAULT).as_ref() == Some(map.upcast_ref())
            })
    }

    pub(super) fn is_near_overview(&self, (x, y): (f64, f64)) -> bool {
        let map = self.imp().overview.map.get().filter(|map| map.is_child_visible());
        map.and_then(|map| map.compute_bounds(self)).is_some_and(|bounds| {
            bounds.inset_r(-FINGER, -FINGER).contains_point(&Point::new(x as f32, y as f32))
        })
    }

    pub(super) fn place_overview(&self) {
        let overview = &self.imp().overview;
        let geometry = self.imp().geometry.get();
        let axes = [geometry.across, geometry.down];
        // For a cell or two out of sight, it would hide more than it shows.
        let scrolls = axes.map(|axis| axis.length() - axis.view > 2 * geometry.cell());
        if scrolls == [false; 2] {
            if let Some(map) = overview.map.get() {
                map.set_child_visible(false);
            }
            return;
        }
        let map = overview.map.get_or_init(|| self.make_overview());
        map.set_child_visible(true);
        let longest = (axes[0].view.min(axes[1].view) / 3).clamp(LONGEST / 2, LONGEST);
        if overview.drawn.get() != Some(longest) {
            overview.drawn.set(Some(longest));
            self.draw_overview(map, longest);
        }
        let [across, down] = axes.map(Axis::part_in_view);
        map.show_marker(MapMarker::Viewport {
            corner: Vec2::new(across.0, down.0),
            size: Vec2::new(across.1, down.1),
        });

        // The last cells cannot be scrolled out from under it, so there it changes sides.
        let lengths = [gtk::Orientation::Horizontal, gtk::Orientation::Vertical]
            .map(|way| map.measure(way, -1).1);
        if !overview.is_dragged.get() {
            let is_at_end = |way: usize| {
                let range = axes[way].length() - axes[way].view;
                range - axes[way].scroll < lengths[way].min(range / 2)
            };
            overview.corner.set([scrolls[0] && is_at_end(0), !scrolls[0] && is_at_end(1)]);
        }
        let [x, y] = [0, 1]
            .map(|way| if overview.corner.get()[way] { 0 } else { axes[way].view - lengths[way] });
        map.size_allocate(&gtk::Allocation::new(x, y, lengths[0], lengths[1]), -1);
    }

    fn draw_overview(&self, map: &Minimap, longest: i32) {
        let scene = self.presenter().scene();
        let palette = Palette::on_desktop(self.imp().theme.get());
        let geometry = self.imp().geometry.get();
        map.show_board(scene.size(), longest as f32, |slot, _| {
            match scene.face(geometry.cell_in(slot)) {
                Face::Open(0) => palette.open,
                Face::Open(number) => {
                    palette.open.mixed(palette.digits[usize::from(number - 1)], 0.3)
                }
                Face::Flag | Face::WrongFlag => palette.flag,
                Face::Mine => palette.ink,
                Face::Exploded => palette::BLAST_FIRE,
                _ => palette.closed,
            }
        });
    }

    fn make_overview(&self) -> Minimap {
        let map: Minimap = glib::Object::builder()
            .property("cursor", gtk::gdk::Cursor::from_name("pointer", None))
            .build();
        map.update_property(&[Property::Label(&gettext("Map of the whole board"))]);
        map.set_parent(self);

        let drag = gtk::GestureDrag::new();
        drag.connect_drag_begin(|drag, _, _| {
            drag.set_state(gtk::EventSequenceState::Claimed);
            follow(drag, true);
        });
        drag.connect_drag_update(|drag, _, _| follow(drag, true));
        drag.connect_drag_end(|drag, _, _| follow(drag, false));
        map.add_controller(drag);
        map
    }
}

/// Brings the place under the pointer to the middle of the view.
fn follow(drag: &gtk::GestureDrag, is_dragged: bool) {
    let Some(map) = drag.widget() else { return };
    let Some(board) = map.parent().and_downcast::<Board>() else { return };
    board.imp().overview.is_dragged.set(is_dragged);
    board.queue_allocate();
    let Some((x, y)) = drag.point(drag.current_sequence().as_ref()) else { return };
    let size = board.presenter().scene().size();
    let pin = |place: f64, length: i32, cells: u16, view: i32| {
        (place / f64::from(length) * f64::from(cells), f64::from(view) / 2.0)
    };
    board.imp().pinned.set(Some([
        pin(x, map.width(), size.width(), board.width()),
        pin(y, map.height(), size.height(), board.height()),
    ]));
}
