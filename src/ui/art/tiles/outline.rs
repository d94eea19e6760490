//! The outline of a cell or of a mark, and how it is filled and ringed.

use gtk::graphene::{Point, Rect};
use gtk::gsk;
use gtk::prelude::*;

use super::Painter;
use crate::ui::art::palette::Colour;

#[derive(Clone, Copy)]
pub(super) enum Outline {
    Rounded(gsk::RoundedRect),
    /// Its corners go clockwise from the top. Each is rounded off over this share of its two sides.
    Hexagon([Point; 6], f32),
}

impl Outline {
    pub(super) fn rounded(bounds: Rect, radius: f32) -> Self {
        Self::Rounded(gsk::RoundedRect::from_rect(bounds, radius))
    }

    pub(super) fn disc(bounds: Rect) -> Self {
        Self::rounded(bounds, bounds.width() / 2.0)
    }
}

impl Painter<'_> {
    /// The cell's outline, drawn in by `inset` all round and by `lift` more at the bottom.
    pub(super) fn outline(&self, inset: f32, lift: f32) -> Outline {
        let rounding = self.style.palette.rounding();
        let Some(hexagon) = self.style.hexagon else {
            let side = self.side - 2.0 * inset;
            let radius = (self.side * rounding - inset).max(0.0);
            return Outline::rounded(Rect::new(inset, inset, side, side - lift), radius);
        };
        let middle = hexagon.picture_height as f32 / 2.0 - self.top;
        let tip = hexagon.height * (0.5 - inset / self.side);
        let (left, centre, right) = (inset, self.side / 2.0, self.side - inset);
        let corners = [
            Point::new(centre, middle - tip),
            Point::new(right, middle - tip / 2.0),
            Point::new(right, middle + tip / 2.0 - lift),
            Point::new(centre, middle + tip - lift),
            Point::new(left, middle + tip / 2.0 - lift),
            Point::new(left, middle - tip / 2.0),
        ];
        Outline::Hexagon(corners, rounding)
    }

    /// The square that marks are drawn in, drawn in by `inset` all round.
    pub(super) fn square(&self, inset: f32) -> Rect {
        Rect::new(inset, inset, self.side - 2.0 * inset, self.side - 2.0 * inset)
    }

    pub(super) fn fill(&self, outline: Outline, colour: Colour) {
        self.inside(outline, || {
            self.snapshot.append_color(&colour.rgba(), &self.square(-self.side));
        });
    }

    /// A line along the inside of the outline.
    pub(super) fn ring(&self, outline: Outline, width: f32, colour: Colour) {
        match outline {
            Outline::Rounded(rect) => {
                self.snapshot.append_border(&rect, &[width; 4], &[colour.rgba(); 4]);
            }
            Outline::Hexagon(corners, rounding) => self.inside(outline, || {
                let stroke = gsk::Stroke::new(2.0 * width);
                self.snapshot.append_stroke(&polygon(&corners, rounding), &stroke, &colour.rgba());
            }),
        }
    }

    /// Keeps what `draw` draws within the outline.
    pub(super) fn inside(&self, outline: Outline, draw: impl FnOnce()) {
        match outline {
            Outline::Rounded(rect) => self.snapshot.push_rounded_clip(&rect),
            Outline::Hexagon(corners, rounding) => {
                self.snapshot.push_fill(&polygon(&corners, rounding), gsk::FillRule::Winding);
            }
        }
        draw();
        self.snapshot.pop();
    }
}

pub(super) fn polygon(corners: &[Point], rounding: f32) -> gsk::Path {
    let path = gsk::PathBuilder::new();
    for (index, corner) in corners.iter().enumerate() {
        let towards =
            |other: usize| corner.interpolate(&corners[other % corners.len()], rounding.into());
        let (start, end) = (towards(index + corners.len() - 1), towards(index + 1));
        if index == 0 {
            path.move_to(start.x(), start.y());
        }
        path.line_to(start.x(), start.y());
        path.quad_to(corner.x(), corner.y(), end.x(), end.y());
    }
    path.close();
    path.to_path()
}
