//! A page or a picture as a list of shapes. Lengths are in points, and y runs down.

use std::f32::consts::TAU;

pub(super) type Point = (f32, f32);

/// A4.
pub(super) const PAGE: Point = (595.0, 842.0);
/// The part of the page that is drawn on, which fits on US Letter too.
pub(super) const PRINTED: Area = Area { left: 45.0, top: 50.0, width: 505.0, height: 700.0 };

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Area {
    pub(super) left: f32,
    pub(super) top: f32,
    pub(super) width: f32,
    pub(super) height: f32,
}

/// A colour, as 0xRRGGBB.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Ink(pub(crate) u32);

impl Ink {
    pub(super) const BLACK: Self = Self(0x000000);
    pub(super) const GREY: Self = Self(0x666666);
    pub(super) const WHITE: Self = Self(0xffffff);

    /// Red, green and blue, each from 0 to 1.
    pub(crate) fn channels(self) -> [f32; 3] {
        let [_, channels @ ..] = self.0.to_be_bytes();
        channels.map(|channel| f32::from(channel) / 255.0)
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Shape {
    Polygon {
        corners: Vec<Point>,
        ink: Ink,
    },
    /// With round ends and joins.
    Line {
        points: Vec<Point>,
        width: f32,
        ink: Ink,
    },
    Text(Label),
}

/// One line of text.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Label {
    pub(crate) text: String,
    /// A point of its baseline.
    pub(crate) at: Point,
    pub(crate) align: Align,
    pub(crate) size: f32,
    /// On a page, a wider line is set smaller.
    pub(super) room: f32,
    pub(crate) ink: Ink,
}

/// Which part of a label stands at its point.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Align {
    Start,
    Middle,
}

impl Align {
    /// How far left of its point a label of this width begins.
    pub(crate) fn shift(self, width: f32) -> f32 {
        if self == Self::Middle { width / 2.0 } else { 0.0 }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Drawing {
    pub(crate) size: Point,
    /// The lowest first.
    pub(crate) shapes: Vec<Shape>,
}

impl Drawing {
    pub(super) fn white(size: Point) -> Self {
        let mut drawing = Self { size, shapes: Vec::new() };
        drawing.fill(rectangle((0.0, 0.0), size), Ink::WHITE);
        drawing
    }

    pub(super) fn fill(&mut self, corners: Vec<Point>, ink: Ink) {
        self.shapes.push(Shape::Polygon { corners, ink });
    }

    pub(super) fn line(&mut self, points: Vec<Point>, width: f32, ink: Ink) {
        self.shapes.push(Shape::Line { points, width, ink });
    }

    /// A line that begins at `at`.
    pub(super) fn write(&mut self, text: String, at: Point, size: f32, room: f32) {
        let label = Label { text, at, align: Align::Start, size, room, ink: Ink::BLACK };
        self.shapes.push(Shape::Text(label));
    }

    /// A few digits, with their middle at `(x, y)`.
    pub(super) fn write_centred(&mut self, text: String, (x, y): Point, size: f32, ink: Ink) {
        // A digit is about 0.72 of its font's size high.
        let at = (x, y + 0.36 * size);
        let label = Label { text, at, align: Align::Middle, size, room: f32::MAX, ink };
        self.shapes.push(Shape::Text(label));
    }
}

/// It ends where it began, as does a circle, so that it serves as an outline too.
pub(super) fn rectangle((left, top): Point, (right, bottom): Point) -> Vec<Point> {
    vec![(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
}

pub(super) fn circle((x, y): Point, radius: f32) -> Vec<Point> {
    const CORNERS: u8 = 36;
    let corner = |nth: u8| {
        let (sine, cosine) = (f32::from(nth) / f32::from(CORNERS) * TAU).sin_cos();
        (x + radius * cosine, y + radius * sine)
    };
    (0..=CORNERS).map(corner).collect()
}
