//! The rows as a rectangle of characters, in which a blank may be a cell.

use super::BoardTextError;
use super::character::{self, is_bar, is_delimiter, is_digit, is_separator};
use super::lines::{self, Line};
use super::outline::SizeHeader;
use crate::engine::{Cell, Size};
use crate::i18n::{gettext, ngettext_f};

pub(super) const BLANK: char = ' ';

pub(super) struct Sheet {
    pub(super) size: Size,
    /// Each row's line, and its cells.
    pub(super) rows: Vec<(usize, Vec<char>)>,
    /// Each character that it has, once. `h` and `H` count as one.
    pub(super) characters: Vec<char>,
    /// Whether bars or commas show where the rows end, so that no blank can have been lost.
    pub(super) is_delimited: bool,
}

impl Sheet {
    pub(super) fn of(rows: &[Line], header: Option<SizeHeader>) -> Result<Self, BoardTextError> {
        let characters = distinct(rows.iter().flat_map(Line::signs));
        let plain = without_blanks(rows, header);
        let has_blanks = lacks_a_sign(&characters)
            && (plain.is_err() || header.is_none() && has_blanks_at_the_edge(rows, &characters));
        let cells = if has_blanks { with_blanks(rows)? } else { plain? };
        // Only numbers could tell what a blank means.
        if !characters.iter().any(|&sign| is_digit(sign))
            && let Some((line, _)) = cells.iter().find(|(_, row)| row.contains(&BLANK))
        {
            return Err(empty_cell(*line));
        }
        Ok(Self {
            size: measure(&cells, header)?,
            characters: distinct(cells.iter().flat_map(|(_, row)| row)),
            is_delimited: rows.iter().all(|row| row.text.contains(is_delimiter)),
            rows: cells,
        })
    }

    pub(super) fn at(&self, cell: Cell) -> char {
        self.rows[usize::from(cell.row)].1[usize::from(cell.column)]
    }

    pub(super) fn has(&self, is_wanted: impl Fn(char) -> bool) -> bool {
        self.characters.iter().any(|&character| is_wanted(character))
    }

    pub(super) fn count(&self, is_counted: impl Fn(char) -> bool) -> u32 {
        self.size.cells().filter(|&cell| is_counted(self.at(cell))).count() as u32
    }
}

fn distinct<'a>(cells: impl Iterator<Item = &'a char>) -> Vec<char> {
    let mut found: Vec<char> = Vec::new();
    for character in cells {
        if !found.iter().any(|other| other.eq_ignore_ascii_case(character)) {
            found.push(*character);
        }
    }
    found
}

/// A blank can be a cell only where closed and empty cells do not both have a sign.
fn lacks_a_sign(characters: &[char]) -> bool {
    let is_ground = |&&sign: &&char| character::may_be_closed(sign) || character::is_zero(sign);
    let grounds = characters.iter().filter(is_ground).count();
    let has = |is_wanted: fn(char) -> bool| characters.iter().any(|&sign| is_wanted(sign));
    // A layout needs only one sign beside its mines, and a `*` may be the sign for closed cells.
    let is_enough = has(character::is_mine) && (has(character::is_zero) || !has(is_digit));
    grounds == 0 || grounds == 1 && !is_enough
}

/// Whether rows that make a rectangle as they are may still have blanks for cells beside them.
fn has_blanks_at_the_edge(rows: &[Line], characters: &[char]) -> bool {
    let has_closed =
        characters.iter().any(|&c| character::may_be_closed(c) || character::is_mine(c));
    let indent = |row: &Line| row.text.chars().take_while(|&c| is_separator(c)).count();
    let least_indent = rows.iter().map(indent).min().unwrap_or(0);
    // Only a number touches an empty cell.
    let begins_open = |row: &Line| row.signs().first().is_none_or(|&sign| is_digit(sign));
    let ends_open = |row: &Line| row.signs().last().is_none_or(|&sign| is_digit(sign));
    !has_closed
        || least_indent > 0 && rows.iter().all(begins_open)
        || rows.iter().any(|row| indent(row) > least_indent && begins_open(row))
        || rows.iter().all(|row| ends_open(row) && row.text.trim_end().ends_with(is_delimiter))
}

/// The rows, if separators stand alike between all their cells.
fn without_blanks(
    rows: &[Line],
    header: Option<SizeHeader>,
) -> Result<Vec<(usize, Vec<char>)>, BoardTextError> {
    let rows = || rows.iter().filter(|row| row.width() > 0);
    let cells: Vec<_> = rows().map(|row| (row.number, row.signs().to_vec())).collect();
    let size = measure(&cells, header);
    // A header that fits shows that no cell was lost.
    if header.is_some() && size.is_ok() {
        return Ok(cells);
    }
    let mut usual_spaces = None;
    for row in rows() {
        let gaps = row.text.trim_matches(is_separator).split(|c| !is_separator(c)).skip(1);
        let mut gaps =
            gaps.take(row.width() - 1).map(|gap| match gap.matches(is_delimiter).count() {
                0 => (0, gap.chars().count()),
                delimiters => (delimiters, 0),
            });
        let Some(first @ (delimiters, spaces)) = gaps.next() else { continue };
        let is_usual =
            delimiters == 1 || delimiters == 0 && *usual_spaces.get_or_insert(spaces) == spaces;
        if !is_usual || gaps.any(|gap| gap != first) {
            return Err(uneven(row));
        }
    }
    size.map(|_| cells)
}

