//! Values from the first to the last, as a line or as bars. The pointer or the arrow keys pick one.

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
    /// A rolling mean up to here. Where there is one, the line follows that.
    pub(super) mean: Option<f64>,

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
    chart(Style::Line, points, dates, scale, name)
}

/// The same with a bar for each value, from zero.
pub(super) fn bar_chart(
    points: Vec<Point>,
    labels: [String; 3],
    scale: &ChartAxis,
    name: &str,
) -> Option<gtk::Grid> {
    chart(Style::Bars, points, labels, scale, name)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    Line,
    Bars,
}

fn chart(
    style: Style,
    points: Vec<Point>,
    labels: [String; 3],
    scale: &ChartAxis,
    name: &str,
) -> Option<gtk::Grid> {
    if points.len() < 2 {
        return None;
    }
    let values = || points.iter().map(|point| point.value);
    let low = match style {
        Style::Line => scale.step * (values().fold(f64::MAX, f64::min) / scale.step).floor(),
        Style::Bars => 0.0,
    };
    let span = values().fold(low, f64::max) - low;
    let high = low + 2.0 * scale.step * (span / (2.0 * scale.step)).ceil().max(1.0);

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
    let first_picked = match style {
        Style::Line => points.len() - 1,
        Style::Bars => values().position(|value| value >= span).unwrap_or(0),
    };
    let picked = Cell::new(0);
    let chart = Rc::new(Chart { style, points, low, high, picked, readout: readout.clone() });
    chart.pick(&area, first_picked);
    chart.attach(&area);

    let card = gtk::Grid::builder().column_spacing(4).css_classes(["card", "figures"]).build();
    let levels = [high, f64::midpoint(low, high), low].map(scale.label);
    card.attach(&readout, 0, 0, 2, 1);
    card.attach(&axis(gtk::Orientation::Vertical, levels), 0, 1, 1, 1);
    card.attach(&area, 1, 1, 1, 1);
    card.attach(&axis(gtk::Orientation::Horizontal, labels), 1, 2, 1, 1);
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
    style: Style,
    points: Vec<Point>,
    /// The values at the bottom and at the top.
    low: f64,
    high: f64,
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
            let (first, step) = chart.spacing(area.width().into());
            chart.pick(&area, ((x - first) / step).round() as usize);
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

    /// Where the first point stands, and how far it is to the next.
    fn spacing(&self, width: f64) -> (f64, f64) {
        let (room, points) = (width - 2.0 * INSET, self.points.len() as f64);
        match self.style {
            Style::Line => (INSET, room / (points - 1.0)),
            Style::Bars => (INSET + room / points / 2.0, room / points),
        }
    }

    fn draw(
        &self,
        context: &cairo::Context,
        colour: gdk::RGBA,
        (width, height): (f64, f64),
    ) -> Result<(), cairo::Error> {
        let (first, step) = self.spacing(width);
        let x = |nth: usize| first + step * nth as f64;
        let y = |value: f64| {
            height - INSET - (height - 2.0 * INSET) * (value - self.low) / (self.high - self.low)
        };
        context.set_source_rgba(0.5, 0.5, 0.5, 0.35);
        for level in [self.low, f64::midpoint(self.low, self.high), self.high] {
            context.rectangle(0.0, y(level).round(), width, 1.0);
        }
        context.rectangle(x(self.picked.get()).round(), INSET, 1.0, height - 2.0 * INSET);
        context.fill()?;

        let has_mean = self.points.iter().any(|point| point.mean.is_some());
        let is_pale = has_mean || self.style == Style::Bars;
        for (nth, point) in self.points.iter().enumerate() {
            let is_picked = nth == self.picked.get();
            let alpha = if is_pale && !is_picked { 0.55 } else { 1.0 };
            context.set_source_color(&colour.with_alpha(alpha));
            let top = y(point.value);
            match self.style {
                Style::Line => {
                    context.arc(x(nth), top, if is_picked { 5.0 } else { 2.5 }, 0.0, TAU);
                }
                Style::Bars => {
                    context.rectangle(x(nth) - step / 2.0 + 1.0, top, step - 2.0, y(0.0) - top);
                }
            }
            context.fill()?;
        }
        if self.style == Style::Line {
            context.set_source_color(&colour);
            context.set_line_join(cairo::LineJoin::Round);
            for (nth, point) in self.points.iter().enumerate() {
                if let Some(value) = if has_mean { point.mean } else { Some(point.value) } {
                    context.line_to(x(nth), y(value));
                }
            }
            context.stroke()?;
        }
        Ok(())
    }
}
