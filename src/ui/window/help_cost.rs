//! Says once, before the first help in a running game, what help costs.

use std::cell::Cell;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::Window;
use crate::i18n::gettext;
use crate::presenter::Command;
use crate::storage::Notice;

#[derive(Default)]
pub(super) struct HelpCost {
    /// For when that cannot be written down.
    is_told: Cell<bool>,
}

impl Window {
    /// Sends a command of the player's, unless they must first be told what it costs.
    pub(in crate::ui) fn send_or_ask(&self, command: Command) {
        let is_told = &self.imp().help_cost.is_told;
        // Restart begins another game, and Show Mines is a teacher's switch that must work at once.
        let is_first_help = !matches!(command, Command::Restart | Command::ToggleMines)
            && self.presenter().session().would_cost_record(&command)
            && !is_told.get()
            && !Notice::CostOfHelp.has_been_given();
        if !is_first_help {
            self.presenter().send(command);
            return;
        }
        is_told.set(true);
        Notice::CostOfHelp.note_given();

        let body = gettext(
            "A game with help still counts, and so does its win. It only sets no best time. Sapper will not ask again.",
        );
        let dialog = adw::AlertDialog::new(Some(&gettext("Play With Help?")), Some(&body));
        dialog.add_responses(&[("cancel", &gettext("_Cancel")), ("help", &gettext("_Use Help"))]);
        dialog.set_response_appearance("help", adw::ResponseAppearance::Suggested);
        dialog.set_default_response(Some("help"));
        dialog.set_close_response("cancel");
        let presenter = self.presenter().clone();
        dialog.connect_response(Some("help"), move |_, _| {
            // The dialog has paused the game.
            presenter.send(Command::SetPaused(false));
            presenter.send(command.clone());
        });
        dialog.present(Some(self));
    }
}
