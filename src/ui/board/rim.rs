//! The rim of a wrapped board: beyond each edge, a dimmed copy of the row or column that it touches.
//! Dragging the rim shifts the board round, and a click brings that copy in.

use std::cell::{self, RefCell};

use gtk::gdk;
use gtk::graphene::Rect;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::Board;
use super::mouse::board_of;

#[derive(Default)]
pub(super) struct Rim {
    /// They are no buttons, so that a screen reader meets each cell only once.
    copies: RefCell<Vec<(gdk::Texture, Rect)>>,
    /// How many slots every cell has been moved to the right and down.
    shift: cell::Cell<(i32, i32)>,
    drag: cell::Cell<Option<RimDrag>>,
}

#[derive(Clone, Copy)]
struct RimDrag {
    /// The shift that it has made so far.
    made: (i32, i32),
    /// The shift to make at its end, as long as it is only a click.
    as_click: Option<(i32, i32)>,
}

impl Rim {
    pub(super) fn shift(&self) -> (i32, i32) {
        self.shift.get()
    }

    pub(super) fn is_dragged(&self) -> bool {
        self.drag.get().is_some()
    }
}

impl Board {
    pub(super) fn listen_to_rim(&self) {
        let gesture = gtk::GestureDrag::new();
        gesture.connect_drag_begin(|gesture, x, y| {
            let is_taken = board_of(gesture).is_some_and(|board| board.begin_drag((x, y)));
            gesture.set_state(if is_taken {
                gtk::EventSequenceState::Claimed
            } else {
                gtk::EventSequenceState::Denied
            });
        });
        gesture.connect_drag_update(|gesture, right, down| {
            if let Some(board) = board_of(gesture) {
                board.follow_drag(right, down);
            }
        });
        gesture.connect_drag_end(|gesture, _, _| {
            if let Some(board) = board_of(gesture)
                && let Some(RimDrag { as_click: Some(shift), .. }) = board.imp().rim.drag.take()
            {
                board.shift_by(shift);
            }
        });
        self.add_controller(gesture);
    }

    pub(super) fn is_on_rim(&self, position: (f64, f64)) -> bool {
        self.imp().geometry.get().shift_from_rim(position).is_some()
    }

    /// Moves every cell of a wrapped board so many slots to the right and down.
    pub(super) fn shift_by(&self, (right, down): (i32, i32)) {
        let shift = self.imp().rim.shift.get();
        self.set_shift((shift.0 + right, shift.1 + down));
    }

    pub(super) fn set_shift(&self, shift: (i32, i32)) {
        if self.imp().rim.shift.replace(shift) != shift {
            self.invalidate_overview();
            self.queue_allocate();
            self.queue_draw();
        }
    }

    pub(super) fn show_rim(&self, copies: Vec<(gdk::Texture, Rect)>) {
        if *self.imp().rim.copies.borrow() != copies {
            self.imp().rim.copies.replace(copies);
            self.queue_draw();
        }
    }

    pub(super) fn draw_rim(&self, snapshot: &gtk::Snapshot) {
        for (tile, bounds) in &*self.imp().rim.copies.borrow() {
            snapshot.append_texture(tile, bounds);
        }
    }

    fn begin_drag(&self, position: (f64, f64)) -> bool {
        let imp = self.imp();
        // The left button of a chord that has slid off the board is no drag.
        let is_free = !imp.pointer.borrow().buttons().right && !self.is_on_overview(position);
        let as_click = imp.geometry.get().shift_from_rim(position).filter(|_| is_free);
        imp.rim.drag.set(as_click.map(|_| RimDrag { made: (0, 0), as_click }));
        imp.rim.is_dragged()
    }

    fn follow_drag(&self, right: f64, down: f64) {
        let Some(drag) = self.imp().rim.drag.get() else { return };
        let side = f64::from(self.imp().geometry.get().cell());
        let wanted = ((right / side).round() as i32, (down / side).round() as i32);
        if wanted != drag.made {
            self.imp().rim.drag.set(Some(RimDrag { made: wanted, as_click: None }));
            self.shift_by((wanted.0 - drag.made.0, wanted.1 - drag.made.1));
        }
    }
}
