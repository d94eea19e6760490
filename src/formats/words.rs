//! The words and numbers that the command line, the settings file and the dialogs share.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use strum::{VariantArray, VariantNames};

use crate::engine::{
    Figure, FirstClick, GameResult, Grade, Guesses, Level, Shape, Side, Sides, Status, View,
    WinRule,
};
use crate::i18n::gettext_f;

/// An enum whose variants are each spelled as one word, the same in every language.
///
/// `strum` derives both the variants and the words, so a new variant cannot be missed. The words
/// are stored in files and read by scripts: a renamed variant needs `#[strum(serialize = "…")]`.
pub(crate) trait Word: Copy + PartialEq + VariantArray + VariantNames {
    const ALL: &[Self] = <Self as VariantArray>::VARIANTS;
    /// In the order of [`Word::ALL`].
    const WORDS: &[&str] = <Self as VariantNames>::VARIANTS;

    fn word(self) -> &'static str {
        let index = Self::ALL.iter().position(|&variant| variant == self);
        Self::WORDS[index.expect("strum lists every variant")]
    }

    /// Reads a word in any letter case. The error says what is allowed.
    fn from_word(text: &str) -> Result<Self, String> {
        find_word(text, Self::WORDS).map(|index| Self::ALL[index])
    }
}

impl Word for Figure {}
impl Word for FirstClick {}
impl Word for GameResult {}
impl Word for Grade {}
impl Word for Guesses {}
impl Word for Level {}
impl Word for Shape {}
impl Word for Side {}
impl Word for Status {}
impl Word for View {}
impl Word for WinRule {}

/// Reads sides such as `top,left`. The error says what is allowed.
pub(crate) fn sides(text: &str) -> Result<Sides, String> {
    text.split(',').map(Side::from_word).collect()
}

/// Reads `true` or `false` in any letter case. The error says what is allowed.
pub(crate) fn boolean(text: &str) -> Result<bool, String> {
    find_word(text, &["true", "false"]).map(|index| index == 0)
}

/// The index of the word, in any letter case. The error says what is allowed.
pub(crate) fn find_word(text: &str, words: &[&str]) -> Result<usize, String> {
    match words.iter().position(|word| word.eq_ignore_ascii_case(text.trim())) {
        Some(index) => Ok(index),
        None => Err(gettext_f("it must be one of: {words}", &[("words", &words.join(", "))])),
    }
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
