//! The New Game popover's choice of the kind of game. It leaves the popover open, so that a board
//! can be chosen next.

use gtk::accessible::Property;
use gtk::prelude::*;

use super::SettingsObject;
use crate::engine::{Grade, Guesses};
use crate::formats::words::Word;
use crate::i18n::gettext;
use crate::storage::{Setting, Settings};
use crate::text::phrases;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum GameKind {
    Ordinary(Guesses),
    NoGuessing,
}

impl GameKind {
    fn of(settings: Settings) -> Self {
        match settings.no_guess_grade() {
            Some(_) => Self::NoGuessing,
            None => Self::Ordinary(settings.guesses),
        }
    }

    fn meaning(self, settings: Settings) -> String {
        match self {
            Self::Ordinary(guesses) => phrases::guesses_meaning(guesses),
            Self::NoGuessing => phrases::grade_meaning(settings.grade),
        }
    }

    /// Only the settings file and the flags can join No Guessing with Strict.
    fn choose(self, settings: &SettingsObject) {
        if self == Self::of(settings.get()) {
            return;
        }
        match self {
            Self::Ordinary(guesses) => {
                settings.change_all([
                    Setting::NoGuess(false),
                    Setting::Grade(Grade::Any),
                    Setting::Guesses(guesses),
                ]);
            }
            Self::NoGuessing => {
                settings.change_all([Setting::NoGuess(true), Setting::Guesses(Guesses::Luck)]);
            }
        }
    }
}

pub(super) fn kinds(settings: &SettingsObject) -> gtk::Box {
    let rows = gtk::Box::new(gtk::Orientation::Vertical, 0);
    let mut group = None;
    for (kind, label) in [
        // Translators: this and the next three are kinds of game.
        (GameKind::Ordinary(Guesses::Luck), gettext("Cl_assic")),
        (GameKind::Ordinary(Guesses::Fair), gettext("_Fair")),
        (GameKind::Ordinary(Guesses::Strict), gettext("_Strict")),
        (GameKind::NoGuessing, gettext("_No Guessing")),
    ] {
        let radio = gtk::CheckButton::with_mnemonic(&label);
        radio.set_group(group.as_ref());
        radio.update_property(&[Property::Label(&label.replace('_', ""))]);
        rows.append(&kind_row(kind, &radio, settings));
        group = Some(radio);
    }
    rows.append(&grades(settings));
    rows
}

fn kind_row(kind: GameKind, radio: &gtk::CheckButton, settings: &SettingsObject) -> gtk::Box {
    let caption = caption("");
    settings.follow(&caption, move |caption, now| caption.set_label(&kind.meaning(now)));
    settings.follow(radio, move |radio, now| {
        radio.update_property(&[Property::Description(&kind.meaning(now))]);
        if GameKind::of(now) == kind {
            radio.set_active(true);
        }
    });
    radio.connect_toggled(glib::clone!(
        #[weak]
        settings,
        move |radio| {
            if radio.is_active() {
                kind.choose(&settings);
            }
        }
    ));
    let row = gtk::Box::new(gtk::Orientation::Vertical, 0);
    row.add_css_class("kind");
    row.append(radio);
    row.append(&caption);
    row
}

fn grades(settings: &SettingsObject) -> gtk::Box {
    let row = gtk::Box::builder()
        .css_classes(["linked", "grades"])
        .accessible_role(gtk::AccessibleRole::Group)
        .build();
    row.update_property(&[Property::Label(&gettext("Grade"))]);
    settings.follow(&row, |row, now| row.set_visible(now.no_guess_grade().is_some()));
    for &grade in Grade::ALL {
        let button = gtk::ToggleButton::with_label(&phrases::grade_name(grade));
        button.set_hexpand(true);
        button.set_tooltip_text(Some(&phrases::grade_meaning(grade)));
        settings.follow(&button, move |button, now| {
            button.set_active(now.no_guess_grade() == Some(grade));
        });
        button.connect_clicked(glib::clone!(
            #[weak]
            settings,
            move |button| {
                button.set_active(true);
                settings.change_all([Setting::NoGuess(true), Setting::Grade(grade)]);
            }
        ));
        row.append(&button);
    }
    row
}

/// The line that explains a row.
pub(super) fn caption(text: &str) -> gtk::Label {
    gtk::Label::builder()
        .label(text)
        .wrap(true)
        .max_width_chars(44)
        .xalign(0.0)
        .css_classes(["caption", "dim-label"])
        .build()
}
