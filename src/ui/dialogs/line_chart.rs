//! Values from the first to the last, with a line through them.

use std::f64::consts::TAU;

use adw::prelude::*;
use gtk::accessible::Property;
use gtk::cairo;

/// Half a line of the labels, so that each stands level with its rule.
const INSET: f64 = 8.0;

pub(super) struct Scale {
    /// The rules stand at multiples of this.
    pub(super) step: f64,
    pub(super) label: fn(f64) -> String,
}

/// One value makes no chart. `name` says it in words, for a screen reader.
pub(super) fn line_chart(values: &[f64], scale: &Scale, name: &str) -> Option<gtk::Box> {
    if values.len() < 2 {
        return None;
    }
    let low = scale.step * (values.iter().copied().fold(f64::MAX, f64::min) / scale.step).floor();
    let span = values.iter().copied().fold(low, f64::max) - low;
    let high = low + 2.0 * scale.step * (span / (2.0 * scale.step)).ceil().max(1.0);

    let labels =
        gtk::CenterBox::builder().orientation(gtk::Orientation::Vertical).margin_start(6).build();
    let label = |value| {
        gtk::Label::builder()
            .label((scale.label)(value))
            .xalign(1.0)
            .css_classes(["caption", "dim-label", "numeric"])
            .build()
    };
    labels.set_start_widget(Some(&label(high)));
    labels.set_center_widget(Some(&label(f64::midpoint(low, high))));
    labels.set_end_widget(Some(&label(low)));

    let area = gtk::DrawingArea::builder()
        .content_height(140)
        .hexpand(true)
        .css_classes(["accent"])
        .accessible_role(gtk::AccessibleRole::Img)
        .build();
    area.update_property(&[Property::Label(name)]);
    let heights: Vec<f64> = values.iter().map(|value| (value - low) / (high - low)).collect();
    area.set_draw_func(move |area, context, width, height| {
        // Cairo fails only when it has no memory, and there is nothing to draw then.
        let _ = draw(context, area.color(), (width.into(), height.into()), &heights);
    });

    let card = gtk::Box::builder().spacing(4).css_classes(["card", "figures"]).build();
    card.append(&labels);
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
