//! The words that the Learn page and the cards of lessons and puzzles share.

use super::explain;
use crate::i18n::{gettext, gettext_f};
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

/// The pattern in a few words.
pub(crate) fn idea(pattern: Pattern) -> String {
    match pattern {
        Pattern::Full => gettext("A number needs all its closed cells"),
        Pattern::Done => gettext("A number has all its mines"),
        Pattern::OneOne => gettext("Two numbers share a mine"),
        Pattern::OneTwo => gettext("The shared cells cannot hold enough"),
        Pattern::OneTwoOne => gettext("The mines are in front of the 1s"),
        Pattern::OneTwoTwoOne => gettext("The mines are in front of the 2s"),
        Pattern::Hole => gettext("A 1-1 into a gap in a wall"),
        Pattern::Triangle => gettext("Two numbers share three cells"),
        Pattern::Corner => gettext("Three numbers around a corner"),
        Pattern::Chain => gettext("One number leads to the next"),
        Pattern::Count => gettext("Let the mines that are left decide"),
    }
}
