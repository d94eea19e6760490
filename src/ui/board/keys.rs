//! The keys that work on the board. The session knows what each means.

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::Board;
use crate::engine::Face;
use crate::host::BoardKey;
use crate::presenter::BoardCommand;

/// It is given the number of rows in view.
type MakeKey = fn(i32) -> BoardKey;

const KEYS: [(&str, MakeKey); 17] = [
    ("Up|KP_Up", |_| BoardKey::Up),
    ("Down|KP_Down", |_| BoardKey::Down),
    ("Left|KP_Left", |_| BoardKey::Left),
    ("Right|KP_Right", |_| BoardKey::Right),
    ("<Shift>Up", |_| BoardKey::Explore(-1, 0)),
    ("<Shift>Down", |_| BoardKey::Explore(1, 0)),
    ("<Shift>Left", |_| BoardKey::Explore(0, -1)),
    ("<Shift>Right", |_| BoardKey::Explore(0, 1)),
    ("Home|KP_Home", |_| BoardKey::Home),
    ("End|KP_End", |_| BoardKey::End),
    ("<Control>Home", |_| BoardKey::FirstCell),
    ("<Control>End", |_| BoardKey::LastCell),
    ("Page_Up|KP_Page_Up", BoardKey::PageUp),
    ("Page_Down|KP_Page_Down", BoardKey::PageDown),
    ("space", |_| BoardKey::Space),
    ("Return|KP_Enter|ISO_Enter", |_| BoardKey::Enter),
    ("f|<Shift>f", |_| BoardKey::Flag),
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
        let digits = (0..=8).map(|digit| (format!("{digit}|KP_{digit}"), Face::Open(digit)));
        let others =
            [("Delete|BackSpace|period", Face::Closed), ("asterisk|KP_Multiply", Face::Mine)];
        for (names, face) in digits.chain(others.map(|(names, face)| (names.to_owned(), face))) {
            let action = gtk::CallbackAction::new(move |widget, _| {
                let board = widget.downcast_ref::<Self>().filter(|board| board.shows_position());
                board.inspect(|board| board.press(BoardKey::Write(face))).is_some().into()
            });
            shortcuts.add_shortcut(gtk::Shortcut::new(
                gtk::ShortcutTrigger::parse_string(&names),
                Some(action),
            ));
        }
        self.add_controller(shortcuts);
    }

    pub(super) fn shows_position(&self) -> bool {
        self.presenter().scene().position().is_some()
    }

    /// A replay needs Shift and the arrows for its cursor.
    fn is_shifted_by_keys(&self) -> bool {
        let scene = self.presenter().scene();
        scene.size().shape().wraps() && scene.replay().is_none()
    }

    fn press(&self, key: BoardKey) {
        if let BoardKey::Explore(down, right) = key
            && self.is_shifted_by_keys()
        {
            self.shift_by((right, down));
            return;
        }

        // On an example Enter turns the page, and the cursor would be taken for one of its marks.
        let turns_page =
            self.presenter().scene().card().is_some_and(|card| key.on_card(&card).is_some());
        let is_press = matches!(key, BoardKey::Space | BoardKey::Enter);
        if is_press && !turns_page && self.presenter().scene().replay().is_none() {
            self.light_around(self.cursor());
        }
        if self.is_asking() && is_press {
            self.play(BoardCommand::Open(self.cursor()));
        } else {
            self.presenter().request(move |session| session.press(key));
        }
        if !turns_page {
            self.show_cursor();
        }
    }
}
