//! The winning times from the first to the last, with a line through them.

use std::f64::consts::TAU;
use std::time::Duration;

use adw::prelude::*;
use gtk::accessible::Property;
use gtk::cairo;

use crate::i18n::gettext_f;
use crate::presenter::phrases;
use crate::storage::Statistics;

const MOST_POINTS: usize = 60;
/// Half a line of the labels, so that each stands level with its rule.
const INSET: f64 = 8.0;

/// One time makes no chart.
pub(super) fn chart(statistics: &Statistics) -> Option<gtk::Box> {
    let times = statistics.progress(MOST_POINTS);
    let [first, .., last] = times[..] else { return None };
    let low = times.iter().copied().fold(f64::MAX, f64::min).floor();
    let high =
        low + 2.0 * ((times.iter().copied().fold(0.0, f64::max) - low) / 2.0).ceil().max(1.0);

    let scale =
        gtk::CenterBox::builder().orientation(gtk::Orientation::Vertical).margin_start(6).build();
    let label = |seconds| {
        let text = phrases::clock(Duration::from_secs_f64(seconds));
        gtk::Label::builder()
            .label(text)
            .xalign(1.0)
            .css_classes(["caption", "dim-label", "numeric"])
            .build()
    };
    scale.set_start_widget(Some(&label(high)));
    scale.set_center_widget(Some(&label(f64::midpoint(low, high))));
    scale.set_end_widget(Some(&label(low)));

    let area = gtk::DrawingArea::builder()
        .content_height(140)
        .hexpand(true)
        .css_classes(["accent"])
        .accessible_role(gtk::AccessibleRole::Img)
        .build();
    let [first, last] =
        [first, last].map(|seconds| phrases::exact_time(Duration::from_secs_f64(seconds)));
    area.update_property(&[Property::Label(&gettext_f(
        "Chart of winning times, from {first} at first to {last} lately",
        &[("first", &first), ("last", &last)],
    ))]);
    let heights: Vec<f64> = times.iter().map(|time| (time - low) / (high - low)).collect();
    area.set_draw_func(move |area, context, width, height| {
        // Cairo fails only when it has no memory, and there is nothing to draw then.
        let _ = draw(context, area.color(), (width.into(), height.into()), &heights);
    });

    let card = gtk::Box::builder().spacing(4).css_classes(["card", "figures"]).build();
    card.append(&scale);
    card.append(&area);
    Some(card)
}

fn draw(
    context: &cairo::Context,
    colour: gtk::gdk::RGBA,
    (width, height): (f64, f64),
    heights: &[f64],
) -> Result<(), cairo::Error> {
    let x = |nth: usize| INSET + (width - 2.0 * INSET) * nth as f64 / (heights.len() - 1) as f64;
    let y = |share: f64| height - INSET - (height - 2.0 * INSET) * share;
    context.set_source_rgba(0.5, 0.5, 0.5, 0.35);
    for share in [0.0, 0.5, 1.0] {
        context.rectangle(0.0, y(share).round(), width, 1.0);
    }
    context.fill()?;

    context.set_source_color(&colour);
    context.set_line_join(cairo::LineJoin::Round);
    for (nth, &share) in heights.iter().enumerate() {
        context.line_to(x(nth), y(share));
    }
    context.stroke()?;
    for (nth, &share) in heights.iter().enumerate() {
        context.arc(x(nth), y(share), 2.5, 0.0, TAU);
        context.fill()?;
    }
    Ok(())
}
