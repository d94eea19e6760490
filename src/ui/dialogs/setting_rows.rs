//! Rows that each show one setting, follow it and change it.

use std::ops::RangeInclusive;
use std::rc::Rc;

use adw::prelude::*;

use super::number_field::NumberField;
use crate::formats::words;
use crate::storage::rows::{Control, RowGroup, SettingRow};
use crate::storage::{Setting, Settings, rows};
use crate::ui::SettingsObject;

/// Adds the rows that the table of settings puts in this group, and returns them.
pub(super) fn add_plain_rows(
    widget: &adw::PreferencesGroup,
    group: RowGroup,
    settings: &SettingsObject,
    dialog: &adw::PreferencesDialog,
) -> Vec<adw::ActionRow> {
    let mut added = Vec::new();
    for SettingRow { title, control, .. } in rows().into_iter().filter(|row| row.group == group) {
        let row = match control {
            Control::Switch { subtitle, off, on } => {
                switch_row(settings, [title, subtitle], move |now| now.has(on), [off, on]).upcast()
            }
            Control::List(values) => list_row(settings, &title, values).upcast(),
            Control::Number { unit, range, read, write } => {
                number_row(settings, dialog, [title, unit], range, read, write)
            }
        };
        widget.add(&row);
        added.push(row);
    }
    added
}

/// A row that chooses among values, each with its name and what it means.
pub(super) fn list_row(
    settings: &SettingsObject,
    title: &str,
    choices: Vec<(Setting, String, String)>,
) -> adw::ComboRow {
    let names: gtk::StringList = choices.iter().map(|(_, name, _)| name.clone()).collect();
    let row = adw::ComboRow::builder().title(title).use_underline(true).model(&names).build();
    row.set_list_factory(row.factory().as_ref());
    // The default factory cuts the chosen name short to make room for the subtitle.
    row.set_factory(Some(&super::name_labels(gtk::pango::EllipsizeMode::None, 0.5)));
    let values: Vec<Setting> = choices.iter().map(|(value, ..)| *value).collect();
    settings.follow(&row, move |row, now| {
        if let Some(place) = choices.iter().position(|(value, ..)| now.has(*value)) {
            row.set_selected(place as u32);
            row.set_subtitle(&choices[place].2);
        }
    });
    row.connect_selected_notify(glib::clone!(
        #[weak]
        settings,
        move |row| {
            if let Some(&value) = values.get(row.selected() as usize)
                && !settings.get().has(value)
            {
                settings.change(value);
            }
        }
    ));
    row
}

pub(super) fn switch_row(
    settings: &SettingsObject,
    [title, subtitle]: [String; 2],
    is_on: impl Fn(Settings) -> bool + Copy + 'static,
    [off, on]: [Setting; 2],
) -> adw::SwitchRow {
    let row = adw::SwitchRow::builder().title(title).subtitle(subtitle).use_underline(true).build();
    settings.follow(&row, move |row, now| row.set_active(is_on(now)));
    row.connect_active_notify(glib::clone!(
        #[weak]
        settings,
        move |row| {
            if row.is_active() != is_on(settings.get()) {
                settings.change(if row.is_active() { on } else { off });
            }
        }
    ));
    row
}

pub(super) fn number_row(
    settings: &SettingsObject,
    dialog: &adw::PreferencesDialog,
    [title, unit]: [String; 2],
    range: RangeInclusive<u32>,
    read: fn(Settings) -> u32,
    write: fn(u32) -> Setting,
) -> adw::ActionRow {
    let field = Rc::new(NumberField::new(&title, range.clone()));
    let row = field.row.clone();
    let weak = Rc::downgrade(&field);
    let typed = move |spin: &gtk::SpinButton| words::within(&spin.text(), &range);
    field.spin.connect_changed(glib::clone!(
        #[weak]
        field,
        #[strong]
        typed,
        move |spin| {
            field.mark(typed(spin).err());
            if typed(spin).is_ok() {
                field.row.set_subtitle(&unit);
            }
        }
    ));
    let shown = std::cell::Cell::new(None);
    settings.follow(&row, move |_, now| {
        let number = read(now);
        if shown.get() != Some(number)
            && let Some(field) = weak.upgrade()
        {
            shown.set(Some(number));
            field.show(number);
        }
    });
    let save = glib::clone!(
        #[weak]
        settings,
        move |spin: &gtk::SpinButton| {
            if let Some(number) = typed(spin).ok().filter(|&number| number != read(settings.get()))
            {
                settings.change(write(number));
            }
        }
    );
    field.spin.connect_value_changed(save.clone());
    dialog.connect_closed(move |_| save(&field.spin));
    row
}