/// The rows with a blank in each place that has no sign.
fn with_blanks(rows: &[Line]) -> Result<Vec<(usize, Vec<char>)>, BoardTextError> {
    let is_framed = rows
        .iter()
        .all(|row| row.text.trim().starts_with(is_bar) && row.text.trim().ends_with(is_bar));
    let inside = |row: &Line| -> Vec<char> {
        let text = if is_framed { row.text.trim() } else { &row.text };
        let mut characters: Vec<char> = text.chars().collect();
        if is_framed {
            characters.pop();
            characters.drain(..characters.len().min(1));
        }
        characters
    };
    let insides: Vec<Vec<char>> = rows.iter().map(inside).collect();
    let has_fields = insides.iter().any(|row| row.iter().any(|&c| is_delimiter(c) && c != '\t'))
        || rows.iter().any(|row| row.text.trim().contains('\t'));

    let mut cells = Vec::new();
    if has_fields {
        for (row, inside) in rows.iter().zip(&insides) {
            let sign_in = |field: &[char]| match *field
                .iter()
                .filter(|c| !c.is_whitespace())
                .collect::<Vec<_>>()
            {
                [] => Ok(BLANK),
                [&sign] => Ok(sign),
                _ => Err(uneven(row)),
            };
            let fields = inside.split(|&c| is_delimiter(c));
            cells.push(fields.map(sign_in).collect::<Result<Vec<char>, _>>()?);
        }
        // A spreadsheet's board need not begin in its first column, or end in its last.
        let has_blank_column = cells.iter().all(|row| row.first() == Some(&BLANK))
            || cells.iter().all(|row| row.last() == Some(&BLANK));
        if has_blank_column && !is_framed {
            return Err(empty_cell(rows[0].number));
        }
    } else {
        // Cells stand in every column, or every second, and so on.
        let places =
            || insides.iter().flat_map(|row| (0..row.len()).filter(|&at| !row[at].is_whitespace()));
        let first = places().min().unwrap_or(0);
        let fits = |&pitch: &usize| places().all(|at| (at - first) % pitch == 0);
        let pitch =
            if places().all(|at| at == first) { 1 } else { (1..=4).rfind(fits).unwrap_or(1) };
        for inside in &insides {
            let end = if is_framed {
                inside.len()
            } else {
                inside.iter().rposition(|c| !c.is_whitespace()).map_or(0, |last| last + 1)
            };
            let signs = inside[..end].iter().skip(first % pitch).step_by(pitch);
            cells.push(signs.map(|&c| if c.is_whitespace() { BLANK } else { c }).collect());
        }
        // Without a frame, blanks before all rows are an indent, unless they could be cells.
        let indent = if is_framed { 0 } else { first / pitch };
        if indent > 0
            && cells
                .iter()
                .all(|row: &Vec<char>| row.get(indent).is_none_or(|&c| c == BLANK || is_digit(c)))
        {
            return Err(uneven(&rows[0]));
        }
        for row in &mut cells {
            row.drain(..indent.min(row.len()));
        }
    }
    // Chats and editors drop the blanks at a line's end.
    let width = cells.iter().map(Vec::len).max().unwrap_or(0);
    if width > Size::LONGEST_SIDE as usize {
        return Err(lines::past_the_limit(rows[0].number));
    }
    if !is_framed && !has_fields {
        for row in &mut cells {
            row.resize(width, BLANK);
        }
    }
    Ok(rows.iter().map(|row| row.number).zip(cells).collect())
}

fn empty_cell(line: usize) -> BoardTextError {
    let cause = gettext(
        "this row has an empty cell; write . for a closed or a safe cell, and 0 for an open one with no number",
    );
    BoardTextError::at(line, cause)
}

fn uneven(row: &Line) -> BoardTextError {
    let cause = gettext(
        "the cells are not all spaced alike; if a space stands for a cell, write 0 for an empty one and . for a closed one",
    );
    BoardTextError::at(row.number, cause)
}

/// The size, if the rows make a rectangle that agrees with the header.
fn measure(
    rows: &[(usize, Vec<char>)],
    header: Option<SizeHeader>,
) -> Result<Size, BoardTextError> {
    let (first_line, first_row) = &rows[0];
    if let Some((line, _)) = rows.get(Size::LONGEST_SIDE as usize) {
        return Err(lines::past_the_limit(*line));
    }
    if first_row.len() > Size::LONGEST_SIDE as usize {
        return Err(lines::past_the_limit(*first_line));
    }
    let size = match header {
        Some(header) => header.spec.size(),
        None => Size::new(first_row.len() as u32, rows.len() as u32)
            .map_err(|error| BoardTextError::at(*first_line, error.to_string()))?,
    };
    if let Some((line, row)) = rows.iter().find(|(_, row)| row.len() != usize::from(size.width())) {
        let values = [("width", &size.width() as _)];
        let cause = if header.is_some() {
            ngettext_f(
                "this row has {count} cell, but the header says {width}",
                "this row has {count} cells, but the header says {width}",
                row.len() as u32,
                &values,
            )
        } else {
            ngettext_f(
                "this row has {count} cell, but the first row has {width}",
                "this row has {count} cells, but the first row has {width}",
                row.len() as u32,
                &values,
            )
        };
        return Err(BoardTextError::at(*line, cause));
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
