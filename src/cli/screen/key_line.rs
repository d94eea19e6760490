//! The most used keys, at the foot of the screen.

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::i18n::gettext;
use crate::presenter::Scene;

/// Six keys at most. A narrow terminal keeps the first that fit, and the last two.
pub(super) fn line(scene: &Scene, width: u16) -> Line<'static> {
    let key = |key: &str, action| (key.to_owned(), action);
    // Translators: these words follow a key in the help line. Keep them short.
    let mut keys = if scene.replay().is_some() {
        vec![
            key("←→", gettext("step")),
            key("Esc", gettext("close")),
            key("↑↓", gettext("guesses")),
            (gettext("Space"), gettext("play")),
        ]
    } else if scene.status().is_over() {
        vec![
            key("n", gettext("new")),
            key("r", gettext("restart")),
            key("u", gettext("undo")),
            key("1-3", gettext("level")),
        ]
    } else {
        vec![
            key("←↑↓→", gettext("move")),
            // Translators: the space bar.
            (gettext("Space"), gettext("open")),
            key("f", gettext("flag")),
            key("n", gettext("new")),
        ]
    };
    keys.extend([key("?", gettext("help")), key("q", gettext("quit"))]);
    while keys.len() > 2 && all_lines(&keys, width).len() > 1 {
        keys.remove(keys.len() - 3);
    }
    all_lines(&keys, width).swap_remove(0)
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
