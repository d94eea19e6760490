//! Outlines to draw with: polygons, strokes, and the characters of fonts.

use std::f32::consts::TAU;

use tiny_skia::{LineCap, LineJoin, Path, PathBuilder, Rect, Stroke, Transform};
use ttf_parser::{Face, OutlineBuilder};

use super::dice::Dice;

/// Shapes are about 100 units high, and y runs down.
pub(super) type Point = (f32, f32);

fn through(points: &[Point]) -> PathBuilder {
    let mut builder = PathBuilder::new();
    builder.move_to(points[0].0, points[0].1);
    for &(x, y) in &points[1..] {
        builder.line_to(x, y);
    }
    builder
}

pub(super) fn polygon(points: &[Point]) -> Option<Path> {
    let mut builder = through(points);
    builder.close();
    builder.finish()
}

pub(super) fn line(points: &[Point], width: f32) -> Option<Path> {
    outline(&through(points).finish()?, width)
}

pub(super) fn outline(path: &Path, width: f32) -> Option<Path> {
    path.stroke(&Stroke { width, line_join: LineJoin::Round, ..Stroke::default() }, 1.0)
}

pub(super) fn oval((x, y): Point, across: f32, down: f32) -> Option<Path> {
    PathBuilder::from_oval(Rect::from_ltrb(x - across, y - down, x + across, y + down)?)
}

pub(super) fn on_circle(radius: f32, turns: f32) -> Point {
    (radius * (TAU * turns).cos(), radius * (TAU * turns).sin())
}

/// A square from `from` to `to` on both axes, with round corners.
pub(super) fn square(from: f32, to: f32, radius: f32) -> Option<Path> {
    let radius = radius.min((to - from) / 2.0);
    let (low, high) = (from + radius, to - radius);
    let mut points = Vec::new();
    for (quarter, (x, y)) in [(high, high), (low, high), (low, low), (high, low)].iter().enumerate()
    {
        let arc = (0..5).map(|step| on_circle(radius, (4 * quarter + step) as f32 / 16.0));
        points.extend(arc.map(|(across, down)| (x + across, y + down)));
    }
    polygon(&points)
}

/// A digit of straight strokes, as pixel fonts and displays have them.
pub(super) fn stroked_digit(digit: u8, dice: &mut Dice) -> Option<Path> {
    // Strokes go through the points of a grid, each given as column and row, from 00 to 88.
    const FORMS: [&[&str]; 9] = [
        &["00 80 88 08 00 80", "20 60 82 86 68 28 06 02 20 60"],
        &["40 48", "12 40 48", "12 40 48,08 88", "02 40 48,08 88", "10 40 48,08 88", "10 40 48"],
        &[
            "00 80 84 04 08 88",
            "02 01 10 70 81 83 06 08 88",
            "01 10 70 81 83 74 14 05 08 88",
            "02 20 60 82 83 08 88",
        ],
        &[
            "00 80 88 08,24 84",
            "00 70 81 83 74 34,74 85 87 78 08",
            "01 10 70 81 83 64 34,64 85 87 78 18 07",
            "00 80 43 73 84 87 78 18 07",
        ],
        &["00 04 84,80 88", "20 04 84,60 68", "68 60 50 05 06 86", "10 05 85,61 68"],
        &["80 00 04 84 88 08", "80 00 04 74 85 87 78 08", "80 00 03 63 85 86 68 28 07"],
        &["80 00 08 88 84 04", "70 10 01 07 18 78 87 85 74 04", "60 30 03 07 18 78 87 85 74 04"],
        &["00 80 88", "00 80 82 48", "00 80 82 45 48", "02 00 80 38"],
        &["00 80 88 08 00 80,04 84", "10 70 81 83 74 14 05 07 18 78 87 85 74,14 03 01 10 70"],
    ];
    let across = dice.between(6.0, 13.0) * if digit == 1 { dice.between(0.6, 1.0) } else { 1.0 };
    let mut builder = PathBuilder::new();
    for stroke in dice.pick(FORMS[usize::from(digit)]).split(',') {
        let point = |pair: &str| {
            let [column, row] = [0, 1].map(|nth| f32::from(pair.as_bytes()[nth] - b'0'));
            (column * across, row * 12.5)
        };
        builder.push_path(&through(&stroke.split(' ').map(point).collect::<Vec<_>>()).finish()?);
    }
    // Upright strokes are often thicker than level ones.
    let stretch = dice.between(1.0, 1.6);
    let stroke = Stroke {
        width: dice.between(10.0, 31.0).min(5.0 * across / stretch),
        line_cap: dice.pick(&[LineCap::Square, LineCap::Square, LineCap::Round]),
        line_join: dice.pick(&[LineJoin::Miter, LineJoin::Bevel, LineJoin::Round]),
        miter_limit: 1.5,
        dash: None,
    };
    let narrow = builder.finish()?.transform(Transform::from_scale(1.0 / stretch, 1.0))?;
    narrow.stroke(&stroke, 1.0)?.transform(Transform::from_scale(stretch, 1.0))
}

/// `None` if the font lacks one of the characters.
pub(super) fn text(font: &Face, text: &str) -> Option<Path> {
    let scale = 140.0 / f32::from(font.units_per_em());
    let (mut line, mut x) = (PathBuilder::new(), 0.0);
    for character in text.chars() {
        let glyph = font.glyph_index(character)?;
        let mut pen = Pen(PathBuilder::new());
        font.outline_glyph(glyph, &mut pen)?;
        let place = Transform::from_row(scale, 0.0, 0.0, -scale, x, 0.0);
        line.push_path(&pen.0.finish()?.transform(place)?);
        x += scale * f32::from(font.glyph_hor_advance(glyph)?);
    }
    line.finish()
}

struct Pen(PathBuilder);

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
