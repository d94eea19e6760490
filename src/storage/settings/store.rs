//! The settings in force: the file's, and over them those that hold for this launch only.

use std::io::{self, ErrorKind};
use std::mem;
use std::path::{Path, PathBuf};

use super::document::{self, SettingsError};
use super::{Setting, Settings, rankings};
use crate::engine::Guesses;
use crate::folders::Base;
use crate::formats::file::{self, Limit};
use crate::formats::{atomic, text};
use crate::i18n::{gettext, gettext_f};
use crate::message;

/// The settings of one launch. Nothing here fails: trouble with the file becomes a warning.
#[derive(Debug, Default)]
pub(crate) struct SettingsStore {
    /// `None` for a user with no home folder, and for a script that names no file.
    path: Option<PathBuf>,
    /// What a new file says, and what holds where the file cannot be understood.
    fallback: Settings,
    /// The file as last read, to tell whether it has changed.
    bytes: Option<Vec<u8>>,
    from_file: Settings,
    /// Each key's last valid value. Making a typo and mending it must not count as a change.
    last_valid: Settings,
    /// Flags, and changes that could not be saved. Each holds until the player changes it.
    pinned: Vec<Setting>,
    faults: Vec<String>,
    /// Why the last attempt to write the file failed.
    unsaved: Option<String>,
    unreported: Vec<String>,
}

impl SettingsStore {
    /// Reads `chosen`, or the user's own settings file, and writes it if there is none yet.
    pub(crate) fn open(chosen: Option<PathBuf>) -> Self {
        let fresh = Settings::fresh();
        let mut store = Self {
            path: chosen,
            fallback: fresh,
            from_file: fresh,
            last_valid: fresh,
            ..Self::default()
        };
        let mut made = Ok(());
        // Only Sapper's own folder is made. The name of a chosen one may be a typo.
        if store.path.is_none()
            && let Some(folder) = Base::Config.own()
        {
            store.path = Some(folder.join("settings.toml"));
            made = crate::folders::create(&folder);
        }
        match made.and_then(|()| store.write_if_missing()) {
            Ok(()) => store.reload(),
            Err(error) => store.warn_unsaved(&message::cause(&error)),
        }
        store
    }

    /// A script's game depends on its arguments alone, so it reads only a file that they name.
    /// It writes none, or a fresh install would get a script's defaults.
    pub(crate) fn for_script(chosen: Option<PathBuf>) -> Self {
        let mut store = Self { path: chosen, ..Self::default() };
        store.reload();
        if let Some(path) = store.path.as_ref().filter(|path| !path.exists()) {
            store.unreported.push(unreadable(path, &gettext("there is no such file")));
        }
        store
    }

    pub(crate) fn settings(&self) -> Settings {
        let mut settings = self.from_file;
        if settings.rankings_rules {
            settings = settings.with(rankings::fixed_settings(settings));
        }
        // No Guessing by a flag or a lesson shares the records of the popover's, which is not Fair.
        let no_guess = |settings: Settings| settings.no_guess_grade().is_some();
        if settings.guesses == Guesses::Fair
            && !no_guess(settings)
            && no_guess(settings.with(self.pinned.iter().copied()))
        {
            settings.guesses = Guesses::Luck;
        }
        settings = settings.with(self.pinned.iter().copied());
        // A flag may ask for other rules, and such a game must not count as ranked.
        settings.rankings_rules &= rankings::are_met(settings);
        settings
    }

    /// What the file says, without the flags and the rankings' rules.
    pub(crate) fn saved(&self) -> Settings {
        self.from_file
    }

    /// Holds a setting for this launch, without saving it.
    pub(crate) fn pin(&mut self, setting: Setting) {
        self.unpin(setting);
        self.pinned.push(setting);
    }

    /// Takes the player's choice, and saves it.
    pub(crate) fn change(&mut self, setting: Setting) {
        if setting == Setting::RankingsRules(true) {
            // The rules only cover the player's own, which so come back when they go off.
            for rule in rankings::fixed_settings(self.from_file) {
                self.unpin(rule);
            }
        } else if (self.settings().rankings_rules || self.from_file.rankings_rules)
            && (setting == Setting::RankingsRules(false) || rankings::forbid(setting))
        {
            for usual in rankings::settings_to_leave(self.from_file) {
                self.change_one(usual);
            }
        }
        self.change_one(setting);
    }

    fn change_one(&mut self, setting: Setting) {
        let saved = self.save(setting);
        self.reload();
        match saved {
            Ok(()) => {
                self.unpin(setting);
                self.unsaved = None;
            }
            Err(error) => {
                self.pin(setting);
                self.warn_unsaved(&message::cause(&error));
            }
        }
    }

