//! The lawn's page of Preferences.

use adw::prelude::*;
use gtk::gdk::RGBA;

use super::setting_rows::{choice_row, number_row, switch_row};
use crate::engine::View;
use crate::i18n::gettext;
use crate::storage::{Detail, LawnSettings, Setting, SkyColour};
use crate::ui::SettingsObject;

pub(super) fn page(
    settings: &SettingsObject,
    dialog: &adw::PreferencesDialog,
) -> adw::PreferencesPage {
    let number =
        |texts, range, read, write| number_row(settings, dialog, texts, range, read, write);
    let controls = adw::PreferencesGroup::builder().title(gettext("Controls")).build();
    let texts = [gettext("_Mouse Sensitivity"), gettext("Percent")];
    controls.add(&number(
        texts,
        LawnSettings::SENSITIVITIES,
        |now| now.lawn.mouse_sensitivity,
        Setting::MouseSensitivity,
    ));
    let texts = [gettext("_Walking Speed"), gettext("Tiles a second")];
    controls.add(&number(
        texts,
        LawnSettings::WALKING_SPEEDS,
        |now| now.lawn.walking_speed,
        Setting::WalkingSpeed,
    ));
    let texts = [gettext("_Invert Look"), gettext("Moving the mouse up looks down")];
    controls.add(&switch_row(settings, texts, |now| now.lawn.invert_look, Setting::InvertLook));
    let texts = [gettext("_Start on the Lawn"), gettext("Otherwise Sapper starts on the grid")];
    controls.add(&switch_row(
        settings,
        texts,
        |now| now.view == View::Lawn,
        |on| Setting::View(if on { View::Lawn } else { View::Grid }),
    ));

    let picture = adw::PreferencesGroup::builder().title(gettext("Picture")).build();
    let texts = [gettext("_Field of View"), gettext("Degrees")];
    picture.add(&number(
        texts,
        LawnSettings::FIELDS_OF_VIEW,
        |now| now.lawn.field_of_view,
        Setting::FieldOfView,
    ));
    let details = [
        (Detail::Auto, gettext("Automatic"), gettext("As much as stays smooth")),
        (Detail::Low, gettext("Low"), gettext("Sparse grass")),
        (Detail::Medium, gettext("Medium"), gettext("Thicker grass")),
        (Detail::High, gettext("High"), gettext("Thick grass and the smoothest edges")),
    ];
    picture.add(&choice_row(
        settings,
        &gettext("_Detail"),
        details,
        |now| now.lawn.detail,
        Setting::Detail,
    ));
    picture.add(&sky_row(settings));

    let page = adw::PreferencesPage::builder()
        .title(gettext("_Lawn"))
        .use_underline(true)
        .icon_name("sapper-flag-symbolic")
        .build();
    page.add(&controls);
    page.add(&picture);
    page
}

fn sky_row(settings: &SettingsObject) -> adw::ActionRow {
    let button =
        gtk::ColorDialogButton::new(Some(gtk::ColorDialog::builder().with_alpha(false).build()));
    button.set_valign(gtk::Align::Center);
    settings.follow(&button, |button, now| {
        let [red, green, blue] = now.lawn.sky_colour.0.map(|part| f32::from(part) / 255.0);
        button.set_rgba(&RGBA::new(red, green, blue, 1.0));
    });
    button.connect_rgba_notify(glib::clone!(
        #[weak]
        settings,
        move |button| {
            let chosen = button.rgba();
            let colour = SkyColour(
                [chosen.red(), chosen.green(), chosen.blue()]
                    .map(|part| (part * 255.0).round() as u8),
            );
            if colour != settings.get().lawn.sky_colour {
                settings.change(Setting::SkyColour(colour));
            }
        }
    ));
    let row = adw::ActionRow::builder()
        .title(gettext("S_ky Colour"))
        .use_underline(true)
        .activatable_widget(&button)
        .build();
    row.add_suffix(&button);
    row
}
