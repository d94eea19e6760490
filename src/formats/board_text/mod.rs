//! Board text: an optional header such as `9x9x10` or `8x6x9-hex`, then one line a row.
//!
//! People paste boards in many spellings, and each is read right or refused. `lines` splits the
//! text, `outline` finds the rows, `sheet` makes a rectangle of them, and `meanings` turns that
//! into signs, among whose meanings the rules choose.

mod arrays;
mod caption;
mod character;
mod layout;
mod lines;
mod meanings;
mod outline;
mod own_output;
mod rulers;
mod shape;
mod sheet;
#[cfg(test)]
mod tests;
mod total;
mod writing;

use super::reading::cannot_be_played;
use super::signs::{Total, only_squares_are_cut};
use super::{Content, FormatError, Reading, text};
use crate::engine::{Layout, Shape};
use crate::i18n::{gettext, gettext_f};
pub(super) use character::{Character, is_ignored};
use lines::Line;
pub(super) use lines::header_numbers;
use outline::Outline;
use sheet::Sheet;
pub(crate) use writing::{
    RowSeparator, symbol, unusual_shape, write_layout, write_position, write_rows,
};

/// Why some text is not the board that was asked for.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct BoardTextError {
    line: Option<usize>,
    cause: String,
}

impl BoardTextError {
    fn new(cause: String) -> Self {
        Self { line: None, cause }
    }

    fn at(line: usize, cause: String) -> Self {
        Self { line: Some(line), cause }
    }

    fn message(&self) -> String {
        match self.line {
            Some(line) => {
                gettext_f("line {line}: {cause}", &[("line", &line), ("cause", &self.cause)])
            }
            None => self.cause.clone(),
        }
    }
}

impl From<BoardTextError> for FormatError {
    fn from(error: BoardTextError) -> Self {
        Self(error.to_string())
    }
}

/// Reads a layout, however it was saved or typed: `*` is a mine, `.` or a digit a safe cell.
pub fn read_layout(bytes: &[u8]) -> Result<Layout, BoardTextError> {
    match read(&text::decode(bytes))?.content {
        Content::Layout(layout) => Ok(layout),
        _ => Err(BoardTextError::new(cannot_be_played())),
    }
}

/// Reads a layout if the text shows mines and its numbers need no others, and otherwise a position.
pub(super) fn read(text: &str) -> Result<Reading, BoardTextError> {
    if text::is_binary(text) {
        return Err(BoardTextError::new(gettext(
            "this is not text or a picture; board text has rows of * for a mine and . for a safe cell",
        )));
    }
    let Some(output) = own_output::find(text)? else {
        let text = arrays::as_rows(text);
        return read_outline(&Outline::of(lines::read(text::lines(&text))?, None)?);
    };
    let source = output.lines.iter().map(|(number, text)| (*number, text.as_str()));
    let mut outline = Outline::of(lines::read(source)?, output.shape)?;
    outline.total = output.total.or(outline.total);
    outline.cut |= output.cut;
    let mut reading = read_outline(&outline)?;
    if output.is_last_of_several {
        reading.warnings.push(gettext("there are several boards here; the last is read"));
    }
    Ok(reading)
}

fn read_outline(outline: &Outline) -> Result<Reading, BoardTextError> {
    if !outline.cut.is_empty() && outline.shape != Shape::Square {
        return Err(BoardTextError::new(only_squares_are_cut()));
    }
    let sheet = Sheet::of(&outline.rows, outline.header, outline.shape)?;
    let signs = || meanings::sign_grid(&sheet, outline.total, outline.cut);
    let has_numbers = layout::has_numbers(&sheet);
    if !sheet.has(character::is_mine) || !outline.cut.is_empty() {
        refuse_mines_in_other_signs(&sheet)?;
        return Ok(Content::Position(signs()).into());
    }
    let total = outline.total.and_then(|total| match total {
        Total::All(mines) => Some(mines),
        Total::Left(left) => {
            let is_flag =
                |sign| matches!(Character::of(sign), Some(Character::Flag | Character::WrongFlag));
            u32::try_from(left + i64::from(sheet.count(is_flag))).ok()
        }
    });
    match layout::read(&sheet, total, outline.header) {
        Ok(layout) if layout::numbers_fit(&sheet, &layout) => {
            // With numbers and closed cells, it may as well be a position whose mines are known.
            let view = (has_numbers && sheet.has(character::may_be_closed)).then(signs);
            Ok(Reading { view, ..Content::Layout(layout).into() })
        }
        Err(error) if !has_numbers => Err(error),
        _ => Ok(Content::Position(signs()).into()),
    }
}

/// Two signs and no number is somebody's layout, but which of them is the mine?
fn refuse_mines_in_other_signs(sheet: &Sheet) -> Result<(), BoardTextError> {
    let mut closed = sheet.characters.iter().filter(|&&sign| character::may_be_closed(sign));
    match (closed.next(), closed.next()) {
        (Some(one), Some(other)) if !layout::has_numbers(sheet) => {
            Err(BoardTextError::new(gettext_f(
                "this has “{one}” and “{other}”, and no number; if one of them is a mine, write * for it",
                &[("one", one), ("other", other)],
            )))
        }
        _ => Ok(()),
    }
}

/// Whether an argument that names no file was meant as a board, and not as a file.
pub(super) fn is_meant(text: &str) -> bool {
    let is_a_row = |row: &str| Line::new(0, character::without_markup(row)).cells.is_some();
    lines::begins_with_a_header(text)
        || text::value_of("shape", text).is_some()
        || text.contains(['*', '\n'])
        || text.starts_with('[')
        || text.split('/').all(is_a_row)
}
