//! Reads the board of a lesson's page.

use std::sync::Arc;

use crate::coach::Diagram;
use crate::engine::{Cell, Face, Layout, Shape, Size};
use crate::i18n::gettext_f;
use crate::message;

/// Enough for Expert, and little enough that every click is judged at once.
const MOST_COLUMNS: usize = 30;
const MOST_ROWS: usize = 24;

/// A diagram, and the cells that it claims to be proved.
pub(super) struct PageBoard {
    pub(super) diagram: Diagram,
    pub(super) safe: Vec<Cell>,
    pub(super) mines: Vec<Cell>,
}

/// A digit is an open cell, and so is `-`, whose number is filled in. Of the closed cells `.` is
/// empty and `*` a mine, `s` and `M` are the same but proved, and `F` is a mine with its flag.
pub(super) fn read(text: &str, shape: Shape) -> Result<PageBoard, String> {
    let rows = rows_of(text)?;
    let width = rows.first().map_or(0, Vec::len);
    check_size(width, rows.len())?;
    let size =
        Size::shaped(shape, width as u32, rows.len() as u32).map_err(|error| error.to_string())?;
    let sign = |cell: Cell| rows[usize::from(cell.row)][usize::from(cell.column)];
    let layout = Layout::from_fn(size, |cell| matches!(sign(cell), '*' | 'm' | 'f'))
        .map_err(|error| super::wrong_key("board", &error))?;

    for cell in size.cells() {
        let mines = layout.number(cell);
        if let Some(number) = sign(cell).to_digit(10)
            && number != u32::from(mines)
        {
            let cause = gettext_f(
                "it shows {number}, but the mines around it make {mines}",
                &[("number", &number), ("mines", &mines)],
            );
            return Err(at_cell(cell, &cause));
        }
    }
    let diagram = Diagram::new(Arc::new(layout), |cell| match sign(cell) {
        '0'..='8' | '-' => Face::Open(0),
        'f' => Face::Flag,
        _ => Face::Closed,
    });
    let cells_with = |wanted: char| size.cells().filter(|&cell| sign(cell) == wanted).collect();
    Ok(PageBoard { diagram, safe: cells_with('s'), mines: cells_with('m') })
}

pub(super) fn check_size(columns: usize, rows: usize) -> Result<(), String> {
    if (1..=MOST_COLUMNS).contains(&columns) && rows <= MOST_ROWS {
        return Ok(());
    }
    Err(gettext_f(
        "the board must have from 1 to {columns} columns and from 1 to {rows} rows",
        &[("columns", &MOST_COLUMNS), ("rows", &MOST_ROWS)],
    ))
}

/// The signs in lower case, in rows of one length.
fn rows_of(text: &str) -> Result<Vec<Vec<char>>, String> {
    let mut rows: Vec<Vec<char>> = Vec::new();
    for line in text.split(['\n', '/']).filter(|line| !line.trim().is_empty()) {
        let signs = line.chars().filter(|sign| !sign.is_whitespace());
        let row: Vec<char> = signs.map(|sign| sign.to_ascii_lowercase()).collect();
        let number = rows.len() + 1;
        if let Some(sign) = row.iter().find(|&&sign| !"012345678-.*smf".contains(sign)) {
            return Err(gettext_f(
                "row {row} of the board has “{sign}”; a cell is one of: {signs}",
                &[
                    ("row", &number),
                    ("sign", &message::value(&sign.to_string())),
                    ("signs", &"0 … 8 - . * s M F"),
                ],
            ));
        }
        if rows.first().is_some_and(|first| first.len() != row.len()) {
            return Err(gettext_f(
                "row {row} of the board is not as long as the first",
                &[("row", &number)],
            ));
        }
        rows.push(row);
    }
    Ok(rows)
}

pub(super) fn at_cell(cell: Cell, cause: &str) -> String {
    let [row, column] = cell.counted_from_one();
    gettext_f(
        "row {row}, column {column}: {cause}",
        &[("row", &row), ("column", &column), ("cause", &cause)],
    )
}
