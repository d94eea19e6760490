//! What is said of a game that was searched to the end.

use super::{Voice, join};
use crate::engine::Cell;
use crate::i18n::{gettext, gettext_f};
use crate::solver::{WinChance, percent};

pub(super) fn best_play(best: WinChance) -> String {
    gettext_f(
        "The rest of the game was searched to the end: the best play wins {wins} of the {layouts} possible layouts, or {percent}%.",
        &[("wins", &best.wins), ("layouts", &best.layouts), ("percent", &percent(best.share()))],
    )
}

/// `left` is the chance after the player's guess, and `best` the one after guessing `best_cell`.
pub(super) fn given_up(best_cell: Cell, best: WinChance, left: WinChance, voice: Voice) -> String {
    let verdict = if left == best {
        gettext("This guess gave up none of that.")
    } else {
        let sentence = gettext_f(
            "This guess gave up {lost} of them, and left a chance of {percent}%. The marked cell was the best.",
            &[("lost", &(best.wins - left.wins)), ("percent", &percent(left.share()))],
        );
        voice.locate(sentence, &[best_cell])
    };
    join(&[best_play(best), verdict])
}
