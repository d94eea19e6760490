//! Where a game's time went, in the panel: its pace as bars, and a button for each slow stretch.

use gtk::accessible::Property;
use gtk::prelude::*;

use super::page::{column, label, link};
use crate::i18n::gettext;
use crate::presenter::{Pacing, ReplayCommand};
use crate::text::commentary;
use crate::ui::PresenterObject;

pub(super) fn new(presenter: &PresenterObject, pacing: &Pacing) -> gtk::Box {
    let column = column();
    if pacing.speeds.len() > 1 {
        let pace = commentary::pace(pacing);
        column.append(&label(&pace, "caption-heading"));
        column.append(&bars(pacing.speeds.clone(), &pace));
    }
    column.append(&label(&gettext("Slowest Stretches"), "caption-heading"));
    for (nth, &stretch) in pacing.stretches.iter().enumerate() {
        column.append(&link(
            presenter,
            &commentary::stretch(stretch),
            ReplayCommand::SlowStretch(nth),
        ));
    }
    column.append(&label(&commentary::wasted_clicks(pacing.wasted), "caption"));
    column
}

fn bars(speeds: Vec<f64>, name: &str) -> gtk::DrawingArea {
    let area = gtk::DrawingArea::builder()
        .content_height(36)
        .css_classes(["accent"])
        .accessible_role(gtk::AccessibleRole::Img)
        .build();
    area.update_property(&[Property::Label(name)]);
    let highest = speeds.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
    area.set_draw_func(move |area, context, width, height| {
        let (step, height) = (f64::from(width) / speeds.len() as f64, f64::from(height));
        for (nth, speed) in speeds.iter().enumerate() {
            let bar = (height * speed / highest).max(1.0).round();
            context.rectangle((step * nth as f64).round(), height - bar, step.floor() - 1.0, bar);
        }
        context.set_source_color(&area.color());
        // Cairo fails only when it has no memory, and there is nothing to draw then.
        let _ = context.fill();
    });
    area
}
