//! The keys on the lawn.

use gtk::gdk::{Key, ModifierType};
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::Lawn;
use crate::lawn::{Movement, Trigger};

#[derive(Debug, Clone, Copy)]
enum LawnKey {
    Hold(Movement),
    Swap,
    Use,
    Flag,
    Peek,
    LetGo,
}

/// Letters go by their place, in X11's and Wayland's key codes, so that any layout works.
fn effect(key: Key, code: u32) -> Option<LawnKey> {
    Some(match (code, key) {
        (24, _) => LawnKey::Peek,
        (25, _) => LawnKey::Hold(Movement::Forward),
        (38, _) => LawnKey::Hold(Movement::Left),
        (39, _) => LawnKey::Hold(Movement::Back),
        (40, _) => LawnKey::Hold(Movement::Right),
        (41, _) => LawnKey::Flag,
        (26, _) | (_, Key::Up | Key::Down | Key::KP_Up | Key::KP_Down) => LawnKey::Swap,
        (50 | 62, _) => LawnKey::Hold(Movement::Run),
        (_, Key::Left | Key::KP_Left) => LawnKey::Hold(Movement::TurnLeft),
        (_, Key::Right | Key::KP_Right) => LawnKey::Hold(Movement::TurnRight),
        (_, Key::Page_Up | Key::KP_Page_Up) => LawnKey::Hold(Movement::TiltUp),
        (_, Key::Page_Down | Key::KP_Page_Down) => LawnKey::Hold(Movement::TiltDown),
        (_, Key::space | Key::Return | Key::KP_Enter) => LawnKey::Use,
        (_, Key::Escape) => LawnKey::LetGo,
        _ => return None,
    })
}

impl Lawn {
    pub(super) fn listen_to_keys(&self) {
        let keys = gtk::EventControllerKey::new();
        keys.connect_key_pressed(|keys, key, code, modifiers| {
            let is_shortcut = modifiers.intersects(
                ModifierType::CONTROL_MASK | ModifierType::ALT_MASK | ModifierType::SUPER_MASK,
            );
            let lawn = keys.widget().and_downcast::<Self>();
            if is_shortcut || lawn.is_some_and(|lawn| lawn.is_paused()) {
                return glib::Propagation::Proceed;
            }
            let Some(effect) = effect(key, code) else {
                return glib::Propagation::Proceed;
            };
            Self::with_lawn_of(keys, |lawn| lawn.press_key(effect, keys.current_event_time()));
            glib::Propagation::Stop
        });
        keys.connect_key_released(|keys, key, code, _| {
            if let Some(effect) = effect(key, code) {
                Self::with_lawn_of(keys, |lawn| {
                    lawn.release_key(effect, keys.current_event_time());
                });
            }
        });
        self.add_controller(keys);

        // This also fires when a dialog or a menu opens, and when another window comes forward.
        let focus = gtk::EventControllerFocus::new();
        focus.connect_leave(|focus| Self::with_lawn_of(focus, Self::release_input));
        self.add_controller(focus);
    }

    /// This is not called for the repeats of a held key, which the window filters out.
    fn press_key(&self, effect: LawnKey, millis: u32) {
        let imp = self.imp();

        // A key counts from the moment that it comes, however slow the frames are.
        self.catch_up();
        match effect {
            LawnKey::Hold(motion) => imp.world.borrow_mut().hold(motion, true),
            LawnKey::Peek => imp.world.borrow_mut().hold_peek(true),
            LawnKey::Swap => imp.world.borrow_mut().swap_tool(),
            LawnKey::Use => imp.world.borrow_mut().press(Trigger::Key, millis),
            LawnKey::Flag => self.flag_aim(),
            LawnKey::LetGo => self.release_input(),
        }
        self.wake();
    }

    fn release_key(&self, effect: LawnKey, millis: u32) {
        let imp = self.imp();
        self.catch_up();
        match effect {
            LawnKey::Hold(motion) => imp.world.borrow_mut().hold(motion, false),
            LawnKey::Peek => imp.world.borrow_mut().hold_peek(false),
            LawnKey::Use => self.release_tool(millis),
            LawnKey::Swap | LawnKey::Flag | LawnKey::LetGo => return,
        }
        self.wake();
    }
}
