//! Puts users' text, and the system's, safely into messages.

use std::fmt::{Display, Write as _};
use std::io::{self, Write};
use std::path::Path;

use crate::i18n::{gettext, gettext_f};

/// The most characters of a value that a message repeats.
const LONGEST_VALUE: usize = 60;

/// Spaces that look like the plain one. Web pages, word processors and some keyboards give them.
const ODD_SPACES: [char; 6] =
    ['\u{a0}', '\u{202f}', '\u{2007}', '\u{2002}', '\u{2009}', '\u{3000}'];
const INVISIBLE: [char; 4] = ['\u{200b}', '\u{2060}', '\u{feff}', '\u{ad}'];
const CURLY_QUOTES: [char; 5] = ['“', '”', '„', '‘', '’'];

/// A value that the user typed, cut short, with nothing in it that a terminal would obey or hide.
pub(crate) fn value(text: &str) -> String {
    let mut shown = match text.char_indices().nth(LONGEST_VALUE) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    };
    for hidden in INVISIBLE.into_iter().filter(|&hidden| text.contains(hidden)) {
        shown = shown.replace(hidden, &hidden.escape_unicode().to_string());
    }
    shown
}

/// If a character that looks like another, or like none, is why this text is not TOML, names it.
/// TOML's own message would blame a line that seems to be right.
pub(crate) fn lookalike_in_toml(text: &str) -> Option<String> {
    let faulty_line = |text: &str| {
        let place = toml_edit::Document::parse(text).err()?.span()?.start;
        Some(text.get(..place)?.matches('\n').count())
    };
    let faulty = faulty_line(text)?;
    let mut lines: Vec<String> = text.split('\n').map(str::to_owned).collect();
    let kinds: [(&[char], &str, String); 3] = [
        // Translators: these three follow "this line has".
        (&ODD_SPACES, " ", gettext("a no-break space, or another special one")),
        (&INVISIBLE, "", gettext("an invisible character")),
        (&CURLY_QUOTES, "\"", gettext("a curly quote")),
    ];
    for (characters, plain, name) in kinds {
        let Some(found) = lines[faulty].chars().find(|c| characters.contains(c)) else { continue };
        lines[faulty] = lines[faulty].replace(characters, plain);
        if faulty_line(&lines.join("\n")) != Some(faulty) {
            return Some(gettext_f(
                "this line has {character} ({code}); type it again with plain spaces and quotes",
                &[("character", &name), ("code", &format!("U+{:04X}", u32::from(found)))],
            ));
        }
    }
    None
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
    fn a_lookalike_is_named_only_where_it_is_the_fault() {
        for (text, named) in [
            ("a = 1\nwidth\u{a0}= 9", Some("no-break space, or another special one (U+00A0)")),
            ("width =\u{202f}9", Some("U+202F")),
            ("a = 1\n\u{a0}\n", Some("U+00A0")),
            ("rows = ['a',\u{3000}'b']", Some("U+3000")),
            ("wid\u{200b}th = 9", Some("invisible character (U+200B)")),
            ("view = “lawn”", Some("curly quote (U+201C)")),
            ("text = 'a\u{a0}b'", None),
            ("view = lawn # it’s\u{a0}green", None),
        ] {
            match (lookalike_in_toml(text), named) {
                (Some(cause), Some(named)) => assert!(cause.contains(named), "{cause}"),
                (cause, named) => assert_eq!(cause.as_deref(), named, "{text}"),
            }
        }
        assert_eq!(value("safe\u{200b}"), "safe\\u{200b}");
    }

    #[test]
    fn a_long_value_is_cut_between_characters() {
        assert_eq!(value(&"é".repeat(99)), "é".repeat(60) + "…");
    }
}
