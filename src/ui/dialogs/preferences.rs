//! The Preferences dialog. It writes to the settings, and follows them when the file is edited.

use std::cell::Cell;
use std::rc::Rc;

use adw::prelude::*;
use gtk::gdk::RGBA;

use super::board_form::BoardForm;
use super::setting_rows::{add_plain_rows, list_row, switch_row};
use crate::engine::{Grade, Guesses};
use crate::i18n::gettext;
use crate::storage::rows::RowGroup;
use crate::storage::{Setting, Settings, SkyColour, SoundScope};
use crate::text::phrases;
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
    let plain_group = |title: &str, group: RowGroup| {
        let widget = adw::PreferencesGroup::builder().title(title).build();
        add_plain_rows(&widget, group, settings, &dialog);
        widget
    };

    let game = page(gettext("_Game"), "sapper-mine-symbolic");
    game.add(&board_group(settings, &dialog));
    game.add(&rules_group(settings, &dialog));
    let automatic = plain_group(&gettext("Automatic Moves"), RowGroup::AutomaticMoves);
    automatic
        .set_description(Some(&gettext("A game with these is assisted, and sets no best time")));
    game.add(&automatic);

    let display = page(gettext("Displa_y"), "sapper-display-symbolic");
    display.add(&super::theme_picker::group(settings));
    display.add(&plain_group("", RowGroup::Motion));
    display.add(&plain_group(&gettext("Numbers"), RowGroup::Numbers));
    display.add(&plain_group(&gettext("End of a Game"), RowGroup::Ending));

    page(gettext("S_ound"), "sapper-sound-symbolic").add(&sound_group(settings, &dialog));

    let speed = page(gettext("Sp_eed"), "sapper-speed-symbolic");
    super::speed_preferences::fill(&speed, settings, &dialog);

    let lawn = page(gettext("_Lawn"), "sapper-flag-symbolic");
    lawn.add(&plain_group(&gettext("Controls"), RowGroup::LawnControls));
    let picture = plain_group(&gettext("Picture"), RowGroup::LawnPicture);
    picture.add(&sky_row(settings));
    lawn.add(&picture);
    dialog.upcast()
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

fn rules_group(
    settings: &SettingsObject,
    dialog: &adw::PreferencesDialog,
) -> adw::PreferencesGroup {
    let group = adw::PreferencesGroup::builder().title(gettext("Rules")).build();
    let meaning = |rule| match rule {
        // The usual text says that guesses come up, which is false with No Guessing on.
        Guesses::Luck => gettext("Any guess may hit a mine"),
        _ => phrases::guesses_meaning(rule),
    };
    let guesses = [Guesses::Luck, Guesses::Fair, Guesses::Strict]
        .map(|rule| (Setting::Guesses(rule), phrases::guesses_name(rule), meaning(rule)));
    group.add(&list_row(settings, &gettext("G_uesses"), guesses.into()));

    let texts = [gettext("_No Guessing"), phrases::grade_meaning(Grade::Any)];
    let is_no_guess = |now: Settings| now.no_guess_grade().is_some();
    group.add(&switch_row(settings, texts, is_no_guess, [false, true].map(Setting::NoGuess)));
    let meaning = |grade| match grade {
        Grade::Any => gettext("Easy and hard boards, as they come"),
        _ => phrases::grade_meaning(grade),
    };
    let grades = [Grade::Any, Grade::Easy, Grade::Medium, Grade::Hard, Grade::Evil]
        .map(|grade| (Setting::Grade(grade), phrases::grade_name(grade), meaning(grade)));
    let grade = list_row(settings, &gettext("Gra_de"), grades.into());
    settings.follow(&grade, move |row, now| row.set_visible(is_no_guess(now)));
    group.add(&grade);

    add_plain_rows(&group, RowGroup::Rules, settings, dialog);
    group
}

fn sound_group(
    settings: &SettingsObject,
    dialog: &adw::PreferencesDialog,
) -> adw::PreferencesGroup {
    let group = adw::PreferencesGroup::new();
    // The first row can switch all sound off, and the others then have no effect.
    for row in add_plain_rows(&group, RowGroup::Sound, settings, dialog).iter().skip(1) {
        settings.follow(row, |row, now| row.set_sensitive(now.sound != SoundScope::Off));
    }
    group
}

fn sky_row(settings: &SettingsObject) -> adw::ActionRow {
    let button =
        gtk::ColorDialogButton::new(Some(gtk::ColorDialog::builder().with_alpha(false).build()));
    button.set_valign(gtk::Align::Center);
    settings.follow(&button, |button, now| {
        let [red, green, blue] = now.sky_colour.0.map(|part| f32::from(part) / 255.0);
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
            if colour != settings.get().sky_colour {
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
