//! Finds what is left of a row in a line that also has words, such as `?100  <- is this safe?`.

use super::lines::{LineKind, size_numbers};
use super::sign::{self, Sign};

/// `None` if nothing in the line is like a row of this width.
pub(super) fn judge(text: &str, width: usize) -> Option<LineKind> {
    let fields: Vec<&str> = sign::fields(text).map(without_label).collect();
    // A row is one field, or a stretch of fields that are one cell each.
    let mut candidates: Vec<Vec<char>> = Vec::new();
    let mut stretch = Vec::new();
    let mut verdict = None;
    for field in fields {
        let characters: Vec<char> = sign::cells(field).collect();
        if let [cell] = characters[..] {
            stretch.push(cell);
            continue;
        }
        candidates.push(std::mem::take(&mut stretch));
        if is_a_number(field) {
            if characters.len() == width && size_numbers(field).is_empty() {
                verdict = Some(LineKind::DoubtfulCaption);
            }
        } else if !is_prose(field, width) {
            candidates.push(characters);
        }
    }
    candidates.push(stretch);

    for candidate in candidates {
        match judge_candidate(&candidate, width) {
            Some(LineKind::Row) => return Some(LineKind::Row),
            Some(doubt) => verdict = Some(doubt),
            None => {}
        }
    }
    verdict
}

fn judge_candidate(characters: &[char], width: usize) -> Option<LineKind> {
    let signs: Vec<Option<Sign>> = characters.iter().map(|&c| Sign::of(c)).collect();
    let known = signs.iter().flatten().count();
    let longest_run = signs.split(Option::is_none).map(<[_]>::len).max().unwrap_or(0);
    let is_mostly_known = signs.len() >= width && known * 2 >= signs.len();
    if longest_run < width && !is_mostly_known {
        return None;
    }
    // Digits alone may be a number, or the name of a pattern such as 1 2 1.
    let has_marks = signs.iter().flatten().any(|sign| !sign.is_open());
    Some(if has_marks { LineKind::Row } else { LineKind::DoubtfulCaption })
}

/// What follows a name such as `Board:` or `board=`.
fn without_label(field: &str) -> &str {
    match field.split_once([':', '=']) {
        Some((label, rest)) if is_word(label) && !rest.is_empty() => rest,
        _ => field,
    }
}

/// A word, with too few punctuation marks after it to be a row.
fn is_prose(field: &str, width: usize) -> bool {
    let word = field.trim_end_matches(['.', '?', '!', ':']);
    // As in `A...`, where a letter names a cell.
    let is_plain = field == word && word.contains(char::is_lowercase);
    let may_name_cells = !is_plain && word.chars().count() < 3 && field.chars().count() == width;
    is_word(word) && field.len() - word.len() < width.max(2) && !may_name_cells
}

fn is_word(text: &str) -> bool {
    text.chars().all(|c| c.is_alphabetic() || c == '\'' || c == '’')
        && text.chars().any(|c| Sign::of(c).is_none())
}

/// Such as `2024`, `#12`, `30x16`, `12/05/2024` or `50/50?`.
fn is_a_number(field: &str) -> bool {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let bare = field.strip_suffix(['.', '?', '!', ':']).unwrap_or(field);
    let is_fraction = bare.contains(['/', '-', ':']) && bare.split(['/', '-', ':']).all(is_digits);
    let is_size = size_numbers(field).len() == 2;
    is_digits(field.strip_prefix('#').unwrap_or(field)) || is_fraction || is_size
}
