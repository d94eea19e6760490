//! One line as a row of cells, and how they are spaced.

use super::sign::{self, Sign};
use crate::message;

/// What stands between two cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Gap {
    /// So many spaces, which may be none.
    Spaces(usize),
    /// One comma, semicolon, bar or tab, with any spaces around it.
    Delimiter,
    /// Two delimiters, as around an empty cell of a spreadsheet.
    EmptyField,
}

impl Gap {
    fn of(text: &str) -> Self {
        let mut delimiters = text.matches(sign::is_delimiter).count();
        if delimiters == 0 {
            delimiters = text.matches('\t').count();
        }
        match delimiters {
            0 => Self::Spaces(text.matches(char::is_whitespace).count()),
            1 => Self::Delimiter,
            _ => Self::EmptyField,
        }
    }
}

#[derive(Debug, Clone)]
pub(super) struct Row {
    pub(super) line: usize,
    pub(super) signs: Vec<Sign>,
    /// Each character that spells one of the signs, once.
    pub(super) characters: Vec<char>,
    /// Each kind of gap that it has, once. A row that is spaced evenly has at most one.
    pub(super) gaps: Vec<Gap>,
    /// How many blanks stand before the first cell, and after the last.
    pub(super) left_margin: usize,
    pub(super) right_margin: usize,
    /// Whether a comma or a semicolon has nothing before it, in the row or in a margin.
    pub(super) has_empty_field: bool,
}

impl Row {
    /// The error is the first character, or emoji's name, that is no cell.
    pub(super) fn read(line: usize, text: &str) -> Result<Self, String> {
        let text = sign::without_markup(text);
        let mut fields = text.split([',', ';']).rev().skip(1);
        let mut row = Self {
            line,
            signs: Vec::new(),
            characters: Vec::new(),
            gaps: Vec::new(),
            left_margin: 0,
            right_margin: 0,
            has_empty_field: fields.any(|field| field.trim().is_empty()),
        };
        let mut end_of_last_cell = 0;
        for (place, character) in text.char_indices().filter(|&(_, c)| !sign::is_separator(c)) {
            let before = &text[end_of_last_cell..place];
            if row.signs.is_empty() {
                row.left_margin = before.matches(is_blank).count();
            } else {
                push_once(&mut row.gaps, Gap::of(before));
            }
            let Some(sign) = Sign::of(character) else {
                let name = sign::leading_name(&text[place..]);
                return Err(name.map_or_else(|| character.to_string(), message::value));
            };
            row.signs.push(sign);
            push_once(&mut row.characters, character);
            end_of_last_cell = place + character.len_utf8();
        }
        row.right_margin = text[end_of_last_cell..].matches(is_blank).count();
        Ok(row)
    }

    pub(super) fn width(&self) -> usize {
        self.signs.len()
    }

    /// Whether anything stands between its cells.
    pub(super) fn is_spaced(&self) -> bool {
        self.gaps.iter().any(|&gap| gap != Gap::Spaces(0))
    }

    pub(super) fn is_all_open(&self) -> bool {
        self.signs.iter().all(|sign| sign.is_open())
    }
}

/// What a cell that was left empty would look like.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || sign::is_delimiter(c)
}

fn push_once<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}
