//! A sheet with mines in it, as a layout.

use super::sheet::Sheet;
use super::sign::Sign;
use super::{BoardTextError, doubts};
use crate::engine::Layout;
use crate::i18n::{gettext, gettext_f, ngettext_f};

pub(super) fn read(sheet: &Sheet) -> Result<Layout, BoardTextError> {
    let unclear = unclear_signs(sheet);
    let shown = sheet.count(|sign| sign == Sign::Mine);
    let unclear_cells = sheet.count(|sign| unclear.contains(&sign));
    // A lost game shows its mines as `*`, `X` and flags. Only the mine total can confirm that.
    let unclear_are_mines = sheet.mines == Some(shown + unclear_cells);
    if !unclear_are_mines && sheet.mines != Some(shown) {
        refuse_unclear_signs(sheet, &unclear)?;
    }
    let is_mine = |sign| sign == Sign::Mine || unclear_are_mines && unclear.contains(&sign);
    let layout = Layout::from_fn(sheet.size, |cell| is_mine(sheet.at(cell))).map_err(|error| {
        BoardTextError::new(gettext_f("every cell is a mine: {allowed}", &[("allowed", &error)]))
    })?;
    match sheet.mines {
        Some(mines) if mines != layout.spec().mines() => Err(BoardTextError {
            line: sheet.header.as_ref().map(|header| header.line),
            cause: ngettext_f(
                "the header says {count} mine, but the rows hold {found}",
                "the header says {count} mines, but the rows hold {found}",
                mines,
                &[("found", &layout.spec().mines())],
            ),
        }),
        _ => Ok(layout),
    }
}

/// The signs that may or may not be mines. An `x` is safe only where no other sign is.
fn unclear_signs(sheet: &Sheet) -> Vec<Sign> {
    if doubts::spellings(&sheet.rows, Sign::is_closed).len() > 1 {
        vec![Sign::Flag, Sign::Cross]
    } else {
        vec![Sign::Flag]
    }
}

fn refuse_unclear_signs(sheet: &Sheet, unclear: &[Sign]) -> Result<(), BoardTextError> {
    if let Some(row) = sheet.first_row_with(Sign::Flag) {
        let cause =
            gettext("a layout has no flags; write * for a mine, and . or a digit for a safe cell");
        return Err(BoardTextError::at(row.line, cause));
    }
    if unclear.contains(&Sign::Cross)
        && let Some(row) = sheet.first_row_with(Sign::Cross)
    {
        let cross = doubts::spellings(std::slice::from_ref(row), |sign| sign == Sign::Cross)[0];
        let cause = gettext_f(
            "“{character}” is not a cell of this layout; write * for a mine, and . or a digit for a safe cell",
            &[("character", &cross)],
        );
        return Err(BoardTextError::at(row.line, cause));
    }
    Ok(())
}

/// A number that does not fit shows that some mines were written otherwise, or not at all. A 0
/// shows nothing: some formats write it for every safe cell.
pub(super) fn wrong_number(sheet: &Sheet, layout: &Layout) -> Option<String> {
    let is_wrong = |cell| matches!(sheet.at(cell), Sign::Open(n @ 1..) if n != layout.number(cell));
    let [row, column] = sheet.size.cells().find(|&cell| is_wrong(cell))?.counted_from_one();
    Some(gettext_f(
        "the number in row {row}, column {column} does not fit the mines, and is ignored",
        &[("row", &row), ("column", &column)],
    ))
}
