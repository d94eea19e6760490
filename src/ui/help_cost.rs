//! Says once, before the first help in a running game, what help costs.

use adw::prelude::*;

use super::PresenterObject;
use crate::i18n::gettext;
use crate::presenter::Command;
use crate::storage::Notice;
use crate::text::explain;

/// Sends a command of the player's, unless they must first be told what it costs.
pub(super) fn send_or_ask(
    parent: &impl IsA<gtk::Widget>,
    presenter: &PresenterObject,
    command: Command,
) {
    let is_first_help =
        presenter.session().would_cost_record(&command) && !Notice::CostOfHelp.has_been_given();
    if !is_first_help {
        presenter.send(command);
        return;
    }
    Notice::CostOfHelp.note_given();

    let mut body = gettext(
        "A game with help still counts, and so does its win. It sets no best time, and once its mines could be known, no guess is rescued. Sapper will not ask again.",
    );
    if matches!(command, Command::Study(_)) {
        body = explain::join(&[
            gettext("This position is from a game that you have not finished."),
            body,
        ]);
    }
    let dialog = adw::AlertDialog::new(Some(&gettext("Play With Help?")), Some(&body));
    dialog.add_responses(&[("cancel", &gettext("_Cancel")), ("help", &gettext("_Use Help"))]);
    dialog.set_response_appearance("help", adw::ResponseAppearance::Suggested);
    dialog.set_default_response(Some("help"));
    dialog.set_close_response("cancel");
    let presenter = presenter.clone();
    dialog.connect_response(Some("help"), move |_, _| {
        // The dialog has paused the game.
        presenter.send(Command::SetPaused(false));
        presenter.send(command.clone());
    });
    dialog.present(Some(parent));
}
