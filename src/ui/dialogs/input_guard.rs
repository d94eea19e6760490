//! Guards a dialog that comes unasked against the player's next move.

use std::rc::Rc;
use std::time::Duration;

use gtk::accessible::State;
use gtk::gdk::{self, EventType};
use gtk::prelude::*;

use crate::ui::timer::Timer;

/// A press within this time of the dialog's coming, or of another such press, was meant for the board.
const REACTION_TIME: Duration = Duration::from_millis(400);

/// Swallows the clicks and keys that were already on their way when the dialog came. For that long,
/// assistive tools see the dialog as busy.
pub(super) fn guard(dialog: &gtk::Widget) {
    let timer = Rc::new(Timer::default());
    ignore_input_for_a_moment(dialog, &timer);
    let guard = gtk::EventControllerLegacy::new();
    guard.set_propagation_phase(gtk::PropagationPhase::Capture);
    guard.connect_event(move |guard, event| {
        if !timer.is_running() || !could_be_a_move(event) {
            return glib::Propagation::Proceed;
        }
        if let Some(dialog) = guard.widget() {
            ignore_input_for_a_moment(&dialog, &timer);
        }
        glib::Propagation::Stop
    });
    dialog.add_controller(guard);
}

fn ignore_input_for_a_moment(dialog: &gtk::Widget, timer: &Timer) {
    dialog.update_state(&[State::Busy(true)]);
    timer.start(REACTION_TIME, dialog, |dialog| dialog.update_state(&[State::Busy(false)]));
}

/// Escape is no move, so whoever presses it does mean the dialog.
fn could_be_a_move(event: &gdk::Event) -> bool {
    match event.event_type() {
        EventType::ButtonPress | EventType::TouchBegin => true,
        EventType::KeyPress => {
            let key = event.downcast_ref::<gdk::KeyEvent>().map(gdk::KeyEvent::keyval);
            key != Some(gdk::Key::Escape)
        }
        _ => false,
    }
}
