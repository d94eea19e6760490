//! The puzzles to choose from: mixed, from the player's own losses, or of one pattern.

use std::rc::Rc;

use adw::prelude::*;
use strum::VariantArray;

use super::{LearnPage, column, group};
use crate::coach::{Losses, Suggestion};
use crate::host::learning::Overview;
use crate::i18n::{gettext, ngettext_f};
use crate::solver::Pattern;
use crate::text::{coaching, explain};

pub(super) fn page(page: &Rc<LearnPage>, overview: &Overview) -> gtk::ScrolledWindow {
    let first = group("");
    let rating = if overview.puzzle_dates.is_some() {
        coaching::your_rating(overview.progress.rating())
    } else {
        gettext("Solve a puzzle to get a rating")
    };
    first.add(&page.row_for(
        overview,
        Suggestion::MixedPuzzles,
        &gettext("Mixed Puzzles"),
        &rating,
    ));

    let losses = overview.progress.losses;
    let waiting = waiting(losses, page.is_scanning.get());
    let mistakes =
        page.row_for(overview, Suggestion::Mistakes, &gettext("Your Mistakes"), &waiting);
    first.add(&mistakes);

    let by_pattern = group(&gettext("By Pattern"));
    by_pattern.set_description(Some(&gettext("These count half for your rating.")));
    for &pattern in Pattern::VARIANTS {
        let idea = coaching::idea(pattern);
        let what = Suggestion::Puzzles(pattern);
        by_pattern.add(&page.row_for(overview, what, &explain::pattern_name(pattern), &idea));
    }
    column(&[first, by_pattern])
}

pub(super) fn waiting(losses: Losses, is_scanning: bool) -> String {
    if losses.unsolved > 0 {
        ngettext_f(
            "{count} blunder from your games is waiting",
            "{count} blunders from your games are waiting",
            losses.unsolved,
            &[],
        )
    } else if is_scanning {
        gettext("Looking through your games…")
    } else if losses.blunders > 0 {
        gettext("You have solved them all")
    } else {
        gettext("A game lost by a blunder comes back here as a puzzle")
    }
}
