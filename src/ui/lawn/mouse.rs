//! The mouse on the lawn: capturing it, looking around, and using the tools.

use std::cell::{Cell, RefCell};

use gtk::gdk;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::Lawn;
use super::lock::{self, Input, Lock};
use crate::lawn::{ScrollFilter, Tool};

/// A press that moves further than this many pixels is a drag, and no click.
const DRAG: f64 = 5.0;
/// The pixels of a touchpad's scroll that count as one notch of a wheel.
const NOTCH: f64 = 20.0;

#[derive(Default)]
pub(super) struct Mouse {
    lock: RefCell<Option<Box<dyn Lock>>>,
    /// Wakes a lawn at rest when the locked pointer moves, which GTK does not see.
    watch: RefCell<Option<glib::Source>>,
    /// Once the lock is refused, clicks act and dragging looks around.
    is_refused: Cell<bool>,
    /// How far the current drag has been followed.
    dragged: Cell<Option<(f64, f64)>>,
    /// The button that is down, where GTK sees the buttons of a locked pointer.
    held: Cell<Option<u32>>,
    scroll_filter: RefCell<ScrollFilter>,
}

impl Mouse {
    pub(super) fn is_captured(&self) -> bool {
        self.lock.borrow().is_some()
    }

    pub(super) fn is_refused(&self) -> bool {
        self.is_refused.get()
    }
}

impl Lawn {
    pub(super) fn listen_to_mouse(&self) {
        let drag = gtk::GestureDrag::builder().button(0).build();
        drag.connect_drag_begin(|drag, _, _| {
            Self::with_lawn_of(drag, |lawn| lawn.press(drag.current_button()));
        });
        drag.connect_drag_update(|drag, x, y| Self::with_lawn_of(drag, |lawn| lawn.drag_to(x, y)));
        drag.connect_drag_end(|drag, _, _| Self::with_lawn_of(drag, |lawn| lawn.release(drag)));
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

    /// Handles what the locked pointer has done. Do this before anything that depends on the aim.
    pub(super) fn catch_up_with_mouse(&self) {
        let inputs = self.imp().mouse.lock.borrow_mut().as_mut().map(|lock| lock.poll());
        for input in inputs.into_iter().flatten() {
            self.handle_input(input);
        }
    }

    pub(super) fn free_mouse(&self) {
        if let Some(watch) = self.imp().mouse.watch.take() {
            watch.destroy();
        }
        if self.imp().mouse.lock.take().is_some() {
            self.set_cursor(None);
            self.wake();
        }
    }

    fn watch_lock(&self) -> Option<glib::Source> {
        let socket = self.imp().mouse.lock.borrow().as_ref()?.socket().try_clone_to_owned().ok()?;
        let lawn = self.downgrade();
        let watch = SocketExtManual::create_source(
            &gio::Socket::from_fd(socket).ok()?,
            glib::IOCondition::IN,
            gio::Cancellable::NONE,
            None,
            glib::Priority::DEFAULT,
            move |_, _| {
                if let Some(lawn) = lawn.upgrade() {
                    lawn.catch_up_with_mouse();
                }
                glib::ControlFlow::Continue
            },
        );
        watch.attach(None);
        Some(watch)
    }

    fn handle_input(&self, input: Input) {
        if self.is_paused() {
            return;
        }
        let imp = self.imp();
        match input {
            Input::Moved(right, down) => imp.world.borrow_mut().look(right, down),
            Input::Pressed(gdk::BUTTON_PRIMARY) => self.hold_button(true),
            Input::Released(gdk::BUTTON_PRIMARY) => self.hold_button(false),
            Input::Pressed(gdk::BUTTON_SECONDARY) => self.use_tool(Tool::Flag, self.aim()),
            Input::Pressed(gdk::BUTTON_MIDDLE) => imp.world.borrow_mut().hold_peek(true),
            Input::Released(gdk::BUTTON_MIDDLE) => imp.world.borrow_mut().hold_peek(false),
            Input::Scrolled { notches, millis } => {
                let swaps = imp.mouse.scroll_filter.borrow_mut().scroll(notches, millis);
                if swaps {
                    imp.world.borrow_mut().swap_tool();
                }
            }
            Input::Lost | Input::Refused => {
                imp.mouse.is_refused.set(input == Input::Refused);
                self.free_mouse();
            }
            Input::Pressed(_) | Input::Released(_) => {}
        }
        self.wake();
    }

    fn press(&self, button: u32) {
        self.take_focus();
        let mouse = &self.imp().mouse;
        // A press that has acted counts as dragged, so that its release does nothing.
        mouse.dragged.set(mouse.is_captured().then_some((0.0, 0.0)));
        if mouse.is_captured() {
            self.catch_up_with_mouse();
            mouse.held.set(Some(button));
            self.handle_input(Input::Pressed(button));
        }
    }

    fn drag_to(&self, x: f64, y: f64) {
        let mouse = &self.imp().mouse;
        if !mouse.is_captured() && (mouse.dragged.get().is_some() || x.hypot(y) > DRAG) {
            let (before_x, before_y) = mouse.dragged.replace(Some((x, y))).unwrap_or_default();
            self.handle_input(Input::Moved(x - before_x, y - before_y));
        }
    }

    /// The lock is asked for on release, since until then GTK itself holds the pointer.
    fn release(&self, drag: &gtk::GestureDrag) {
        let mouse = &self.imp().mouse;
        if let Some(button) = mouse.held.take() {
            self.handle_input(Input::Released(button));
        }
        let Some(kind) = drag.current_event().map(|event| event.event_type()) else { return };
        if mouse.dragged.get().is_some() || self.is_paused() || self.imp().awaits_dialog.get() {
            return;
        }
        self.imp().world.borrow_mut().stroll();
        if !self.imp().world.borrow().is_on_foot() {
            return;
        }
        if kind == gdk::EventType::TouchEnd
            || kind == gdk::EventType::ButtonRelease && mouse.is_refused()
        {
            self.handle_input(Input::Pressed(drag.current_button()));
            self.handle_input(Input::Released(drag.current_button()));
        } else if kind == gdk::EventType::ButtonRelease {
            mouse.lock.replace(lock::request(self.upcast_ref()));
            let old_watch = mouse.watch.replace(self.watch_lock());
            if let Some(old_watch) = old_watch {
                old_watch.destroy();
            }
            mouse.is_refused.set(!mouse.is_captured());
            self.set_cursor_from_name(mouse.is_captured().then_some("none"));
            self.wake();
        }
    }
}
