//! `sapper fewest`: the fewest clicks that clear a board.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, ValueHint};
use serde::Serialize;

use super::position_args::PositionArgs;
use super::source::{BoardSource, Purpose};
use super::{lines, progress};
use crate::engine::{Cell, Click, Figure, Game, Layout, Rules};
use crate::i18n::{self, gettext};
use crate::solver::{BestLine, CancelToken, SolveError};
use crate::text::phrases;

#[derive(Debug, Args)]
pub(super) struct FewestArgs {
    #[arg(value_name = "FILE|CODE|-", value_hint = ValueHint::FilePath, conflicts_with = "batch")]
    #[arg(help = gettext("A layout or a replay; without it, standard input is read"))]
    source: Option<PathBuf>,
    #[arg(long, help = gettext("Print one line of JSON"))]
    json: bool,
    #[arg(long, help = gettext("Answer each one-line layout on standard input with a line of JSON"))]
    batch: bool,
}

#[derive(Serialize)]
struct Fewest {
    clicks: usize,
    exact: bool,
    zini: u32,
    #[serde(rename = "3bv")]
    three_bv: u32,
    #[serde(serialize_with = "as_commands")]
    moves: Vec<(Click, Cell)>,
}

pub(super) fn run(arguments: &FewestArgs) -> Result<()> {
    if arguments.json || arguments.batch {
        i18n::use_english();
    }
    let mut output = BufWriter::new(io::stdout().lock());
    if arguments.batch {
        return lines::answer_each(&mut output, |line, output| {
            let layout = lines::read_board(line)?.content.into_layout()?;
            Ok(serde_json::to_writer(output, &Fewest::of(layout, &CancelToken::default())?)?)
        });
    }
    let source = match &arguments.source {
        Some(argument) => BoardSource::of(argument, Purpose::Describe),
        None => BoardSource::StandardInput,
    };
    let (_, reading) = source.read_with(Purpose::Describe, &PositionArgs::default())?;
    let layout = reading.content.into_layout().with_context(|| source.name())?;
    let hidden = indicatif::ProgressBar::hidden();
    let fewest = progress::run_with_bar(&hidden, |token| Fewest::of(layout, token))?;
    if arguments.json {
        serde_json::to_writer(&mut output, &fewest)?;
        writeln!(output)?;
    } else {
        fewest.write_text(&mut output)?;
    }
    Ok(output.flush()?)
}

impl Fewest {
    fn of(layout: Layout, token: &CancelToken) -> Result<Self, SolveError> {
        let (zini, three_bv) = (layout.zini().0, layout.three_bv());
        let line = BestLine::of(&Game::with_layout(layout, Rules::default()), token)?;
        Ok(Self {
            clicks: line.clicks.len(),
            exact: line.is_exact,
            zini,
            three_bv,
            moves: line.clicks,
        })
    }

    fn write_text(&self, output: &mut impl Write) -> io::Result<()> {
        let clicks =
            if self.exact { self.clicks.to_string() } else { format!("≤ {}", self.clicks) };
        for (figure, value) in [
            (Figure::Fewest, clicks),
            (Figure::Zini, self.zini.to_string()),
            (Figure::ThreeBv, self.three_bv.to_string()),
        ] {
            writeln!(output, "{}", phrases::named(&figure.name(), &value))?;
        }
        writeln!(output)?;
        self.moves.iter().try_for_each(|&made| writeln!(output, "{}", command(made)))
    }
}

/// Written one at a time, since a large board has millions.
fn as_commands<S: serde::Serializer>(moves: &[(Click, Cell)], to: S) -> Result<S::Ok, S::Error> {
    to.collect_seq(moves.iter().copied().map(command))
}

/// As the piped game takes it.
fn command((click, cell): (Click, Cell)) -> String {
    let [row, column] = cell.counted_from_one();
    let verb = match click {
        Click::Open => "open",
        Click::Chord => "chord",
        _ => "flag",
    };
    format!("{verb} {row} {column}")
}
