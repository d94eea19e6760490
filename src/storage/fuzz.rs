//! All that must hold for any bytes in a settings file or in a file of GNOME Mines' times.

use std::path::Path;

use super::history::gnome_mines::Found;
use super::settings::{Setting, document};
use crate::engine::Level;
use crate::formats::text;

/// Reads a settings file, and changes a setting in it.
///
/// # Panics
///
/// Where the reader is at fault.
#[cfg_attr(not(fuzzing), allow(unreachable_pub))]
pub fn exercise_settings(bytes: &[u8]) {
    let text = document::with_newlines(&text::decode(bytes));
    let faults = match document::read(&text) {
        Ok(parsed) => parsed.faults,
        Err(fault) => vec![fault],
    };
    assert!(faults.iter().all(|fault| !fault.cause.contains(char::is_control)), "{faults:?}");
    if let Ok(edited) = document::edited(&text, Setting::NoGuess(true)) {
        let parsed = document::read(&edited).expect("a saved file is read");
        assert!(parsed.settings.contains(&Setting::NoGuess(true)), "{edited}");
    }
}

/// Reads a file of times, in the newer form and in the older.
///
/// # Panics
///
/// Where the reader is at fault.
#[cfg_attr(not(fuzzing), allow(unreachable_pub))]
pub fn exercise_scores(bytes: &[u8]) {
    let lines = text::non_empty_lines(&text::decode(bytes)).count();
    for board in [Some(Level::Expert.spec()), None] {
        let mut found = Found::default();
        found.read_lines(Path::new("scores"), bytes, board);
        assert_eq!(found.scores.len() + found.broken_lines as usize, lines);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_is_cut_anywhere_does_no_harm() {
        let settings = include_bytes!("../../tests/fixtures/settings-1.toml");
        for length in 0..settings.len() {
            exercise_settings(&settings[..length]);
        }
        let scores = b"12 1700000000 Zo\xeb\n2013-05-01T12:34:56+0000 30 16 99 250\n";
        for length in 0..scores.len() {
            exercise_scores(&scores[..length]);
        }
    }
}
