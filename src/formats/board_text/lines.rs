//! Splits board text into lines, and tries each as a row.

use super::BoardTextError;
use super::row::Row;
use super::sign::{self, Sign};
use crate::engine::Size;
use crate::formats::{mines, words};

/// Room for the largest board, a frame between its rows, and any title.
const MOST_LINES: usize = 5 * Size::LONGEST_SIDE as usize;
/// Room for the longest row in the longest spelling.
const LONGEST_LINE: usize = 64 * Size::LONGEST_SIDE as usize;

/// A line that holds anything.
pub(super) struct Line<'a> {
    pub(super) number: usize,
    pub(super) text: &'a str,
    /// The error is the first sign that is no cell.
    pub(super) row: Result<Row, String>,
}

impl Line<'_> {
    pub(super) fn has_sign(&self, sign: Sign) -> bool {
        self.row.as_ref().is_ok_and(|row| row.signs.contains(&sign))
    }

    /// The number of its cells, if it is a row.
    pub(super) fn width(&self) -> Option<usize> {
        self.row.as_ref().ok().map(Row::width)
    }
}

/// Splits the text into lines. A `/` ends a row too, and in a text of one line each part is
/// numbered as a line.
pub(super) fn read<'a>(
    source: impl Iterator<Item = (usize, &'a str)> + Clone,
) -> Result<Vec<Line<'a>>, BoardTextError> {
    let source = source.filter(|(_, text)| !text.chars().all(sign::is_separator));
    let is_one_line = source.clone().nth(1).is_none();
    // A slash in a title, as in a date, ends nothing. Nor does one that stands for a cell.
    let has_one_board_line = source.clone().filter(|(_, text)| is_a_board(text)).nth(1).is_none();

    let mut lines = Vec::new();
    for (number, text) in source {
        let has_rows =
            is_one_line || begins_with_a_header(text) || has_one_board_line && is_a_board(text);
        for (nth, part) in text.split(|c| has_rows && c == '/').enumerate() {
            let number = if is_one_line { number + nth } else { number };
            if part.chars().all(sign::is_separator) {
                continue;
            }
            if part.len() > LONGEST_LINE || lines.len() == MOST_LINES {
                return Err(past_the_limit(number));
            }
            let row = Row::read(number, part);
            match &row {
                // The line held nothing but markup.
                Ok(row) if row.signs.is_empty() => {}
                Ok(row) if row.width() > Size::LONGEST_SIDE as usize => {
                    return Err(past_the_limit(number));
                }
                _ => lines.push(Line { number, text: part, row }),
            }
        }
    }
    Ok(lines)
}

pub(super) fn past_the_limit(line: usize) -> BoardTextError {
    BoardTextError::at(line, mines::past_longest_side(Size::LONGEST_SIDE))
}

pub(super) fn begins_with_a_header(text: &str) -> bool {
    text.split('/').next().and_then(header_numbers).is_some()
}

/// Whether slashes cut the text into rows of one width, and it is not just a date.
fn is_a_board(text: &str) -> bool {
    if !text.contains('/') {
        return false;
    }
    let mut width = None;
    let mut has_marks = false;
    for part in text.trim_end().trim_end_matches('/').split('/') {
        if part.len() > LONGEST_LINE {
            return false;
        }
        let Ok(row) = Row::read(0, part) else { return false };
        if *width.get_or_insert(row.width()) != row.width() {
            return false;
        }
        has_marks |= !row.is_all_open();
    }
    has_marks
}

/// The three numbers of a line that is spelled as a header, whether or not they make a board.
pub(in crate::formats) fn header_numbers(line: &str) -> Option<[u32; 3]> {
    let mut parts = line.split(words::is_times).map(|part| part.trim_matches(sign::is_separator));
    let numbers = [parts.next()?, parts.next()?, parts.next()?];
    let fourth = parts.next();
    if fourth.is_some() || !numbers.into_iter().all(words::is_whole_number) {
        return None;
    }
    Some(numbers.map(words::count))
}

/// The numbers of a line such as `4 x 3`, `4x3x2` or `3 4 2`, or none for any other line.
pub(super) fn size_numbers(text: &str) -> Vec<u32> {
    let text = text.trim_matches(sign::is_separator);
    let parts: Vec<&str> = if text.contains(words::is_times) {
        text.split(words::is_times).map(|part| part.trim_matches(sign::is_separator)).collect()
    } else {
        text.split(sign::is_separator).filter(|part| !part.is_empty()).collect()
    };
    if matches!(parts.len(), 2 | 3) && parts.iter().all(|part| words::is_whole_number(part)) {
        parts.into_iter().map(words::count).collect()
    } else {
        Vec::new()
    }
}

/// What a line at the edge of a board is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum LineKind {
    /// Words, or a line of a frame.
    Caption,
    /// Most likely a caption, but the user should hear that it was skipped.
    DoubtfulCaption,
    /// A row, even if it has a sign that is not known.
    Row,
}
