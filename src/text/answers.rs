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
        return Some(gettext("The board may go on past its cut sides, so the odds are estimates."));
    }
    if shown.total.is_some() {
        return (!study.odds.is_exact()).then(explain::odds_are_estimates);
    }
    let estimates = gettext("Without the total number of mines, the odds are estimates.");
    let addition = match &study.missing_total {
        Some(MissingTotal { possible, more_safe: more @ 1.. }) => ngettext_f(
            "If it is {fewest}, the fewest that fit, {count} more cell is safe.",
            "If it is {fewest}, the fewest that fit, {count} more cells are safe.",
            *more,
            &[("fewest", possible.start())],
        ),
        _ => gettext("With it they would be exact."),
    };
    Some(explain::join(&[estimates, addition]))
}
