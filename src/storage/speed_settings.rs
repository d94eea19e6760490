//! The settings for speed players, as values.

use std::fmt;
use std::ops::RangeInclusive;

use arrayvec::ArrayString;

use crate::engine::{Figure, FigureSet};
use crate::formats::words::{self, Word};
use crate::i18n::{gettext, gettext_f};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct SpeedSettings {
    pub(crate) shows_figures: bool,
    pub(crate) figure_rows: FigureSet,
    pub(crate) player: PlayerName,
    pub(crate) left_click_chords: bool,
    pub(crate) has_least_three_bv: bool,
    /// A cell's side in pixels, or `None` for as large as fits.
    pub(crate) cell_size: Option<u32>,
    pub(crate) open_key: HandKey,
    pub(crate) flag_key: HandKey,
    pub(crate) chord_key: HandKey,
    pub(crate) new_game_key: HandKey,
}

impl SpeedSettings {
    pub(crate) const CELL_SIZES: RangeInclusive<u32> = 24..=160;
    #[cfg(feature = "gui")]
    pub(crate) const USUAL_CELL_SIZE: u32 = 32;

    pub(super) fn read_cell_size(text: &str) -> Result<Option<u32>, String> {
        if text.trim() == "0" { Ok(None) } else { words::within(text, &Self::CELL_SIZES).map(Some) }
    }

    /// A list in TOML's brackets, or words with commas between them.
    pub(super) fn read_figure_rows(text: &str) -> Result<FigureSet, String> {
        let without_comments = text.lines().filter_map(|line| line.split('#').next());
        let names = without_comments.flat_map(|line| line.split(|c: char| "[]\"', \t".contains(c)));
        let names = names.filter(|name| !name.is_empty());
        names.map(|name| Figure::from_word(&name.replace('_', "-"))).collect()
    }
}

impl Default for SpeedSettings {
    fn default() -> Self {
        Self {
            shows_figures: false,
            figure_rows: FigureSet::usual(),
            player: PlayerName::default(),
            left_click_chords: true,
            has_least_three_bv: false,
            cell_size: None,
            open_key: HandKey(None),
            flag_key: HandKey(None),
            chord_key: HandKey(None),
            new_game_key: HandKey(Some('g')),
        }
    }
}

/// The name that written replays carry. It has a fixed room, so that the settings can be copied.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) struct PlayerName(ArrayString<{ 4 * Self::LONGEST }>);

impl PlayerName {
    /// In characters.
    pub(crate) const LONGEST: usize = 32;

    pub(crate) fn parse(text: &str) -> Result<Self, String> {
        let text = text.trim();
        let is_allowed = text.chars().count() <= Self::LONGEST && !text.contains(char::is_control);
        match ArrayString::from(text) {
            Ok(name) if is_allowed => Ok(Self(name)),
            _ => Err(gettext_f(
                "it must be one line of at most {most} characters",
                &[("most", &Self::LONGEST)],
            )),
        }
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}

/// A key for the hand that is not on the mouse, or none.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct HandKey(pub(crate) Option<char>);

impl HandKey {
    /// M and N are the screen reader's.
    pub(crate) const CHOICES: &str = " abcdefghijklopqrstuvwxyz1234567890";

    pub(super) fn parse(text: &str) -> Result<Self, String> {
        match text.trim().to_ascii_lowercase().as_str() {
            "" | "none" => Ok(Self(None)),
            "space" => Ok(Self(Some(' '))),
            key if key.len() == 1 && Self::CHOICES.contains(key) => Ok(Self(key.chars().next())),
            // Translators: the words in quotes are values in the settings file. Keep them in English.
            _ => Err(gettext(
                "it must be \"none\", \"space\", a digit, or a letter other than M and N",
            )),
        }
    }
}

impl fmt::Display for HandKey {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            None => f.write_str("none"),
            Some(' ') => f.write_str("space"),
            Some(key) => write!(f, "{key}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_are_read_however_the_list_is_spelled() {
        let expected = Ok([Figure::ThreeBv, Figure::EstimatedTime].into_iter().collect());
        for text in [
            r#"["3bv", "estimated-time"]"#,
            "Estimated_Time, 3BV",
            "[\n '3bv', # mine\n 'estimated-time',\n]",
        ] {
            assert_eq!(SpeedSettings::read_figure_rows(text), expected, "{text}");
        }
        assert!(SpeedSettings::read_figure_rows("3bv, luck").unwrap_err().contains("zini"));
    }

    #[test]
    fn keys_and_names_keep_to_their_limits() {
        assert_eq!(HandKey::parse("Space"), Ok(HandKey(Some(' '))));
        assert!(["m", "ab", "é"].iter().all(|key| HandKey::parse(key).is_err()));
        let longest = "🙂".repeat(PlayerName::LONGEST);
        assert_eq!(PlayerName::parse(&longest).unwrap().as_str(), longest);
        assert!(PlayerName::parse(&"a".repeat(33)).is_err() && PlayerName::parse("a\nb").is_err());
    }
}
