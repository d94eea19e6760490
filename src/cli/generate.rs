//! `sapper generate`: prints layouts.

use std::io::{self, BufWriter, IsTerminal, Write};

use anyhow::Result;
use clap::Args;
use serde::Serialize;

use super::board_args::{self, BoardArgs};
use super::dealer::Dealer;
use super::{WrongArgument, progress};
use crate::engine::{Cell, Layout, Size};
use crate::formats::words::Word;
use crate::formats::{RowSeparator, write_code, write_layout};
use crate::i18n::{self, gettext};

#[derive(Debug, Args)]
pub(super) struct GenerateArgs {
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true)]
    #[arg(help = gettext("The first click, counted from 1"))]
    start: String,
    #[arg(long, value_name = "N", default_value = "1", allow_hyphen_values = true)]
    #[arg(help = gettext("How many layouts to print"))]
    count: String,
    #[arg(long, help = gettext("Print each layout on one line, with / between its rows"))]
    one_line: bool,
    #[arg(long, conflicts_with = "one_line", help = gettext("Print each layout as one line of JSON"))]
    json: bool,
    #[command(flatten)]
    board: BoardArgs,
}

/// The keys are those that `inspect --json` has for a layout.
#[derive(Serialize)]
struct JsonLayout {
    width: u16,
    height: u16,
    mines: u32,
    shape: &'static str,
    #[serde(rename = "3bv")]
    three_bv: u32,
    rows: Vec<String>,
    start: [u16; 2],
    code: String,
}

impl JsonLayout {
    fn of(layout: &Layout, start: Cell) -> Self {
        let spec = layout.spec();
        let text = write_layout(layout, RowSeparator::Newline);
        Self {
            width: spec.size().width(),
            height: spec.size().height(),
            mines: spec.mines(),
            shape: spec.shape().word(),
            three_bv: layout.three_bv(),
            // The first line is the header.
            rows: text.lines().skip(1).map(str::to_owned).collect(),
            start: start.counted_from_one(),
            code: write_code(layout),
        }
    }
}

pub(super) fn run(arguments: &GenerateArgs) -> Result<()> {
    if arguments.json {
        i18n::use_english();
    }
    let dealer = Dealer::new(&arguments.board)?;
    let start = start(&arguments.start, dealer.size())?;
    let count = board_args::number("--count", &arguments.count, 1, u64::MAX)?;

    let separator = if arguments.one_line { RowSeparator::Slash } else { RowSeparator::Newline };

    // On a terminal the layouts themselves show the progress, so there is no bar.
    let progress = progress::bar(if io::stdout().is_terminal() { 1 } else { count });
    let mut output = BufWriter::new(io::stdout().lock());
    for nth in 0..count {
        let layout = progress::run_with_bar(&progress, |token| dealer.layout(start, nth, token))?;
        if arguments.json {
            writeln!(output, "{}", serde_json::to_string(&JsonLayout::of(&layout, start))?)?;
        } else {
            let gap = if nth > 0 && !arguments.one_line { "\n" } else { "" };
            writeln!(output, "{gap}{}", write_layout(&layout, separator))?;
        }
        progress.inc(1);
    }
    Ok(output.flush()?)
}

fn start(text: &str, size: Size) -> Result<Cell, WrongArgument> {
    let cell = match text.split_once(',') {
        Some((row, column)) => board_args::cell(size, row, column),
        None => Err(gettext("it must be a row and a column, such as 5,5")),
    };
    cell.map_err(|allowed| WrongArgument::new("--start", text, &allowed))
}
