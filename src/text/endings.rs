//! What is said of a win or a loss.

use super::{explain, phrases};
use crate::i18n::{gettext, gettext_f, ngettext_f};
use crate::presenter::{Actor, Ending, FairGuesses, LossVerdict, Mistake, Outcome, Rank, Standing};
use crate::solver;

/// An ending in one line.
pub(crate) fn result(ending: &Ending, shows_figures: bool) -> String {
    let time = [("time", &time(ending, shows_figures) as _)];
    match ending.outcome {
        Outcome::Won(_) if ending.by == Actor::AutoPlay => {
            gettext_f("Auto-play won in {time}", &time)
        }
        Outcome::Won(_) => gettext_f("You won in {time}", &time),
        Outcome::Lost { mistake: Mistake::LostGuess(chance), .. } => explain::lost_guess(chance),
        Outcome::Lost { .. } => gettext_f("You lost after {time}", &time),
    }
}

/// Milliseconds are for those who have asked for the figures.
pub(crate) fn time(ending: &Ending, shows_figures: bool) -> String {
    if shows_figures { phrases::exact_time(ending.time) } else { phrases::clock(ending.time) }
}

pub(crate) fn rank(rank: Rank) -> String {
    match rank.place {
        1 => gettext("Rank 1: a new best time!"),
        place => gettext_f("Rank {rank} among your times", &[("rank", &place)]),
    }
}

/// A win's place among the best times, or why it has none.
pub(crate) fn standing(standing: Standing) -> Option<String> {
    match standing {
        Standing::Ranked(place) => Some(rank(place)),
        Standing::Assisted(reason) => Some(phrases::assist(reason)),
        Standing::Paused => Some(gettext("Under Rankings’ Rules, a paused game sets no record")),
        Standing::Unranked => None,
    }
}

pub(crate) fn mistake(mistake: Mistake) -> String {
    match mistake {
        Mistake::OpenedMine(cell) => {
            let [row, column] = cell.counted_from_one();
            gettext_f(
                "Row {row}, column {column} held a mine.",
                &[("row", &row), ("column", &column)],
            )
        }
        Mistake::WrongFlag(cell) => {
            let [row, column] = cell.counted_from_one();
            gettext_f(
                "The flag in row {row}, column {column} was wrong, so the chord opened a mine.",
                &[("row", &row), ("column", &column)],
            )
        }
        Mistake::LostGuess(chance) => explain::lost_guess(chance),
    }
}

/// Whether a loss was bad luck or a blunder.
pub(crate) fn verdict(loss: LossVerdict) -> String {
    match loss {
        LossVerdict::BadLuck(chance) => gettext_f(
            "Bad luck: you had to guess, and the chance of a mine was {percent}%.",
            &[("percent", &solver::percent(chance))],
        ),
        LossVerdict::PoorGuess { chance, lowest } => gettext_f(
            "A poor guess: you had to guess, but this cell’s chance of a mine was {percent}%, and another’s only {lowest}%.",
            &[("percent", &solver::percent(chance)), ("lowest", &solver::percent(lowest))],
        ),
        LossVerdict::SoughtOpening(chance) => gettext_f(
            "Bad luck: you were looking for a first opening, and the chance of a mine was {percent}%.",
            &[("percent", &solver::percent(chance))],
        ),
        LossVerdict::ProvedMine { safe_cell: None } => {
            gettext("A blunder: the numbers proved that this move would hit a mine.")
        }
        LossVerdict::ProvedMine { safe_cell: Some(cell) } => {
            let [row, column] = cell.counted_from_one();
            gettext_f(
                "A blunder: the numbers proved that mine. Row {row}, column {column} was sure to be safe.",
                &[("row", &row), ("column", &column)],
            )
        }
        LossVerdict::NeedlessGuess { safe_cell } => {
            let [row, column] = safe_cell.counted_from_one();
            gettext_f(
                "A blunder: there was no need to guess, since row {row}, column {column} was sure to be safe.",
                &[("row", &row), ("column", &column)],
            )
        }
        LossVerdict::Punished { safe_cell } => {
            let [row, column] = safe_cell.counted_from_one();
            gettext_f(
                "A blunder: there was no need to guess, so Strict moved a mine there. Row {row}, column {column} was sure to be safe.",
                &[("row", &row), ("column", &column)],
            )
        }
        LossVerdict::ProvedByUndone => {
            gettext("No rescue was possible: the numbers that you took back proved that mine.")
        }
        LossVerdict::NotRescued => gettext(
            "Bad luck: this position was too hard to count, so the mines could not be moved.",
        ),
    }
}

/// Why a game was lost, in one sentence beside a picture that marks the cells.
pub(crate) fn caption(cause: Mistake, loss: Option<LossVerdict>) -> String {
    match (cause, loss) {
        (Mistake::LostGuess(_), _) => mistake(cause),
        (Mistake::WrongFlag(_), _) => gettext("A flag was wrong, so the chord opened a mine."),
        (_, None) => gettext("This cell held a mine."),
        (_, Some(LossVerdict::ProvedMine { safe_cell: Some(_) })) => {
            gettext("A blunder: the numbers proved this mine, and that the marked cell was safe.")
        }
        (_, Some(LossVerdict::NeedlessGuess { .. })) => gettext(
            "A blunder: there was no need to guess, since the marked cell was sure to be safe.",
        ),
        (_, Some(LossVerdict::Punished { .. })) => {
            gettext("The marked cell was sure to be safe, so Strict moved a mine under your guess.")
        }
        (_, Some(loss)) => verdict(loss),
    }
}

/// Whether a loss was bad luck or a blunder, in a word or two.
pub(crate) fn short_verdict(loss: LossVerdict) -> String {
    match loss {
        LossVerdict::NotRescued => gettext("Too hard to rescue"),
        LossVerdict::PoorGuess { .. } => gettext("Poor guess"),
        _ if loss.is_blunder() => gettext("Blunder"),
        _ => gettext("Bad luck"),
    }
}

pub(crate) fn fair_guesses(FairGuesses { forced, rescued }: FairGuesses) -> String {
    if forced == 0 {
        return gettext("No forced guesses");
    }
    ngettext_f(
        "{count} forced guess, {rescued} rescued",
        "{count} forced guesses, {rescued} rescued",
        forced,
        &[("rescued", &rescued)],
    )
}
