//! Rewrites the arrays of JSON, Python and numpy as rows of board text.

use std::borrow::Cow;

use super::character::{self, is_ignored};
use crate::engine::Size;
use crate::formats::words;

/// Programs write a closed cell as 9, 10, -1 or `None`. Each such value gets one of these signs,
/// and the rules then find what it means.
const SPARE_SIGNS: [char; 4] = ['□', '▫', '◻', '◽'];
const WORDS_FOR_NOTHING: [&str; 4] = ["None", "null", "nan", "NaN"];
/// Far more than the largest board takes as an array.
const MOST_BYTES: usize = 8 * (Size::LONGEST_SIDE as usize).pow(2);

/// The text, with each array of cells as lines of their own. All else stays as it is.
pub(super) fn as_rows(text: &str) -> Cow<'_, str> {
    if !text.contains('[') || text.len() > MOST_BYTES {
        return Cow::Borrowed(text);
    }
    let mut respeller = Respeller::default();
    let mut result = String::new();
    let mut copied = 0;
    let mut start = 0;
    let mut depth = 0_usize;
    for (index, bracket) in text.match_indices(['[', ']']) {
        if bracket == "[" {
            start = if depth == 0 { index } else { start };
            depth += 1;
        } else if depth > 0 {
            depth -= 1;
            let before = &text[copied..start];
            let begins_line = before.rsplit('\n').next().is_some_and(|line| line.trim().is_empty());
            if depth == 0
                && let Some(rows) = respeller.rows(&text[start + 1..index], begins_line)
            {
                let before = before.trim_end().trim_end_matches(',');
                result.extend([before, "\n", &rows]);
                copied = index + 1;
                start = copied;
                if !text[copied..].trim_start_matches([',', ' ']).starts_with(['\r', '\n']) {
                    result.push('\n');
                }
            }
        }
    }
    Cow::Owned(result + &text[copied..])
}

#[derive(Default)]
struct Respeller<'a> {
    /// In the order of [`SPARE_SIGNS`].
    odd_values: Vec<&'a str>,
}

impl<'a> Respeller<'a> {
    /// `inside` is what stands between the outermost brackets. `None` if it is no part of a board.
    fn rows(&mut self, inside: &'a str, begins_line: bool) -> Option<String> {
        let rows: Vec<String> = if inside.contains('[') {
            let lists = inside.split('[').skip(1).map(|rest| Some(rest.split_once(']')?.0));
            lists.map(|list| self.row(list?)).collect::<Option<_>>()?
        } else if let Some(row) = self.row(inside).filter(|_| begins_line) {
            vec![row]
        } else {
            // A list of strings has a row in each.
            let strings = items(inside).into_iter().map(|item| {
                let row = item.strip_prefix(is_ignored)?.strip_suffix(is_ignored)?;
                row.chars().all(|c| character::is_sign(c) || c == ' ').then(|| format!("|{row}|"))
            });
            strings.collect::<Option<_>>().filter(|rows: &Vec<_>| rows.len() > 1)?
        };
        Some(rows.join("\n"))
    }

    /// One cell in brackets is no row: some people write each cell so.
    fn row(&mut self, list: &'a str) -> Option<String> {
        let items = items(list);
        let mut row = String::from("|");
        for item in &items {
            row.extend([self.sign(item)?, '|']);
        }
        (items.len() > 1).then_some(row)
    }

    fn sign(&mut self, item: &'a str) -> Option<char> {
        let is_quoted = item.starts_with(is_ignored);
        let value = item.trim_matches(|c: char| is_ignored(c) || c == ' ');
        // numpy writes whole numbers as `1.` or `1.0`.
        let number = value.strip_suffix(".0").or(value.strip_suffix('.')).unwrap_or(value);
        let value = if words::is_whole_number(number) { number } else { value };
        let mut characters = value.chars();
        match (characters.next(), characters.next()) {
            (None, _) => return Some(' '),
            (Some(sign), None) if sign != '9' => return Some(sign),
            _ => {}
        }
        // A longer string of digits is a whole row.
        let is_number = words::is_whole_number(value) && (!is_quoted || value.starts_with('-'));
        if !is_number && value != "9" && !WORDS_FOR_NOTHING.contains(&value) {
            return None;
        }
        if !self.odd_values.contains(&value) && self.odd_values.len() < SPARE_SIGNS.len() {
            self.odd_values.push(value);
        }
        self.odd_values.iter().position(|odd| *odd == value).map(|index| SPARE_SIGNS[index])
    }
}

/// numpy separates them by spaces, and all others by commas.
fn items(list: &str) -> Vec<&str> {
    if list.contains(',') {
        list.trim().trim_end_matches(',').split(',').map(str::trim).collect()
    } else {
        list.split_whitespace().collect()
    }
}
