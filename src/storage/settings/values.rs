//! The types of the settings' values, and how the file spells each.

use std::fmt;

use arrayvec::ArrayString;
use toml_edit::Value;

use super::CELL_SIZES;
use crate::engine::{Figure, FigureSet, NumberStyle, Spec};
use crate::formats::words::{self, Word};
use crate::i18n::{gettext, gettext_f};

pub(super) const SPEC_KEYS: [&str; 4] = ["width", "height", "mines", "shape"];

pub(super) fn spec_to_toml(spec: Spec) -> Vec<(&'static str, Value)> {
    let numbers = [spec.size().width().into(), spec.size().height().into(), spec.mines()];
    let values = numbers.map(u32::to_toml).into_iter().chain([spec.shape().to_toml()]);
    SPEC_KEYS.into_iter().zip(values).collect()
}

pub(super) trait ToToml {
    fn to_toml(self) -> Value;
}

impl<T: Word> ToToml for T {
    fn to_toml(self) -> Value {
        self.word().into()
    }
}

impl ToToml for bool {
    fn to_toml(self) -> Value {
        self.into()
    }
}

impl ToToml for u32 {
    fn to_toml(self) -> Value {
        i64::from(self).into()
    }
}

impl ToToml for Option<u32> {
    fn to_toml(self) -> Value {
        self.unwrap_or(0).to_toml()
    }
}

pub(super) fn read_cell_size(text: &str) -> Result<Option<u32>, String> {
    if text.trim() == "0" { Ok(None) } else { words::within(text, &CELL_SIZES).map(Some) }
}

const COUNT_DOWN: &str = "count-down";

impl ToToml for NumberStyle {
    fn to_toml(self) -> Value {
        match self {
            Self::Plain => false.into(),
            Self::Dimmed => true.into(),
            Self::CountDown => COUNT_DOWN.into(),
        }
    }
}

pub(super) fn read_number_style(text: &str) -> Result<NumberStyle, String> {
    let styles = [NumberStyle::Dimmed, NumberStyle::Plain, NumberStyle::CountDown];
    words::find_word(text, &["true", "false", COUNT_DOWN]).map(|index| styles[index])
}

impl ToToml for FigureSet {
    fn to_toml(self) -> Value {
        self.iter().map(Figure::word).collect()
    }
}

/// A list in TOML's brackets, or words with commas between them.
pub(super) fn read_figure_rows(text: &str) -> Result<FigureSet, String> {
    let without_comments = text.lines().filter_map(|line| line.split('#').next());
    let names = without_comments.flat_map(|line| line.split(|c: char| "[]\"', \t".contains(c)));
    let names = names.filter(|name| !name.is_empty());
    names.map(|name| Figure::from_word(&name.replace('_', "-"))).collect()
}

/// The look of the grid.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Theme {
    /// Round blue tiles.
    #[default]
    Standard,
    /// Square grey ones with a bevel.
    Classic,
    /// Long grass and mown stripes.
    Garden,
}

impl Word for Theme {}

/// Which views have sound.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum SoundScope {
    Lawn,
    All,
    Off,
}

impl Word for SoundScope {}

/// How much the lawn draws.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Detail {
    /// As much as keeps the frames quick.
    Auto,
    Low,
    Medium,
    High,
}

impl Word for Detail {}

/// Red, green and blue.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct SkyColour(pub(crate) [u8; 3]);

impl SkyColour {
    /// Reads `#5ca4f0` or `#5af`, with or without the `#`. The error says what is allowed.
    pub(super) fn parse(text: &str) -> Result<Self, String> {
        let digits: Option<Vec<u8>> = text
            .trim()
            .trim_start_matches('#')
            .chars()
            .map(|c| Some(c.to_digit(16)? as u8))
            .collect();
        match digits.unwrap_or_default()[..] {
            [red, green, blue] => Ok(Self([red, green, blue].map(|digit| digit * 17))),
            ref six @ [_, _, _, _, _, _] => {
                Ok(Self([0, 2, 4].map(|at| six[at] * 16 + six[at + 1])))
            }
            _ => Err(gettext("it must be a colour such as \"#5ca4f0\"")),
        }
    }
}

impl ToToml for SkyColour {
    fn to_toml(self) -> Value {
        let [red, green, blue] = self.0;
        format!("#{red:02x}{green:02x}{blue:02x}").into()
    }
}

/// The name that written replays carry. Its size is fixed, so that `Settings` is `Copy`.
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

impl ToToml for PlayerName {
    fn to_toml(self) -> Value {
        self.as_str().into()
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

impl ToToml for HandKey {
    fn to_toml(self) -> Value {
        self.to_string().into()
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
            assert_eq!(read_figure_rows(text), expected, "{text}");
        }
        assert!(read_figure_rows("3bv, luck").unwrap_err().contains("zini"));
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
