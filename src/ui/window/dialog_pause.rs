//! Shows a dialog that the player asked for, at no cost of time on the clock.

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::actions::keys_for;
use super::{Action, Window};
use crate::presenter::Command;

impl Window {
    /// A key that is pressed twice does not bring its dialog twice.
    pub(super) fn show_dialog(&self, name: &str, build: impl FnOnce() -> adw::Dialog) {
        if self.dialogs().iter::<adw::Dialog>().flatten().any(|dialog| dialog.widget_name() == name)
        {
            return;
        }
        let dialog = build();
        dialog.set_widget_name(name);
        dialog.add_controller(keys_for(|action| action == Action::Close));
        // The lawn's preferences are judged by the picture behind them.
        if (name != "preferences" || self.lawn().is_none()) && self.pause_for_dialog() {
            // Its words would stick out from under the dialog.
            self.imp().pause_page.set_opacity(0.0);
            dialog.connect_closed(glib::clone!(
                #[weak(rename_to = window)]
                self,
                move |_| {
                    window.imp().pause_page.set_opacity(1.0);
                    window.resume_if(true);
                }
            ));
        }
        dialog.present(Some(self));
    }

    /// Whether there was a game to pause.
    pub(super) fn pause_for_dialog(&self) -> bool {
        let is_running = self.presenter().scene().state().clock.is_running();
        if is_running {
            self.presenter().send(Command::TogglePause);
        }
        is_running
    }

    /// The dialog may have brought another board, which is not paused.
    pub(super) fn resume_if(&self, was_running: bool) {
        if was_running && self.presenter().scene().state().paused {
            self.presenter().send(Command::TogglePause);
        }
    }
}
