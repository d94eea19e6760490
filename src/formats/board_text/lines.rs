//! Splits board text into lines, and tries each as a row.

use super::BoardTextError;
use super::character::{self, is_separator, is_sign};
use crate::engine::{Shape, Size};
use crate::formats::words::Word;
use crate::formats::{mines, words};

/// Room for the largest board, a frame between its rows, and any title.
const MOST_LINES: usize = 5 * Size::LONGEST_SIDE as usize;
/// Room for the longest row in the longest spelling.
const LONGEST_LINE: usize = 64 * Size::LONGEST_SIDE as usize;

/// A line that holds anything, without its markup.
pub(super) struct Line {
    pub(super) number: usize,
    pub(super) text: String,
    /// Its cells, if it has nothing but signs and separators.
    pub(super) cells: Option<Vec<char>>,
}

impl Line {
    pub(super) fn new(number: usize, text: String) -> Self {
        let characters = text.chars().filter(|&character| !is_separator(character));
        let cells = characters.map(|character| is_sign(character).then_some(character)).collect();
        Self { number, text, cells }
    }

    /// Its cells, or none if it is no row.
    pub(super) fn signs(&self) -> &[char] {
        self.cells.as_deref().unwrap_or_default()
    }

    pub(super) fn width(&self) -> usize {
        self.signs().len()
    }

    /// Whether anything stands between its characters.
    pub(super) fn is_spaced(&self) -> bool {
        character::fields(&self.text).nth(1).is_some()
    }
}

/// A `/` ends a row too, and in a text of one line each part is numbered as a line.
pub(super) fn read<'a>(
    source: impl Iterator<Item = (usize, &'a str)>,
) -> Result<Vec<Line>, BoardTextError> {
    // A line of bars or commas alone may be a row of blanks.
    let has_content =
        |text: &str| !text.chars().all(|c| c.is_whitespace() || character::is_ignored(c));
    let source: Vec<_> =
        source.filter(|(_, text)| has_content(text)).take(MOST_LINES + 1).collect();
    let is_one_line = source.len() == 1;
    // A slash in a title, as in a date, ends nothing. Nor does one that stands for a cell.
    let has_one_board_line = source.iter().filter(|(_, text)| is_a_board(text)).nth(1).is_none();

    let mut lines = Vec::new();
    for (number, text) in source {
        let has_rows =
            is_one_line || begins_with_a_header(text) || has_one_board_line && is_a_board(text);
        for (nth, part) in text.split(|c| has_rows && c == '/').enumerate() {
            let number = if is_one_line { number + nth } else { number };
            if part.len() > LONGEST_LINE || lines.len() == MOST_LINES {
                return Err(past_the_limit(number));
            }
            let line = Line::new(number, character::without_markup(part));
            if line.width() > Size::LONGEST_SIDE as usize + 4 {
                return Err(past_the_limit(number));
            }
            if has_content(&line.text) {
                lines.push(line);
            }
        }
    }
    Ok(lines)
}

pub(super) fn past_the_limit(line: usize) -> BoardTextError {
    BoardTextError::at(line, mines::past_longest_side(Size::LONGEST_SIDE))
}

pub(super) fn begins_with_a_header(text: &str) -> bool {
    text.split('/').next().and_then(|first| header_numbers(split_header(first).0)).is_some()
}

/// Whether slashes cut the text into rows of one width, and it is not just a date.
fn is_a_board(text: &str) -> bool {
    if !text.contains('/') {
        return false;
    }
    let mut width = None;
    let mut has_marks = false;
    for part in text.trim_end().trim_end_matches('/').split('/').take(MOST_LINES) {
        if part.len() > LONGEST_LINE {
            return false;
        }
        let Some(cells) = Line::new(0, character::without_markup(part)).cells else { return false };
        if *width.get_or_insert(cells.len()) != cells.len() {
            return false;
        }
        has_marks |= !cells.into_iter().all(character::is_digit);
    }
    has_marks
}

/// The three numbers of a line that is spelled as a header, whether or not they make a board.
pub(in crate::formats) fn header_numbers(line: &str) -> Option<[u32; 3]> {
    size_numbers(line).try_into().ok().filter(|_| line.contains(words::is_times))
}

/// The numbers of a line such as `4 x 3`, `4x3x2` or `3 4 2`, or none for any other line.
pub(super) fn size_numbers(text: &str) -> Vec<u32> {
    let parts: Vec<&str> = if text.contains(words::is_times) {
        text.split(words::is_times).map(|part| part.trim_matches(is_separator)).take(4).collect()
    } else {
        character::fields(text).take(4).collect()
    };
    if matches!(parts.len(), 2 | 3) && parts.iter().all(|part| words::is_whole_number(part)) {
        parts.into_iter().map(words::count).collect()
    } else {
        Vec::new()
    }
}

/// A header's numbers and its shape's name. Any other line comes back whole, with an empty name.
pub(super) fn split_header(line: &str) -> (&str, &str) {
    let is_joint = |c: char| is_separator(c) || "-–—_()".contains(c);
    let Some(last_digit) = line.rfind(|c: char| c.is_ascii_digit()) else { return (line, "") };
    let (numbers, rest) = line.split_at(last_digit + 1);
    let name = rest.trim_matches(is_joint);
    // A misspelled shape must not pass for a title, or the board would be read as squares.
    let is_meant = Shape::from_word(name).is_ok()
        || rest.strip_prefix('-').is_some_and(|rest| rest.starts_with(char::is_alphabetic))
            && !name.chars().all(|c| is_sign(c) || is_separator(c));
    if is_meant && numbers.contains(words::is_times) && !size_numbers(numbers).is_empty() {
        (numbers, name)
    } else {
        (line, "")
    }
}
