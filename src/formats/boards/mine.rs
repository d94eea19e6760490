//! `.mine`: a position, which is a whole layout if its marks number exactly its mines.

use crate::engine::{Cell, Layout, Position, Spec};
use crate::formats::board_text::{header_numbers, write_rows};
use crate::formats::{Content, FormatError, RowSeparator, mines, text};
use crate::i18n::{gettext, gettext_f};

pub(in crate::formats) fn read(file: &[u8]) -> Result<Content, FormatError> {
    let (text, _) = text::decode(file).ok_or_else(|| FormatError(gettext("it is not text")))?;
    let mut lines = text::non_empty_lines(&text);
    let header = lines.next().and_then(|(_, line)| header_numbers(line));
    let [width, height, count] = header
        .ok_or_else(|| FormatError(gettext("it does not begin with a header such as 30x16x99")))?;
    let spec = mines::spec(width, height, count)?;
    let rows = grid(&mut lines, spec, b"012345678HhFf?MmOI")?;
    let at = |cell: Cell| rows[usize::from(cell.row)][usize::from(cell.column)];

    let layout = Layout::from_fn(spec.size(), |cell| b"Ff?MmOI".contains(&at(cell)))
        .ok()
        .filter(|layout| layout.spec() == spec);
    let position =
        Position::from_fn(spec, |cell| at(cell).checked_sub(b'0').filter(|&number| number <= 8));
    // Flags may be wrong, so as many flags as mines make a layout only if the numbers agree.
    let agrees = |layout: &Layout| {
        spec.size()
            .cells()
            .all(|cell| position.number(cell).is_none_or(|number| number == layout.number(cell)))
    };
    Ok(layout.filter(agrees).map_or(Content::Position(position), Content::Layout))
}

/// A board's rows, each of exactly its width in these characters.
pub(in crate::formats) fn grid<'a>(
    lines: &mut impl Iterator<Item = (usize, &'a str)>,
    spec: Spec,
    cells: &[u8],
) -> Result<Vec<&'a [u8]>, FormatError> {
    let (width, height) = (spec.size().width(), spec.size().height());
    let row = |_| match lines.next() {
        None => Err(FormatError(gettext_f("it ends before row {row}", &[("row", &height)]))),
        Some((_, row))
            if row.len() == usize::from(width) && row.bytes().all(|cell| cells.contains(&cell)) =>
        {
            Ok(row.as_bytes())
        }
        Some((line, _)) => Err(FormatError(gettext_f(
            "line {line} is not a row of width {width}",
            &[("line", &line), ("width", &width)],
        ))),
    };
    (0..height).map(row).collect()
}

pub(in crate::formats) fn write_layout(layout: &Layout) -> String {
    write_rows(
        layout.spec(),
        RowSeparator::Newline,
        |cell| if layout.is_mine(cell) { '?' } else { 'H' },
    ) + "\n"
}

pub(in crate::formats) fn write_position(position: &Position, closed: char) -> String {
    write_rows(position.spec(), RowSeparator::Newline, |cell| {
        position.number(cell).map_or(closed, |number| char::from(b'0' + number))
    }) + "\n"
}
