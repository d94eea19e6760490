//! The solver's reasons, each as one sentence.

use crate::i18n::{gettext, gettext_f, ngettext_f};
use crate::solver::{Hint, HintKind, Reason, percent};

pub(crate) fn hint(hint: &Hint) -> String {
    let is_one_cell = hint.marked.len() == 1;
    match (hint.kind, hint.reason) {
        (HintKind::WrongFlag, Reason::Start) => {
            gettext("The marked flag is wrong: a first click on its cell is safe.")
        }
        (HintKind::WrongFlag, Reason::Shown) => {
            gettext("The marked flag is wrong: Show Mines knows of no mine under it.")
        }
        (_, Reason::Shown) => gettext(
            "The numbers prove no cell safe, but with the mines on show you can see that the marked one is.",
        ),
        (_, Reason::Guess { is_flagged: true, .. }) => gettext_f(
            "No cell is sure to be safe; the best guess is under the marked flag, where the chance of a mine is {percent}%.",
            &[("percent", &percent(hint.chance))],
        ),
        (_, Reason::Start) => {
            gettext("The first click is safe here, and this is a good place to start.")
        }
        (_, Reason::Guess { is_exact, .. }) => guess(hint.chance, is_exact),
        (HintKind::WrongFlag, Reason::Total(_)) => gettext(
            "The marked flag is wrong: with a mine there, the numbers and the mine total cannot both be met.",
        ),
        (HintKind::WrongFlag, _) => ngettext_f(
            "The marked flag is wrong: the outlined number proves that its cell is safe.",
            "The marked flag is wrong: the outlined numbers prove that its cell is safe.",
            hint.key_numbers as u32,
            &[],
        ),
        (HintKind::Mined, Reason::One(2)) => {
            gettext("This 2 touches only two closed cells, so both are mines.")
        }
        // Translators: in these hints {count}, {first} and {second} are digits on the board: "this 2".
        (HintKind::Mined, Reason::One(number)) => ngettext_f(
            "This {count} touches only one closed cell, so that cell is a mine.",
            "This {count} touches only {count} closed cells, so they are all mines.",
            number.into(),
            &[],
        ),
        (HintKind::Mined, Reason::Two { hungry, sated }) if hungry == sated => ngettext_f(
            "The {first} beside the marked cell cannot get enough mines from the cells that it shares with the other {first}, so the marked cell is a mine.",
            "The {first} beside the marked cells cannot get enough mines from the cells that it shares with the other {first}, so the marked cells are mines.",
            hint.marked.len() as u32,
            &[("first", &hungry)],
        ),
        (HintKind::Mined, Reason::Two { hungry, sated }) => ngettext_f(
            "This {first} cannot get enough mines from the cells that it shares with the {second}, so the marked cell is a mine.",
            "This {first} cannot get enough mines from the cells that it shares with the {second}, so the marked cells are mines.",
            hint.marked.len() as u32,
            &[("first", &hungry), ("second", &sated)],
        ),
        (HintKind::Mined, _) => {
            gettext("There are as many mines as closed cells, so the marked cell is a mine.")
        }
        (_, Reason::One(0)) => ngettext_f(
            "This empty cell touches no mine, so the marked cell is safe.",
            "This empty cell touches no mine, so the marked cells are safe.",
            hint.marked.len() as u32,
            &[],
        ),
        (_, Reason::One(number)) if is_one_cell => ngettext_f(
            "This {count} already touches its mine, so the marked cell is safe.",
            "This {count} already touches its {count} mines, so the marked cell is safe.",
            number.into(),
            &[],
        ),
        (_, Reason::One(number)) => ngettext_f(
            "This {count} already touches its mine, so the marked cells are safe.",
            "This {count} already touches its {count} mines, so the marked cells are safe.",
            number.into(),
            &[],
        ),
        (_, Reason::Two { hungry, sated }) if hungry == sated => ngettext_f(
            "The {first} beside the marked cell gets all its missing mines from the cells that it shares with the other {first}, so the marked cell is safe.",
            "The {first} beside the marked cells gets all its missing mines from the cells that it shares with the other {first}, so the marked cells are safe.",
            hint.marked.len() as u32,
            &[("first", &sated)],
        ),
        (_, Reason::Two { hungry, sated }) => ngettext_f(
            "This {first} gets all the mines that it needs from the cells that it shares with the {second}, so the marked cell is safe.",
            "This {first} gets all the mines that it needs from the cells that it shares with the {second}, so the marked cells are safe.",
            hint.marked.len() as u32,
            &[("first", &sated), ("second", &hungry)],
        ),
        (_, Reason::Several) => ngettext_f(
            "With a mine in the marked cell, this {count} number could not be met, so the cell is safe.",
            "With a mine in the marked cell, these {count} numbers could not all be met, so the cell is safe.",
            hint.key_numbers as u32,
            &[],
        ),
        (_, Reason::Total(mines)) => ngettext_f(
            "With a mine in the marked cell, the numbers could not be met by exactly {count} mine, so the cell is safe.",
            "With a mine in the marked cell, the numbers could not be met by exactly {count} mines, so the cell is safe.",
            mines,
            &[],
        ),
    }
}

fn guess(chance: f64, is_exact: bool) -> String {
    let values = [("percent", &percent(chance) as _)];
    if is_exact {
        gettext_f(
            "No cell is sure to be safe; the marked one is the best guess, and its chance of a mine is {percent}%.",
            &values,
        )
    } else {
        gettext_f(
            "No safe cell was found within the work budget; the marked one is the best guess, and its chance of a mine is about {percent}%.",
            &values,
        )
    }
}

pub(crate) fn lost_guess(chance: f64) -> String {
    gettext_f(
        "Auto-play had to guess, and hit a mine whose chance was {percent}%.",
        &[("percent", &percent(chance))],
    )
}

pub(crate) fn odds_are_estimates() -> String {
    gettext("This position is too hard to count, so the odds are estimates.")
}
