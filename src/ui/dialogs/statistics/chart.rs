//! The wins from the first to the last: their times, their 3BV/s or their efficiency.

use std::time::Duration;

use adw::prelude::*;
use gtk::accessible::Property;
use jiff::tz::TimeZone;

use crate::engine::Figure;
use crate::i18n::{gettext, gettext_f, ngettext_f};
use crate::storage::Statistics;
use crate::storage::history::Entry;
use crate::text::phrases;
use crate::ui::dialogs::line_chart::{ChartAxis, Point, line_chart};

const MOST_POINTS: usize = 60;
const FIGURES: [Figure; 3] = [Figure::Time, Figure::Speed, Figure::Efficiency];

/// One win makes no chart.
pub(super) fn group(statistics: &Statistics) -> Option<adw::PreferencesGroup> {
    let charts = gtk::Stack::new();
    let mut names = Vec::new();
    for figure in FIGURES {
        if let Some(chart) = chart(statistics, figure) {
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
    Some(group)
}

fn chart(statistics: &Statistics, figure: Figure) -> Option<gtk::Grid> {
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
    for part in wins.chunks(wins.len().div_ceil(MOST_POINTS).max(1)) {
        let value = part.iter().map(|(_, value)| value).sum::<f64>() / part.len() as f64;
        let mut readout = vec![part[0].0.date(&zone).strftime("%F %R").to_string(), exactly(value)];
        if part.len() > 1 {
            let count = part.len() as u32;
            readout.push(ngettext_f("mean of {count} win", "mean of {count} wins", count, &[]));
        }
        points.push(Point { value, readout: readout.join(" · ") });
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
