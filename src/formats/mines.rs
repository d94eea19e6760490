//! The ways in which files hold mines: as a list, as a bit for each cell, or as rows of text.

use super::FormatError;
use super::bytes::ByteReader;
use crate::engine::{Cell, Layout, Size, Spec};
use crate::i18n::{gettext_f, ngettext_f};

/// Reads a pair of bytes for each mine. `place` makes a column and a row of it, counted from 0.
pub(super) fn read_list(
    bytes: &mut ByteReader,
    spec: Spec,
    place: fn(i32, i32) -> (i32, i32),
) -> Result<Layout, FormatError> {
    let size = spec.size();
    let pairs = bytes.take(2 * spec.mines() as usize)?;
    let mut mined = size.filled_with(false);
    for pair in pairs.chunks(2) {
        let (x, y) = place(pair[0].into(), pair[1].into());
        let cell = Cell::new(y as u16, x as u16);
        let values = [("row", &(y + 1) as _), ("column", &(x + 1) as _)];
        if !size.contains(cell) {
            return Err(FormatError(gettext_f(
                "the mine in row {row}, column {column} is off the board",
                &values,
            )));
        }
        if mined[size.index(cell)] {
            return Err(FormatError(gettext_f(
                "the mine in row {row}, column {column} is listed twice",
                &values,
            )));
        }
        mined[size.index(cell)] = true;
    }
    Ok(Layout::from_fn(size, |cell| mined[size.index(cell)])?)
}

/// A byte each for the width and the height, and two for the mines.
pub(super) fn read_spec(bytes: &mut ByteReader) -> Result<Spec, FormatError> {
    spec(bytes.number(1)?, bytes.number(1)?, bytes.number(2)?)
}

pub(super) fn spec(width: u32, height: u32, mines: u32) -> Result<Spec, FormatError> {
    Spec::new(width, height, mines).map_err(|error| {
        let header = format!("{width}x{height}x{mines}");
        FormatError(gettext_f(
            "the header is “{header}”: {allowed}",
            &[("header", &header), ("allowed", &error)],
        ))
    })
}

pub(super) fn bitmap_length(size: Size) -> usize {
    (size.area() as usize).div_ceil(8)
}

/// Row by row, the first cell in the top bit.
pub(super) fn read_bitmap(bytes: &mut ByteReader, size: Size) -> Result<Layout, FormatError> {
    let bitmap = bytes.take(bitmap_length(size))?;
    Ok(Layout::from_fn(size, |cell| {
        bitmap[size.index(cell) / 8] & 0x80 >> (size.index(cell) % 8) != 0
    })?)
}

/// Reads a bitmap that is not part of a larger file.
pub(crate) fn layout_of_bitmap(bitmap: &[u8], spec: Spec) -> Option<Layout> {
    check_mine_count(read_bitmap(&mut ByteReader::new(bitmap), spec.size()).ok()?, spec).ok()
}

pub(crate) fn bitmap(layout: &Layout) -> Vec<u8> {
    let size = layout.spec().size();
    let mut bitmap = vec![0; bitmap_length(size)];
    for index in layout.mines().map(|mine| size.index(mine)) {
        bitmap[index / 8] |= 0x80 >> (index % 8);
    }
    bitmap
}

/// Returns the layout if it has the header's mine count.
pub(super) fn check_mine_count(layout: Layout, spec: Spec) -> Result<Layout, FormatError> {
    if layout.spec() == spec {
        return Ok(layout);
    }
    Err(FormatError(ngettext_f(
        "the header says {count} mine, but the rows hold {found}",
        "the header says {count} mines, but the rows hold {found}",
        spec.mines(),
        &[("found", &layout.spec().mines())],
    )))
}

/// The width, the height and the mines, for a format that has a byte for each side.
pub(super) fn spec_as_bytes(spec: Spec) -> Result<(u8, u8, u16), FormatError> {
    match [spec.size().width(), spec.size().height()].map(u8::try_from) {
        [Ok(width), Ok(height)] => Ok((width, height, spec.mines() as u16)),
        _ => Err(FormatError(past_longest_side(u8::MAX.into()))),
    }
}

pub(super) fn past_longest_side(most: u32) -> String {
    gettext_f("the board is past the limit of {most} cells a side", &[("most", &most)])
}

pub(super) fn missing_line(key: &str) -> FormatError {
    FormatError(gettext_f("it has no line “{key}:”", &[("key", &key)]))
}

pub(super) fn missing_rows(size: Size) -> FormatError {
    FormatError(gettext_f("it ends before row {row}", &[("row", &size.height())]))
}

pub(super) fn not_a_row(line: usize, size: Size) -> FormatError {
    let values = [("line", &line as _), ("width", &size.width() as _)];
    FormatError(gettext_f("line {line} is not a row of width {width}", &values))
}

pub(super) fn extra_row(line: usize) -> FormatError {
    FormatError(gettext_f("line {line} is a row more than the header says", &[("line", &line)]))
}

/// A board's rows, each of exactly its width in these characters.
pub(super) fn grid<'a>(
    lines: &mut impl Iterator<Item = (usize, &'a str)>,
    size: Size,
    cells: &[u8],
) -> Result<Vec<&'a [u8]>, FormatError> {
    let mut rows = Vec::new();
    for _ in 0..size.height() {
        let (number, line) = lines.next().ok_or_else(|| missing_rows(size))?;
        if !is_row(line, size, cells) {
            return Err(not_a_row(number, size));
        }
        rows.push(line.as_bytes());
    }
    Ok(rows)
}

pub(super) fn is_row(line: &str, size: Size, cells: &[u8]) -> bool {
    line.len() == usize::from(size.width()) && line.bytes().all(|cell| cells.contains(&cell))
}
