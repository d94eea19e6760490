//! Takes away the numbers or letters that label a board's rows and columns.
//!
//! No edge of a board can count 1, 2, 3, 4, since a cell there that has open cells on both sides
//! touches only three others. So such a line is never cells.

use super::character::{self, is_separator};
use super::lines::Line;

/// A shorter count is taken for labels only where the rows and the columns both have them.
const FEWEST_LABELS_ALONE: usize = 4;
/// Letters count on from here, so that no run of labels mixes them with numbers.
const LETTER_A: i32 = 1 << 20;

pub(super) fn remove(lines: &mut Vec<Line>) {
    let labelled = remove_row_labels(lines);
    let width_of = |index: Option<usize>| lines.get(index?).map(Line::width);
    let is_a_ruler = |index: usize| {
        let Some(length) = ruler_length(&lines[index].text) else { return false };
        if let Some((first, last)) = labelled {
            return index + 1 == first || index == last + 1;
        }
        // It has a row of its length on one side, and none on the other.
        let beside = [index.checked_sub(1), Some(index + 1)];
        let rows = beside.into_iter().filter(|&other| width_of(other) == Some(length)).count();
        length >= FEWEST_LABELS_ALONE && rows == 1
    };
    let mut is_kept =
        (0..lines.len()).map(|index| !is_a_ruler(index)).collect::<Vec<_>>().into_iter();
    lines.retain(|_| is_kept.next() == Some(true));
}

/// Returns the indices of the first and the last line that had a label.
fn remove_row_labels(lines: &mut [Line]) -> Option<(usize, usize)> {
    let labels: Vec<_> = lines.iter().map(|line| split_label(&line.text)).collect();
    let value = |index: usize| Some(labels.get(index)?.as_ref()?.0);
    let counts_on = |index: usize, step: i32| {
        value(index).zip(value(index + 1)).is_some_and(|(label, next)| next == label + step)
    };
    // The longest run of labels that count up, or down as on a chess board.
    let mut longest = (0, 0);
    for step in [1, -1] {
        let mut first = 0;
        for last in 0..lines.len() {
            if !counts_on(last, step) {
                if last - first > longest.1 - longest.0 {
                    longest = (first, last);
                }
                first = last + 1;
            }
        }
    }
    let (first, last) = longest;
    let rows = labels[first..].iter().take(last + 1 - first).flatten();
    let rows: Vec<Line> = rows
        .zip(&lines[first..])
        .map(|((_, rest), line)| Line::new(line.number, (*rest).to_owned()))
        .collect();
    let width = rows.iter().map(Line::width).max()?;

    let beside = [first.checked_sub(1), Some(last + 1)].map(|index| lines.get(index?));
    let is_ruler = |line: &Line| ruler_length(&line.text) == Some(width);
    let has_ruler = beside.iter().flatten().any(|line| is_ruler(line));
    let has_other_rows =
        beside.iter().flatten().any(|line| line.width() >= width && !is_ruler(line));
    // A label such as `1:` or `a` could be no cell in any case.
    let is_plain = has_ruler || rows.len() >= FEWEST_LABELS_ALONE || lines[first].cells.is_none();
    if rows.len() < 2 || !is_plain || has_other_rows || rows.iter().any(|row| row.cells.is_none()) {
        return None;
    }
    for (line, row) in lines[first..].iter_mut().zip(rows) {
        *line = row;
    }
    Some((first, last))
}

/// The value of the label that a line begins with, and the rest of the line.
fn split_label(text: &str) -> Option<(i32, &str)> {
    let text = text.trim_start_matches(is_separator);
    let end = text.find(|c| is_separator(c) || c == ':' || c == ')')?;
    let rest = text[end..].trim_start_matches([':', ')']);
    Some((label_value(&text[..end])?, rest.strip_prefix(' ').unwrap_or(rest)))
}

fn label_value(label: &str) -> Option<i32> {
    match label.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => {
            Some(i32::from(letter.to_ascii_lowercase() - b'a') + LETTER_A)
        }
        _ => label.parse::<u16>().ok().map(i32::from),
    }
}

/// How many columns the line labels, if it counts up from 0, 1 or `a`. After 9 it may begin again.
fn ruler_length(text: &str) -> Option<usize> {
    let mut labels: Vec<&str> = character::fields(text).collect();
    if let [unspaced] = labels[..] {
        labels = unspaced.split_inclusive(|_| true).collect();
    }
    let first = label_value(labels.first()?).filter(|&first| first <= 1 || first == LETTER_A)?;
    let counts = labels.iter().zip(first..).all(|(label, expected)| {
        label_value(label).is_some_and(|value| value == expected || value == expected % 10)
    });
    (counts && labels.len() > 1).then_some(labels.len())
}
