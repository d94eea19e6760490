//! The one mechanism behind every dialog, whoever presents it. A dialog takes the focus, closes on
//! Escape, pauses the game, and shuts out the game's keys.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use adw::prelude::*;
use gtk::accessible::Property;
use gtk::gdk::Key;

use super::held_keys::HeldKeys;
use crate::ui::actions::shortcuts;
use crate::ui::presenter_object::OpenDialog;
use crate::ui::timer::Timer;
use crate::ui::{Action, PresenterObject, dialogs};

struct Modal {
    /// The window's open dialogs. It makes this list only for as long as somebody holds it.
    dialogs: gio::ListModel,
    held_keys: HeldKeys,
    focus_timer: Timer,
    /// Each dialog, until a moment after it has gone. If the window changes its size while one is
    /// closing, libadwaita lets go of it in the middle of laying it out.
    on_screen: RefCell<Vec<adw::Dialog>>,
    release_timer: Timer,
}

pub(super) fn attach(
    window: &adw::ApplicationWindow,
    presenter: &PresenterObject,
    held_keys: HeldKeys,
) {
    let modal = Rc::new(Modal {
        dialogs: window.dialogs(),
        held_keys,
        focus_timer: Timer::default(),
        on_screen: RefCell::default(),
        release_timer: Timer::default(),
    });
    modal.dialogs.connect_items_changed(glib::clone!(
        #[weak]
        modal,
        move |dialogs, position, _, added| {
            for index in position..position + added {
                if let Some(dialog) = dialogs.item(index).and_downcast() {
                    modal.prepare(&dialog);
                }
            }
        }
    ));
    let presenter = presenter.clone();
    window.connect_visible_dialog_notify(move |window| {
        let kind = |dialog| {
            if dialogs::is_ending(&dialog) { OpenDialog::Ending } else { OpenDialog::Other }
        };
        presenter.set_dialog(window.visible_dialog().map(kind));
    });
    // Later, since GTK may be in the middle of moving the focus.
    window.connect_focus_widget_notify(move |window| {
        if window.visible_dialog().is_some() {
            modal.focus_timer.start(Duration::ZERO, window, focus_dialog);
        }
    });
    window.add_controller(keys_outside_dialog());
    // The controller that is added last gets a key first.
    window.add_controller(keys_through_dialogs());
}

impl Modal {
    fn prepare(self: &Rc<Self>, dialog: &adw::Dialog) {
        mend_old_alert(dialog);
        // From libadwaita 1.7 on, a dialog's keys do not pass the window.
        dialog.add_controller(keys_through_dialogs());
        dialog.add_controller(self.held_keys.guard());
        self.on_screen.borrow_mut().push(dialog.clone());
        let modal = Rc::downgrade(self);
        dialog.connect_parent_notify(move |_| {
            let Some(modal) = modal.upgrade() else { return };
            let owner = Rc::clone(&modal);
            modal.release_timer.start(Duration::ZERO, &modal.dialogs, move |_| {
                owner.on_screen.borrow_mut().retain(|open| open.parent().is_some());
            });
        });
    }
}

/// Brings the focus back to a dialog that has lost it. One that is still opening takes it itself.
fn focus_dialog(window: &adw::ApplicationWindow) {
    let Some(dialog) = window.visible_dialog() else { return };
    let is_open = dialog.child().is_some_and(|content| content.is_mapped());
    if is_open && !has_focus_in(window, &dialog) {
        dialog.grab_focus();
    }
}

fn has_focus_in(window: &adw::ApplicationWindow, dialog: &adw::Dialog) -> bool {
    let focus = GtkWindowExt::focus(window);
    focus.is_some_and(|focus| focus.is_mapped() && focus.is_ancestor(dialog))
}

/// libadwaita 1.5.0 gives an alert no role, no name and no first focus of its own. A screen reader
/// would not say what it is about, and Enter would not answer it.
fn mend_old_alert(dialog: &adw::Dialog) {
    let widget = dialog.upcast_ref::<gtk::Widget>();
    if let Some(alert) = dialog.downcast_ref::<adw::AlertDialog>()
        && widget.accessible_role() != gtk::AccessibleRole::AlertDialog
    {
        let heading = alert.heading().unwrap_or_default();
        widget.update_property(&[Property::Label(&heading), Property::Description(&alert.body())]);
        dialog.set_focus(dialog.default_widget().as_ref());
    }
}

/// The keys that some dialog lets through. Each works only while its action is enabled.
fn keys_through_dialogs() -> gtk::ShortcutController {
    shortcuts(|action| action == Action::Close || action.works_at_ending())
}

/// A dialog gets the focus two frames after it is presented, and until then its keys come here.
/// Escape closes it all the same, and no other key reaches the board.
fn keys_outside_dialog() -> gtk::EventControllerKey {
    let keys = gtk::EventControllerKey::new();
    keys.set_propagation_phase(gtk::PropagationPhase::Capture);
    keys.connect_key_pressed(|keys, key, _, _| {
        let window = keys.widget().and_downcast::<adw::ApplicationWindow>();
        let Some(window) = window else { return glib::Propagation::Proceed };
        let Some(dialog) = window.visible_dialog() else { return glib::Propagation::Proceed };
        if has_focus_in(&window, &dialog) {
            return glib::Propagation::Proceed;
        }
        if key == Key::Escape {
            dialog.close();
        }
        glib::Propagation::Stop
    });
    keys
}