    /// Picks up any edit of the file.
    pub(crate) fn reload(&mut self) {
        let Some(path) = self.path.clone() else { return };
        let bytes = match file::read(&path, Limit::Settings) {
            Ok(bytes) => bytes,
            // Some editors remove the file for a moment while they save it.
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                self.bytes = None;
                self.faults.clear();
                return;
            }
            Err(error) => {
                self.bytes = None;
                self.set_faults(vec![unreadable(&path, &message::cause(&error))]);
                return;
            }
        };
        if self.bytes.as_ref() == Some(&bytes) {
            return;
        }
        self.from_file = self.fallback;
        self.unsaved = None;
        let text = document::with_newlines(&text::decode(&bytes));
        let faults = match document::read(&text) {
            Ok(parsed) => {
                self.apply(&parsed);
                parsed.faults.iter().map(|fault| with_line(&path, fault)).collect()
            }
            Err(_) if text::is_binary(&text) => vec![unreadable(&path, &gettext("it is not text"))],
            Err(fault) => vec![with_line(&path, &fault)],
        };
        self.bytes = Some(bytes);
        self.set_faults(faults);
    }

    /// What is wrong with the file as it stands, or with saving it.
    pub(crate) fn faults(&self) -> Vec<String> {
        self.faults.iter().chain(&self.unsaved).cloned().collect()
    }

    /// The faults and the failures to save that have come up since the last call.
    pub(crate) fn take_warnings(&mut self) -> Vec<String> {
        mem::take(&mut self.unreported)
    }

    /// The file, and the file that it links to: an editor may replace either.
    pub(crate) fn paths_to_watch(&self) -> Vec<PathBuf> {
        let mut paths: Vec<_> =
            self.path.iter().flat_map(|path| [path.clone(), atomic::follow_links(path)]).collect();
        paths.dedup();
        paths
    }

    fn apply(&mut self, parsed: &document::ParsedSettings) {
        for &setting in &parsed.settings {
            self.from_file = self.from_file.with([setting]);
            let is_fallback = parsed.spec_is_fallback && matches!(setting, Setting::Spec(_));
            if !is_fallback && !self.last_valid.has(setting) {
                self.last_valid = self.last_valid.with([setting]);
                self.unpin(setting);
            }
        }
    }

    fn unpin(&mut self, setting: Setting) {
        self.pinned.retain(|pinned| mem::discriminant(pinned) != mem::discriminant(&setting));
    }

    fn path(&self) -> io::Result<&Path> {
        self.path.as_deref().ok_or_else(|| io::Error::other(gettext("there is no home folder")))
    }

    fn write_if_missing(&self) -> io::Result<()> {
        let path = self.path()?;
        // A file that cannot even be looked for is reported when it is read.
        if path.try_exists().unwrap_or(true) {
            return Ok(());
        }
        atomic::replace(path, document::template(self.fallback).as_bytes())
    }

    /// Reads the file afresh, so that an edit made a moment ago is kept.
    fn save(&self, setting: Setting) -> io::Result<()> {
        self.write_if_missing()?;
        let path = self.path()?;
        let not_toml =
            || io::Error::other(gettext("the file is not valid TOML, and is left as it is"));
        let bytes = file::read(path, Limit::Settings)?;
        let saved = text::decode(&bytes);
        let text = document::with_newlines(&saved);
        let mut edited = document::edited(&text, setting).map_err(|_| not_toml())?;
        if edited == text {
            return Ok(());
        }
        if saved.contains("\r\n") {
            edited = edited.replace('\n', "\r\n");
        }
        atomic::replace(path, edited.as_bytes())
    }

    fn set_faults(&mut self, faults: Vec<String>) {
        self.unreported.extend(faults.iter().filter(|fault| !self.faults.contains(fault)).cloned());
        self.faults = faults;
    }

    fn warn_unsaved(&mut self, cause: &str) {
        let path = message::path(self.path.as_deref().unwrap_or(Path::new("settings.toml")));
        let values = [("path", &path as _), ("cause", &cause as _)];
        let warning = gettext_f("{path}: settings are not saved: {cause}", &values);
        if self.unsaved.as_ref() != Some(&warning) {
            self.unsaved = Some(warning.clone());
            self.unreported.push(warning);
        }
    }
}

fn with_line(path: &Path, fault: &SettingsError) -> String {
    let values = [
        ("path", &message::path(path) as _),
        ("line", &fault.line as _),
        ("cause", &fault.cause as _),
    ];
    gettext_f("{path}, line {line}: {cause}", &values)
}

