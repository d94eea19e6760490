//! Puts users' text, and the system's, safely into messages.

use std::fmt::{Display, Write as _};
use std::io::{self, Write};
use std::path::Path;

use crate::i18n::gettext_f;

/// The most characters of a value that a message repeats.
const LONGEST_VALUE: usize = 60;

/// A value that the user typed, cut short and with nothing in it that a terminal would obey.
pub(crate) fn value(text: &str) -> String {
    match text.char_indices().nth(LONGEST_VALUE) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}

/// Names a key or a flag, the value that it was given, and what it allows.
pub(crate) fn wrong_value(key: &str, given: &str, allowed: &dyn Display) -> String {
    let values = [("key", &key as _), ("value", &value(given) as _), ("allowed", allowed)];
    gettext_f("{key} is “{value}”: {allowed}", &values)
}

/// A whole path, with nothing in it that a terminal would obey.
pub(crate) fn path(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// Spells out control characters, and those that turn the writing direction around.
pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if is_obeyed(c) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// The same for a line of JSON, with escapes that a JSON reader turns back.
pub(crate) fn printable_json(line: &str) -> String {
    let mut shown = String::with_capacity(line.len());
    for c in line.chars() {
        if is_obeyed(c) {
            let _ = write!(shown, "\\u{:04x}", u32::from(c));
        } else {
            shown.push(c);
        }
    }
    shown
}

/// Whether a terminal would act on it, and not just show it.
fn is_obeyed(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}')
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// What the system said went wrong, without its error number or a temporary file's name.
pub(crate) fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    printable(text.split(" (os error").next().unwrap_or(&text))
}

/// Prints an error. Unlike `eprintln!`, it does not panic when standard error is closed.
pub(crate) fn report(error: &str) {
    let _ = writeln!(io::stderr(), "sapper: {error}");
}

/// Prints a warning.
pub(crate) fn warn(warning: &str) {
    report(&gettext_f("warning: {warning}", &[("warning", &warning)]));
}

/// Says which endings a file's name may have.
pub(crate) fn must_end_in(endings: &str) -> String {
    gettext_f("the name must end in {endings}", &[("endings", &endings)])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escape_sequences_are_spelled_out() {
        assert_eq!(value("a\u{1b}[2J\nb"), "a\\u{1b}[2J\\nb");
    }

    #[test]
    fn a_long_value_is_cut_between_characters() {
        assert_eq!(value(&"é".repeat(99)), "é".repeat(60) + "…");
    }
}
