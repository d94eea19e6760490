//! Finds the header and the rows in text, however it was saved or typed.

use super::BoardTextError;
use crate::engine::{Cell, Size, Spec};
use crate::formats::{text, words};
use crate::i18n::{gettext, gettext_f, ngettext_f};
use crate::message;

/// Whether an argument that names no file was meant as a board, and not as a file.
pub(crate) fn looks_like_board_text(text: &str) -> bool {
    let has_header = text.split('/').next().and_then(header_numbers).is_some();
    has_header || text.contains('*') || text.split('/').all(|row| cells(row).is_ok())
}

pub(super) struct Header {
    pub(super) line: usize,
    pub(super) spec: Spec,
}

pub(super) struct Row {
    pub(super) line: usize,
    /// One of `*`, `.`, `F` and the digits for each cell.
    pub(super) cells: Vec<u8>,
    /// Whether a separator has nothing before it, as where a spreadsheet has an empty cell.
    has_gap: bool,
}

/// A rectangle of cells that agrees with its header.
pub(super) struct Sheet {
    pub(super) header: Option<Header>,
    pub(super) rows: Vec<Row>,
    pub(super) size: Size,
}

impl Sheet {
    pub(super) fn read(bytes: &[u8]) -> Result<Self, BoardTextError> {
        let (text, _) = text::decode(bytes).ok_or_else(|| {
            BoardTextError::new(gettext(
                "this is not text; board text has rows of * for a mine and . for a safe cell",
            ))
        })?;
        // Everything above a header is a title, whatever it looks like.
        let found = lines(&text)
            .enumerate()
            .find_map(|(index, (line, text))| Some((index, line, text, header_numbers(text)?)));
        let Some((index, line, spelled, [width, height, mines])) = found else {
            let rows = read_rows(lines(&text).skip(title_length(&text)))?;
            return Self::checked(None, rows);
        };
        let spec = Spec::new(width, height, mines).map_err(|error| {
            let header = message::value(spelled.trim());
            let values = [("header", &header as _), ("allowed", &error as _)];
            BoardTextError::at(line, gettext_f("the header is “{header}”: {allowed}", &values))
        })?;
        Self::checked(Some(Header { line, spec }), read_rows(lines(&text).skip(index + 1))?)
    }

    /// If the rows make no board and one has an empty spreadsheet cell, that is reported as the cause.
    fn checked(header: Option<Header>, rows: Vec<Row>) -> Result<Self, BoardTextError> {
        let gap = rows.iter().find(|row| row.has_gap).map(|row| row.line);
        let is_all_mines = rows.iter().flat_map(|row| &row.cells).all(|&cell| cell == b'*');
        match (Self::rectangle(header, rows), gap) {
            (sheet, Some(line)) if sheet.is_err() || is_all_mines => Err(BoardTextError::at(
                line,
                gettext(
                    "this row has an empty cell; write . in each cell that is no mine and no number",
                ),
            )),
            (sheet, _) => sheet,
        }
    }

    fn rectangle(header: Option<Header>, rows: Vec<Row>) -> Result<Self, BoardTextError> {
        let size = match (&header, rows.first()) {
            (Some(header), _) => header.spec.size(),
            (None, Some(first)) => Size::new(first.cells.len() as u32, rows.len() as u32)
                .map_err(|error| BoardTextError::at(first.line, error.to_string()))?,
            (None, None) => {
                return Err(BoardTextError::new(gettext(
                    "this is empty; board text has rows of * for a mine and . for a safe cell",
                )));
            }
        };
        if let Some(row) = rows.iter().find(|row| row.cells.len() != usize::from(size.width())) {
            let cells = row.cells.len() as u32;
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
            Some(Header { line, .. }) if rows.len() != usize::from(size.height()) => {
                let cause = ngettext_f(
                    "the header says {count} row, but the board has {found}",
                    "the header says {count} rows, but the board has {found}",
                    size.height().into(),
                    &[("found", &rows.len())],
                );
                Err(BoardTextError::at(line, cause))
            }
            _ => Ok(Self { header, rows, size }),
        }
    }

    pub(super) fn at(&self, cell: Cell) -> u8 {
        self.rows[usize::from(cell.row)].cells[usize::from(cell.column)]
    }

    pub(super) fn has_mines(&self) -> bool {
        self.rows.iter().any(|row| row.cells.contains(&b'*'))
    }
}

