//! Board text: an optional header `WIDTHxHEIGHTxMINES`, then one line a row.
//!
//! People paste boards in many spellings. Each is read right, warned of or refused: `lines` splits
//! the text, `outline` finds the rows, and `sheet` checks them.

mod caption;
mod doubts;
mod layout;
mod lines;
mod outline;
mod own_output;
mod remnant;
mod row;
mod sheet;
mod sign;
#[cfg(test)]
mod tests;
mod writing;

use super::{Content, FormatError, Reading, ShownPosition, position, text};
use crate::engine::{Face, Layout, Spec};
use crate::i18n::{gettext, gettext_f};
pub(super) use lines::header_numbers;
use row::Row;
use sheet::Sheet;
pub(super) use sign::{Sign, is_ignored};
pub(super) use writing::write_rows;
pub(crate) use writing::{RowSeparator, symbol, write_layout};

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
    let sheet = read_sheet(&text::decode(bytes))?;
    if sheet.has_mines() {
        layout::read(&sheet)
    } else {
        Err(BoardTextError::new(position::cannot_be_played()))
    }
}

/// Reads a layout if the text shows any mine, and otherwise a position.
pub(super) fn read(text: &str) -> Result<Reading, FormatError> {
    let mut sheet = read_sheet(text)?;
    let content = if sheet.has_mines() {
        let layout = layout::read(&sheet)?;
        sheet.warnings.extend(layout::wrong_number(&sheet, &layout));
        Content::Layout(layout)
    } else {
        let spec = sheet.mines.map(|mines| Spec::with_size(sheet.size, mines)).transpose()?;
        Content::Position(ShownPosition::new(sheet.size, spec, |cell| face(sheet.at(cell))))
    };
    Ok(Reading { warnings: sheet.warnings, ..content.into() })
}

fn read_sheet(text: &str) -> Result<Sheet, BoardTextError> {
    if text::is_binary(text) {
        return Err(BoardTextError::new(gettext(
            "this is not text; board text has rows of * for a mine and . for a safe cell",
        )));
    }
    if let Some(output) = own_output::find(text)? {
        return Sheet::of_own_output(&output);
    }
    let mut sheet = Sheet::of_typed_text(text)?;
    sheet.warnings.extend(doubts::warnings(&sheet, text));
    Ok(sheet)
}

/// The face of a cell in a position, which shows no mines.
pub(super) fn face(sign: Sign) -> Face {
    match sign {
        Sign::Open(number) => Face::Open(number),
        Sign::Flag | Sign::WrongFlag => Face::Flag,
        Sign::Closed | Sign::Cross | Sign::Mine => Face::Closed,
    }
}

/// Whether an argument that names no file was meant as a board, and not as a file.
pub(super) fn is_meant(text: &str) -> bool {
    lines::begins_with_a_header(text)
        || text.contains(['*', '\n'])
        || text.split('/').all(|row| Row::read(0, row).is_ok())
}
