//! Board text as a rectangle of signs, however it was saved or typed.

use super::outline::{Outline, SizeHeader};
use super::row::{Gap, Row};
use super::sign::Sign;
use super::{BoardTextError, lines, own_output};
use crate::engine::{Cell, Size};
use crate::formats::text;
use crate::i18n::{gettext, ngettext_f};

/// A rectangle of cells that agrees with its header.
pub(super) struct Sheet {
    pub(super) header: Option<SizeHeader>,
    pub(super) rows: Vec<Row>,
    pub(super) size: Size,
    /// The mines on the whole board, if the text says.
    pub(super) mines: Option<u32>,
    pub(super) warnings: Vec<String>,
}

impl Sheet {
    pub(super) fn of_own_output(output: &own_output::OwnOutput) -> Result<Self, BoardTextError> {
        let source = output.lines.iter().map(|(number, text)| (*number, text.as_str()));
        let mut sheet = Self::of_outline(Outline::of(&lines::read(source)?)?)?;
        if let Some(mines_left) = output.mines_left {
            let flags = sheet.count(Sign::is_flag);
            sheet.mines = u32::try_from(mines_left + i64::from(flags)).ok();
        }
        if output.is_last_of_several {
            sheet.warnings.push(gettext("there are several boards here; the last is read"));
        }
        Ok(sheet)
    }

    pub(super) fn of_typed_text(text: &str) -> Result<Self, BoardTextError> {
        Self::of_outline(Outline::of(&lines::read(text::lines(text))?)?)
    }

    fn of_outline(Outline { header, rows, warnings }: Outline) -> Result<Self, BoardTextError> {
        let size = measure(header.as_ref(), &rows);
        // Where the rows make no board, a spreadsheet's empty cells are the likeliest cause.
        let is_all_mines = rows.iter().flat_map(|row| &row.signs).all(|&sign| sign == Sign::Mine);
        if (size.is_err() || is_all_mines)
            && let Some(row) = rows.iter().find(|row| row.has_empty_field)
        {
            return Err(empty_cell(row.line));
        }
        if header.is_none() || size.is_err() {
            check_spacing(&rows)?;
        }
        let mines = header.as_ref().map(|header| header.spec.mines());
        Ok(Self { header, rows, size: size?, mines, warnings })
    }

    pub(super) fn at(&self, cell: Cell) -> Sign {
        self.rows[usize::from(cell.row)].signs[usize::from(cell.column)]
    }

    pub(super) fn count(&self, is_counted: impl Fn(Sign) -> bool) -> u32 {
        self.rows.iter().flat_map(|row| &row.signs).filter(|&&sign| is_counted(sign)).count() as u32
    }

    pub(super) fn has_mines(&self) -> bool {
        self.first_row_with(Sign::Mine).is_some()
    }

    pub(super) fn first_row_with(&self, sign: Sign) -> Option<&Row> {
        self.rows.iter().find(|row| row.signs.contains(&sign))
    }
}

/// The size, if the rows make a rectangle that agrees with the header.
fn measure(header: Option<&SizeHeader>, rows: &[Row]) -> Result<Size, BoardTextError> {
    let size = match (header, rows.first()) {
        (Some(header), _) => header.spec.size(),
        (None, Some(first)) => Size::new(first.width() as u32, rows.len() as u32)
            .map_err(|error| BoardTextError::at(first.line, error.to_string()))?,
        (None, None) => {
            return Err(BoardTextError::new(gettext(
                "this is empty; board text has rows of * for a mine and . for a safe cell",
            )));
        }
    };
    if let Some(row) = rows.iter().find(|row| row.width() != usize::from(size.width())) {
        let cells = row.width() as u32;
        let values = [("width", &size.width() as _)];
        let cause = if header.is_some() {
            ngettext_f(
                "this row has {count} cell, but the header says {width}",
                "this row has {count} cells, but the header says {width}",
                cells,
                &values,
            )
        } else {
            ngettext_f(
                "this row has {count} cell, but the first row has {width}",
                "this row has {count} cells, but the first row has {width}",
                cells,
                &values,
            )
        };
        return Err(BoardTextError::at(row.line, cause));
    }
    match header {
        Some(header) if rows.len() != usize::from(size.height()) => {
            let cause = ngettext_f(
                "the header says {count} row, but the board has {found}",
                "the header says {count} rows, but the board has {found}",
                size.height().into(),
                &[("found", &rows.len())],
            );
            Err(BoardTextError::at(header.line, cause))
        }
        _ => Ok(size),
    }
}

/// Spaces are separators only where they separate all cells alike. Elsewhere they may be cells.
fn check_spacing(rows: &[Row]) -> Result<(), BoardTextError> {
    let mut usual_spaces = None;
    for row in rows {
        let is_even = match row.gaps[..] {
            [] | [Gap::Delimiter] => true,
            [Gap::Spaces(spaces)] => *usual_spaces.get_or_insert(spaces) == spaces,
            _ if row.gaps.contains(&Gap::EmptyField) => return Err(empty_cell(row.line)),
            _ => false,
        };
        if !is_even {
            let cause = gettext(
                "the cells are not all spaced alike; if a space stands for a cell, write 0 for an empty one and . for a closed one",
            );
            return Err(BoardTextError::at(row.line, cause));
        }
    }
    Ok(())
}

fn empty_cell(line: usize) -> BoardTextError {
    let cause = gettext(
        "this row has an empty cell; write . for a closed or a safe cell, and 0 for an open one with no number",
    );
    BoardTextError::at(line, cause)
}
