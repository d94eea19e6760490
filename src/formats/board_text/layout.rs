//! A sheet that shows every mine, as a layout.

use super::BoardTextError;
use super::character::{self, is_cross, is_digit, is_mine, may_be_closed};
use super::outline::SizeHeader;
use super::sheet::Sheet;
use crate::engine::{Face, Layout};
use crate::i18n::{gettext, gettext_f, ngettext_f};

/// The layout, or why the sheet is none.
pub(super) fn read(
    sheet: &Sheet,
    total: Option<u32>,
    header: Option<SizeHeader>,
) -> Result<Layout, BoardTextError> {
    // A lost game shows its mines as `*`, `X` and flags. Only the total can confirm that.
    let x_may_be_a_mine = sheet.has(|sign| may_be_closed(sign) && !is_cross(sign));
    let is_unclear = |sign| character::is_flag(sign) || x_may_be_a_mine && is_cross(sign);
    let shown = sheet.count(is_mine);
    let unclear_are_mines = total == Some(shown + sheet.count(is_unclear));
    if !unclear_are_mines && total != Some(shown) {
        refuse_unclear_signs(sheet, is_unclear)?;
    }
    let is_mined = |sign| is_mine(sign) || unclear_are_mines && is_unclear(sign);
    let layout = Layout::from_fn(sheet.size, |cell| is_mined(sheet.at(cell))).map_err(|error| {
        BoardTextError::new(gettext_f("every cell is a mine: {allowed}", &[("allowed", &error)]))
    })?;
    match total {
        Some(mines) if mines != layout.spec().mines() => Err(BoardTextError {
            line: header.map(|header| header.line),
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

fn refuse_unclear_signs(
    sheet: &Sheet,
    is_unclear: impl Fn(char) -> bool,
) -> Result<(), BoardTextError> {
    for (line, row) in &sheet.rows {
        let Some(&sign) = row.iter().find(|&&sign| is_unclear(sign)) else { continue };
        let cause = if is_cross(sign) {
            gettext_f(
                "“{character}” is not a cell of this layout; write * for a mine, and . or a digit for a safe cell",
                &[("character", &sign)],
            )
        } else {
            gettext("a layout has no flags; write * for a mine, and . or a digit for a safe cell")
        };
        return Err(BoardTextError::at(*line, cause));
    }
    Ok(())
}

/// Whether the sheet has a number above 0. Some formats write a 0 for every safe cell.
pub(super) fn has_numbers(sheet: &Sheet) -> bool {
    sheet.has(|sign| is_digit(sign) && !character::is_zero(sign))
}

/// Whether every number above 0 counts the layout's mines around it.
pub(super) fn numbers_fit(sheet: &Sheet, layout: &Layout) -> bool {
    sheet.size.cells().all(|cell| match character::face(sheet.at(cell)) {
        Some(Face::Open(number @ 1..)) => number == layout.number(cell),
        _ => true,
    })
}
