//! Tells the words above and below a board from its rows.
//!
//! A row that is dropped as a title changes the board without a word. So a line is a caption only
//! if it has words, and what is left without them cannot be a row.

use std::collections::HashSet;

use super::character::{self, is_delimiter, is_digit, is_separator, is_sign};
use super::lines::{Line, size_numbers};
use super::total;
use crate::formats::code;

/// Whether a line that has more than signs may still be one more of these rows.
pub(super) fn may_be_a_row(line: &Line, rows: &[Line]) -> bool {
    let Some(row) = rows.iter().max_by_key(|row| row.width()) else { return true };
    // What closes an array's brackets is left on a line of its own.
    let is_bracket = line.text.chars().all(|c| is_separator(c) || "(){}".contains(c));
    if is_bracket || code::is_this_format(&line.text) || total::is_all_of(&line.text) {
        return false;
    }
    let has_dashes = rows.iter().any(|row| row.signs().contains(&'-'));
    // Where the cells are spaced, digits that stand together are no row of any width.
    let unspaced_width = if row.is_spaced() { 0 } else { row.width() };
    let rests = without_words(&line.text, |field| {
        is_a_number_and_no_row(field, unspaced_width, has_dashes)
    });
    // A number alone may be a row with a sign that is not known, such as 9 for a closed cell.
    let has_words =
        rests.len() > 1 && line.text.contains(|c: char| c.is_alphabetic() || "/:-".contains(c));
    let is_as_wide = |rest: &String| {
        let cells = rest.chars().filter(|&c| !is_separator(c) && !"()[]{}:=".contains(c));
        let (length, known) = (cells.clone().count(), cells.filter(|&c| is_sign(c)).count());
        known >= row.width() || length >= row.width() && 2 * known >= length
    };
    // With blanks for cells, a row has fewer signs than its width.
    let begins_as_a_row = rests[0].contains(is_digit)
        && rests[0].contains(|c| is_sign(c) && !is_digit(c) && !"-.".contains(c));
    !has_words || begins_as_a_row || rests.iter().any(is_as_wide) || has_a_word_for_cells(line, row)
}

/// Such as `None,1,0`, or `nan nan nan`.
fn has_a_word_for_cells(line: &Line, row: &Line) -> bool {
    let fields = character::fields(&line.text);
    let words: Vec<&str> = fields.clone().filter(|field| field.chars().count() > 1).collect();
    let has_signs = fields.clone().any(|field| field.chars().all(is_sign));
    let is_listed = line.text.trim().matches(is_delimiter).count() + 1 >= row.width().max(2);
    let is_one_word = words.iter().all(|word| *word == words[0]) && (words.len() > 1 || has_signs);
    row.is_spaced() && (fields.count() == row.width() || is_listed) && is_one_word
}

/// What stands before, between and after the words, and the numbers that are no row.
fn without_words(text: &str, is_no_row: impl Fn(&str) -> bool) -> Vec<String> {
    let mut rests = vec![String::new()];
    for field in text.split_inclusive(is_separator) {
        if is_no_row(field.trim_end_matches(is_separator)) {
            rests.push(String::new());
            continue;
        }

        let mut rest = field;
        while let Some(first) = rest.chars().next() {
            let end = rest.find(|c: char| c.is_alphabetic() != first.is_alphabetic());
            let (run, after) = rest.split_at(end.unwrap_or(rest.len()));
            let before = &field[..field.len() - rest.len()];
            // The name of an emoji stands for one cell.
            let is_emoji = before.ends_with(':') && after.starts_with(':');
            let touches_a_digit = before.ends_with(is_digit) || after.starts_with(is_digit);
            if is_word(run) && !is_emoji && !touches_a_digit {
                rests.push(String::new());
            } else if let Some(last) = rests.last_mut() {
                last.push_str(run);
            }
            rest = after;
        }
    }
    rests
}

/// Cells that are spelled as letters repeat a few of them, and those are mostly capitals.
fn is_word(run: &str) -> bool {
    let letters = run.chars().collect::<HashSet<_>>().len();
    let is_varied = letters >= 4
        || letters >= 2
            && 2 * letters > run.chars().count()
            && !run.chars().all(char::is_uppercase);
    is_varied && run.chars().all(char::is_alphabetic) && !run.chars().all(is_sign)
}

/// Such as `2024`, `#123`, `30x16`, `12/05/2024`, `1-2-1` or `50/50?`.
fn is_a_number_and_no_row(field: &str, width: usize, dash_is_a_sign: bool) -> bool {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let bare = field.strip_suffix(['.', '?', '!', ':', ')']).unwrap_or(field);
    let bare = bare.strip_prefix(['#', '(']).unwrap_or(bare);
    let is_joint = |c| c == '/' || c == ':' || c == '-' && !dash_is_a_sign;
    if bare.contains(is_joint) {
        return bare.split(is_joint).all(is_digits);
    }
    if field.len() != width && bare.len() != width {
        let is_date = bare.len() == "2027-01-31".len() && bare.split('-').all(is_digits);
        return bare.len() > 1 && is_digits(bare) || is_date || size_numbers(bare).len() == 2;
    }
    // In a row of open cells at the edge, each touches three others, and the outer ones only two.
    let is_too_high = bare.contains(|c| c > '3') || field.starts_with('3') || field.ends_with('3');
    is_digits(bare) && is_too_high && !field.ends_with(['.', '?']) && !bare.contains('9')
}
