//! The words that the Learn page and the cards of lessons and puzzles share.

use super::explain;
use crate::coach::Topic;
use crate::i18n::{gettext, gettext_f, ngettext_f};
use crate::solver::Pattern;

/// `page` is counted from 0.
pub(crate) fn page_of(page: usize, pages: usize) -> String {
    gettext_f("Page {number} of {total}", &[("number", &(page + 1)), ("total", &pages)])
}

pub(crate) fn your_rating(rating: i32) -> String {
    gettext_f("Your rating: {rating}", &[("rating", &rating)])
}

pub(crate) fn puzzles_of(pattern: Pattern) -> String {
    gettext_f("Puzzles: {pattern}", &[("pattern", &explain::pattern_name(pattern))])
}

/// `board` is counted from 0.
pub(crate) fn board_of(board: usize, boards: usize) -> String {
    gettext_f("Board {number} of {total}", &[("number", &(board + 1)), ("total", &boards)])
}

pub(crate) fn stars(earned: usize, most: usize) -> String {
    let values = [("earned", &earned as _)];
    ngettext_f("{earned} of {count} star", "{earned} of {count} stars", most as u32, &values)
}

pub(crate) fn topic_name(topic: Topic) -> String {
    match topic {
        Topic::Pattern(pattern) => explain::pattern_name(pattern),
        Topic::Guessing => gettext("How to Guess"),
        Topic::FewestClicks => gettext("Fewest Clicks"),
    }
}

pub(crate) fn due(puzzles: usize) -> String {
    ngettext_f("{count} puzzle is due", "{count} puzzles are due", puzzles as u32, &[])
}

pub(crate) fn best_score(score: u32) -> String {
    gettext_f("Best score: {score}", &[("score", &score)])
}

/// The label of the button that leads from a loss to the pattern that was missed.
pub(crate) fn learn_missed(pattern: Pattern) -> String {
    gettext_f("_Learn: {pattern}", &[("pattern", &explain::pattern_name(pattern))])
}
