//! The player's progress: the rating, the patterns and the losses.

use adw::prelude::*;

use std::rc::Rc;

use super::{LearnPage, group, plain_row};
use crate::coach::{Habit, Losses, PatternFigures, PuzzleFigures, Topic};
use crate::host::learning::{Activity, Overview};
use crate::i18n::{gettext, gettext_f, ngettext_f};
use crate::text::{explain, habits, phrases};
use crate::ui::dialogs::line_chart::{self, ChartAxis, Point};

const MOST_POINTS: usize = 60;
/// The chart's rules stand at multiples of this.
const RATING_STEP: f64 = 50.0;

/// There are none before the first puzzle.
pub(super) fn puzzles(overview: &Overview) -> Vec<adw::PreferencesGroup> {
    let Some(dates) = overview.puzzle_dates else { return Vec::new() };
    let figures = PuzzleFigures::of(&overview.attempts);
    vec![rating(&figures, dates), patterns(&figures.patterns)]
}

fn rating(figures: &PuzzleFigures, (first_date, last_date): (i64, i64)) -> adw::PreferencesGroup {
    let group = group(&gettext("Puzzle Rating"));
    let (ratings, now) = (&figures.ratings, figures.rating());
    let figure = gtk::Label::builder().label(now.to_string()).css_classes(["title-2", "numeric"]);
    group.set_header_suffix(Some(&figure.build()));

    // Evenly spread, from the first rating to the last.
    let count = ratings.len().min(MOST_POINTS);
    let nth = |point: usize| ratings[point * (ratings.len() - 1) / (count - 1).max(1)];
    let point =
        |point| Point { value: nth(point).into(), mean: None, readout: nth(point).to_string() };
    let points = (0..count).map(point).collect();
    let dates = [date(first_date), String::new(), date(last_date)];
    let name = gettext_f(
        "Chart of your rating, from {first} at first to {last} now",
        &[("first", &nth(0)), ("last", &now)],
    );
    let scale = ChartAxis { step: RATING_STEP, label: |rating| rating.to_string() };
    if let Some(chart) = line_chart::line_chart(points, dates, &scale, &name) {
        group.add(&chart);
    }
    group
}

fn date(unix_millis: i64) -> String {
    let date =
        glib::DateTime::from_unix_local(unix_millis / 1000).and_then(|date| date.format("%x"));
    date.unwrap_or_default().into()
}

fn patterns(all: &[PatternFigures]) -> adw::PreferencesGroup {
    let group = group(&gettext("In Puzzles"));
    for figures in all {
        let counts = [("solved", &figures.solved as _), ("tries", &figures.tries as _)];
        let mut parts = vec![gettext_f("{solved} of {tries} solved", &counts)];
        if let Some(time) = figures.time {
            let seconds = time.as_secs_f64().round().max(1.0);
            parts.push(gettext_f("about {seconds} s each", &[("seconds", &seconds)]));
        }
        let share = figures.solved as f64 / figures.tries as f64;
        group.add(&share_row(&explain::pattern_name(figures.pattern), &parts.join(" · "), share));
    }
    group
}

/// The patterns in real games. A press on the slowest or the weakest drills it.
pub(super) fn games(page: &Rc<LearnPage>, all: &[Habit]) -> Option<adw::PreferencesGroup> {
    if all.is_empty() {
        return None;
    }
    let group = group(&gettext("In Your Games"));
    for (pattern, title, figures) in habits::to_drill(all) {
        let drill = Activity::Practice(Some(Topic::Pattern(pattern)));
        group.add(&page.row_for(&title, &figures, move |page| page.begin(drill)));
    }
    let list = adw::ExpanderRow::builder().title(gettext("All Patterns")).build();
    for &habit in all {
        list.add_row(&plain_row(&explain::pattern_name(habit.pattern), &habits::figures(habit)));
    }
    group.add(&list);
    Some(group)
}

pub(super) fn losses(losses: Losses) -> adw::PreferencesGroup {
    let group = group(&gettext("Losses"));
    let total = losses.blunders + losses.poor_guesses + losses.bad_luck;
    if total == 0 {
        group.add(&empty_row(&gettext("No lost games yet")));
        return group;
    }
    for (title, count) in habits::losses(losses) {
        let games = ngettext_f(
            "{lost} of {count} game",
            "{lost} of {count} games",
            total,
            &[("lost", &count)],
        );
        group.add(&share_row(&title, &games, f64::from(count) / f64::from(total)));
    }
    group
}

/// The subtitle has the figures, so a screen reader needs nothing from the bar.
fn share_row(title: &str, subtitle: &str, share: f64) -> adw::ActionRow {
    let row = plain_row(title, subtitle);
    let bar = gtk::ProgressBar::builder()
        .fraction(share)
        .valign(gtk::Align::Center)
        .accessible_role(gtk::AccessibleRole::Presentation)
        .build();
    row.add_suffix(&bar);
    let percent = gtk::Label::builder().label(phrases::share(share)).width_chars(5).xalign(1.0);
    row.add_suffix(&percent.css_classes(["numeric"]).build());
    row
}

fn empty_row(text: &str) -> adw::ActionRow {
    let row = plain_row(text, "");
    row.add_css_class("empty");
    row
}
