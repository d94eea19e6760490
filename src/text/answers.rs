//! The answer to "Is this a guess?".

use super::explain;
use crate::engine::ShownPosition;
use crate::i18n::{gettext, gettext_f, ngettext_f};
use crate::solver::{MissingTotal, Study, percent};

/// The answer, in one line.
pub(crate) fn is_it_a_guess(shown: &ShownPosition, study: &Study) -> String {
    let safe = study.plan.safe.len() as u32;
    match study.plan.guess {
        _ if safe > 0 => ngettext_f(
            "Not a guess: {count} cell is safe",
            "Not a guess: {count} cells are safe",
            safe,
            &[],
        ),
        None if shown.cut.is_empty() => gettext("Every safe cell is open"),
        Some(guess) if study.odds.is_exact() => gettext_f(
            "A guess: the best is this one, at {percent}%",
            &[("percent", &percent(guess.chance))],
        ),
        _ => gettext("Nothing is safe from what is shown"),
    }
}

/// Why the answer may not be the last word.
pub(crate) fn limit(shown: &ShownPosition, study: &Study) -> Option<String> {
    if !shown.cut.is_empty() {
        Some(gettext("The board may go on past its cut sides, so the odds are estimates."))
    } else if shown.total.is_none() {
        Some(gettext("The total number of mines would make the odds exact, and may prove more."))
    } else {
        (!study.odds.is_exact()).then(explain::odds_are_estimates)
    }
}

/// What the lowest total that fits would prove, if anything.
pub(crate) fn at_lowest_total(study: &Study) -> Option<String> {
    let MissingTotal { possible, more_safe } = study.missing_total.as_ref()?;
    (*more_safe > 0).then(|| {
        ngettext_f(
            "If it is {fewest}, the fewest that fit, {count} more cell is safe.",
            "If it is {fewest}, the fewest that fit, {count} more cells are safe.",
            *more_safe,
            &[("fewest", possible.start())],
        )
    })
}
