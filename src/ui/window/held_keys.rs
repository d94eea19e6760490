//! Keeps a held key from doing a second thing. Without this, an Enter that resumed the game would go
//! on to open a cell, and touching Ctrl while walking with W would close the window.

use std::cell::RefCell;
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::gdk::{EventType, Key, KeyEvent, ModifierType};

use super::Window;

/// The codes of the keys that are down.
type Held = Rc<RefCell<Vec<u32>>>;

impl Window {
    pub(super) fn guard_against_held_keys(&self) {
        let held = Held::default();
        self.add_controller(guard(&held));
        // A dialog takes its keys past the window.
        self.connect_visible_dialog_notify(glib::clone!(
            #[strong]
            held,
            move |window| {
                window.visible_dialog().inspect(|dialog| dialog.add_controller(guard(&held)));
            }
        ));
        // A release may go to another window, or to the menu.
        self.connect_is_active_notify(glib::clone!(
            #[strong]
            held,
            move |_| held.borrow_mut().clear()
        ));
        self.imp().menu_button.connect_active_notify(move |_| held.borrow_mut().clear());
    }

    fn is_stray(&self, key: Key, modifiers: ModifierType, is_repeat: bool) -> bool {
        let is_playing = GtkWindowExt::focus(self)
            .is_some_and(|focus| focus.is_ancestor(&*self.imp().view_stack));
        let closes = modifiers.contains(ModifierType::CONTROL_MASK) && key.to_lower() == Key::w;
        is_playing
            && match self.lawn() {
                Some(lawn) => is_repeat || closes && lawn.has_mouse(),
                // On the grid, the arrows are meant to repeat.
                None => {
                    is_repeat
                        && matches!(
                            key.to_lower(),
                            Key::space | Key::Return | Key::KP_Enter | Key::f
                        )
                }
            }
    }
}

fn guard(held: &Held) -> gtk::EventControllerLegacy {
    let (guard, held) = (gtk::EventControllerLegacy::new(), Rc::clone(held));
    guard.set_propagation_phase(gtk::PropagationPhase::Capture);
    guard.connect_event(move |guard, event| {
        let Some(key) = event.downcast_ref::<KeyEvent>() else { return glib::Propagation::Proceed };
        let (code, is_press) = (key.keycode(), event.event_type() == EventType::KeyPress);
        let is_repeat = held.borrow().contains(&code);
        held.borrow_mut().retain(|&down| down != code);
        held.borrow_mut().extend(is_press.then_some(code));
        let window = guard.widget().and_downcast::<Window>().filter(|_| is_press);
        window
            .is_some_and(|window| window.is_stray(key.keyval(), event.modifier_state(), is_repeat))
            .into()
    });
    guard
}
