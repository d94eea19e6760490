//! What the history knows of a game, and EVF has no field for.
//!
//! An EVF file can name statistics of its writer's own, and other programs skip those. Sapper puts
//! each note into such a name, as in `sapper:grade=hard`. A note's key and values never change.

use std::str::FromStr;

use crate::engine::{
    Figures, FirstClick, FirstEnding, GameRecord, GameResult, Grade, Guesses, WinRule,
};
use crate::formats::words::Word;

const PREFIX: &str = "sapper:";

/// Each note's key and value.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub(super) struct Notes(Vec<(String, String)>);

impl Notes {
    /// More than Sapper writes, which leaves room for later versions.
    const MOST: usize = 100;

    /// For a record that ends with its first ending.
    pub(super) fn of(record: &GameRecord) -> Self {
        let mut notes = Self::default();
        let rules = record.options.rules;
        notes.add("first-click", rules.first_click.word());
        notes.add("win-rule", rules.win_rule.word());
        notes.add("guesses", rules.guesses.word());
        if let Some(grade) = record.options.no_guess {
            notes.add("grade", grade.word());
        }
        notes.add("ranked", &record.options.is_ranked);
        if record.are_pauses_known {
            notes.add("paused", &record.was_paused);
        }
        // The mouse events lack the moves that were undone, and these figures count them.
        notes.add("millis", &record.clock_millis);
        if let Some(FirstEnding { result, figures, .. }) = record.first_ending {
            notes.add("result", result.word());
            notes.add("3bv", &figures.three_bv);
            notes.add("solved", &figures.solved);
            notes.add("clicks", &figures.clicks);
            notes.add("flagged", &figures.has_flagged);
            if let Some(effective) = figures.effective {
                notes.add("effective", &effective);
            }
        }
        notes
    }

    /// Puts them into a record that the mouse events have made.
    pub(super) fn apply(&self, record: &mut GameRecord) {
        let Some(millis) = self.value::<u32>("millis") else { return };
        let options = &mut record.options;
        let rules = &mut options.rules;
        rules.first_click = self.word::<FirstClick>("first-click").unwrap_or(rules.first_click);
        rules.guesses = self.word::<Guesses>("guesses").unwrap_or(rules.guesses);
        options.no_guess = self.word::<Grade>("grade").or(options.no_guess);
        options.is_ranked = self.value("ranked") == Some(true);
        record.are_pauses_known = self.value::<bool>("paused").is_some();
        record.was_paused = self.value("paused") == Some(true);
        // Undone moves can only have added time, so no note makes a game quicker than its events.
        record.clock_millis = record.clock_millis.max(millis);
        if let Some(ending) = &mut record.first_ending
            && self.word::<GameResult>("result") == Some(ending.result)
        {
            ending.millis = record.clock_millis;
            ending.figures = self.figures().unwrap_or(ending.figures);
        }
    }

    /// The mouse events must be played by it, to come to the same ending.
    pub(super) fn win_rule(&self) -> WinRule {
        self.word("win-rule").unwrap_or_default()
    }

    /// Keeps the name of a statistic, if it is a note.
    pub(super) fn read(&mut self, name: &[u8]) {
        let note = str::from_utf8(name).ok().and_then(|name| name.strip_prefix(PREFIX));
        if let Some((key, value)) = note.and_then(|note| note.split_once('='))
            && self.0.len() < Self::MOST
        {
            self.add(key, value);
        }
    }

    pub(super) fn as_names(&self) -> Vec<String> {
        self.0.iter().map(|(key, value)| format!("{PREFIX}{key}={value}")).collect()
    }

    fn figures(&self) -> Option<Figures> {
        Some(Figures {
            three_bv: self.value("3bv")?,
            solved: self.value("solved")?,
            clicks: self.value("clicks")?,
            effective: self.value("effective"),
            has_flagged: self.value("flagged")?,
        })
    }

    fn add(&mut self, key: &str, value: &(impl ToString + ?Sized)) {
        self.0.push((key.to_owned(), value.to_string()));
    }

    fn text(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|(known, _)| known == key).map(|(_, value)| value.as_str())
    }

    fn value<T: FromStr>(&self, key: &str) -> Option<T> {
        self.text(key)?.parse().ok()
    }

    fn word<T: Word>(&self, key: &str) -> Option<T> {
        T::from_word(self.text(key)?).ok()
    }
}
