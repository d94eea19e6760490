//! The themes in Preferences, each as a picture of a few cells.

use adw::prelude::*;
use gtk::accessible::Property;

use crate::engine::Face::{self, Closed, Flag, Open};
use crate::i18n::gettext;
use crate::storage::{Setting, Theme};
use crate::ui::SettingsObject;
use crate::ui::art::tiles::{Look, Style, Tiles};
use crate::ui::listen::listen;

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
    let picture = gtk::Grid::builder().halign(gtk::Align::Center).build();
    picture.set_direction(gtk::TextDirection::Ltr);
    // The screen's scale factor is known only once the widget is mapped.
    picture.connect_map(move |picture| draw(picture, theme));
    for change in ["notify::dark", "notify::high-contrast"] {
        listen(&adw::StyleManager::default(), change, &picture, move |picture, _| {
            draw(picture, theme);
        });
    }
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

fn draw(picture: &gtk::Grid, theme: Theme) {
    while let Some(cell) = picture.first_child() {
        picture.remove(&cell);
    }
    let mut tiles = Tiles::default();
    tiles.set_style(Style::of(picture, CELL).in_theme(theme));
    for (row, faces) in (0..).zip(SAMPLE) {
        for (column, face) in (0..).zip(faces) {
            let look = Look { is_odd: (row + column) % 2 == 1, ..Look::plain(face) };
            let cell = gtk::Image::builder()
                .pixel_size(CELL)
                .accessible_role(gtk::AccessibleRole::Presentation)
                .build();
            cell.set_paintable(tiles.get(look));
            picture.attach(&cell, column, row, 1, 1);
        }
    }
}
