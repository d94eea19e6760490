//! The wording of the statistics, which the window and `sapper stats` share.

use std::time::Duration;

use super::Session;
use crate::engine::{FirstClick, GameResult, WinRule};
use crate::i18n::{gettext, ngettext_f};
use crate::message;
use crate::presenter::Ending;
use crate::storage::Statistics;
use crate::storage::history::{Category, Entry, Origin};
use crate::text::phrases;

pub(crate) const NO_VALUE: &str = "–";

/// The board, and the rules that are not the usual ones.
pub(crate) fn category(category: Category) -> String {
    let mut parts = vec![phrases::board_name(category.spec)];
    if category.no_guess {
        parts.push(phrases::no_guess());
    }
    parts.extend(phrases::grade_and_guesses(category.grade, category.guesses));
    if category.first_click == FirstClick::Safe {
        parts.push(gettext("Safe first click"));
    }
    match category.win_rule {
        WinRule::Flag => parts.push(gettext("Won by flags")),
        // Translators: a game under the lawn’s rule, which asks for every flag.
        WinRule::Both => parts.push(gettext("Lawn game")),
        WinRule::Auto | WinRule::Reveal => {}
    }
    parts.join(" · ")
}

/// Each figure's name and value: the five that lead, and those of the others that have a value.
pub(crate) fn figures(statistics: &Statistics) -> [Vec<(String, String)>; 2] {
    let or_dash = |value: Option<String>| value.unwrap_or_else(|| NO_VALUE.to_owned());
    let seconds = |seconds: Option<f64>| or_dash(seconds.map(phrases::seconds));
    let speed = statistics.speed();
    let efficiency = statistics.efficiency();
    let times = statistics.winning_times();
    // Help is not punished: a win with it counts, though it sets no best time.
    let games = statistics.games + statistics.assisted_wins;
    let wins = statistics.wins + statistics.assisted_wins;
    let share_of =
        |all: u32| or_dash((all > 0).then(|| phrases::share(f64::from(wins) / f64::from(all))));
    let leading = vec![
        (gettext("Games"), games.to_string()),
        (gettext("Win Rate"), share_of(games)),
        (gettext("Streak"), statistics.streak.to_string()),
        (
            gettext("Best Time"),
            or_dash(statistics.records().min_by_key(|entry| entry.millis).map(time)),
        ),
        (gettext("Mean Time"), seconds(times.mean())),
    ];
    let mut others = vec![
        (gettext("Wins"), wins.to_string()),
        (gettext("Wins With Help"), statistics.assisted_wins.to_string()),
        (gettext("No-Flag Wins"), statistics.no_flag_wins.to_string()),
        // Translators: the win rate without the games that were left.
        (gettext("Of Finished Games"), share_of(wins + statistics.losses)),
        (gettext("Best Streak"), statistics.best_streak.to_string()),
        (gettext("Median Time"), seconds(times.median())),
        (gettext("Best Mean of 5"), seconds(times.best_mean_of(5))),
        (gettext("Best Mean of 12"), seconds(times.best_mean_of(12))),
        (gettext("Mean of Last 5"), seconds(times.current_mean_of(5))),
        (gettext("Mean of Last 12"), seconds(times.current_mean_of(12))),
        (gettext("Best 3BV/s"), or_dash(speed.map(|(best, _)| phrases::hundredths(best)))),
        (gettext("Mean 3BV/s"), or_dash(speed.map(|(_, mean)| phrases::hundredths(mean)))),
        (
            gettext("Mean 3BV"),
            or_dash(statistics.mean_three_bv().map(|mean| mean.round().to_string())),
        ),
        (gettext("Best Efficiency"), or_dash(efficiency.map(|(best, _)| phrases::share(best)))),
        (gettext("Mean Efficiency"), or_dash(efficiency.map(|(_, mean)| phrases::share(mean)))),
    ];
    others.retain(|(_, value)| value != NO_VALUE);
    [leading, others]
}

pub(crate) fn time(entry: &Entry) -> String {
    phrases::exact_time(Duration::from_millis(entry.millis.into()))
}

/// When a game was played, and its figures or where it came from.
pub(crate) fn details(entry: &Entry, zone: &jiff::tz::TimeZone) -> String {
    let mut parts = vec![entry.date(zone).strftime("%F %R").to_string()];
    if let Some(figures) = entry.figures {
        parts.extend(phrases::figures(figures, entry.millis));
    }
    if entry.result == GameResult::Won && entry.figures.is_some_and(|figures| !figures.has_flagged)
    {
        parts.push(gettext("No flags"));
    }
    if entry.was_paused == Some(true) {
        parts.push(phrases::was_paused());
    }
    match entry.origin {
        Origin::GnomeMines => parts.push("GNOME Mines".to_owned()),
        Origin::Imported => parts.push(gettext("Imported")),
        Origin::Player | Origin::Piped => {}
    }
    parts.extend(entry.player.as_deref().map(message::value));
    parts.join(" · ")
}

/// After a win on a daily board, the days won in a row.
pub(crate) fn run_after(ending: &Ending, session: &Session) -> Option<String> {
    if !ending.is_win() || session.scene().game()?.daily().is_none() {
        return None;
    }
    let run = session.history().days_won().ok()?.run(super::today());
    if run > 0 { Some(phrases::run_of_days(run)) } else { None }
}

/// After a win on a daily board, a line to share that gives nothing of the board away.
pub(crate) fn daily_result(session: &Session) -> Option<String> {
    let scene = session.scene();
    let ending = scene.ending().filter(|ending| ending.is_win())?;
    scene.game()?.daily()?;
    let mut parts = vec!["Sapper".to_owned(), phrases::board_name(scene.spec())];
    parts.extend(phrases::screen_kind(scene));
    parts.push(phrases::clock(ending.time));
    parts.extend(run_after(ending, session));
    Some(parts.join(" · "))
}

pub(crate) fn imported(times: usize) -> String {
    ngettext_f(
        "Imported {count} time from GNOME Mines",
        "Imported {count} times from GNOME Mines",
        times as u32,
        &[],
    )
}
