//! What is said of the patterns in the player's games, and of the losses.

use super::{explain, phrases};
use crate::coach::{Habit, Losses};
use crate::i18n::{gettext, gettext_f, ngettext_f};
use crate::solver::Pattern;

/// The slowest pattern and the weakest, as far as there are any: each with its title and figures.
pub(crate) fn to_drill(habits: &[Habit]) -> Vec<(Pattern, String, String)> {
    let name = |habit: Habit| explain::pattern_name(habit.pattern);
    let slowest = Habit::slowest(habits)
        .map(|habit| (habit, gettext_f("Slowest: {pattern}", &[("pattern", &name(habit))])));
    let weakest = Habit::weakest(habits)
        .map(|habit| (habit, gettext_f("Weakest: {pattern}", &[("pattern", &name(habit))])));
    slowest
        .into_iter()
        .chain(weakest)
        .map(|(habit, title)| (habit.pattern, title, figures(habit)))
        .collect()
}

pub(crate) fn figures(habit: Habit) -> String {
    let mut parts = vec![ngettext_f("{count} move", "{count} moves", habit.moves, &[])];
    if habit.blunders > 0 {
        parts.push(ngettext_f("{count} blunder", "{count} blunders", habit.blunders, &[]));
    }
    if let Some(millis) = habit.median_millis {
        // Translators: how long the player usually takes to see a pattern, such as "0.9 s".
        parts.push(gettext_f("{time} to see it", &[("time", &phrases::tenths_of_seconds(millis))]));
    }
    if let Some((before, lately)) = habit.trend {
        let [before, lately] = [before, lately].map(phrases::tenths_of_seconds);
        if before != lately {
            parts.push(gettext_f(
                "{lately} lately, {before} before",
                &[("lately", &lately), ("before", &before)],
            ));
        }
    }
    parts.join(" · ")
}

/// Each cause with its count.
pub(crate) fn losses(losses: Losses) -> [(String, u32); 3] {
    [
        (gettext("Lost by a Blunder"), losses.blunders),
        (gettext("Lost by a Poor Guess"), losses.poor_guesses),
        (gettext("Lost by Bad Luck"), losses.bad_luck),
    ]
}
