//! The Preferences dialog. It writes to the settings, and follows them when the file is edited.

use std::cell::Cell;
use std::rc::Rc;

use adw::prelude::*;

use super::board_form::BoardForm;
use super::setting_rows::{choice_row, switch_row};
use crate::engine::{FirstClick, Grade, Guesses, WinRule};
use crate::i18n::gettext;
use crate::presenter::phrases;
use crate::storage::{Setting, Settings};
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
    game.add(&rules_group(settings));
    game.add(&automatic_group(settings));
    let display = page(gettext("Displa_y"), "sapper-display-symbolic");
    display.add(&super::theme_picker::group(settings));
    display.add(&motion_group(settings));
    display.add(&numbers_group(settings));
    display.add(&ending_group(settings));
    let sound = page(gettext("S_ound"), "sapper-sound-symbolic");
    sound.add(&super::sound_preferences::group(settings, &dialog));
    let speed = page(gettext("Sp_eed"), "sapper-speed-symbolic");
    super::speed_preferences::fill(&speed, settings, &dialog);
    dialog.add(&super::lawn_preferences::page(settings, &dialog));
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

fn rules_group(settings: &SettingsObject) -> adw::PreferencesGroup {
    let group = adw::PreferencesGroup::builder().title(gettext("Rules")).build();
    let meaning = |rule| match rule {
        // The usual line says that guesses come up, which the next row can make untrue.
        Guesses::Luck => gettext("Any guess may hit a mine"),
        _ => phrases::guesses_meaning(rule),
    };
    let guesses = [Guesses::Luck, Guesses::Fair, Guesses::Strict]
        .map(|rule| (rule, phrases::guesses_name(rule), meaning(rule)));
    let title = gettext("G_uesses");
    group.add(&choice_row(settings, &title, guesses, |now| now.rules.guesses, Setting::Guesses));

    let texts = [gettext("_No Guessing"), phrases::grade_meaning(Grade::Any)];
    let is_no_guess = |now: Settings| now.no_guess_grade().is_some();
    group.add(&switch_row(settings, texts, is_no_guess, Setting::NoGuess));
    let meaning = |grade| match grade {
        Grade::Any => gettext("Easy and hard boards, as they come"),
        _ => phrases::grade_meaning(grade),
    };
    let grades = [Grade::Any, Grade::Easy, Grade::Medium, Grade::Hard, Grade::Evil]
        .map(|grade| (grade, phrases::grade_name(grade), meaning(grade)));
    let grade = choice_row(settings, &gettext("Gra_de"), grades, |now| now.grade, Setting::Grade);
    settings.follow(&grade, move |row, now| row.set_visible(is_no_guess(now)));
    group.add(&grade);

    let first_clicks = [
        // Translators: an opening is an area without mines that opens by itself.
        (
            FirstClick::Opening,
            gettext("Opening"),
            gettext("No mine lies in or next to the first cell"),
        ),
        (FirstClick::Safe, gettext("Safe"), gettext("No mine lies in the first cell")),
    ];
    let title = gettext("_First Click");
    group.add(&choice_row(
        settings,
        &title,
        first_clicks,
        |now| now.rules.first_click,
        Setting::FirstClick,
    ));

    let win_rules = [
        (
            WinRule::Auto,
            gettext("Automatic"),
            gettext("Open every safe cell; on the lawn, also flag every mine"),
        ),
        // Translators: this and the next two are names of win rules.
        (WinRule::Reveal, gettext("Reveal"), gettext("Open every safe cell")),
        (
            WinRule::Flag,
            gettext("Flag"),
            gettext("Open every safe cell, or flag exactly the mines"),
        ),
        (WinRule::Both, gettext("Both"), gettext("Open every safe cell and flag every mine")),
    ];
    group.add(&choice_row(
        settings,
        &gettext("Win _Rule"),
        win_rules,
        |now| now.rules.win_rule,
        Setting::WinRule,
    ));

    let texts =
        [gettext("_Question Marks"), gettext("Flagging a flag turns it into a question mark")];
    group.add(&switch_row(settings, texts, |now| now.rules.question_marks, Setting::QuestionMarks));
    group
}

fn automatic_group(settings: &SettingsObject) -> adw::PreferencesGroup {
    let group = adw::PreferencesGroup::builder()
        .title(gettext("Automatic Moves"))
        .description(gettext("A game with these is assisted, and sets no best time"))
        .build();
    let texts = [gettext("_Auto-Flag"), gettext("Flags the mines that a number plainly shows")];
    group.add(&switch_row(settings, texts, |now| now.auto_flag, Setting::AutoFlag));
    let texts =
        [gettext("Auto-O_pen"), gettext("Opens around a number as its last flag is placed")];
    group.add(&switch_row(settings, texts, |now| now.auto_open, Setting::AutoOpen));
    group
}

fn motion_group(settings: &SettingsObject) -> adw::PreferencesGroup {
    let group = adw::PreferencesGroup::new();
    let texts = [gettext("_Animations"), gettext("Openings ripple, and endings sweep the board")];
    group.add(&switch_row(settings, texts, |now| now.animations, Setting::Animations));
    group
}

fn numbers_group(settings: &SettingsObject) -> adw::PreferencesGroup {
    let group = adw::PreferencesGroup::builder().title(gettext("Numbers")).build();
    let texts = [
        gettext("Dim _Finished Numbers"),
        gettext("A number fades once all around it is open or flagged"),
    ];
    group.add(&switch_row(settings, texts, |now| now.aids.dim_finished, Setting::DimFinished));
    let texts = [
        gettext("_Mark Too Many Flags"),
        gettext("A number with more flags than mines gets a red disc"),
    ];
    group.add(&switch_row(settings, texts, |now| now.aids.mark_excess, Setting::MarkExcess));
    group
}

fn ending_group(settings: &SettingsObject) -> adw::PreferencesGroup {
    let group = adw::PreferencesGroup::builder().title(gettext("End of a Game")).build();
    let texts = [gettext("Show a _Dialog"), gettext("Without it, a short notice gives the result")];
    group.add(&switch_row(settings, texts, |now| now.end_dialog, Setting::EndDialog));
    group
}
