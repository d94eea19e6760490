//! Guards a dialog that comes unasked against the player's next move.

use std::cell::Cell;
use std::time::{Duration, Instant};

use gtk::gdk::{self, EventType};
use gtk::prelude::*;

/// A press within this time of the dialog's coming was meant for the board.
const REACTION_TIME: Duration = Duration::from_millis(400);
/// So was one that follows such a press this closely: the hand is still hammering.
const HAMMERING: Duration = Duration::from_millis(250);

/// Swallows the clicks and keys that were already on their way when the dialog came.
pub(super) fn guard() -> gtk::EventControllerLegacy {
    let deaf_until = Cell::new(Instant::now() + REACTION_TIME);
    let guard = gtk::EventControllerLegacy::new();
    guard.set_propagation_phase(gtk::PropagationPhase::Capture);
    guard.connect_event(move |_, event| {
        let now = Instant::now();
        let is_press = matches!(
            event.event_type(),
            EventType::ButtonPress | EventType::KeyPress | EventType::TouchBegin
        );
        if !is_press || now >= deaf_until.get() {
            return glib::Propagation::Proceed;
        }
        // Escape is no move, so whoever repeats it does mean the dialog.
        if event.downcast_ref::<gdk::KeyEvent>().is_none_or(|key| key.keyval() != gdk::Key::Escape)
        {
            deaf_until.set(deaf_until.get().max(now + HAMMERING));
        }
        glib::Propagation::Stop
    });
    guard
}
