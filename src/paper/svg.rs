//! Writes a drawing as SVG.

use super::drawing::{Align, Drawing, Label, Point, Shape};

pub(crate) fn svg(drawing: &Drawing) -> String {
    let (width, height) = drawing.size;
    let mut lines = vec![format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" stroke="none" stroke-linecap="round" stroke-linejoin="round">"#
    )];
    lines.extend(drawing.shapes.iter().map(element));
    lines.join("\n") + "\n</svg>\n"
}

/// The points as an SVG path.
pub(crate) fn path_data(points: &[Point]) -> String {
    let points: Vec<String> = points.iter().map(|(x, y)| format!("{x:.2} {y:.2}")).collect();
    format!("M {}", points.join(" L "))
}

fn element(shape: &Shape) -> String {
    match shape {
        Shape::Polygon { corners, ink } => {
            format!(r##"<path d="{}" fill="#{:06x}"/>"##, path_data(corners), ink.0)
        }
        Shape::Line { points, width, ink } => format!(
            r##"<path d="{}" fill="none" stroke="#{:06x}" stroke-width="{width:.2}"/>"##,
            path_data(points),
            ink.0
        ),
        Shape::Text(Label { text, at: (x, y), align, size, ink, .. }) => {
            let anchor = if *align == Align::Middle { "middle" } else { "start" };
            let text = text.replace('&', "&amp;").replace('<', "&lt;");
            format!(
                r##"<text x="{x:.2}" y="{y:.2}" text-anchor="{anchor}" font-size="{size:.2}" fill="#{:06x}">{text}</text>"##,
                ink.0
            )
        }
    }
}
