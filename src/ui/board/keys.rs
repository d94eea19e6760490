//! The keys that work on the board. The session knows what each means.

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::Board;
use crate::host::Key;
use crate::presenter::Command;

/// It is given the number of rows in view.
type MakeKey = fn(i32) -> Key;

const KEYS: [(&str, MakeKey); 17] = [
    ("Up|KP_Up", |_| Key::Up),
    ("Down|KP_Down", |_| Key::Down),
    ("Left|KP_Left", |_| Key::Left),
    ("Right|KP_Right", |_| Key::Right),
    ("<Shift>Up", |_| Key::Explore(-1, 0)),
    ("<Shift>Down", |_| Key::Explore(1, 0)),
    ("<Shift>Left", |_| Key::Explore(0, -1)),
    ("<Shift>Right", |_| Key::Explore(0, 1)),
    ("Home|KP_Home", |_| Key::Home),
    ("End|KP_End", |_| Key::End),
    ("<Control>Home", |_| Key::FirstCell),
    ("<Control>End", |_| Key::LastCell),
    ("Page_Up|KP_Page_Up", Key::PageUp),
    ("Page_Down|KP_Page_Down", Key::PageDown),
    ("space", |_| Key::Space),
    ("Return|KP_Enter|ISO_Enter", |_| Key::Enter),
    ("f|<Shift>f", |_| Key::Flag),
];

impl Board {
    pub(super) fn listen_to_keys(&self) {
        // Shortcuts, unlike raw keys, also match on a keyboard with another alphabet.
        let shortcuts = gtk::ShortcutController::new();
        shortcuts.set_propagation_phase(gtk::PropagationPhase::Capture);
        for (names, make_key) in KEYS {
            let action = gtk::CallbackAction::new(move |widget, _| {
                if let Some(board) = widget.downcast_ref::<Self>() {
                    board.press(make_key(board.imp().geometry.get().down.page()));
                }
                glib::Propagation::Stop
            });
            let trigger = gtk::ShortcutTrigger::parse_string(names);
            shortcuts.add_shortcut(gtk::Shortcut::new(trigger, Some(action)));
        }
        self.add_controller(shortcuts);
    }

    fn press(&self, key: Key) {
        // On an example Enter turns the page, and the cursor would be taken for one of its marks.
        let turns_page =
            self.presenter().scene().card().is_some_and(|card| key.on_card(card).is_some());
        if self.is_asking() && matches!(key, Key::Space | Key::Enter) {
            self.play(Command::Open(self.cursor()));
        } else {
            self.presenter().request(move |session| session.press(key));
        }
        if !turns_page {
            self.show_cursor();
        }
    }
}
