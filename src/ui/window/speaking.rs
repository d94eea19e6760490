//! Joins the window to a screen reader.

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::Window;
use crate::i18n::gettext;
use crate::presenter::Event;
use crate::ui::lawn::Lawn;
use crate::ui::speech::{self, Speech, Surroundings};

impl Window {
    pub(in crate::ui) fn speech(&self) -> &Speech {
        &self.imp().speech
    }

    pub(super) fn narrate(&self, event: &Event) {
        let surroundings = Surroundings {
            focused_cell: self.imp().board.focused_cell(),
            has_dialog: self.has_dialog(),
        };
        self.speech().hear(self, event, &self.presenter().scene(), surroundings);
    }

    /// The status line keeps the message, for a screen reader that ignores announcements.
    pub(in crate::ui) fn announce_news(&self) {
        if let Some(message) = self.speech().announce(self, &self.presenter().scene()) {
            self.imp().status_line.set_last_message(&message);
        }
    }

    /// To the status line, or from there back to the board.
    pub(super) fn toggle_status_focus(&self) {
        let status_line = &self.imp().status_line;
        if status_line.focus_child().is_some() {
            self.focus_view();
        } else {
            status_line.focus_words();
        }
    }

    pub(super) fn say_what_a_click_does(&self) {
        let is_flagging = self.imp().touch_switch.flagging();
        let effect = if is_flagging { gettext("Click flags") } else { gettext("Click opens") };
        speech::say(self, &effect);
    }

    pub(super) fn say_neighbours(&self) {
        let cursor = self.presenter().session().cursor();
        if let Some(cell) = self.lawn().as_ref().map_or(Some(cursor), Lawn::aim) {
            speech::say(self, &speech::neighbours(&self.presenter().scene(), cell));
        }
    }
}
