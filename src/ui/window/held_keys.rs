//! Keeps a held key from doing a second thing. Without this, an Enter that resumed the game would go
//! on to open a cell, and touching Ctrl while walking with W would close the window.

use std::cell::RefCell;
use std::collections::HashSet;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::gdk::{EventType, Key, KeyEvent, ModifierType};

use super::Window;

/// The codes of the keys that are down.
#[derive(Default)]
pub(super) struct HeldKeys(RefCell<HashSet<u32>>);

impl Window {
    pub(super) fn guard_against_held_keys(&self) {
        self.add_controller(self.held_keys_guard());
        // A release may go to another window, or to a menu.
        self.connect_is_active_notify(Self::forget_held_keys);
        self.imp().header.connect_done(glib::clone!(
            #[weak(rename_to = window)]
            self,
            move || window.forget_held_keys()
        ));
    }

    /// The window has one, and so has each dialog, whose keys may not pass the window.
    pub(super) fn held_keys_guard(&self) -> gtk::EventControllerLegacy {
        let guard = gtk::EventControllerLegacy::new();
        guard.set_propagation_phase(gtk::PropagationPhase::Capture);
        let window = self.downgrade();
        guard.connect_event(move |_, event| match (window.upgrade(), event.downcast_ref()) {
            (Some(window), Some(key)) => window.follow_key(key),
            _ => glib::Propagation::Proceed,
        });
        guard
    }

    fn forget_held_keys(&self) {
        self.imp().held_keys.0.borrow_mut().clear();
    }

    fn follow_key(&self, event: &KeyEvent) -> glib::Propagation {
        let mut held = self.imp().held_keys.0.borrow_mut();
        if event.event_type() == EventType::KeyRelease {
            held.remove(&event.keycode());
            return glib::Propagation::Proceed;
        }
        let is_repeat = held.contains(&event.keycode());
        held.insert(event.keycode());
        if self.is_unmeant(event, is_repeat) {
            glib::Propagation::Stop
        } else {
            glib::Propagation::Proceed
        }
    }

    fn is_unmeant(&self, event: &KeyEvent, is_repeat: bool) -> bool {
        let focus = GtkWindowExt::focus(self);
        if !focus.is_some_and(|focus| focus.is_ancestor(&*self.imp().view_stack)) {
            return false;
        }
        let key = event.keyval().to_lower();
        let has_control = event.modifier_state().contains(ModifierType::CONTROL_MASK);
        if let Some(lawn) = self.lawn() {
            return is_repeat || (has_control && key == Key::w && lawn.has_mouse());
        }
        // On the grid, the arrows are meant to repeat.
        let is_letter = key.to_unicode().is_some_and(char::is_alphanumeric) && !has_control;
        is_repeat && (is_letter || matches!(key, Key::space | Key::Return | Key::KP_Enter))
    }
}
