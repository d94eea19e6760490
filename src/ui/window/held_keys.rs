//! Keeps a held key from doing a second thing. Without this, an Enter that resumed the game would go
//! on to open a cell, and touching Ctrl while walking with W would close the window.

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

use adw::prelude::*;
use gtk::gdk::{EventType, Key, KeyEvent, ModifierType};

use crate::ui::header::Header;
use crate::ui::stage::Stage;

#[derive(Clone)]
pub(super) struct HeldKeys {
    /// The codes of the keys that are down.
    codes: Rc<RefCell<HashSet<u32>>>,
    stage: Stage,
}

impl HeldKeys {
    pub(super) fn new(window: &adw::ApplicationWindow, header: &Header, stage: &Stage) -> Self {
        let codes: Rc<RefCell<HashSet<u32>>> = Rc::default();
        // A release may go to another window, or to a menu.
        let forget = glib::clone!(
            #[strong]
            codes,
            move || codes.borrow_mut().clear()
        );
        header.connect_done(forget.clone());
        window.connect_is_active_notify(move |_| forget());
        Self { codes, stage: stage.clone() }
    }

    /// The window has one, and so has each dialog, whose keys may not pass the window.
    pub(super) fn guard(&self) -> gtk::EventControllerLegacy {
        let guard = gtk::EventControllerLegacy::new();
        guard.set_propagation_phase(gtk::PropagationPhase::Capture);
        let keys = self.clone();
        guard.connect_event(move |_, event| match event.downcast_ref() {
            Some(key) => keys.follow_key(key),
            None => glib::Propagation::Proceed,
        });
        guard
    }

    fn follow_key(&self, event: &KeyEvent) -> glib::Propagation {
        let mut held = self.codes.borrow_mut();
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
        let focus = self.stage.root().and_then(|window| window.focus());
        if !focus.is_some_and(|focus| focus.is_ancestor(self.stage.views())) {
            return false;
        }
        let key = event.keyval().to_lower();
        let has_control = event.modifier_state().contains(ModifierType::CONTROL_MASK);
        if let Some(lawn) = self.stage.lawn() {
            return is_repeat || (has_control && key == Key::w && lawn.has_mouse());
        }
        // On the grid, the arrows are meant to repeat.
        let is_letter = key.to_unicode().is_some_and(char::is_alphanumeric) && !has_control;
        is_repeat && (is_letter || matches!(key, Key::space | Key::Return | Key::KP_Enter))
    }
}
