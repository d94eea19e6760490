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
    let [leading, others] = scores::figures(statistics);
    let leading = tiles(&leading);
    leading.add_css_class("card");
    column.append(&leading);
    let more =
        adw::ExpanderRow::builder().title(gettext("_More Figures")).use_underline(true).build();
    let others = gtk::ListBoxRow::builder().child(&tiles(&others));
    more.add_row(&others.activatable(false).focusable(false).build());
    let folds = adw::PreferencesGroup::new();
    folds.add(&more);
    let shows_figures = page.presenter.session().settings().settings().figures;
    if let Some(chart) = chart::group(statistics, shows_figures) {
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
        folds.add(&best_by_three_bv(page, wins.collect()));
    }
    column.append(&folds);
    gtk::ScrolledWindow::builder().hscrollbar_policy(gtk::PolicyType::Never).child(&column).build()
}

/// Its rows are made only when it is opened: there can be well over a hundred.
fn best_by_three_bv(page: &Rc<StatisticsPage>, wins: Vec<(u32, Entry)>) -> adw::ExpanderRow {
    let expander = adw::ExpanderRow::builder().title(gettext("Best Times by 3BV")).build();
    let (page, wins) = (Rc::downgrade(page), RefCell::new(wins));
    expander.connect_expanded_notify(move |expander| {
        let Some(page) = page.upgrade() else { return };
        for (three_bv, entry) in wins.take() {
            expander.add_row(&win_row(&page, three_bv, &entry));
        }
    });
    expander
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

/// Three to a row. The tiles of a shorter last row share its width.
fn tiles(figures: &[(String, String)]) -> gtk::Box {
    let rows = gtk::Box::new(gtk::Orientation::Vertical, 12);
    rows.add_css_class("figures");
    for figures in figures.chunks(3) {
        let row = gtk::Box::builder().homogeneous(true).spacing(4).build();
        for (name, value) in figures {
            row.append(&tile(name, value));
        }
        rows.append(&row);
    }
    rows
}

fn tile(name: &str, value: &str) -> Readable {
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
    tile
}
