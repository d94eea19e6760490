//! The rows as a rectangle of characters, in which a blank may be a cell.

use super::BoardTextError;
use super::character::{self, is_bar, is_delimiter, is_digit, is_separator};
use super::lines::{self, Line};
use super::outline::SizeHeader;
use crate::engine::{Cell, Shape, Size};
use crate::i18n::{gettext, ngettext_f};

pub(super) const BLANK: char = ' ';
/// The most characters from one cell to the next, where blanks are cells.
const WIDEST_PITCH: usize = 4;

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
    pub(super) fn of(
        rows: &[Line],
        header: Option<SizeHeader>,
        shape: Shape,
    ) -> Result<Self, BoardTextError> {
        let characters = distinct(rows.iter().flat_map(Line::signs));
        let plain = without_blanks(rows, header);
        // Among hexagons blanks set the rows apart, and a wrapped board must not lose one at an edge.
        let has_blanks = shape == Shape::Square
            && lacks_a_sign(&characters)
            && (plain.is_err() || header.is_none() && has_blanks_at_the_edge(rows, &characters));
        let cells = if has_blanks { with_blanks(rows)? } else { plain? };
        // Only numbers could tell what a blank means.
        if !characters.iter().any(|&sign| is_digit(sign))
            && let Some((line, _)) = cells.iter().find(|(_, row)| row.contains(&BLANK))
        {
            return Err(empty_cell(*line));
        }
        let size = measure(&cells, header)?.with_shape(shape);
        Ok(Self {
            size: size.map_err(|error| BoardTextError::new(error.to_string()))?,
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
    let inside_frame = |row: &Line| -> Option<Vec<char>> {
        Some(row.text.trim().strip_prefix(is_bar)?.strip_suffix(is_bar)?.chars().collect())
    };
    let framed: Option<Vec<_>> = rows.iter().map(inside_frame).collect();
    let is_framed = framed.is_some();
    let texts =
        framed.unwrap_or_else(|| rows.iter().map(|row| row.text.chars().collect()).collect());

    let is_sign_between = |c: char| is_delimiter(c) && c != '\t';
    let cells = if texts.iter().flatten().any(|&c| is_sign_between(c)) {
        in_fields(&texts, is_sign_between, is_framed)
    } else if rows.iter().any(|row| row.text.trim().contains('\t')) {
        in_fields(&texts, |c| c == '\t', is_framed)
    } else {
        in_columns(&texts, is_framed)
    };
    let cells = cells.ok_or_else(|| {
        if rows[0].text.contains([',', ';']) {
            empty_cell(rows[0].number)
        } else {
            uneven(&rows[0])
        }
    })?;
    Ok(rows.iter().map(|row| row.number).zip(cells).collect())
}

/// For rows that have a delimiter after each cell. `None` if it is not clear where the cells are.
fn in_fields(
    texts: &[Vec<char>],
    is_between: impl Fn(char) -> bool,
    is_framed: bool,
) -> Option<Vec<Vec<char>>> {
    let sign_in = |field: &[char]| {
        let mut signs = field.iter().copied().filter(|c| !c.is_whitespace());
        let sign = signs.next().unwrap_or(BLANK);
        signs.next().is_none().then_some(sign)
    };
    let row = |text: &Vec<char>| text.split(|&c| is_between(c)).map(sign_in).collect();
    let cells: Vec<Vec<char>> = texts.iter().map(row).collect::<Option<_>>()?;
    // A spreadsheet's board need not begin in its first column, or end in its last.
    let has_blank_column = cells.iter().all(|row| row.first() == Some(&BLANK))
        || cells.iter().all(|row| row.last() == Some(&BLANK));
    (is_framed || !has_blank_column).then_some(cells)
}

/// For cells that stand in every column of the text, or in every second, and so on.
fn in_columns(texts: &[Vec<char>], is_framed: bool) -> Option<Vec<Vec<char>>> {
    let places =
        || texts.iter().flat_map(|row| (0..row.len()).filter(|&at| !row[at].is_whitespace()));
    let (first, last) = (places().min()?, places().max()?);
    let fits = |pitch: &usize| places().all(|at| (at - first) % pitch == 0);
    let pitch = if first == last { 1 } else { (1..=WIDEST_PITCH).rfind(fits)? };
    if (last - first) / pitch >= Size::LONGEST_SIDE as usize {
        return None;
    }
    // Without a frame, blanks before all rows are an indent, and chats drop those after a row.
    let columns =
        |text: &[char]| if is_framed { first % pitch..text.len() } else { first..last + 1 };
    let row = |text: &Vec<char>| -> Vec<char> {
        let sign_at = |at: usize| text.get(at).copied().filter(|c| !c.is_whitespace());
        columns(text).step_by(pitch).map(|at| sign_at(at).unwrap_or(BLANK)).collect()
    };
    let cells: Vec<Vec<char>> = texts.iter().map(row).collect();
    let could_touch_empty =
        |row: &Vec<char>| row.first().is_none_or(|&c| c == BLANK || is_digit(c));
    let indent_may_be_cells = !is_framed && first >= pitch && cells.iter().all(could_touch_empty);
    (!indent_may_be_cells).then_some(cells)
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
