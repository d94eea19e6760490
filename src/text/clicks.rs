//! What is said of where the clicks of a win went.

use std::time::Duration;

use super::explain::{Voice, join};
use super::phrases;
use crate::engine::{Click, GameRecord};
use crate::i18n::{gettext, gettext_f, ngettext_f};
use crate::presenter::{BetterMove, ClickReview, CostlyClick, Detour, Saving};

pub(crate) fn summary(review: &ClickReview) -> String {
    if review.costly.is_empty() {
        return gettext("No line has fewer clicks.");
    }
    gettext_f(
        "Extra clicks: {total} (needless {needless}, a proved saving {proved}, hindsight {hindsight}).",
        &[
            ("total", &review.cost_of(|_| true)),
            ("needless", &review.cost_of(|saving| *saving == Saving::LeaveOut)),
            ("proved", &review.cost_of(Saving::is_proved)),
            ("hindsight", &review.cost_of(Saving::is_hindsight)),
        ],
    )
}

pub(crate) fn detour(detour: Detour, record: &GameRecord) -> String {
    let time = phrases::clock(Duration::from_millis(record.steps[detour.step].millis.into()));
    let values =
        [("cost", &detour.cost as _), ("time", &time as _), ("proved", &detour.proved as _)];
    // Translators: such as "+3 at 0:12 (1 proved)": three clicks too many, one with a proved saving.
    gettext_f("+{cost} at {time} ({proved} proved)", &values)
}

pub(super) fn cost(click: &CostlyClick) -> String {
    ngettext_f("It costs {count} extra click.", "It costs {count} extra clicks.", click.cost, &[])
}

pub(super) fn cost_and_saving(click: &CostlyClick, voice: Voice) -> String {
    let cost = cost(click);
    let (advice, cell) = match &click.saving {
        Saving::LeaveOut => return cost,
        Saving::Proved(better) => (proved(better), Some(better.cell)),
        &Saving::Hindsight(Some(chord)) => (
            gettext("Only hindsight shows that a chord on the marked cell is better."),
            Some(chord),
        ),
        Saving::Hindsight(None) => (gettext("Only hindsight shows that."), None),
    };
    let place = cell.filter(|_| voice == Voice::Places).map(|cell| {
        let [row, column] = cell.counted_from_one();
        gettext_f("It is in row {row}, column {column}.", &[("row", &row), ("column", &column)])
    });
    join(&[cost, advice, place.unwrap_or_default()])
}

fn proved(better: &BetterMove) -> String {
    if better.click == Click::Open {
        return gettext("The numbers proved a better move: a click on the marked cell.");
    }
    let values = [("cells", &better.opened.len() as _), ("clicks", &better.clicks() as _)];
    let advice = match better.flags.len() {
        0 => gettext_f(
            "The numbers proved a better move: a chord on the circled number opens {cells} in one click.",
            &values,
        ),
        1 => gettext_f(
            "The numbers proved a better move: a flag and a chord on the circled number open {cells} in two clicks.",
            &values,
        ),
        _ => gettext_f(
            "The numbers proved a better move: flags and a chord on the circled number open {cells} in {clicks} clicks.",
            &values,
        ),
    };
    if better.opened.len() > better.clicks() as usize {
        return advice;
    }
    join(&[advice, gettext("The saving comes later.")])
}

pub(crate) fn fewest(clicks: usize) -> String {
    ngettext_f("The fewest is {count} click.", "The fewest is {count} clicks.", clicks as u32, &[])
}
