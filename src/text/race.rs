//! The words for a race against the best game, or against a replay.

use super::phrases;
use crate::engine::{RaceStanding, Split};
use crate::i18n::{gettext, gettext_f};

pub(crate) fn standing(standing: RaceStanding) -> String {
    // Rounding up would say 100% of a board that is not won.
    let percent = |share: f64| phrases::share((share * 100.0).floor() / 100.0);
    let (own, rival) = (percent(standing.own), percent(standing.rival));
    let shares = [("own", &own as _), ("rival", &rival as _)];
    if standing.is_against_best {
        gettext_f("You {own}, your best {rival}", &shares)
    } else {
        gettext_f("You {own}, the replay {rival}", &shares)
    }
}

/// `None` before the first quarter.
pub(crate) fn splits(splits: &[Split]) -> Option<String> {
    let seconds = |millis: u32| phrases::hundredths(f64::from(millis) / 1000.0);
    let split = |&Split { millis, rivals_millis }: &Split| match rivals_millis {
        Some(rivals) => {
            let sign = if millis < rivals { '−' } else { '+' };
            format!("{}\u{a0}({sign}{})", seconds(millis), seconds(millis.abs_diff(rivals)))
        }
        None => seconds(millis),
    };
    let times: Vec<String> = splits.iter().map(split).collect();
    // Translators: the times at which a quarter of the board was open, half of it, and so on.
    (!times.is_empty()).then(|| phrases::named(&gettext("Quarters"), &times.join(" · ")))
}
