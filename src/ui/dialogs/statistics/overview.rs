//! One board's figures, its chart and its best times.

use std::rc::Rc;

use adw::prelude::*;
use gtk::accessible::Property;

use super::{StatisticsPage, chart};
use crate::host::scores;
use crate::i18n::gettext;
use crate::storage::Statistics;
use crate::storage::history::Origin;

pub(super) fn overview(page: &Rc<StatisticsPage>, statistics: &Statistics) -> gtk::ScrolledWindow {
    let column = gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .spacing(18)
        .css_classes(["statistics-page"])
        .build();
    column.append(&figures(statistics));
    if let Some(chart) = chart::chart(statistics) {
        let group = adw::PreferencesGroup::builder().title(gettext("Winning Times")).build();
        group.add(&chart);
        column.append(&group);
    }

    let best = statistics.best_times();
    let zone = jiff::tz::TimeZone::system();
    let group = adw::PreferencesGroup::builder()
        .title(gettext("Best Times"))
        .visible(!best.is_empty())
        .build();
    for (entry, rank) in best.into_iter().cloned().zip(1..) {
        let row = adw::ActionRow::builder()
            .use_markup(false)
            .activatable(entry.origin == Origin::Player)
            .build();
        row.set_title(&scores::time(&entry));
        row.set_subtitle(&scores::details(&entry, &zone));
        row.add_prefix(
            &gtk::Label::builder()
                .label(rank.to_string())
                .width_chars(2)
                .css_classes(["heading", "numeric"])
                .build(),
        );
        if row.is_activatable() {
            row.add_suffix(
                &gtk::Image::builder()
                    .icon_name("sapper-play-symbolic")
                    .accessible_role(gtk::AccessibleRole::Presentation)
                    .build(),
            );
        }
        let watch = page.weakly(move |page| page.watch(&entry));
        row.connect_activated(move |_| watch());
        group.add(&row);
    }
    column.append(&group);
    gtk::ScrolledWindow::builder().hscrollbar_policy(gtk::PolicyType::Never).child(&column).build()
}

fn figures(statistics: &Statistics) -> gtk::Grid {
    let grid = gtk::Grid::builder()
        .column_homogeneous(true)
        .row_spacing(12)
        .column_spacing(4)
        .css_classes(["card", "figures"])
        .build();
    for ((name, value), place) in scores::figures(statistics).into_iter().zip(0..) {
        let label = |text: &str, classes: [&str; 2]| {
            gtk::Label::builder()
                .label(text)
                .wrap(true)
                .wrap_mode(gtk::pango::WrapMode::WordChar)
                .justify(gtk::Justification::Center)
                .css_classes(classes)
                .build()
        };
        let tile = gtk::Box::new(gtk::Orientation::Vertical, 0);
        let figure = label(&value, ["title-4", "numeric"]);
        figure.update_property(&[Property::Label(&format!("{name}: {value}"))]);
        tile.append(&figure);
        tile.append(&label(&name, ["caption", "dim-label"]));
        grid.attach(&tile, place % 3, place / 3, 1, 1);
    }
    grid
}
