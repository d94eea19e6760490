//! The player's progress: what to do next, the rating, the patterns and the losses.

use std::rc::Rc;

use adw::prelude::*;

use super::{LearnPage, column, group, plain_row, puzzles};
use crate::coach::{Losses, PatternFigures, Suggestion};
use crate::host::learning::Overview;
use crate::i18n::{gettext, gettext_f, ngettext_f};
use crate::text::{coaching, explain, phrases};
use crate::ui::dialogs::line_chart::{self, ChartAxis, Point};

const MOST_POINTS: usize = 60;
/// The chart's rules stand at multiples of this.
const RATING_STEP: f64 = 50.0;

pub(super) fn page(page: &Rc<LearnPage>, overview: &Overview) -> gtk::ScrolledWindow {
    let progress = &overview.progress;
    let mut groups = vec![next_step(page, overview), rating(overview)];
    if !progress.patterns.is_empty() {
        groups.push(patterns(&progress.patterns));
    }
    groups.push(losses(progress.losses));
    column(&groups)
}

fn next_step(page: &Rc<LearnPage>, overview: &Overview) -> adw::PreferencesGroup {
    let suggestion = overview.progress.suggestion();
    let (title, why) = match suggestion {
        Suggestion::Lesson(index) => {
            let lesson = &overview.lessons[index];
            (gettext_f("Lesson: {title}", &[("title", &lesson.title)]), lesson.summary.clone())
        }
        Suggestion::Mistakes => {
            (gettext("Your Mistakes"), puzzles::waiting(overview.progress.losses, false))
        }
        Suggestion::Puzzles(pattern) => {
            (coaching::puzzles_of(pattern), gettext("You have missed this pattern lately"))
        }
        Suggestion::MixedPuzzles => {
            (gettext("Mixed Puzzles"), gettext("They grow harder as you grow better"))
        }
    };
    let group = group(&gettext("What to Do Next"));
    group.add(&page.row_for(overview, suggestion, &title, &why));
    group
}

fn rating(overview: &Overview) -> adw::PreferencesGroup {
    let group = group(&gettext("Puzzle Rating"));
    let ratings = &overview.progress.ratings;
    let Some((first_date, last_date)) = overview.puzzle_dates else {
        group.add(&empty_row(&gettext("Solve a puzzle to get a rating")));
        return group;
    };
    let now = overview.progress.rating();
    let figure = gtk::Label::builder().label(now.to_string()).css_classes(["title-2", "numeric"]);
    group.set_header_suffix(Some(&figure.build()));

    // Evenly spread, from the first rating to the last.
    let count = ratings.len().min(MOST_POINTS);
    let nth = |point: usize| ratings[point * (ratings.len() - 1) / (count - 1).max(1)];
    let point = |point| Point { value: nth(point).into(), readout: nth(point).to_string() };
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
    let group = group(&gettext("Patterns"));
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

fn losses(losses: Losses) -> adw::PreferencesGroup {
    let group = group(&gettext("Losses"));
    let total = losses.blunders + losses.bad_luck;
    if total == 0 {
        group.add(&empty_row(&gettext("No lost games yet")));
        return group;
    }
    for (title, count) in [
        (gettext("Lost by a Blunder"), losses.blunders),
        (gettext("Lost by Bad Luck"), losses.bad_luck),
    ] {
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
