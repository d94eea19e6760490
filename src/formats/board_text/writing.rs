//! Writes board text.

use crate::engine::{Cell, Face, Layout, Shape, ShownPosition, Size, Spec};
use crate::formats::words::Word;

/// What ends a row of board text.
#[derive(Debug, Clone, Copy)]
pub(crate) enum RowSeparator {
    Newline,
    /// For the whole board on one line.
    Slash,
}

/// A layout with its header, and no line break at the end.
pub(crate) fn write_layout(layout: &Layout, separator: RowSeparator) -> String {
    let spec = layout.spec();
    let symbol = |cell| if layout.is_mine(cell) { '*' } else { '.' };
    write_rows(spec.size(), Some(spec.mines()), separator, symbol)
}

/// A position, with no line break at the end. Its cut sides stand in place of its header.
pub(crate) fn write_position(position: &ShownPosition) -> String {
    let mines = position.spec().map(Spec::mines);
    let rows = write_rows(position.size(), mines, RowSeparator::Newline, |cell| {
        symbol(position.face(cell))
    });
    if position.cut.is_empty() {
        return rows;
    }
    let sides: Vec<&str> = position.cut.iter().map(Word::word).collect();
    format!("cut: {}\n{rows}", sides.join(", "))
}

/// There is a header only if the number of mines is known.
pub(crate) fn write_rows(
    size: Size,
    mines: Option<u32>,
    separator: RowSeparator,
    symbol: impl Fn(Cell) -> char,
) -> String {
    let mut lines: Vec<String> = Vec::new();
    let (width, height) = (size.width(), size.height());
    match (mines, unusual_shape(size)) {
        (Some(mines), None) => lines.push(format!("{width}x{height}x{mines}")),
        (Some(mines), Some(shape)) => lines.push(format!("{width}x{height}x{mines}-{shape}")),
        (None, Some(shape)) => lines.push(format!("shape: {shape}")),
        (None, None) => {}
    }
    lines.extend((0..size.height()).map(|row| size.row(row).map(&symbol).collect()));
    lines.join(match separator {
        RowSeparator::Newline => "\n",
        RowSeparator::Slash => "/",
    })
}

/// The word for the board's shape. Squares go without saying.
pub(crate) fn unusual_shape(size: Size) -> Option<&'static str> {
    (size.shape() != Shape::Square).then(|| size.shape().word())
}

/// The character that stands for a face in text.
pub(crate) fn symbol(face: Face) -> char {
    match face {
        Face::Closed => '.',
        Face::Flag => 'F',
        Face::Question => '?',
        Face::Open(number) => char::from(b'0' + number),
        Face::Mine => '*',
        Face::Exploded => 'X',
        Face::WrongFlag => '!',
    }
}
