//! The words that the Learn page and the cards of lessons and puzzles share.

use super::{explain, phrases};
use crate::engine::Cell;
use crate::i18n::{gettext, gettext_f};
use crate::presenter::{Card, Scene};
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
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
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

/// What a screen reader says of a card: all that the one before it did not have.
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub(crate) fn spoken_news(card: &Card, before: &Card, scene: &Scene) -> String {
    let mut parts = Vec::new();
    let verdict = |card: &Card| card.verdict.clone().map(|(_, words)| words).unwrap_or_default();
    for (now, then) in [
        (&card.heading, &before.heading),
        (&verdict(card), &verdict(before)),
        (&card.place, &before.place),
        (&spoken_text(card), &spoken_text(before)),
    ] {
        if now != then {
            parts.push(now.clone());
        }
    }
    let (marks, old) = (&card.marks, &before.marks);
    for (name, cells, known) in [
        // Translators: a screen reader says these before the cells that a lesson points at.
        (gettext("Circled"), &marks.circled, &old.circled),
        (gettext("Shaded"), &marks.shaded, &old.shaded),
        (gettext("Proved safe"), &marks.safe, &old.safe),
        (gettext("Proved mines"), &marks.mines, &old.mines),
        (gettext("Best guess"), &marks.guess, &old.guess),
    ] {
        let is_new = |cell: &&Cell| card.place != before.place || !known.contains(cell);
        let new: Vec<Cell> = cells.iter().filter(is_new).copied().collect();
        if !new.is_empty() {
            parts.push(format!("{name}: {}", cell_names(&new, scene)));
        }
    }
    if card.note != before.note {
        parts.push(card.note.clone());
    }
    parts.retain(|part| !part.is_empty());
    let sentences: Vec<&str> = parts.iter().map(|part| part.trim_end_matches('.')).collect();
    sentences.join(". ")
}

/// A hint points by rows and columns here, and not by its marks.
fn spoken_text(card: &Card) -> String {
    match &card.hint {
        Some(hint) => explain::stage(hint, explain::Voice::Places),
        None => card.text.clone(),
    }
}

fn cell_names(cells: &[Cell], scene: &Scene) -> String {
    let names = cells.iter().map(|&cell| phrases::cell_name(cell, scene.face(cell)));
    names.collect::<Vec<_>>().join("; ")
}
