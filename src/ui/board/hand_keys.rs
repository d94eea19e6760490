//! The keys that the player has chosen for the hand that is not on the mouse.

use gtk::gdk;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::Board;
use crate::engine::Cell;
use crate::presenter::{BoardCommand, Command};
use crate::storage::{HandKey, Settings};
use crate::ui::Action;

type MakeMove = fn(Cell) -> BoardCommand;

impl Board {
    /// They come before the board's other keys. Away from the cells, Space and F are those again.
    pub(super) fn set_hand_keys(&self, settings: Settings) {
        let controller = self.controller_for_new_game(settings.new_game_key);
        let open =
            if settings.left_click_chords { BoardCommand::OpenOrChord } else { BoardCommand::Open };
        let keys: [(HandKey, MakeMove); 3] = [
            (settings.open_key, open),
            (settings.flag_key, BoardCommand::Flag),
            (settings.chord_key, BoardCommand::Chord),
        ];
        for (key, command) in keys {
            self.add_key(&controller, key, move |board| {
                let Some(cell) = board.cell_under_mouse() else { return false };
                if !board.presenter().session().allows(&Command::Board(command(cell))) {
                    return false;
                }
                board.imp().is_cursor_shown.set(false);
                board.light_around(cell);
                board.play(command(cell));
                true
            });
        }
        if let Some(old) = self.imp().hand_keys.replace(Some(controller.clone())) {
            self.remove_controller(&old);
        }
        self.add_controller(controller);
    }

    /// For the dialog at a game's end.
    pub(in crate::ui) fn new_game_key(&self) -> gtk::ShortcutController {
        let key = self.presenter().session().settings().settings().new_game_key;
        self.controller_for_new_game(key)
    }

    fn controller_for_new_game(&self, key: HandKey) -> gtk::ShortcutController {
        let controller = gtk::ShortcutController::new();
        controller.set_propagation_phase(gtk::PropagationPhase::Capture);
        self.add_key(&controller, key, |board| {
            // Only the game's screen has the action.
            board.activate_action(&Action::QuickStart.detailed_name(), None).is_ok()
        });
        controller
    }

    /// `press` returns whether it has used the key.
    fn add_key(
        &self,
        controller: &gtk::ShortcutController,
        key: HandKey,
        press: impl Fn(&Self) -> bool + 'static,
    ) {
        let Some(key) = key.0.and_then(|_| gdk::Key::from_name(key.to_string())) else { return };
        let board = self.downgrade();
        let action = gtk::CallbackAction::new(move |_, _| {
            board.upgrade().is_some_and(|board| press(&board)).into()
        });
        let trigger = gtk::KeyvalTrigger::new(key, gdk::ModifierType::empty());
        controller.add_shortcut(gtk::Shortcut::new(Some(trigger), Some(action)));
    }
}
