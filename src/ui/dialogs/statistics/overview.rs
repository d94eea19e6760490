//! One board's figures, its chart and its best times.

use std::cell::RefCell;
use std::rc::Rc;

use adw::prelude::*;

use super::{StatisticsPage, chart};
use crate::host::scores;
use crate::i18n::gettext;
use crate::storage::Statistics;
use crate::storage::history::{Entry, Origin};
use crate::text::phrases;
use crate::ui::speech::Readable;

pub(super) fn overview(page: &Rc<StatisticsPage>, statistics: &Statistics) -> gtk::ScrolledWindow {
    let column = gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .spacing(18)
        .css_classes(["statistics-page"])
        .build();
    column.append(&figures(statistics));
    if let Some(chart) = chart::group(statistics) {
        column.append(&chart);
    }

    let best = statistics.best_times();
    if !best.is_empty() {
        let group = adw::PreferencesGroup::builder().title(gettext("Best Times")).build();
        for (entry, rank) in best.into_iter().zip(1..) {
            group.add(&win_row(page, rank, entry));
        }
        column.append(&group);
    }
    let by_three_bv = statistics.best_by_three_bv();
    if !by_three_bv.is_empty() {
        let wins = by_three_bv.into_iter().map(|(three_bv, entry)| (three_bv, entry.clone()));
        column.append(&best_by_three_bv(page, wins.collect()));
    }
    gtk::ScrolledWindow::builder().hscrollbar_policy(gtk::PolicyType::Never).child(&column).build()
}

/// Its rows are made only when it is opened: there can be well over a hundred.
fn best_by_three_bv(page: &Rc<StatisticsPage>, wins: Vec<(u32, Entry)>) -> adw::PreferencesGroup {
    let expander = adw::ExpanderRow::builder().title(gettext("Best Times by 3BV")).build();
    let (page, wins) = (Rc::downgrade(page), RefCell::new(wins));
    expander.connect_expanded_notify(move |expander| {
        let Some(page) = page.upgrade() else { return };
        for (three_bv, entry) in wins.take() {
            expander.add_row(&win_row(&page, three_bv, &entry));
        }
    });
    let group = adw::PreferencesGroup::new();
    group.add(&expander);
    group
}

fn win_row(page: &Rc<StatisticsPage>, number: u32, entry: &Entry) -> adw::ActionRow {
    let has_replay = entry.origin != Origin::GnomeMines;
    let row = adw::ActionRow::builder().use_markup(false).activatable(has_replay).build();
    row.set_title(&scores::time(entry));
    row.set_subtitle(&scores::details(entry, &jiff::tz::TimeZone::system()));
    row.add_prefix(
        &gtk::Label::builder()
            .label(number.to_string())
            .width_chars(2)
            .css_classes(["heading", "numeric"])
            .build(),
    );
    if has_replay {
        row.add_suffix(
            &gtk::Image::builder()
                .icon_name("sapper-play-symbolic")
                .accessible_role(gtk::AccessibleRole::Presentation)
                .build(),
        );
    }
    let id = entry.id;
    let watch = page.weakly(move |page| page.watch(id, None));
    row.connect_activated(move |_| watch());
    row
}

fn figures(statistics: &Statistics) -> gtk::Grid {
    let grid = gtk::Grid::builder()
        .column_homogeneous(true)
        .row_spacing(12)
        .column_spacing(4)
        .css_classes(["card", "figures"])
        .build();
    // A row comes once it has something to say, so that a newcomer meets no wall of dashes.
    let figures = scores::figures(statistics);
    let is_known = |(_, value): &(String, String)| value != scores::NO_VALUE;
    let rows = figures.chunks(3).filter(|row| row.iter().any(is_known));
    for ((name, value), place) in rows.flatten().zip(0..) {
        let label = |text: &str, classes: [&str; 2]| {
            gtk::Label::builder()
                .label(text)
                .wrap(true)
                .wrap_mode(gtk::pango::WrapMode::WordChar)
                .justify(gtk::Justification::Center)
                .css_classes(classes)
                .build()
        };
        let tile = Readable::new(gtk::Orientation::Vertical, &phrases::named(name, value));
        tile.append(&label(value, ["title-4", "numeric"]));
        tile.append(&label(name, ["caption", "dim-label"]));
        grid.attach(&tile, place % 3, place / 3, 1, 1);
    }
    grid
}
