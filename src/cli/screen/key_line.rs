//! The most used keys, at the foot of the screen.

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::i18n::gettext;
use crate::presenter::Scene;

/// A low terminal gets one line, since the board comes first.
pub(super) fn lines(scene: &Scene, width: u16, is_low: bool) -> Vec<Line<'static>> {
    let keys = if scene.replay().is_some() {
        replay_keys()
    } else if is_low && scene.status().is_over() {
        ending_keys()
    } else {
        game_keys()
    };
    if is_low { first_line(keys, width) } else { all_lines(&keys, width) }
}

fn ending_keys() -> Vec<(String, String)> {
    game_keys()
        .into_iter()
        .filter(|(key, _)| ["n", "r", "u", "1-3", "?", "q"].contains(&key.as_str()))
        .collect()
}

fn game_keys() -> Vec<(String, String)> {
    vec![
        // Translators: this word and those below follow a key in the help line. Keep them short.
        ("←↑↓→".to_owned(), gettext("move")),
        // Translators: the space bar.
        (gettext("Space"), gettext("open")),
        ("f".to_owned(), gettext("flag")),
        ("n".to_owned(), gettext("new")),
        ("r".to_owned(), gettext("restart")),
        ("u".to_owned(), gettext("undo")),
        ("m".to_owned(), gettext("mines")),
        ("h".to_owned(), gettext("hint")),
        ("o".to_owned(), gettext("odds")),
        ("a".to_owned(), gettext("finish")),
        ("s".to_owned(), gettext("safe moves")),
        ("p".to_owned(), gettext("pause")),
        ("1-3".to_owned(), gettext("level")),
        ("?".to_owned(), gettext("help")),
        ("q".to_owned(), gettext("quit")),
    ]
}

fn replay_keys() -> Vec<(String, String)> {
    vec![
        ("←→".to_owned(), gettext("step")),
        ("Esc".to_owned(), gettext("close")),
        ("↑↓".to_owned(), gettext("guesses")),
        (gettext("Space"), gettext("play")),
        ("+".to_owned(), gettext("speed")),
        (gettext("Enter"), gettext("play from here")),
        ("n".to_owned(), gettext("new")),
        ("?".to_owned(), gettext("help")),
        ("q".to_owned(), gettext("quit")),
    ]
}

/// One line: as many of the first keys as fit, and the last two, for the help and to quit.
fn first_line(mut keys: Vec<(String, String)>, width: u16) -> Vec<Line<'static>> {
    while keys.len() > 2 && all_lines(&keys, width).len() > 1 {
        keys.remove(keys.len() - 3);
    }
    all_lines(&keys, width)
}

/// The keys, on as many lines as they need.
pub(super) fn all_lines(keys: &[(String, String)], width: u16) -> Vec<Line<'static>> {
    let mut lines: Vec<Line> = Vec::new();
    for (key, action) in keys {
        let entry =
            Line::from(vec![Span::from(key.clone()).bold(), Span::from(format!(" {action}"))]);
        match lines.last_mut() {
            Some(line) if line.width() + 2 + entry.width() <= usize::from(width) => {
                line.push_span("  ");
                line.extend(entry);
            }
            _ => lines.push(entry),
        }
    }
    lines
}
