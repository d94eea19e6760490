//! The New Game popover's choice of the board's shape. It leaves the popover open, so that a board
//! can be chosen next.

use gtk::accessible::Property;
use gtk::prelude::*;

use super::SettingsObject;
use crate::engine::{Level, Shape};
use crate::i18n::gettext;
use crate::storage::Setting;

pub(super) fn shapes(settings: &SettingsObject) -> gtk::Box {
    let row = gtk::Box::builder()
        .css_classes(["linked", "shapes"])
        .accessible_role(gtk::AccessibleRole::Group)
        .build();
    row.update_property(&[Property::Label(&gettext("Shape"))]);
    for (shape, label, meaning) in [
        (Shape::Square, gettext("S_quares"), gettext("The classic board")),
        (Shape::Hex, gettext("_Hexagons"), gettext("Six neighbours instead of eight")),
        // Translators: a board on which each edge touches the opposite one.
        (Shape::Wrapped, gettext("_Wrapped"), gettext("Each edge touches the opposite one")),
    ] {
        let button = gtk::ToggleButton::with_mnemonic(&label);
        button.set_hexpand(true);
        button.set_tooltip_text(Some(&meaning));
        settings.follow(&button, move |button, now| button.set_active(now.spec.shape() == shape));
        // A button's own mnemonic plays a press first, and the next key would overtake it.
        button.connect_mnemonic_activate(|button, _| {
            button.emit_clicked();
            glib::Propagation::Stop
        });
        button.connect_clicked(glib::clone!(
            #[weak]
            settings,
            move |button| {
                button.set_active(true);
                // The boards below are made anew, and the focus must outlast them.
                button.grab_focus();
                choose(shape, &settings);
            }
        ));
        row.append(&button);
    }
    row
}

/// A custom board that is too narrow to wrap gives way to Beginner.
fn choose(shape: Shape, settings: &SettingsObject) {
    let spec = settings.get().spec.with_shape(shape);
    settings.change_all([Setting::Spec(spec.unwrap_or(Level::Beginner.spec_on(shape)))]);
}
