//! Warns where the rows could be read in another way.

use super::row::Row;
use super::sheet::Sheet;
use super::sign::{self, Sign};
use crate::formats::text;
use crate::i18n::{gettext, gettext_f};

/// With fewer cells, `1 2 3` is too common a row to be taken for labels.
const FEWEST_LABELS: usize = 4;

/// The warnings about a board that a person has typed.
pub(super) fn warnings(sheet: &Sheet, text: &str) -> Vec<String> {
    let mut warnings = mixed_signs(sheet);
    // A header that fits shows that no cell was lost or added.
    if sheet.header.is_none() {
        warnings.extend(blanks(sheet, text));
        warnings.extend(labels(&sheet.rows));
    }
    warnings
}

/// Warns when two signs are read as the same cell, since the writer may have meant them to differ.
fn mixed_signs(sheet: &Sheet) -> Vec<String> {
    let rows = &sheet.rows;
    let is_layout = sheet.has_mines();
    let mut warnings = Vec::new();
    if let [one, other, ..] = spellings(rows, Sign::is_closed)[..] {
        let values = [("one", &one as _), ("other", &other as _)];
        warnings.push(if is_layout {
            gettext_f(
                "two signs for a closed cell are mixed, “{one}” and “{other}”; if one of them means a mine, write * for it",
                &values,
            )
        } else {
            gettext_f(
                "two signs for a closed cell are mixed, “{one}” and “{other}”; if one of them means an empty cell, write 0 for it",
                &values,
            )
        });
    }
    if !is_layout && underscore_may_be_closed(sheet) {
        warnings.push(gettext(
            "“_” is read as an empty cell; if it means a closed one, write . for it",
        ));
    }
    warnings
}

/// Whether `_` is unlikely to be an empty cell, which in play never touches a closed one.
fn underscore_may_be_closed(sheet: &Sheet) -> bool {
    let empty = spellings(&sheet.rows, |sign| sign == Sign::Open(0));
    let touches_closed = |cell| sheet.size.neighbours(cell).any(|near| sheet.at(near).is_closed());
    empty.contains(&'_')
        && (empty.len() > 1
            || sheet.count(Sign::is_closed) == 0
            || sheet
                .size
                .cells()
                .any(|cell| sheet.at(cell) == Sign::Open(0) && touches_closed(cell)))
}

/// Blanks around a board, or a blank line in it, may be cells that were left empty.
fn blanks(sheet: &Sheet, text: &str) -> Option<String> {
    let rows = &sheet.rows;
    let has_empty = !spellings(rows, |sign| sign == Sign::Open(0)).is_empty();
    // A layout needs no sign for a closed cell.
    let has_closed = sheet.has_mines() || sheet.count(Sign::is_closed) > 0;
    if has_empty && has_closed {
        return None;
    }
    // Only numbers can touch an empty cell.
    let may_touch = |sign: Option<&Sign>| !has_closed || sign.is_some_and(|sign| sign.is_open());
    let least_margin = rows.iter().map(|row| row.left_margin).min()?;
    let is_indented =
        rows.iter().any(|row| row.left_margin > least_margin && may_touch(row.signs.first()));
    let at_left = rows.iter().all(|row| row.left_margin > 0 && may_touch(row.signs.first()));
    let at_right = rows.iter().all(|row| row.right_margin > 0 && may_touch(row.signs.last()));

    let is_open = |row: &Row| !has_closed || row.is_all_open();
    let has_blank_line = text::lines(text).any(|(_, line)| may_be_empty_cells(line));
    let above_or_below = has_blank_line && (is_open(rows.first()?) || is_open(rows.last()?));
    let between =
        rows.windows(2).any(|pair| pair[1].line > pair[0].line + 1 && pair.iter().all(is_open));
    if !(is_indented || at_left || at_right || above_or_below || between) {
        return None;
    }
    Some(gettext(
        "blanks beside the cells are skipped; if they are cells, write 0 for an empty one and . for a closed one",
    ))
}

/// Whether the line has separators and nothing else. The fence of a code block is not such a line.
fn may_be_empty_cells(line: &str) -> bool {
    !line.is_empty() && line.chars().all(|c| c != '`' && (c == '>' || sign::is_separator(c)))
}

/// A first row or column that counts upward may number the columns or the rows.
fn labels(rows: &[Row]) -> Option<String> {
    let first_column: Vec<Sign> = rows.iter().map(|row| row.signs[0]).collect();
    if !counts_upward(&rows.first()?.signs) && !counts_upward(&first_column) {
        return None;
    }
    Some(gettext("the numbers along the edge are read as cells; if they are labels, remove them"))
}

fn counts_upward(signs: &[Sign]) -> bool {
    let counts_from =
        |first: u8| signs.iter().zip(first..=9).all(|(&sign, n)| sign == Sign::Open(n));
    signs.len() >= FEWEST_LABELS && (counts_from(0) || counts_from(1))
}

/// The characters that the rows use for these signs. `h` and `H` count as one.
pub(super) fn spellings(rows: &[Row], is_wanted: impl Fn(Sign) -> bool) -> Vec<char> {
    let mut found: Vec<char> = Vec::new();
    for &character in rows.iter().flat_map(|row| &row.characters) {
        let is_new = !found.iter().any(|other| other.eq_ignore_ascii_case(&character));
        if is_new && Sign::of(character).is_some_and(&is_wanted) {
            found.push(character);
        }
    }
    found
}
