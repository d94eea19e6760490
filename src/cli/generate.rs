//! `sapper generate`: prints layouts.

use std::io::{self, BufWriter, IsTerminal, Write};

use anyhow::Result;
use clap::Args;

use super::board_args::{self, BoardArgs};
use super::{WrongArgument, progress_bar};
use crate::engine::{Cell, Layout, Seed, Size};
use crate::formats::{Spelling, write_layout};
use crate::i18n::gettext;
use crate::storage::Settings;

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
    #[command(flatten)]
    board: BoardArgs,
}

pub(super) fn run(arguments: &GenerateArgs) -> Result<()> {
    let choice = arguments.board.check()?;
    let defaults = Settings::default();
    let Settings { spec, rules, .. } = defaults.with(choice.settings(defaults.spec.size())?);
    let start = start(&arguments.start, spec.size())?;
    let count = board_args::number("--count", &arguments.count, 1, u64::MAX)?;
    let seed = choice.seed.map_or_else(Seed::random, Seed::new);
    let spelling = if arguments.one_line { Spelling::OneLine } else { Spelling::Lines };

    // Layouts that scroll by are their own progress bar.
    let progress = if io::stdout().is_terminal() {
        indicatif::ProgressBar::hidden()
    } else {
        progress_bar(count)
    };
    let mut output = BufWriter::new(io::stdout().lock());
    for nth in 0..count {
        let layout = Layout::random(spec, rules.first_click, start, seed.after(nth));
        let gap = if nth > 0 && !arguments.one_line { "\n" } else { "" };
        writeln!(output, "{gap}{}", write_layout(&layout, spelling))?;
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
