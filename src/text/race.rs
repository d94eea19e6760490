//! The words for a race against the best game, or against a replay.

use super::phrases;
use crate::engine::{RaceStanding, Split};
use crate::i18n::gettext_f;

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

/// The seconds to each share of the cells. `None` if they tell no more than the game's time.
pub(crate) fn splits(splits: &[Split]) -> Option<String> {
    let seconds = |millis: u32| phrases::hundredths(f64::from(millis) / 1000.0);
    let split = |&Split { share, millis, rivals_millis }: &Split| {
        let mut text = phrases::named(&phrases::share(share), &seconds(millis));
        if let Some(rivals) = rivals_millis {
            let sign = if millis < rivals { '−' } else { '+' };
            text = format!("{text} ({sign}{})", seconds(millis.abs_diff(rivals)));
        }
        text.replace(' ', "\u{a0}")
    };
    let times: Vec<String> = splits.iter().map(split).collect();
    let tells_more = splits.iter().any(|split| split.share < 1.0 || split.rivals_millis.is_some());
    tells_more.then(|| times.join(" · "))
}
