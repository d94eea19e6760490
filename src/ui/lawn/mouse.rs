//! The mouse and the finger on the lawn: looking around, and using the tools.

use std::cell::{Cell, RefCell};
use std::time::Instant;

use gtk::gdk;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::Lawn;
use super::capture::Capture;
use super::lock::Input;
use crate::lawn::{ScrollFilter, Trigger};

/// A press that moves further than this many pixels is a drag, and no click.
const DRAG: f64 = 5.0;
/// The pixels of a touchpad's scroll that count as one notch of a wheel.
const NOTCH: f64 = 20.0;

#[derive(Default)]
pub(super) struct LawnMouse {
    /// When a press of the free pointer began, for as long as it can still be a click.
    pressed_at: Cell<Option<u32>>,
    /// How far the current drag has been followed.
    dragged: Cell<Option<(f64, f64)>>,
    scroll_filter: RefCell<ScrollFilter>,
}

impl Lawn {
    pub(super) fn listen_to_mouse(&self) {
        // A second button would cancel a gesture. This sees every press and release, in order.
        let buttons = gtk::EventControllerLegacy::new();
        buttons.set_propagation_phase(gtk::PropagationPhase::Capture);
        buttons.connect_event(|buttons, event| {
            Self::with_lawn_of(buttons, |lawn| lawn.see_event(event));
            glib::Propagation::Proceed
        });
        self.add_controller(buttons);

        let drag = gtk::GestureDrag::builder().button(0).build();
        drag.connect_drag_begin(|drag, _, _| {
            Self::with_lawn_of(drag, |lawn| lawn.begin_drag(drag));
        });
        drag.connect_drag_update(|drag, x, y| Self::with_lawn_of(drag, |lawn| lawn.drag_to(x, y)));
        drag.connect_drag_end(|drag, _, _| Self::with_lawn_of(drag, |lawn| lawn.end_drag(drag)));
        self.add_controller(drag);

        // A lock is made for one size of window.
        self.imp().area.connect_resize(|area, _, _| Self::with_lawn_around(area, Self::free_mouse));

        let scroll = gtk::EventControllerScroll::new(gtk::EventControllerScrollFlags::VERTICAL);
        scroll.connect_scroll(|scroll, _, down| {
            let notches = if scroll.unit() == gdk::ScrollUnit::Wheel { down } else { down / NOTCH };
            Self::with_lawn_of(scroll, |lawn| {
                lawn.handle_input(Input::Scrolled { notches, millis: scroll.current_event_time() });
            });
            glib::Propagation::Stop
        });
        self.add_controller(scroll);
    }

    pub(super) fn handle_input(&self, input: Input) {
        if self.is_paused() {
            return;
        }
        let imp = self.imp();
        match input {
            Input::Moved(right, down) => imp.world.borrow_mut().look(right, down),
            Input::Pressed { button: gdk::BUTTON_PRIMARY, millis } => {
                // The time before the press must not count toward a hold.
                self.step_world();
                imp.world.borrow_mut().press(Trigger::Pointer, millis);
            }
            Input::Released { button: gdk::BUTTON_PRIMARY, millis } => self.release_tool(millis),
            Input::Pressed { button: gdk::BUTTON_SECONDARY, millis } => {
                let is_meant = !imp.world.borrow().clicks.follows_other_use(millis);
                if is_meant {
                    self.flag_aim();
                }
            }
            Input::Pressed { button: gdk::BUTTON_MIDDLE, .. } => {
                imp.world.borrow_mut().hold_peek(true);
            }
            Input::Released { button: gdk::BUTTON_MIDDLE, .. } => {
                imp.world.borrow_mut().hold_peek(false);
            }
            Input::Pressed { .. } | Input::Released { .. } => {}
            Input::Scrolled { notches, millis } => {
                let swaps = imp.mouse.scroll_filter.borrow_mut().scroll(notches, millis);
                if swaps {
                    imp.world.borrow_mut().swap_tool();
                }
            }
            Input::Granted => self.take_mouse(),
            Input::Lost => self.free_mouse(),
        }
        self.wake();
    }

    fn see_event(&self, event: &gdk::Event) {
        use gdk::EventType::{ButtonPress, ButtonRelease, TouchEnd};
        let millis = event.time();
        if millis != gdk::CURRENT_TIME {
            self.imp().captor.clock.see(millis, Instant::now());
        }
        if self.is_paused() && matches!(event.event_type(), ButtonRelease | TouchEnd) {
            // A double tap on Resume must not go through to the lawn.
            self.note_other_use(millis);
        }
        // On Wayland, GTK goes on seeing the buttons of a locked pointer.
        let Some(button) = event.downcast_ref().map(gdk::ButtonEvent::button) else { return };
        self.catch_up_with_mouse();
        if !self.has_mouse() {
            return;
        }
        self.handle_input(if event.event_type() == ButtonPress {
            Input::Pressed { button, millis }
        } else {
            Input::Released { button, millis }
        });
    }

    fn begin_drag(&self, drag: &gtk::GestureDrag) {
        self.take_focus();
        let mouse = &self.imp().mouse;
        mouse.dragged.set(None);
        mouse.pressed_at.set((!self.has_mouse()).then(|| drag.current_event_time()));
    }

    fn drag_to(&self, x: f64, y: f64) {
        let mouse = &self.imp().mouse;
        let is_drag = mouse.dragged.get().is_some() || x.hypot(y) > DRAG;
        if is_drag && !self.has_mouse() {
            mouse.pressed_at.set(None);
            self.note_drag();
            let (before_x, before_y) = mouse.dragged.replace(Some((x, y))).unwrap_or_default();
            self.handle_input(Input::Moved(x - before_x, y - before_y));
        }
    }

    /// The lock is asked for on release, since until then GTK itself holds the pointer.
    fn end_drag(&self, drag: &gtk::GestureDrag) {
        let imp = self.imp();
        let Some(pressed_at) = imp.mouse.pressed_at.take() else { return };
        let is_tap = match drag.current_event().map(|event| event.event_type()) {
            Some(gdk::EventType::TouchEnd) => true,
            Some(gdk::EventType::ButtonRelease) => false,
            _ => return,
        };
        if self.has_mouse() || self.is_paused() || imp.awaits_dialog.get() {
            return;
        }
        imp.world.borrow_mut().stroll();
        if !imp.world.borrow().is_on_foot() {
            return;
        }
        let millis = drag.current_event_time();
        if is_tap || self.capture() == Capture::DoneWithout {
            let button = drag.current_button();
            self.handle_input(Input::Pressed { button, millis: pressed_at });
            self.handle_input(Input::Released { button, millis });
        } else {
            self.ask_for_mouse(millis);
        }
    }
}
