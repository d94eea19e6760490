//! Finds out which cell the player asks "Why?" about.

use adw::subclass::prelude::*;

use super::Window;
use crate::engine::Cell;
use crate::i18n::gettext;
use crate::presenter::Command;
use crate::ui::lawn::Lawn;

impl Window {
    /// From the menu or a button no cell is pointed at, so the next click says which is meant.
    pub(super) fn ask_why_here(&self) {
        let board = &self.imp().board;
        let lawn = self.lawn();
        let cell = lawn.as_ref().map_or_else(|| board.pointed_cell(), Lawn::aim);
        if let Some(cell) = cell.filter(|&cell| self.is_closed(cell)) {
            self.ask_why(cell);
        } else if lawn.is_some() {
            self.imp().status_line.tell(gettext("Aim at long grass, and ask again"));
        } else {
            board.set_asking(true);
            self.imp().status_line.tell(gettext("Choose the closed cell to explain"));
            self.update_actions();
            self.focus_view();
        }
    }

    pub(in crate::ui) fn ask_why(&self, cell: Cell) {
        if self.is_closed(cell) {
            self.stop_asking();
            self.send_or_ask(Command::Why(cell));
        }
    }

    /// Returns whether a cell was being waited for.
    pub(super) fn stop_asking(&self) -> bool {
        let was_asking = self.imp().board.is_asking();
        if was_asking {
            self.imp().board.set_asking(false);
            self.imp().status_line.forget_news();
        }
        was_asking
    }

    fn is_closed(&self, cell: Cell) -> bool {
        !self.presenter().scene().face(cell).is_open()
    }
}
