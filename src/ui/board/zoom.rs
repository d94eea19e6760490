//! Larger and smaller cells: by keys, by Ctrl and the wheel, and by a pinch.

use std::cell::Cell;
use std::rc::Rc;

use gtk::gdk::{ModifierType, ScrollUnit};
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::mouse::board_of;
use super::{Board, geometry};

/// What a key or a notch of the wheel multiplies a cell's side by.
const STEP: f64 = 1.2;
/// The pixels of a touchpad that make a notch.
const NOTCH: f64 = 30.0;

impl Board {
    /// About the pointer, or else about the keyboard's cursor or the middle.
    pub(in crate::ui) fn zoom_by(&self, steps: f64) {
        let imp = self.imp();
        let geometry = imp.geometry.get();
        let middle = geometry.bounds_of(self.cursor()).center();
        let in_view = |position: f32, view: i32| f64::from(position).clamp(0.0, view.into());
        let about = if imp.is_cursor_shown.get() {
            Some((
                in_view(middle.x(), geometry.across.view),
                in_view(middle.y(), geometry.down.view),
            ))
        } else {
            imp.mouse_at.get()
        };
        self.zoom_to(self.side() * STEP.powf(steps), about);
    }

    pub(in crate::ui) fn zoom_to_fit(&self) {
        self.zoom_to(self.side(), None);
        self.imp().zoom.set(None);
    }

    pub(super) fn set_fixed_cell(&self, side: Option<u32>) {
        let side = side.map(|side| side as i32);
        if self.imp().fixed_cell.replace(side) != side {
            self.imp().zoom.set(side);
            self.queue_resize();
        }
    }

    pub(super) fn listen_to_zoom(&self) {
        // A touchpad's steps are too small to change a side by a pixel, and must add up.
        let unused = Cell::new(0.0);
        let wheel = gtk::EventControllerScroll::new(gtk::EventControllerScrollFlags::VERTICAL);
        wheel.connect_scroll(move |wheel, _, down| {
            if !wheel.current_event_state().contains(ModifierType::CONTROL_MASK) {
                return glib::Propagation::Proceed;
            }
            let Some(board) = board_of(wheel) else { return glib::Propagation::Proceed };
            let steps =
                unused.take() - if wheel.unit() == ScrollUnit::Wheel { down } else { down / NOTCH };
            if steps.abs() < 0.25 {
                unused.set(steps);
            } else {
                board.zoom_to(board.side() * STEP.powf(steps), board.imp().mouse_at.get());
            }
            glib::Propagation::Stop
        });
        self.add_controller(wheel);

        let pinch = gtk::GestureZoom::new();
        let side = Rc::new(Cell::new(0.0));
        pinch.connect_begin(glib::clone!(
            #[strong]
            side,
            move |pinch, _| {
                // Neither finger may count as a tap.
                pinch.set_state(gtk::EventSequenceState::Claimed);
                side.set(board_of(pinch).map_or(0.0, |board| board.side()));
            }
        ));
        pinch.connect_scale_changed(move |pinch, scale| {
            if let Some(board) = board_of(pinch) {
                board.zoom_to(side.get() * scale, pinch.bounding_box_center());
            }
        });
        self.add_controller(pinch);
    }

    fn side(&self) -> f64 {
        self.imp().zoom.get().unwrap_or(self.imp().geometry.get().cell()).into()
    }

    fn zoom_to(&self, side: f64, about: Option<(f64, f64)>) {
        let imp = self.imp();
        let geometry = imp.geometry.get();
        let (x, y) =
            about.unwrap_or((f64::from(self.width()) / 2.0, f64::from(self.height()) / 2.0));
        imp.pinned.set(Some([(geometry.across.depth_at(x), x), (geometry.down.depth_at(y), y)]));
        imp.zoom.set(Some(geometry::allowed_cell(side)));
        self.queue_resize();
    }
}
