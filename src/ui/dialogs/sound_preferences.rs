//! The sound's group in Preferences.

use adw::prelude::*;

use super::setting_rows::{choice_row, number_row, switch_row};
use crate::i18n::gettext;
use crate::storage::{Setting, SoundScope, SoundSettings};
use crate::ui::SettingsObject;

pub(super) fn group(
    settings: &SettingsObject,
    dialog: &adw::PreferencesDialog,
) -> adw::PreferencesGroup {
    let group = adw::PreferencesGroup::new();
    let scopes = [
        (SoundScope::Lawn, gettext("On the Lawn"), gettext("The grid stays silent")),
        (SoundScope::All, gettext("Everywhere"), gettext("On the lawn and on the grid")),
        // Translators: when sounds are played.
        (SoundScope::Off, gettext("Never"), gettext("Sapper stays silent")),
    ];
    let title = gettext("Play _Sounds");
    group.add(&choice_row(settings, &title, scopes, |now| now.sound.scope, Setting::Sound));

    let volume = number_row(
        settings,
        dialog,
        [gettext("_Volume"), gettext("Percent")],
        SoundSettings::VOLUMES,
        |now| now.sound.volume,
        Setting::Volume,
    );
    let texts = [gettext("M_ute"), gettext("Ctrl+U switches this during a game")];
    let mute = switch_row(settings, texts, |now| now.sound.is_muted, Setting::Mute);
    for row in [volume.upcast::<gtk::Widget>(), mute.upcast()] {
        settings.follow(&row, |row, now| row.set_sensitive(now.sound.scope != SoundScope::Off));
        group.add(&row);
    }
    group
}
