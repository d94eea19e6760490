//! The wins from the first to the last: their times, their 3BV/s or their efficiency. And how many
//! took how long.

use std::time::Duration;

use adw::prelude::*;
use gtk::accessible::Property;
use jiff::tz::TimeZone;

use crate::engine::Figure;
use crate::i18n::{gettext, gettext_f, ngettext_f};
use crate::storage::Statistics;
use crate::storage::history::Entry;
use crate::text::phrases;
use crate::ui::dialogs::line_chart::{ChartAxis, Point, bar_chart, line_chart};

const MOST_POINTS: usize = 60;
/// How far the rolling mean looks back.
const POINTS_IN_MEAN: usize = 5;
const FIGURES: [Figure; 3] = [Figure::Time, Figure::Speed, Figure::Efficiency];

/// One win makes no chart. The rolling mean and the histogram are for those who ask for figures.
pub(super) fn group(statistics: &Statistics, shows_figures: bool) -> Option<adw::PreferencesGroup> {
    let charts = gtk::Stack::new();
    let mut names = Vec::new();
    for figure in FIGURES {
        if let Some(chart) = chart(statistics, figure, shows_figures) {
            charts.add_named(&chart, Some(&names.len().to_string()));
            names.push(figure.name());
        }
    }
    if names.is_empty() {
        return None;
    }
    let names: gtk::StringList = names.into_iter().collect();
    let choice = gtk::DropDown::builder().model(&names).valign(gtk::Align::Center).build();
    choice.update_property(&[Property::Description(&gettext("What the Chart Shows"))]);
    choice.connect_selected_notify(glib::clone!(
        #[weak]
        charts,
        move |choice| charts.set_visible_child_name(&choice.selected().to_string())
    ));
    let group =
        adw::PreferencesGroup::builder().title(gettext("Wins")).header_suffix(&choice).build();
    group.add(&charts);
    if shows_figures && let Some(histogram) = histogram(statistics) {
        histogram.set_margin_top(12);
        group.add(&histogram);
    }
    Some(group)
}

fn chart(statistics: &Statistics, figure: Figure, has_mean: bool) -> Option<gtk::Grid> {
    let value = |entry: &Entry| match figure {
        Figure::Speed => entry.figures?.speed(entry.millis),
        Figure::Efficiency => Some(entry.figures?.efficiency()),
        _ => Some(f64::from(entry.millis) / 1000.0),
    };
    let (scale, exactly): (ChartAxis, fn(f64) -> String) = match figure {
        Figure::Speed => (ChartAxis { step: 0.1, label: phrases::hundredths }, phrases::hundredths),
        Figure::Efficiency => (ChartAxis { step: 0.05, label: phrases::share }, phrases::share),
        _ => {
            let label = |seconds| phrases::clock(Duration::from_secs_f64(seconds));
            (ChartAxis { step: 1.0, label }, phrases::seconds)
        }
    };
    let wins: Vec<(&Entry, f64)> =
        statistics.records().filter_map(|entry| Some((entry, value(entry)?))).collect();

    let zone = TimeZone::system();
    let mut points = Vec::new();
    let mean_of = |wins: &[(&Entry, f64)]| {
        wins.iter().map(|(_, value)| value).sum::<f64>() / wins.len() as f64
    };
    let wins_per_point = wins.len().div_ceil(MOST_POINTS).max(1);
    let window = POINTS_IN_MEAN * wins_per_point;
    let mut wins_so_far = 0;
    for part in wins.chunks(wins_per_point) {
        wins_so_far += part.len();
        let value = mean_of(part);
        let mean =
            wins[..wins_so_far].windows(window).next_back().filter(|_| has_mean).map(mean_of);
        let mut readout = vec![part[0].0.date(&zone).strftime("%F %R").to_string(), exactly(value)];
        if part.len() > 1 {
            let count = part.len() as u32;
            readout.push(ngettext_f("mean of {count} win", "mean of {count} wins", count, &[]));
        }
        readout.extend(mean.map(|mean| {
            gettext_f("last {count}: {mean}", &[("count", &window), ("mean", &exactly(mean))])
        }));
        points.push(Point { value, mean, readout: readout.join(" · ") });
    }
    let name = gettext_f(
        "Chart of {figure}, from {first} at first to {last} lately",
        &[
            ("figure", &figure.name()),
            ("first", &exactly(points.first()?.value)),
            ("last", &exactly(points.last()?.value)),
        ],
    );
    let dates = [0, wins.len() / 2, wins.len() - 1].map(|nth| wins[nth].0.date(&zone));
    // Within one day, the time of day tells more.
    let format = if dates[0].date() == dates[2].date() { "%R" } else { "%F" };
    line_chart(points, dates.map(|date| date.strftime(format).to_string()), &scale, &name)
}

fn histogram(statistics: &Statistics) -> Option<gtk::Grid> {
    let histogram = statistics.winning_times().histogram()?;
    let bars = histogram.counts.len();
    let edge = |bar: f64| {
        let seconds = histogram.start + bar * histogram.width;
        phrases::tenths_of_seconds((seconds * 1000.0).round() as u32)
    };
    let point = |(bar, &count): (usize, &u32)| {
        let (from, to) = (edge(bar as f64), edge(bar as f64 + 1.0));
        let times = if bar + 1 == bars {
            gettext_f("{time} and more", &[("time", &from)])
        } else {
            format!("{from} – {to}")
        };
        let wins = ngettext_f("{count} win", "{count} wins", count, &[]);
        Point { value: count.into(), mean: None, readout: format!("{times} · {wins}") }
    };
    let points = histogram.counts.iter().enumerate().map(point).collect();
    let labels = [0.0, 0.5, 1.0].map(|share| edge(share * bars as f64));
    let scale = ChartAxis { step: 1.0, label: |wins| wins.to_string() };
    bar_chart(points, labels, &scale, &gettext("Chart of how many wins took how long"))
}
