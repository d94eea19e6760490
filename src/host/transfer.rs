//! What an import or an export did, and what it left out.

use crate::i18n::{gettext_f, ngettext_f};

/// A folder of junk should not fill the terminal.
const MOST_CAUSES: usize = 20;

#[derive(Debug, Default)]
pub(crate) struct Transfer {
    pub(crate) games: u32,
    /// How many games and files were left out, for any cause.
    pub(crate) skipped: u32,
    groups: Vec<SkippedGroup>,
}

/// All that was left out for the same cause.
#[derive(Debug)]
struct SkippedGroup {
    cause: String,
    first_name: String,
    more: u32,
}

impl Transfer {
    pub(super) fn skip(&mut self, name: String, cause: String) {
        self.skipped += 1;
        if let Some(group) = self.groups.iter_mut().find(|group| group.cause == cause) {
            group.more += 1;
        } else if self.groups.len() < MOST_CAUSES {
            self.groups.push(SkippedGroup { cause, first_name: name, more: 0 });
        }
    }

    /// What was left out and why, with one line for each cause.
    pub(crate) fn skipped_lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        let mut unnamed = self.skipped;
        for SkippedGroup { cause, first_name, more } in &self.groups {
            let values = [("name", first_name as _), ("cause", cause as _)];
            lines.push(match more {
                0 => gettext_f("{name}: {cause}", &values),
                _ => ngettext_f(
                    "{name} and {count} other: {cause}",
                    "{name} and {count} others: {cause}",
                    *more,
                    &values,
                ),
            });
            unnamed -= 1 + more;
        }
        if unnamed > 0 {
            lines.push(ngettext_f(
                "{count} more, for another reason",
                "{count} more, for other reasons",
                unnamed,
                &[],
            ));
        }
        lines
    }
}
