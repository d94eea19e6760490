//! The themes in Preferences, each as a picture of a few cells.

use adw::prelude::*;
use gtk::accessible::Property;

use crate::engine::Face::{self, Closed, Flag, Open};
use crate::i18n::gettext;
use crate::storage::{Setting, Theme};
use crate::ui::art::tiles::Look;
use crate::ui::{SettingsObject, art};

/// Three pictures fit side by side in the narrowest window.
const CELL: i32 = 28;
const SAMPLE: [[Face; 3]; 3] =
    [[Open(0), Open(1), Closed], [Open(1), Open(3), Closed], [Closed, Flag, Closed]];

pub(super) fn group(settings: &SettingsObject) -> adw::PreferencesGroup {
    let row = gtk::Box::builder().spacing(6).homogeneous(true).css_classes(["themes"]).build();
    let themes = [
        // Translators: this and the next two are names of themes.
        (Theme::Standard, gettext("_Standard")),
        (Theme::Classic, gettext("_Classic")),
        (Theme::Garden, gettext("Gard_en")),
    ];
    for (theme, name) in themes {
        let button = button(settings, theme, &name);
        button.set_group(row.first_child().and_downcast_ref::<gtk::ToggleButton>());
        row.append(&button);
    }
    let group = adw::PreferencesGroup::builder().title(gettext("Theme")).build();
    group.add(&row);
    group
}

fn button(settings: &SettingsObject, theme: Theme, name: &str) -> gtk::ToggleButton {
    let rows = SAMPLE.map(|row| row.map(Look::plain).to_vec());
    let picture = art::picture(rows.to_vec(), CELL, theme);
    let label = gtk::Label::with_mnemonic(name);
    let content = gtk::Box::new(gtk::Orientation::Vertical, 6);
    content.append(&picture);
    content.append(&label);

    let button = gtk::ToggleButton::builder().child(&content).build();
    button.update_property(&[Property::Label(&label.text())]);
    settings.follow(&button, move |button, now| button.set_active(now.theme == theme));
    button.connect_toggled(glib::clone!(
        #[weak]
        settings,
        move |button| {
            if button.is_active() && settings.get().theme != theme {
                settings.change(Setting::Theme(theme));
            }
        }
    ));
    button
}
