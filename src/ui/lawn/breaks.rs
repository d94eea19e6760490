//! The pause and the ending, which both take place in the garden.

use adw::prelude::*;
use adw::subclass::prelude::*;
use glam::Vec2;

use super::{Lawn, words};

/// In a picture of this size or more, the ending's dialog stands beside the lawn, and not below it.
const ROOMY: Vec2 = Vec2::new(720.0, 440.0);
/// About what that dialog takes up, with its margins.
const DIALOG_SIZE: Vec2 = Vec2::new(335.0, 440.0);

impl Lawn {
    /// Hides the board under tall grass, or shows it again. Returns whether that was a change.
    pub(in crate::ui) fn set_paused(&self, is_paused: bool) -> bool {
        let imp = self.imp();
        if imp.world.borrow().is_paused == is_paused {
            return false;
        }
        self.release_input();
        imp.world.borrow_mut().is_paused = is_paused;
        imp.pause_card.set_visible(is_paused);
        self.update_hud();
        self.wake();
        true
    }

    pub(super) fn is_paused(&self) -> bool {
        self.imp().world.borrow().is_paused
    }

    pub(in crate::ui) fn pause_card(&self) -> &gtk::Widget {
        &self.imp().pause_card
    }

    /// Focuses the lawn, or in a pause its Resume button.
    pub(in crate::ui) fn take_focus(&self) {
        if self.is_paused() {
            self.imp().resume_button.grab_focus();
        } else {
            self.grab_focus();
        }
    }

    /// Gives the ending's dialog the story's last line, and a place that leaves the lawn in view.
    pub(in crate::ui) fn host_ending(&self, dialog: &adw::Dialog) {
        if let Some(alert) = dialog.downcast_ref::<adw::AlertDialog>() {
            self.add_epilogue(alert);
        }
        dialog.add_css_class("in-garden");
        let size = self.picture_size();
        let left_over = (size - DIALOG_SIZE).max(Vec2::ZERO);
        let room = if size.cmpge(ROOMY).all() {
            dialog.set_halign(gtk::Align::End);
            dialog.set_margin_end(18);
            // With its buttons one above the other, it leaves more room beside it.
            if dialog.has_property("prefer-wide-layout") {
                dialog.set_property("prefer-wide-layout", false);
            }
            Vec2::new(left_over.x / size.x, 1.0)
        } else {
            dialog.set_margin_top(left_over.y as i32);
            Vec2::new(1.0, (left_over.y / size.y).max(0.3))
        };
        self.free_mouse();
        self.imp().ending_dialog.set(Some(dialog));
        self.make_room(room);
        dialog.connect_closed(glib::clone!(
            #[weak(rename_to = lawn)]
            self,
            move |_| lawn.make_room(Vec2::ONE)
        ));
    }

    /// What the ending's dialog shows, from when it is made until it is closed.
    pub(super) fn ending_sheet(&self) -> Option<gtk::Widget> {
        let imp = self.imp();
        imp.ending_dialog.upgrade().filter(|_| imp.awaits_dialog.get())?.child()
    }

    /// Whether that dialog is there, but GTK has yet to give it a place.
    pub(super) fn awaits_dialogs_place(&self) -> bool {
        self.ending_sheet().is_some_and(|sheet| !sheet.is_mapped() || sheet.width() == 0)
    }

    /// For when the ending's dialog will not come after all.
    pub(in crate::ui) fn forgo_ending_dialog(&self) {
        self.make_room(Vec2::ONE);
    }

    fn add_epilogue(&self, dialog: &adw::AlertDialog) {
        let extras = dialog.extra_child().and_downcast::<gtk::Box>();
        if let Some(extras) = extras
            && let Some(epilogue) = words::epilogue(&self.presenter().scene())
        {
            let label = gtk::Label::builder()
                .label(epilogue)
                .wrap(true)
                .max_width_chars(30)
                .justify(gtk::Justification::Center)
                .css_classes(["epilogue"]);
            extras.prepend(&label.build());
        }
    }

    fn make_room(&self, room: Vec2) {
        let imp = self.imp();
        imp.world.borrow_mut().make_room(room);
        imp.awaits_dialog.set(room != Vec2::ONE);
        self.wake();
    }
}
