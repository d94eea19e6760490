//! Board text: an optional header `WIDTHxHEIGHTxMINES`, then one line a row.

mod sheet;
mod writing;

use super::Content;
use crate::engine::{Layout, Position, Size, Spec};
use crate::i18n::{gettext, gettext_f, ngettext_f};
pub(super) use sheet::header_numbers;
pub(crate) use sheet::looks_like_board_text;
use sheet::{Header, Sheet};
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
    /// The line at fault, counted from 1, if the fault lies in one.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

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

/// Reads a layout, however it was saved or typed: `*` is a mine, `.` or a digit a safe cell.
pub fn read_layout(bytes: &[u8]) -> Result<Layout, BoardTextError> {
    layout_of(&Sheet::read(bytes)?)
}

/// Reads a layout, or a position with its mine count.
pub(super) fn read(bytes: &[u8]) -> Result<Content, BoardTextError> {
    let sheet = Sheet::read(bytes)?;
    if sheet.has_mines() || sheet.header.is_none() {
        layout_of(&sheet).map(Content::Layout)
    } else {
        PositionText(sheet).into_position(None).map(Content::Position)
    }
}

fn layout_of(sheet: &Sheet) -> Result<Layout, BoardTextError> {
    if !sheet.has_mines() {
        return Err(is_a_position());
    }
    if let Some(row) = sheet.rows.iter().find(|row| row.cells.contains(&b'F')) {
        let cause =
            gettext("a layout has no flags; write * for a mine, and . or a digit for a safe cell");
        return Err(BoardTextError::at(row.line, cause));
    }
    let layout = Layout::from_fn(sheet.size, |cell| sheet.at(cell) == b'*').map_err(|error| {
        BoardTextError::new(gettext_f("every cell is a mine: {allowed}", &[("allowed", &error)]))
    })?;
    match sheet.header {
        Some(Header { line, spec }) if spec != layout.spec() => Err(BoardTextError::at(
            line,
            ngettext_f(
                "the header says {count} mine, but the rows hold {found}",
                "the header says {count} mines, but the rows hold {found}",
                spec.mines(),
                &[("found", &layout.spec().mines())],
            ),
        )),
        _ => Ok(layout),
    }
}

pub(super) fn is_a_position() -> BoardTextError {
    BoardTextError::new(gettext(
        "this is a position, which does not say where the mines are and cannot be played; \
             “sapper analyze” reads it, and a layout marks each mine with *",
    ))
}

/// A position as it was read: the text need not say how many mines there are.
pub(crate) struct PositionText(Sheet);

impl PositionText {
    /// Digits are open cells. Flags count as closed, since they may be wrong.
    pub(crate) fn read(bytes: &[u8]) -> Result<Self, BoardTextError> {
        let sheet = Sheet::read(bytes)?;
        match sheet.rows.iter().find(|row| row.cells.contains(&b'*')) {
            Some(row) => Err(BoardTextError::at(
                row.line,
                gettext(
                    "* makes this a layout, which “sapper play” plays; a position has digits for open cells, and . or F for closed ones",
                ),
            )),
            None => Ok(Self(sheet)),
        }
    }

    pub(crate) fn size(&self) -> Size {
        self.0.size
    }

    /// The position with the mine count of `spec`, which has its size, or else with the header's.
    pub(crate) fn into_position(self, spec: Option<Spec>) -> Result<Position, BoardTextError> {
        let spec = spec.or(self.0.header.as_ref().map(|header| header.spec)).ok_or_else(|| {
            BoardTextError::new(gettext(
                "the number of mines is not given; add a header such as 9x9x10, or use --mines",
            ))
        })?;
        Ok(Position::from_fn(spec, |cell| {
            let symbol = self.0.at(cell);
            if symbol.is_ascii_digit() { Some(symbol - b'0') } else { None }
        }))
    }
}
