//! The Preferences dialog. It writes to the settings, and follows them when the file is edited.

use std::cell::Cell;
use std::rc::Rc;

use adw::prelude::*;

use super::board_form::BoardForm;
use super::setting_rows::plain_group;
use crate::i18n::{gettext, gettext_f};
use crate::message;
use crate::storage::Setting;
use crate::storage::rows::RowGroup;
use crate::ui::SettingsObject;

pub(in crate::ui) fn preferences(settings: &SettingsObject) -> adw::Dialog {
    let dialog = adw::PreferencesDialog::builder().content_width(480).build();
    let page = |title: String, icon: &str| {
        let page = adw::PreferencesPage::builder()
            .title(title)
            .use_underline(true)
            .icon_name(icon)
            .build();
        dialog.add(&page);
        page
    };

    let game = page(gettext("_Game"), "sapper-mine-symbolic");
    game.add(&board_group(settings, &dialog));
    game.add(&plain_group(&gettext("Rules"), RowGroup::Rules, settings));
    let automatic = plain_group(&gettext("Automatic Moves"), RowGroup::AutomaticMoves, settings);
    automatic
        .set_description(Some(&gettext("A game with these is assisted, and sets no best time")));
    game.add(&automatic);
    game.add(&file_note(settings));

    let display = page(gettext("Displa_y"), "sapper-display-symbolic");
    fill_when_shown(&display, settings, fill_display_page);
    let lawn = page(gettext("_Lawn"), "sapper-flag-symbolic");
    fill_when_shown(&lawn, settings, |lawn, settings| {
        lawn.add(&plain_group("", RowGroup::Lawn, settings));
    });
    dialog.upcast()
}

/// The dialog opens in half the time without the pages that it does not show yet.
fn fill_when_shown(
    page: &adw::PreferencesPage,
    settings: &SettingsObject,
    fill: fn(&adw::PreferencesPage, &SettingsObject),
) {
    let settings = Cell::new(Some(settings.clone()));
    page.connect_map(move |page| {
        if let Some(settings) = settings.take() {
            fill(page, &settings);
        }
    });
}

fn fill_display_page(display: &adw::PreferencesPage, settings: &SettingsObject) {
    display.add(&super::theme_picker::group(settings));
    display.add(&plain_group("", RowGroup::Display, settings));
    let sound = plain_group(&gettext("Sound"), RowGroup::Sound, settings);
    settings.follow(&sound, |sound, now| {
        sound.set_description(now.mute.then(|| gettext("Muted by Ctrl+U")).as_deref());
    });
    display.add(&sound);
}

fn board_group(
    settings: &SettingsObject,
    dialog: &adw::PreferencesDialog,
) -> adw::PreferencesGroup {
    let form = BoardForm::new(settings.get().spec);
    let group = form.group.clone();
    group.set_title(&gettext("Board"));
    group.set_description(Some(&gettext("A game in progress keeps its size and rules")));

    // While the form is being filled from the file, it passes through boards that nobody chose.
    let is_filling = Rc::new(Cell::new(false));
    let save = glib::clone!(
        #[weak]
        settings,
        #[strong]
        is_filling,
        move |form: &BoardForm| {
            if !is_filling.get()
                && let Some(spec) = form.spec()
                && spec != settings.get().spec
            {
                settings.change(Setting::Spec(spec));
            }
        }
    );
    form.connect_finished(save.clone());

    let shown = Cell::new(settings.get().spec);
    let weak_form = Rc::downgrade(&form);
    settings.follow(&group, move |_, settings| {
        if shown.get() != settings.spec
            && let Some(form) = weak_form.upgrade()
        {
            shown.set(settings.spec);
            is_filling.set(true);
            form.show(settings.spec);
            is_filling.set(false);
        }
    });
    dialog.connect_closed(move |_| save(&form));
    group
}

fn file_note(settings: &SettingsObject) -> adw::PreferencesGroup {
    let group = adw::PreferencesGroup::new();
    if let Some(path) = settings.presenter().session().settings().paths_to_watch().first() {
        let note = gettext_f("More settings are in {path}", &[("path", &message::path(path))]);
        group.set_description(Some(&glib::markup_escape_text(&note)));
    }
    group
}
