//! Has GTK paint a drawing, as a PNG.

use gtk::prelude::*;
use gtk::{gdk, graphene, gsk, pango};

use crate::paper::{Drawing, Ink, Label, Shape, path_data};
use crate::ui::art;

/// Pixels for each point, so that a slide stays sharp. A large board gets fewer.
const SCALE: f32 = 2.0;
const LONGEST_SIDE: f32 = 4000.0;

pub(super) fn png(drawing: &Drawing, text: &pango::Context) -> Option<Vec<u8>> {
    let (width, height) = drawing.size;
    let scale = SCALE.min(LONGEST_SIDE / width.max(height));
    let snapshot = gtk::Snapshot::new();
    snapshot.scale(scale, scale);
    for shape in &drawing.shapes {
        match shape {
            Shape::Polygon { corners, ink } => {
                let path = gsk::Path::parse(&path_data(corners)).ok()?;
                snapshot.append_fill(&path, gsk::FillRule::Winding, &rgba(*ink));
            }
            Shape::Line { points, width, ink } => {
                let stroke = gsk::Stroke::builder(*width)
                    .line_cap(gsk::LineCap::Round)
                    .line_join(gsk::LineJoin::Round)
                    .build();
                let path = gsk::Path::parse(&path_data(points)).ok()?;
                snapshot.append_stroke(&path, &stroke, &rgba(*ink));
            }
            Shape::Text(label) => write(&snapshot, label, text),
        }
    }
    let [width, height] = [width, height].map(|side| (side * scale) as i32);
    Some(art::texture(&snapshot.to_node()?, width, height)?.save_to_png_bytes().to_vec())
}

fn write(snapshot: &gtk::Snapshot, label: &Label, text: &pango::Context) {
    let mut font = text.font_description().unwrap_or_default();
    font.set_absolute_size(f64::from(label.size) * f64::from(pango::SCALE));
    let layout = pango::Layout::new(text);
    layout.set_font_description(Some(&font));
    layout.set_text(&label.text);
    let [width, baseline] =
        [layout.size().0, layout.baseline()].map(|length| length as f32 / pango::SCALE as f32);
    let (x, y) = label.at;
    snapshot.save();
    snapshot.translate(&graphene::Point::new(x - label.align.shift(width), y - baseline));
    snapshot.append_layout(&layout, &rgba(label.ink));
    snapshot.restore();
}

fn rgba(ink: Ink) -> gdk::RGBA {
    let [red, green, blue] = ink.channels();
    gdk::RGBA::new(red, green, blue, 1.0)
}
