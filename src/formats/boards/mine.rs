//! `.mine`: a position, which is a whole layout if its marks number exactly its mines.

use crate::engine::{Cell, Face, Layout, ShownPosition};
use crate::formats::board_text::{header_numbers, write_rows};
use crate::formats::{Content, FormatError, Reading, RowSeparator};
use crate::formats::{mines, symbol, text};
use crate::i18n::gettext;

pub(in crate::formats) fn read(text: &str) -> Result<Reading, FormatError> {
    let mut lines = text::non_empty_lines(text);
    let header = lines.next().and_then(|(_, line)| header_numbers(line));
    let [width, height, count] = header
        .ok_or_else(|| FormatError(gettext("it does not begin with a header such as 30x16x99")))?;
    let spec = mines::spec(width, height, count)?;
    let rows = mines::grid(&mut lines, spec.size(), b"012345678HhFf?MmOI")?;
    let at = |cell: Cell| rows[usize::from(cell.row)][usize::from(cell.column)];

    let layout = Layout::from_fn(spec.size(), |cell| b"Ff?MmOI".contains(&at(cell)))
        .ok()
        .filter(|layout| layout.spec() == spec);
    let position = ShownPosition::new(spec.size(), Some(spec.mines()), |cell| match at(cell) {
        digit @ b'0'..=b'8' => Face::Open(digit - b'0'),
        b'F' | b'f' | b'M' | b'O' => Face::Flag,
        _ => Face::Closed,
    });
    // Flags may be wrong, so as many flags as mines make a layout only if the numbers agree.
    let agrees = |layout: &Layout| {
        spec.size()
            .cells()
            .all(|cell| position.number(cell).is_none_or(|number| number == layout.number(cell)))
    };
    Ok(match layout.filter(agrees) {
        Some(layout) => {
            Reading { view: Some((&position).into()), ..Content::Layout(layout).into() }
        }
        None => Content::from(&position).into(),
    })
}

/// With a `view`, the cells that it has open stay open.
pub(in crate::formats) fn write_layout(layout: &Layout, view: Option<&ShownPosition>) -> String {
    let spec = layout.spec();
    let sign = |cell| match view.and_then(|view| view.number(cell)) {
        _ if layout.is_mine(cell) => '?',
        Some(_) => symbol(Face::Open(layout.number(cell))),
        None => 'H',
    };
    write_rows(spec.size(), Some(spec.mines()), RowSeparator::Newline, sign) + "\n"
}

pub(in crate::formats) fn write_position(position: &ShownPosition) -> Result<String, FormatError> {
    let spec = position.spec().ok_or_else(|| {
        FormatError(gettext(
            "the number of mines is not given, or the board is cut; only a .txt file can hold that",
        ))
    })?;
    let sign = |cell| match position.face(cell) {
        Face::Closed => 'H',
        Face::Mine => 'F',
        face => symbol(face),
    };
    Ok(write_rows(spec.size(), Some(spec.mines()), RowSeparator::Newline, sign) + "\n")
}
