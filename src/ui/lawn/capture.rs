//! Capturing the mouse, and what stands in for that where the desktop does not allow it.

use std::cell::{Cell, RefCell};
use std::time::Instant;

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::Lawn;
use super::event_clock::EventClock;
use super::lock::{self, Lock};

/// A compositor may grant a lock at any time, and refuses one by never answering. So no wait can
/// tell the two apart, and a click goes on asking until the player turns to dragging instead.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(super) enum Capture {
    #[default]
    Free,
    /// A click has asked for the lock.
    Asked,
    /// The request failed, or the next click found it unanswered.
    Missing,
    /// The player has dragged to look around since then, so a click uses the tool.
    DoneWithout,
    Held,
}

#[derive(Default)]
pub(super) struct Captor {
    state: Cell<Capture>,
    lock: RefCell<Option<Box<dyn Lock>>>,
    /// Wakes a lawn at rest when the locked pointer moves, which GTK does not see.
    watch: RefCell<Option<glib::Source>>,
    pub(super) clock: EventClock,
}

impl Lawn {
    pub(super) fn capture(&self) -> Capture {
        self.imp().captor.state.get()
    }

    pub(in crate::ui) fn has_mouse(&self) -> bool {
        self.capture() == Capture::Held
    }

    /// Whether a lock is held, or may yet be granted.
    pub(super) fn has_lock(&self) -> bool {
        self.imp().captor.lock.borrow().is_some()
    }

    /// For a click at this time, which does nothing else.
    pub(super) fn ask_for_mouse(&self, millis: u32) {
        let captor = &self.imp().captor;
        self.note_other_use(millis);
        if !self.has_lock() {
            captor.lock.replace(lock::request(self.upcast_ref()));
            captor.watch.replace(self.watch_lock());
        }
        let is_hopeful = self.has_lock() && self.capture() == Capture::Free;
        captor.state.set(if is_hopeful { Capture::Asked } else { Capture::Missing });
        self.catch_up_with_mouse();
        self.wake();
    }

    /// For when the lock is granted.
    pub(super) fn take_mouse(&self) {
        let captor = &self.imp().captor;
        captor.state.set(Capture::Held);
        // While a button is down, GTK shows the cursor of the very widget that was pressed.
        self.imp().area.set_cursor_from_name(Some("none"));
        // A click that comes with a late lock was another try to get it.
        if let Some(now) = captor.clock.read(Instant::now()) {
            self.note_other_use(now);
        }
    }

    pub(super) fn note_drag(&self) {
        if self.capture() == Capture::Missing {
            self.imp().captor.state.set(Capture::DoneWithout);
        }
    }

    pub(super) fn note_other_use(&self, millis: u32) {
        self.imp().world.borrow_mut().clicks.note_other_use(millis);
    }

    /// Handles what the locked pointer has done. Do this before anything that depends on the aim.
    pub(super) fn catch_up_with_mouse(&self) {
        let inputs = self.imp().captor.lock.borrow_mut().as_mut().map(|lock| lock.poll());
        for input in inputs.into_iter().flatten() {
            self.handle_input(input);
        }
    }

    /// Afterwards the next click asks for the lock again, and so never uses the tool.
    pub(super) fn free_mouse(&self) {
        let captor = &self.imp().captor;
        if let Some(watch) = captor.watch.take() {
            watch.destroy();
        }
        captor.lock.take();
        let before = self.capture();
        captor.state.set(match before {
            Capture::Free | Capture::Asked | Capture::Held => Capture::Free,
            Capture::Missing | Capture::DoneWithout => Capture::Missing,
        });
        if before == Capture::Held {
            // The release of a button that is still down will never be seen.
            self.imp().world.borrow_mut().let_go_of_buttons();
            self.imp().area.set_cursor(None);
        }
        if before != self.capture() {
            self.wake();
        }
    }

    fn watch_lock(&self) -> Option<glib::Source> {
        let socket =
            self.imp().captor.lock.borrow().as_ref()?.socket().try_clone_to_owned().ok()?;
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
}
