//! The dialog after a win or a loss.

use std::cell::Cell;
use std::time::{Duration, Instant};

use adw::prelude::*;
use gtk::gdk::{self, EventType};

use crate::i18n::{gettext, gettext_f};
use crate::presenter::{Command, Ending, explain, phrases};
use crate::ui::PresenterObject;

/// A press within this time of the dialog's coming was meant for the board.
const REACTION_TIME: Duration = Duration::from_millis(400);
/// So was one that follows such a press this closely: the hand is still hammering.
const HAMMERING: Duration = Duration::from_millis(250);

pub(in crate::ui) fn ending(presenter: &PresenterObject, ending: &Ending) -> adw::AlertDialog {
    let heading = if ending.won { gettext("You Won") } else { gettext("You Lost") };
    let mut lines = vec![
        phrases::board_name(ending.layout.spec()),
        gettext_f("Time: {time}", &[("time", &phrases::exact_time(ending.time))]),
    ];
    // Translators: the player had help, or could have known where the mines were.
    lines.extend((ending.won && ending.assisted).then(|| gettext("Assisted game")));
    lines.extend(ending.lost_guess.map(explain::lost_guess));

    let dialog = adw::AlertDialog::new(Some(&heading), Some(&lines.join("\n")));
    dialog.add_responses(&[
        ("view", &gettext("_View Board")),
        ("restart", &gettext("_Same Board")),
        ("new", &gettext("_New Game")),
    ]);
    dialog.set_response_appearance("new", adw::ResponseAppearance::Suggested);
    dialog.set_default_response(Some("new"));
    dialog.set_close_response("view");
    dialog.connect_response(
        None,
        glib::clone!(
            #[weak]
            presenter,
            move |_, response| match response {
                "new" => presenter.send(Command::NewGame),
                "restart" => presenter.send(Command::Restart),
                _ => {}
            }
        ),
    );
    dialog.add_controller(stray_input_guard());
    dialog
}

/// Swallows the clicks and keys that were already on their way when the dialog came.
pub(super) fn stray_input_guard() -> gtk::EventControllerLegacy {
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
