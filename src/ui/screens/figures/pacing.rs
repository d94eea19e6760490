//! Where a game's time went, in the panel: its pace as bars, and a button for each slow stretch.

use gtk::accessible::Property;
use gtk::prelude::*;

use crate::i18n::gettext;
use crate::presenter::{Command, Pacing, ReplayCommand};
use crate::text::commentary;
use crate::ui::PresenterObject;

pub(super) fn new(presenter: &PresenterObject, pacing: &Pacing) -> gtk::Box {
    let column =
        gtk::Box::builder().orientation(gtk::Orientation::Vertical).css_classes(["pacing"]).build();
    if pacing.speeds.len() > 1 {
        let pace = commentary::pace(pacing);
        column.append(&label(&pace, "caption-heading"));
        column.append(&bars(pacing.speeds.clone(), &pace));
    }
    column.append(&label(&gettext("Slowest Stretches"), "caption-heading"));
    for (nth, &stretch) in pacing.stretches.iter().enumerate() {
        let button = gtk::Button::builder()
            .child(&label(&commentary::stretch(stretch), "caption"))
            .focus_on_click(false)
            .css_classes(["flat"])
            .build();
        let presenter = presenter.clone();
        button.connect_clicked(move |_| {
            presenter.send(Command::Replay(ReplayCommand::SlowStretch(nth)));
        });
        column.append(&button);
    }
    column.append(&label(&commentary::wasted_clicks(pacing.wasted), "caption"));
    column
}

fn label(text: &str, class: &str) -> gtk::Label {
    gtk::Label::builder().label(text).xalign(0.0).wrap(true).css_classes([class]).build()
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
