//! The one mechanism behind every dialog, whoever presents it. A dialog takes the focus, closes on
//! Escape, pauses the game, and shuts out the game's keys.

use std::cell::{Cell, OnceCell, RefCell};
use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::accessible::Property;
use gtk::gdk::Key;

use super::actions::shortcuts;
use super::{Action, Window};
use crate::ui::timer::Timer;

#[derive(Default)]
pub(super) struct Modal {
    /// The window's open dialogs. It makes this list only for as long as somebody holds it.
    dialogs: OnceCell<gio::ListModel>,
    /// A file dialog is a window of its own, and so is not in that list.
    has_file_dialog: Cell<bool>,
    focus_timer: Timer,
    /// Each dialog, until a moment after it has gone. If the window changes its size while one is
    /// closing, libadwaita lets go of it in the middle of laying it out.
    on_screen: RefCell<Vec<adw::Dialog>>,
    release_timer: Timer,
}

impl Window {
    pub(super) fn watch_dialogs(&self) {
        let dialogs = self.imp().modal.dialogs.get_or_init(|| self.dialogs());
        dialogs.connect_items_changed(glib::clone!(
            #[weak(rename_to = window)]
            self,
            move |dialogs, position, _, added| {
                for index in position..position + added {
                    if let Some(dialog) = dialogs.item(index).and_downcast() {
                        window.prepare_dialog(&dialog);
                    }
                }
            }
        ));
        self.connect_visible_dialog_notify(Self::sync_with_dialogs);
        // Later, since GTK may be in the middle of moving the focus.
        self.connect_focus_widget_notify(|window| {
            if window.visible_dialog().is_some() {
                window.imp().modal.focus_timer.start(Duration::ZERO, window, Self::focus_dialog);
            }
        });
        self.add_controller(keys_outside_dialog());
        // The controller that is added last gets a key first.
        self.add_controller(keys_through_dialogs());
    }

    pub(super) fn set_has_file_dialog(&self, has_file_dialog: bool) {
        self.imp().modal.has_file_dialog.set(has_file_dialog);
        self.sync_with_dialogs();
    }

    /// Before libadwaita 1.7 a window's keys fire through its dialogs, so the actions are disabled.
    pub(super) fn dialogs_allow(&self, action: Action) -> bool {
        if !self.has_dialog() || action == Action::Close {
            return true;
        }
        action.works_at_ending() && self.is_ending_on_top()
    }

    pub(super) fn has_dialog(&self) -> bool {
        self.visible_dialog().is_some() || self.imp().modal.has_file_dialog.get()
    }

    fn prepare_dialog(&self, dialog: &adw::Dialog) {
        mend_old_alert(dialog);
        // From libadwaita 1.7 on, a dialog's keys do not pass the window.
        dialog.add_controller(keys_through_dialogs());
        dialog.add_controller(self.held_keys_guard());
        self.imp().modal.on_screen.borrow_mut().push(dialog.clone());
        dialog.connect_parent_notify(glib::clone!(
            #[weak(rename_to = window)]
            self,
            move |_| window.imp().modal.release_timer.start(Duration::ZERO, &window, |window| {
                window.imp().modal.on_screen.borrow_mut().retain(|open| open.parent().is_some());
            })
        ));
    }

    fn sync_with_dialogs(&self) {
        let imp = self.imp();
        let has_dialog = self.has_dialog();
        self.update_actions();
        imp.header.set_menu_key_enabled(!has_dialog);
        // Its words would stick out from under the dialog.
        imp.pause_page.set_opacity(if has_dialog { 0.0 } else { 1.0 });
        // Or the focus would go from the hidden board to Resume, before the dialog takes it.
        imp.pages.set_can_focus(!has_dialog);
        self.presenter().request(move |session| session.set_hidden(has_dialog));
        if !has_dialog {
            self.focus_view();
        }
    }

    /// Brings the focus back to a dialog that has lost it. One that is still opening takes it itself.
    fn focus_dialog(&self) {
        let Some(dialog) = self.visible_dialog() else { return };
        let is_open = dialog.child().is_some_and(|content| content.is_mapped());
        if is_open && !self.has_focus_in(&dialog) {
            dialog.grab_focus();
        }
    }

    fn has_focus_in(&self, dialog: &adw::Dialog) -> bool {
        let focus = GtkWindowExt::focus(self);
        focus.is_some_and(|focus| focus.is_mapped() && focus.is_ancestor(dialog))
    }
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
        let window = keys.widget().and_downcast::<Window>();
        let Some(window) = window else { return glib::Propagation::Proceed };
        let Some(dialog) = window.visible_dialog() else { return glib::Propagation::Proceed };
        if window.has_focus_in(&dialog) {
            return glib::Propagation::Proceed;
        }
        if key == Key::Escape {
            dialog.close();
        }
        glib::Propagation::Stop
    });
    keys
}
