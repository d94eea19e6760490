//! Keeps a mouse's side buttons from costing the next click.
//!
//! At a press, GTK sends all that the mouse does to the widget under it, until the release. It misses
//! the release of a side button, so the next click would go to that widget too, wherever it is made.

use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::gdk::{self, EventType, ModifierType};

use super::Window;

impl Window {
    pub(super) fn guard_against_side_buttons(&self) {
        let guard = gtk::EventControllerLegacy::new();
        guard.set_propagation_phase(gtk::PropagationPhase::Capture);
        guard.connect_event(|guard, event| {
            if ends_a_side_click(event)
                && let Some(window) = guard.widget().and_downcast::<Self>()
            {
                // Later, since GTK is in the middle of this event.
                window.imp().side_button_timer.start(Duration::ZERO, &window, Self::free_mouse);
            }
            glib::Propagation::Proceed
        });
        self.add_controller(guard);
    }

    /// An insensitive widget cannot hold the mouse. It cannot hold the focus either.
    fn free_mouse(&self) {
        if self.lawn().is_some_and(|lawn| lawn.has_mouse()) {
            return;
        }
        let focus = GtkWindowExt::focus(self);
        self.set_sensitive(false);
        self.set_sensitive(true);
        GtkWindowExt::set_focus(self, focus.as_ref());
    }
}

/// While another button is down, GTK lets go at that one's release.
fn ends_a_side_click(event: &gdk::Event) -> bool {
    let others =
        ModifierType::BUTTON1_MASK | ModifierType::BUTTON2_MASK | ModifierType::BUTTON3_MASK;
    let button = event.downcast_ref::<gdk::ButtonEvent>().map(gdk::ButtonEvent::button);
    event.event_type() == EventType::ButtonRelease
        && button > Some(gdk::BUTTON_SECONDARY)
        && !event.modifier_state().intersects(others)
}
