//! Writes board text.

use crate::engine::{Cell, Face, Layout, Spec};

/// What ends a row of board text.
#[derive(Debug, Clone, Copy)]
pub(crate) enum RowSeparator {
    Newline,
    /// For the whole board on one line.
    Slash,
}

/// A layout with its header, and no line break at the end.
pub(crate) fn write_layout(layout: &Layout, separator: RowSeparator) -> String {
    write_rows(layout.spec(), separator, |cell| if layout.is_mine(cell) { '*' } else { '.' })
}

pub(in crate::formats) fn write_rows(
    spec: Spec,
    separator: RowSeparator,
    symbol: impl Fn(Cell) -> char,
) -> String {
    let size = spec.size();
    let mines = spec.mines();
    let mut text = format!("{}x{}x{mines}", size.width(), size.height());
    for row in 0..size.height() {
        text.push(match separator {
            RowSeparator::Newline => '\n',
            RowSeparator::Slash => '/',
        });
        text.extend(size.row(row).map(&symbol));
    }
    text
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
