//! What `sapper analyze` prints for a person: the board that it read, its odds, and what to do.

use std::io::{self, IsTerminal, Write};

use super::look::{self, TerminalLook};
use crate::engine::{Cell, ShownPosition};
use crate::formats::{self, symbol};
use crate::i18n::gettext_f;
use crate::presenter::Role;
use crate::solver::{self, Hint, HintKind, Odds, Study};
use crate::text::{answers, explain};

/// Stands for a cell past a cut side.
const UNSEEN: &str = "~";
const HALF_A_CELL: &str = "   ";

pub(super) fn write(
    output: &mut impl Write,
    shown: &ShownPosition,
    study: &Study,
    hint: Option<&Hint>,
) -> io::Result<()> {
    let hint = hint.filter(|hint| hint.kind != HintKind::Mined);
    writeln!(output, "{}\n", formats::write_position(shown))?;
    write_odds(output, shown, &study.odds, hint)?;
    writeln!(output, "{}", answers::is_it_a_guess(shown, study))?;
    if let Some(limit) = answers::limit(shown, study) {
        let lowest = answers::at_lowest_total(study).unwrap_or_default();
        writeln!(output, "{}", explain::join(&[limit, lowest]))?;
    }
    let Some((hint, cell)) = hint.and_then(|hint| Some((hint, shown.to_shown_cell(hint.cell)?)))
    else {
        return Ok(());
    };
    let [row, column] = cell.counted_from_one();
    let place = [("row", &row as _), ("column", &column as _)];
    let advice = if hint.kind == HintKind::Guess {
        gettext_f("Open row {row}, column {column}.", &place)
    } else {
        gettext_f("Open any cell at 0%. The easiest to see is row {row}, column {column}.", &place)
    };
    writeln!(output, "{advice}")?;
    writeln!(output, "{}", explain::hint(hint))
}

fn write_odds(
    output: &mut impl Write,
    shown: &ShownPosition,
    odds: &Odds,
    hint: Option<&Hint>,
) -> io::Result<()> {
    let size = shown.solver_spec().size();
    let corner = shown.to_solver_cell(Cell::default());
    let colour = io::stdout().is_terminal() && look::wants_colour();
    let width = if size.shape().is_staggered() { 2 * HALF_A_CELL.len() } else { 5 };
    write!(output, "     ")?;
    for column in 0..size.width() {
        let cell = shown.to_shown_cell(Cell::new(corner.row, column));
        write!(
            output,
            "{:^width$}",
            cell.map(|cell| (cell.column + 1).to_string()).unwrap_or_default()
        )?;
    }
    for row in 0..size.height() {
        let cell = shown.to_shown_cell(Cell::new(row, corner.column));
        write!(
            output,
            "\n{:>4} ",
            cell.map(|cell| (cell.row + 1).to_string()).unwrap_or_default()
        )?;
        if size.shape().is_indented(row) {
            write!(output, "{HALF_A_CELL}")?;
        }
        for cell in size.row(row) {
            let face = shown.solver_face(cell);
            let is_shown = shown.to_shown_cell(cell).is_some();
            let look = TerminalLook {
                percent: odds.at(cell).filter(|_| is_shown).map(solver::percent),
                role: hint.and_then(|hint| Role::of(cell, hint)),
                ..TerminalLook::at(size.shape(), cell, face)
            };
            let text = match (look.percent, look.role) {
                _ if !is_shown => UNSEEN.to_owned(),
                (Some(100), _) => "100%".to_owned(),
                (Some(percent), Some(Role::Marked(_))) => format!("[{percent}%]"),
                (Some(percent), _) => format!("{percent}%"),
                (None, Some(_)) => format!("({})", symbol(face)),
                (None, None) => symbol(face).to_string(),
            };
            look.print(output, &format!("{text:^width$}"), colour)?;
        }
    }
    writeln!(output, "\n")
}
