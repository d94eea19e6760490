//! Tells the text above and below a board from its rows.
//!
//! A row that is dropped as a title changes the board without a word, so a line is a caption only
//! if it cannot be a row.

use std::collections::HashSet;

use super::lines::{Line, LineKind};
use super::remnant;
use super::row::Row;
use super::sign::{self, Sign, cells, fields};
use crate::formats::code;

/// What the rows of one board look like.
#[derive(Debug, Clone, Copy)]
pub(super) struct RowShape {
    pub(super) width: usize,
    is_spaced: bool,
}

impl RowShape {
    /// The shape of the last line that is a row, since titles are more common than notes below.
    pub(super) fn of(lines: &[Line]) -> Self {
        if let Some(row) = lines.iter().rev().find_map(|line| line.row.as_ref().ok()) {
            return Self { width: row.width(), is_spaced: row.is_spaced() };
        }
        let last = lines.last().map_or("", |line| line.text);
        Self { width: cells(last).count(), is_spaced: fields(last).count() > 1 }
    }

    pub(super) fn judge(self, line: &Line) -> LineKind {
        if line.row.is_ok() {
            return LineKind::Row;
        }
        if self.is_frame(line.text) || opens_a_code_block(line.text) {
            return LineKind::Caption;
        }
        let text = sign::with_names_as_one_sign(&sign::without_markup(line.text));
        if text.split(|c: char| !c.is_alphabetic()).any(is_word) || text.contains(": ") {
            let as_words = self.judge_words(&text);
            let is_code = code::is_this_format(&text);
            return match remnant::judge(&text, self.width) {
                Some(verdict) if as_words != LineKind::Row && !is_code => verdict,
                _ => as_words,
            };
        }
        let count = cells(&text).count();
        let is_mark = |&c: &char| !c.is_alphanumeric() && Sign::of(c).is_some();
        let marks = cells(&text).filter(is_mark).count();
        let is_like_a_row = count == self.width
            || remnant::judge(&text, self.width) == Some(LineKind::Row)
            || self.is_spaced && fields(&text).count() == self.width
            || marks * 2 >= count
            || !text.contains(char::is_alphanumeric);
        if is_like_a_row { LineKind::Row } else { LineKind::DoubtfulCaption }
    }

    /// Words can stand for cells, as in `None,None,1`.
    fn judge_words(self, text: &str) -> LineKind {
        let fields: Vec<&str> = fields(text).collect();
        let has_cell = fields.iter().any(|field| Row::read(0, field).is_ok());
        // A spreadsheet's row with some empty cells.
        if self.is_spaced
            && has_cell
            && fields.len() < self.width
            && text.split([',', ';', '\t']).count() == self.width
        {
            return LineKind::DoubtfulCaption;
        }
        if self.is_spaced && fields.len() == self.width {
            if fields.iter().collect::<HashSet<_>>().len() < fields.len() {
                return LineKind::Row;
            }
            if has_cell || text.contains(|c| c == '\t' || sign::is_delimiter(c)) {
                return LineKind::DoubtfulCaption;
            }
        }
        if let [field] = fields[..]
            && cells(field).count() == self.width
            && !field.ends_with(':')
        {
            let word = field.strip_suffix(['?', '!']).unwrap_or(field);
            let is_one_word =
                word.chars().all(char::is_alphabetic) && !word.chars().all(char::is_uppercase);
            return if is_one_word { LineKind::DoubtfulCaption } else { LineKind::Row };
        }
        LineKind::Caption
    }

    /// Whether it is a table's border or a title's underline. One dash for each cell may be a row.
    pub(super) fn is_frame(self, text: &str) -> bool {
        let is_drawn = cells(text).all(|c| matches!(c, '─'..='╿'));
        let is_typed = cells(text).all(|c| matches!(c, '-' | '=' | '~' | '+' | ':'));
        is_drawn || is_typed && cells(text).count() != self.width
    }
}

/// Markdown names the language after the fence.
fn opens_a_code_block(text: &str) -> bool {
    let language = text.trim().strip_prefix("```");
    language.is_some_and(|language| language.len() > 1 && language.chars().all(char::is_lowercase))
}

/// Whether it has three or more letters that are no cell's sign. Labels such as `abc` are no word.
fn is_word(letters: &str) -> bool {
    let unknown: Vec<u32> =
        letters.chars().filter(|&c| Sign::of(c).is_none()).map(u32::from).collect();
    let is_alphabet = unknown.windows(2).all(|pair| pair[1] == pair[0] + 1);
    unknown.iter().collect::<HashSet<_>>().len() >= 3 && !is_alphabet
}
