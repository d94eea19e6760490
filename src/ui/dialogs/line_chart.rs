//! Values from the first to the last, with a line through them. The pointer or the arrow keys pick one.

use std::cell::Cell;
use std::f64::consts::TAU;
use std::rc::Rc;

use adw::prelude::*;
use gtk::accessible::Property;
use gtk::{cairo, gdk};

use crate::ui::speech;

/// Half a label's height, so that each label is level with its grid line.
const INSET: f64 = 8.0;

pub(super) struct ChartAxis {
    /// The grid lines stand at multiples of this.
    pub(super) step: f64,
    pub(super) label: fn(f64) -> String,
}

pub(super) struct Point {
    pub(super) value: f64,
    /// The text that is shown while the point is picked.
    pub(super) readout: String,
}

/// One value makes no chart. `dates` stand under the start, the middle and the end. `name` says it
/// in words, for a screen reader.
pub(super) fn line_chart(
    points: Vec<Point>,
    dates: [String; 3],
    scale: &ChartAxis,
    name: &str,
) -> Option<gtk::Grid> {
    if points.len() < 2 {
        return None;
    }
    let values = || points.iter().map(|point| point.value);
    let low = scale.step * (values().fold(f64::MAX, f64::min) / scale.step).floor();
    let span = values().fold(low, f64::max) - low;
    let high = low + 2.0 * scale.step * (span / (2.0 * scale.step)).ceil().max(1.0);
    let heights = values().map(|value| (value - low) / (high - low)).collect();

    let area = gtk::DrawingArea::builder()
        .content_height(140)
        .hexpand(true)
        .focusable(true)
        .css_classes(["accent"])
        .accessible_role(gtk::AccessibleRole::Img)
        .build();
    area.update_property(&[Property::Label(name)]);
    let readout = gtk::Inscription::builder()
        .xalign(1.0)
        .text_overflow(gtk::InscriptionOverflow::EllipsizeEnd)
        .css_classes(["caption", "numeric", "chart-readout"])
        .build();
    let chart = Rc::new(Chart { picked: Cell::new(0), points, heights, readout: readout.clone() });
    chart.pick(&area, chart.points.len() - 1);
    chart.attach(&area);

    let card = gtk::Grid::builder().column_spacing(4).css_classes(["card", "figures"]).build();
    let levels = [high, f64::midpoint(low, high), low].map(scale.label);
    card.attach(&readout, 0, 0, 2, 1);
    card.attach(&axis(gtk::Orientation::Vertical, levels), 0, 1, 1, 1);
    card.attach(&area, 1, 1, 1, 1);
    card.attach(&axis(gtk::Orientation::Horizontal, dates), 1, 2, 1, 1);
    Some(card)
}

fn axis(orientation: gtk::Orientation, texts: [String; 3]) -> gtk::CenterBox {
    let [start, middle, end] = texts.map(|text| {
        gtk::Label::builder()
            .label(text)
            .xalign(1.0)
            .css_classes(["caption", "dim-label", "numeric"])
            .build()
    });
    let axis = gtk::CenterBox::builder()
        .orientation(orientation)
        .margin_start(6)
        .start_widget(&start)
        .center_widget(&middle)
        .end_widget(&end)
        .build();
    // Time runs to the right, also in right-to-left languages.
    axis.set_direction(gtk::TextDirection::Ltr);
    axis
}

struct Chart {
    points: Vec<Point>,
    /// Each point's share of the chart's height.
    heights: Vec<f64>,
    picked: Cell<usize>,
    readout: gtk::Inscription,
}

impl Chart {
    fn attach(self: &Rc<Self>, area: &gtk::DrawingArea) {
        let chart = Rc::clone(self);
        area.set_draw_func(move |area, context, width, height| {
            // Cairo fails only when it has no memory, and there is nothing to draw then.
            let _ = chart.draw(context, area.color(), (width.into(), height.into()));
        });

        let motion = gtk::EventControllerMotion::new();
        let chart = Rc::clone(self);
        motion.connect_motion(move |motion, x, _| {
            let Some(area) = motion.widget() else { return };
            let share = (x - INSET) / (f64::from(area.width()) - 2.0 * INSET);
            chart.pick(&area, (share * (chart.points.len() - 1) as f64).round() as usize);
        });
        area.add_controller(motion);

        let keys = gtk::EventControllerKey::new();
        let chart = Rc::clone(self);
        keys.connect_key_pressed(move |keys, key, _, _| {
            let step = match key {
                gdk::Key::Left => -1,
                gdk::Key::Right => 1,
                _ => return glib::Propagation::Proceed,
            };
            if let Some(area) = keys.widget() {
                chart.pick(&area, chart.picked.get().saturating_add_signed(step));
                speech::say(&area, &chart.points[chart.picked.get()].readout);
            }
            glib::Propagation::Stop
        });
        area.add_controller(keys);
    }

    fn pick(&self, area: &impl IsA<gtk::Widget>, nth: usize) {
        let nth = nth.min(self.points.len() - 1);
        self.picked.set(nth);
        self.readout.set_text(Some(&self.points[nth].readout));
        area.queue_draw();
    }

    fn draw(
        &self,
        context: &cairo::Context,
        colour: gdk::RGBA,
        (width, height): (f64, f64),
    ) -> Result<(), cairo::Error> {
        let last = (self.heights.len() - 1) as f64;
        let x = |nth: usize| INSET + (width - 2.0 * INSET) * nth as f64 / last;
        let y = |share: f64| height - INSET - (height - 2.0 * INSET) * share;
        context.set_source_rgba(0.5, 0.5, 0.5, 0.35);
        for share in [0.0, 0.5, 1.0] {
            context.rectangle(0.0, y(share).round(), width, 1.0);
        }
        context.rectangle(x(self.picked.get()).round(), INSET, 1.0, height - 2.0 * INSET);
        context.fill()?;

        context.set_source_color(&colour);
        context.set_line_join(cairo::LineJoin::Round);
        for (nth, &share) in self.heights.iter().enumerate() {
            context.line_to(x(nth), y(share));
        }
        context.stroke()?;
        for (nth, &share) in self.heights.iter().enumerate() {
            let radius = if nth == self.picked.get() { 5.0 } else { 2.5 };
            context.arc(x(nth), y(share), radius, 0.0, TAU);
            context.fill()?;
        }
        Ok(())
    }
}
