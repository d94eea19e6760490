//! The page of Preferences for speed players.

use adw::prelude::*;

use super::setting_rows::{add_plain_rows, number_row, switch_row};
use crate::engine::FirstClick;
use crate::i18n::gettext;
use crate::storage::rows::RowGroup;
use crate::storage::{CELL_SIZES, HandKey, PlayerName, Setting, Settings, USUAL_CELL_SIZE};
use crate::ui::SettingsObject;

/// How to read one of the keys from the settings, and how to write it.
type KeySetting = (fn(Settings) -> HandKey, fn(HandKey) -> Setting);

const KEYS: [KeySetting; 4] = [
    (|now| now.open_key, Setting::OpenKey),
    (|now| now.flag_key, Setting::FlagKey),
    (|now| now.chord_key, Setting::ChordKey),
    (|now| now.new_game_key, Setting::NewGameKey),
];

pub(super) fn fill(
    page: &adw::PreferencesPage,
    settings: &SettingsObject,
    dialog: &adw::PreferencesDialog,
) {
    let group = adw::PreferencesGroup::new();
    add_plain_rows(&group, RowGroup::Figures, settings, dialog);
    group.add(&name_row(settings, dialog));
    page.add(&group);
    page.add(&rules_group(settings, dialog));

    let group = adw::PreferencesGroup::builder()
        .title(gettext("Keys for Your Other Hand"))
        .description(gettext("The first three act on the cell under the pointer"))
        .build();
    let titles =
        [gettext("Open Key"), gettext("Flag Key"), gettext("Chord Key"), gettext("New Game Key")];
    for (title, key) in titles.into_iter().zip(KEYS) {
        group.add(&key_row(settings, &title, key));
    }
    page.add(&group);
}

fn rules_group(
    settings: &SettingsObject,
    dialog: &adw::PreferencesDialog,
) -> adw::PreferencesGroup {
    let group = adw::PreferencesGroup::new();
    add_plain_rows(&group, RowGroup::Rankings, settings, dialog);

    let texts =
        [gettext("No Promised O_pening"), gettext("The first click is safe, but may be a number")];
    let is_safe = |now: Settings| now.first_click == FirstClick::Safe;
    let values = [FirstClick::Opening, FirstClick::Safe].map(Setting::FirstClick);
    group.add(&switch_row(settings, texts, is_safe, values));

    let texts = [gettext("_Fixed Cell Size"), gettext("Cells do not grow with the window")];
    let is_fixed = |now: Settings| now.cell_size.is_some();
    let values = [None, Some(USUAL_CELL_SIZE)].map(Setting::CellSize);
    group.add(&switch_row(settings, texts, is_fixed, values));
    let size = number_row(
        settings,
        dialog,
        [gettext("_Cell Size"), gettext("Pixels")],
        CELL_SIZES,
        |now| now.cell_size.unwrap_or(USUAL_CELL_SIZE),
        |size| Setting::CellSize(Some(size)),
    );
    settings.follow(&size, move |row, now| row.set_visible(is_fixed(now)));
    group.add(&size);
    group
}

fn name_row(settings: &SettingsObject, dialog: &adw::PreferencesDialog) -> adw::EntryRow {
    let row = adw::EntryRow::builder()
        .title(gettext("Your _Name in Saved Replays"))
        .use_underline(true)
        .text(settings.get().player.as_str())
        .build();
    if let Some(text) = row.delegate().and_downcast::<gtk::Text>() {
        text.set_max_length(PlayerName::LONGEST as i32);
    }
    // Only a name that was typed here is saved, so an edit of the file meanwhile is kept.
    let shown = settings.get().player;
    dialog.connect_closed(glib::clone!(
        #[weak]
        settings,
        #[strong]
        row,
        move |_| {
            let typed = row.text().replace(char::is_control, " ");
            if let Some(name) = PlayerName::parse(&typed).ok().filter(|&name| name != shown) {
                settings.change(Setting::Player(name));
            }
        }
    ));
    row
}

/// A key that is chosen here is taken from any other row that had it.
fn key_row(settings: &SettingsObject, title: &str, (read, write): KeySetting) -> adw::ComboRow {
    let keys = || [None].into_iter().chain(HandKey::CHOICES.chars().map(Some)).map(HandKey);
    let name = |key: HandKey| match key.0 {
        // Translators: no key is chosen.
        None => gettext("None"),
        Some(' ') => gettext("Space"),
        Some(letter) => letter.to_uppercase().to_string(),
    };
    let names: gtk::StringList = keys().map(name).collect();
    let row = adw::ComboRow::builder().title(title).model(&names).build();
    settings.follow(&row, move |row, now| {
        row.set_selected(keys().position(|key| key == read(now)).unwrap_or(0) as u32);
    });
    row.connect_selected_notify(glib::clone!(
        #[weak]
        settings,
        move |row| {
            let now = settings.get();
            let chosen = keys().nth(row.selected() as usize);
            let Some(key) = chosen.filter(|&key| key != read(now)) else { return };
            let others = KEYS.into_iter().filter(|(read, _)| read(now) == key);
            let mut changes: Vec<Setting> = others.map(|(_, write)| write(HandKey(None))).collect();
            changes.push(write(key));
            settings.change_all(changes);
        }
    ));
    row
}
