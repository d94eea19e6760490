//! The keys that work on the board.

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::Board;
use crate::engine::Cell;
use crate::presenter::{Command, Transport};

type Effect = fn(&Board);

const KEYS: [(&str, Effect); 12] = [
    ("Up|KP_Up", |board| board.step(-1, 0)),
    ("Down|KP_Down", |board| board.step(1, 0)),
    ("Left|KP_Left", |board| board.step(0, -1)),
    ("Right|KP_Right", |board| board.step(0, 1)),
    ("Home|KP_Home", |board| board.step(0, i32::MIN)),
    ("End|KP_End", |board| board.step(0, i32::MAX)),
    ("<Control>Home", |board| board.step(i32::MIN, i32::MIN)),
    ("<Control>End", |board| board.step(i32::MAX, i32::MAX)),
    ("Page_Up|KP_Page_Up", |board| board.step(-board.page(), 0)),
    ("Page_Down|KP_Page_Down", |board| board.step(board.page(), 0)),
    ("space|Return|KP_Enter|ISO_Enter", |board| board.play_at_cursor(Command::OpenOrChord)),
    ("f|<Shift>f", |board| board.play_at_cursor(Command::Flag)),
];

/// While a replay is on show, these come first.
const REPLAY_KEYS: [(&str, Transport); 8] = [
    ("Left|KP_Left", Transport::Step(-1)),
    ("Right|KP_Right", Transport::Step(1)),
    ("Home|KP_Home", Transport::Step(i32::MIN)),
    ("End|KP_End", Transport::Step(i32::MAX)),
    ("Up|KP_Up", Transport::PreviousGuess),
    ("Down|KP_Down", Transport::NextGuess),
    ("space", Transport::TogglePlay),
    ("Return|KP_Enter|ISO_Enter", Transport::PlayFromHere),
];

impl Board {
    pub(super) fn listen_to_keys(&self) {
        // Shortcuts, unlike raw keys, also match on a keyboard with another alphabet.
        let shortcuts = gtk::ShortcutController::new();
        shortcuts.set_propagation_phase(gtk::PropagationPhase::Capture);
        let add = |keys: &str, handles: Box<dyn Fn(&Board) -> bool>| {
            let action = gtk::CallbackAction::new(move |widget, _| {
                widget.downcast_ref().is_some_and(&handles).into()
            });
            shortcuts.add_shortcut(gtk::Shortcut::new(
                gtk::ShortcutTrigger::parse_string(keys),
                Some(action),
            ));
        };
        for (keys, transport) in REPLAY_KEYS {
            add(
                keys,
                Box::new(move |board| {
                    let is_replay = board.is_replay();
                    board.presenter().send(Command::Replay(transport));
                    is_replay
                }),
            );
        }
        for (keys, effect) in KEYS {
            add(keys, Box::new(move |board| (!board.is_replay()).then(|| effect(board)).is_some()));
        }
        self.add_controller(shortcuts);
    }

    fn page(&self) -> i32 {
        self.imp().geometry.get().down.page()
    }

    fn step(&self, down: i32, right: i32) {
        let size = self.presenter().scene().size();
        self.show_cursor_at(size.step(self.imp().cursor.get(), down, right));
    }

    fn play_at_cursor(&self, command: fn(Cell) -> Command) {
        let cell = self.imp().cursor.get();
        self.show_cursor_at(cell);
        self.play(command(cell), cell);
    }
}
