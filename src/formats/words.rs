//! The words and numbers that the command line, the settings file and the dialogs share.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::engine::{FirstClick, Level, Status, View, WinRule};
use crate::i18n::gettext_f;

/// A choice that is spelled as one word, the same in every language.
pub(crate) trait Word: Copy + PartialEq + 'static {
    const WORDS: &[(&str, Self)];

    fn word(self) -> &'static str {
        Self::WORDS.iter().find(|(_, choice)| *choice == self).map_or("", |(word, _)| word)
    }

    /// Reads a word in any letter case. The error says what is allowed.
    fn from_word(text: &str) -> Result<Self, String> {
        let found = Self::WORDS.iter().find(|(word, _)| word.eq_ignore_ascii_case(text.trim()));
        found.map(|&(_, choice)| choice).ok_or_else(|| {
            let words: Vec<&str> = Self::WORDS.iter().map(|&(word, _)| word).collect();
            gettext_f("it must be one of: {words}", &[("words", &words.join(", "))])
        })
    }
}

impl Word for Level {
    const WORDS: &[(&str, Self)] = &[
        ("beginner", Self::Beginner),
        ("intermediate", Self::Intermediate),
        ("expert", Self::Expert),
    ];
}

impl Word for FirstClick {
    const WORDS: &[(&str, Self)] = &[("safe", Self::Safe), ("opening", Self::Opening)];
}

impl Word for WinRule {
    const WORDS: &[(&str, Self)] = &[
        ("auto", Self::Auto),
        ("reveal", Self::Reveal),
        ("flag", Self::Flag),
        ("both", Self::Both),
    ];
}

impl Word for Status {
    const WORDS: &[(&str, Self)] = &[
        ("ready", Self::Ready),
        ("playing", Self::Playing),
        ("won", Self::Won),
        ("lost", Self::Lost),
    ];
}

impl Word for View {
    const WORDS: &[(&str, Self)] = &[("grid", Self::Grid), ("lawn", Self::Lawn)];
}

impl Word for bool {
    const WORDS: &[(&str, Self)] = &[("true", true), ("false", false)];
}

/// Reads a side or a mine count. Anything that is no such number reads as 0, which
/// [`Spec`](crate::engine::Spec) refuses in words that say what is allowed.
pub(crate) fn count(text: &str) -> u32 {
    text.trim().parse().unwrap_or(0)
}

/// Reads a whole number in a range. The error says what is allowed.
pub(crate) fn within<T: FromStr + PartialOrd + Display>(
    text: &str,
    range: &RangeInclusive<T>,
) -> Result<T, String> {
    text.trim().parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        gettext_f(
            "it must be a whole number from {least} to {most}",
            &[("least", range.start()), ("most", range.end())],
        )
    })
}

/// Whether the character stands between the numbers of a size, as in `30x16`.
pub(crate) fn is_times(c: char) -> bool {
    matches!(c, 'x' | 'X' | '×')
}

/// Whether the text spells a whole number, however large or negative.
pub(crate) fn is_whole_number(text: &str) -> bool {
    let digits = text.strip_prefix('-').unwrap_or(text);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}
