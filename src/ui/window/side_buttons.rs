//! Keeps a mouse's side buttons from costing the next click.
//!
//! At a press, GTK sends all that the mouse does to the widget under it, until the release. It misses
//! the release of a side button, so the next click would go to that widget too, wherever it is made.

use std::time::Duration;

use adw::prelude::*;
use gtk::gdk::{self, EventType, ModifierType};

use crate::ui::stage::Stage;
use crate::ui::timer::Timer;

pub(super) fn attach(window: &adw::ApplicationWindow, stage: &Stage) {
    let guard = gtk::EventControllerLegacy::new();
    guard.set_propagation_phase(gtk::PropagationPhase::Capture);
    let stage = stage.clone();
    let timer = Timer::default();
    guard.connect_event(move |_, event| {
        if ends_a_side_click(event) {
            // Later, since GTK is in the middle of this event.
            timer.start(Duration::ZERO, &stage, free_mouse);
        }
        glib::Propagation::Proceed
    });
    window.add_controller(guard);
}

/// An insensitive widget cannot hold the mouse. It cannot hold the focus either.
fn free_mouse(stage: &Stage) {
    let Some(window) = stage.root() else { return };
    if stage.lawn().is_some_and(|lawn| lawn.has_mouse()) {
        return;
    }
    let focus = window.focus();
    window.set_sensitive(false);
    window.set_sensitive(true);
    window.set_focus(focus.as_ref());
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
