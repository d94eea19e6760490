//! Rows that each show one setting, follow it and change it.

use std::ops::RangeInclusive;

use adw::prelude::*;
use gtk::accessible::Property;

use crate::storage::rows::{Control, RowGroup, SettingRow};
use crate::storage::{Setting, Settings, rows};
use crate::ui::SettingsObject;

/// With its title, it fits the narrowest window.
const SLIDER_WIDTH: i32 = 180;

/// The rows that the table of settings puts in this group.
pub(super) fn plain_group(
    title: &str,
    group: RowGroup,
    settings: &SettingsObject,
) -> adw::PreferencesGroup {
    let widget = adw::PreferencesGroup::builder().title(title).build();
    for SettingRow { title, control, .. } in rows().into_iter().filter(|row| row.group == group) {
        match control {
            Control::Switch { subtitle, off, on } => {
                widget.add(&switch_row(settings, [title, subtitle], [off, on]));
            }
            Control::List(values) => widget.add(&list_row(settings, &title, values)),
            Control::Slider { unit, range, read, write } => {
                widget.add(&slider_row(settings, [title, unit], &range, read, write));
            }
        }
    }
    widget
}

/// A row that chooses among values, each with its name and what it means.
fn list_row(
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

fn switch_row(
    settings: &SettingsObject,
    [title, subtitle]: [String; 2],
    [off, on]: [Setting; 2],
) -> adw::SwitchRow {
    let row = adw::SwitchRow::builder().title(title).subtitle(subtitle).use_underline(true).build();
    settings.follow(&row, move |row, now| row.set_active(now.has(on)));
    row.connect_active_notify(glib::clone!(
        #[weak]
        settings,
        move |row| {
            if row.is_active() != settings.get().has(on) {
                settings.change(if row.is_active() { on } else { off });
            }
        }
    ));
    row
}

fn slider_row(
    settings: &SettingsObject,
    [title, unit]: [String; 2],
    range: &RangeInclusive<u32>,
    read: fn(Settings) -> u32,
    write: fn(u32) -> Setting,
) -> adw::ActionRow {
    let (least, most) = (f64::from(*range.start()), f64::from(*range.end()));
    let slider = gtk::Scale::with_range(gtk::Orientation::Horizontal, least, most, 5.0);
    slider.set_draw_value(true);
    slider.set_value_pos(gtk::PositionType::Left);
    slider.set_width_request(SLIDER_WIDTH);
    slider.update_property(&[Property::Label(&title.replace('_', ""))]);
    settings.follow(&slider, move |slider, now| slider.set_value(read(now).into()));
    slider.connect_value_changed(glib::clone!(
        #[weak]
        settings,
        move |slider| {
            let number = slider.value().round() as u32;
            if number != read(settings.get()) {
                settings.change(write(number));
            }
        }
    ));
    let row = adw::ActionRow::builder().title(title).subtitle(unit).use_underline(true).build();
    row.add_suffix(&slider);
    row.set_activatable_widget(Some(&slider));
    row.set_focusable(false);
    row
}
