//! The dialogs that come unasked: a game's ending, and the choice where there is no no-guess board.

use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::Window;
use crate::presenter::{Ending, Event};
use crate::ui::board::{self, Board};
use crate::ui::dialogs;
use crate::ui::timer::Timer;

/// Long enough to see how a game on the grid ended, before the dialog comes.
const GRID_DELAY: Duration = Duration::from_millis(500);

#[derive(Default)]
pub(super) struct Endings {
    timer: Timer,
    dialog: glib::WeakRef<adw::Dialog>,
}

impl Window {
    pub(super) fn update_endings(&self, event: &Event) {
        let endings = &self.imp().endings;
        match event {
            Event::Board(_) => {
                endings.timer.stop();
                if let Some(dialog) = endings.dialog.upgrade() {
                    dialog.force_close();
                }
            }
            Event::Ended(ending) if self.settings().get().end_dialog => {
                let has_motion = board::is_motion_wanted(self.settings().get());
                let grid_delay = if has_motion { Board::ENDING_TIME } else { GRID_DELAY };
                let delay = self.lawn().map_or(grid_delay, |lawn| lawn.ending_time());
                let ending = ending.clone();
                endings.timer.start(delay, self, move |window| window.present_ending(&ending));
            }
            Event::NoBoardFound(failure) => {
                let presenter = self.presenter().clone();
                dialogs::no_board(failure, move |command| presenter.send(command))
                    .present(Some(self));
            }
            _ => {}
        }
    }

    pub(super) fn is_ending_on_top(&self) -> bool {
        let ending = self.imp().endings.dialog.upgrade();
        ending.is_some() && ending == self.visible_dialog()
    }

    fn present_ending(&self, ending: &Ending) {
        // The player has gone on to something else, and the status line has the result.
        if self.has_dialog() {
            if let Some(lawn) = self.lawn() {
                lawn.forgo_ending_dialog();
            }
            return;
        }
        let dialog = dialogs::ending(self.presenter(), ending);
        if let Some(lawn) = self.lawn() {
            lawn.host_ending(&dialog);
        } else {
            dialog.add_controller(self.imp().board.new_game_key());
        }
        dialog.connect_closed(glib::clone!(
            #[weak(rename_to = window)]
            self,
            move |_| window.imp().endings.dialog.set(None)
        ));
        self.imp().endings.dialog.set(Some(&dialog));
        dialog.present(Some(self));
    }
}