fn unreadable(path: &Path, cause: &str) -> String {
    gettext_f(
        "{path}: settings cannot be read: {cause}",
        &[("path", &message::path(path)), ("cause", &cause)],
    )
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    const FOUR_RULES: &str =
        "first-click = 'safe'\nleft-click-chords = false\nleast-3bv = true\ncell-size = 40\n";

    fn store_with(text: &str) -> (tempfile::TempDir, SettingsStore) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("settings.toml");
        fs::write(&path, text).unwrap();
        (folder, SettingsStore::open(Some(path)))
    }

    fn at_next_launch(store: &SettingsStore) -> Settings {
        SettingsStore::open(store.path.clone()).settings()
    }

    #[test]
    fn a_file_without_the_key_has_the_rankings_rules_if_it_spells_them_out() {
        for (more, is_on) in
            [("", true), ("auto-flag = true", false), ("rankings-rules = false", false)]
        {
            let (_folder, store) = store_with(&format!("{FOUR_RULES}{more}"));
            assert_eq!(store.settings().rankings_rules, is_on, "{more}");
            assert_eq!(store.settings().cell_size, Some(40));
        }
        assert_eq!(store_with("").1.settings(), Settings::default());
    }

    #[test]
    fn the_rankings_rules_replace_those_of_the_file_but_not_a_flag() {
        let (_folder, mut store) = store_with("rankings-rules = true\nguesses = 'fair'");
        let now = store.settings();
        assert!(now.rankings_rules && now.least_3bv && now.guesses == Guesses::Luck);

        store.pin(Setting::Guesses(Guesses::Strict));
        store.change(Setting::Mute(true));
        let now = store.settings();
        assert!(!now.rankings_rules && now.guesses == Guesses::Strict);
        assert!(at_next_launch(&store).rankings_rules);
    }

    #[test]
    fn choosing_another_rule_switches_the_rankings_rules_off() {
        let (_folder, mut store) = store_with("guesses = 'fair'");
        store.change(Setting::RankingsRules(true));
        store.change(Setting::CellSize(Some(50)));
        assert!(at_next_launch(&store).rankings_rules);

        store.change(Setting::AutoOpen(true));
        let own = [Setting::Guesses(Guesses::Fair), Setting::CellSize(Some(50))];
        let expected = Settings::default().with(own).with([Setting::AutoOpen(true)]);
        assert_eq!(at_next_launch(&store), expected);

        store.change(Setting::RankingsRules(true));
        assert_eq!(store.settings().guesses, Guesses::Luck);
        store.change(Setting::RankingsRules(false));
        assert_eq!(at_next_launch(&store), expected);

        let (_folder, mut store) = store_with(FOUR_RULES);
        store.change(Setting::RankingsRules(false));
        assert_eq!(at_next_launch(&store), Settings::default());
    }

    #[test]
    fn a_fresh_install_is_fair_and_has_no_new_game_key_but_a_file_keeps_its_meaning() {
        let (folder, old) = store_with("width = 9");
        let fresh = SettingsStore::open(Some(folder.path().join("new.toml")));
        let unwritable = SettingsStore::open(Some(folder.path().join("missing/new.toml")));
        for now in [fresh.settings(), at_next_launch(&fresh), unwritable.settings()] {
            assert_eq!((now.guesses, now.new_game_key.0), (Guesses::Fair, None));
        }
        let now = old.settings();
        assert_eq!((now.guesses, now.new_game_key.0), (Guesses::Luck, Some('g')));
    }

    #[test]
    fn no_guessing_by_a_flag_takes_the_place_of_fair() {
        let (_folder, mut store) = store_with("guesses = 'fair'");
        store.pin(Setting::NoGuess(true));
        assert_eq!(store.settings().guesses, Guesses::Luck);
        store.change(Setting::NoGuess(false));
        assert_eq!(store.settings().guesses, Guesses::Fair);
    }

    #[test]
    fn saving_keeps_the_comments_of_any_encoding_as_utf8() {
        let utf16 = "\u{feff}# Für Zoë\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let table: [(Vec<u8>, &[u8]); 3] = [
            ("# Für Zoë\n".into(), "# Für Zoë\n".as_bytes()),
            (b"# F\xfcr Zo\xeb\r\n".into(), "# Für Zoë\r\n".as_bytes()),
            (utf16, "# Für Zoë\r\n".as_bytes()),
        ];
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("settings.toml");
        for (file, comment) in table {
            fs::write(&path, file).unwrap();
            SettingsStore::open(Some(path.clone())).change(Setting::NoGuess(true));
            let saved = fs::read(&path).unwrap();
            assert!(saved.windows(comment.len()).any(|part| part == comment), "{saved:?}");
            let store = SettingsStore::open(Some(path.clone()));
            assert!(store.settings().no_guess && store.faults().is_empty());
        }
    }
}