/// The lines that hold anything, each with its number. In the one-line spelling `/` ends a line,
/// and its parts are numbered as lines.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_one_line = !text.trim().contains('\n');
    text.lines()
        .zip(1..)
        .flat_map(move |(line, number)| {
            // A slash in a title, as in a date, ends nothing.
            let has_rows = is_one_line || line.rsplit('/').next().is_some_and(is_row_with_marks);
            let parts = line.split(move |c| has_rows && c == '/');
            parts
                .zip(0..)
                .map(move |(part, nth)| (if is_one_line { number + nth } else { number }, part))
        })
        .filter(|(_, line)| !line.chars().all(is_separator))
}

fn is_row_with_marks(text: &str) -> bool {
    text.contains(['.', '*']) && cells(text).is_ok()
}

/// How many lines stand above a board that has no header.
fn title_length(text: &str) -> usize {
    // With no row at all, the first line is reported as the row that it is not.
    let Some(first_row) = lines(text).find_map(|(_, line)| cells(line).ok()) else { return 0 };
    // Both "# 1" and "3x2" could pass for a row, or for a row with a typo in it.
    let is_heading =
        |line: &str| line.starts_with("# ") && text.contains('*') && text.matches('#').count() == 1;
    let is_size = |line: &str| {
        line.split(words::is_times).map(|part| words::is_whole_number(part.trim())).eq([true; 2])
    };
    let is_title = |line| {
        is_heading(line)
            || is_size(line)
            || cells(line).is_err() && !is_mistyped_row(line, first_row.len())
    };
    lines(text).take_while(|&(_, line)| is_title(line)).count()
}

/// A first row with a typo in it must be reported: skipped as a title, it would change the board.
fn is_mistyped_row(line: &str, width: usize) -> bool {
    let content = || line.chars().filter(|&c| !is_separator(c));
    let is_half = |is_counted: fn(&char) -> bool| {
        content().filter(is_counted).count() * 2 >= content().count()
    };
    let has_word = line.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().count() > 2);
    let is_dotted = is_half(|c| matches!(c, '.' | '*' | '…'));
    let is_numbered = content().count() == width && is_half(|c| matches!(c, '.' | '*' | '0'..='9'));
    !has_word && (is_dotted || is_numbered)
}

fn read_rows<'a>(
    lines: impl Iterator<Item = (usize, &'a str)>,
) -> Result<Vec<Row>, BoardTextError> {
    let most = Size::LONGEST_SIDE;
    let mut rows = Vec::new();
    for (line, text) in lines {
        let fault = |cause| Err(BoardTextError::at(line, cause));
        if header_numbers(text).is_some() {
            return fault(gettext("a second board begins here; give one board at a time"));
        }
        let cells = match cells(text) {
            Ok(cells) => cells,
            Err(c) => {
                return fault(gettext_f(
                    "“{character}” is not a cell; write * for a mine, . for a closed cell, F for a flag, or a digit from 0 to 8",
                    &[("character", &message::value(&c.to_string()))],
                ));
            }
        };
        if cells.len() > most as usize || rows.len() == most as usize {
            return fault(gettext_f(
                "the board is past the limit of {most} cells a side",
                &[("most", &most)],
            ));
        }
        let mut fields = text.split([',', ';']).rev().skip(1);
        let has_gap = fields.any(|field| field.trim().is_empty());
        rows.push(Row { line, cells, has_gap });
    }
    Ok(rows)
}

/// A row's cells, or the first character that is none.
fn cells(line: &str) -> Result<Vec<u8>, char> {
    let mut cells = Vec::new();
    for c in line.chars().filter(|&c| !is_separator(c)) {
        match c.to_ascii_uppercase() {
            cell @ ('*' | 'F' | '0'..='8') => cells.push(cell as u8),
            '.' | 'H' | '?' | '#' => cells.push(b'.'),
            // Word processors and phones turn three dots into one character.
            '…' => cells.extend(b"..."),
            _ => return Err(c),
        }
    }
    Ok(cells)
}

/// What people, spreadsheets and web pages put between and around cells.
fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '"' | '\'' | '|' | '`' | '\u{200b}' | '\u{feff}')
}

/// The three numbers of a line that is spelled as a header, whether or not they make a board.
pub(in crate::formats) fn header_numbers(line: &str) -> Option<[u32; 3]> {
    let mut parts = line.split(words::is_times).map(|part| part.trim_matches(is_separator));
    let numbers = [parts.next()?, parts.next()?, parts.next()?];
    let fourth = parts.next();
    if fourth.is_some() || !numbers.into_iter().all(words::is_whole_number) {
        return None;
    }
    Some(numbers.map(words::count))
}
