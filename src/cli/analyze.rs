//! `sapper analyze`: the odds of a position, and what to do.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, ValueHint};
use serde::Serialize;

use super::position_args::PositionArgs;
use super::source::{BoardSource, Purpose};
use super::{analyze_text, lines, progress};
use crate::engine::{Cell, ShownPosition};
use crate::formats::unusual_shape;
use crate::formats::words::Word;
use crate::i18n::{self, gettext};
use crate::solver::{CancelToken, Odds, SolveError, Study};

#[derive(Debug, Args)]
pub(super) struct AnalyzeArgs {
    #[arg(value_name = "FILE|CODE|-", value_hint = ValueHint::FilePath, conflicts_with = "batch")]
    #[arg(help = gettext("A position: a picture, a file or one line of text; without it, standard input is read"))]
    source: Option<PathBuf>,
    #[command(flatten)]
    position: PositionArgs,
    #[arg(long, help = gettext("Print one line of JSON"))]
    json: bool,
    #[arg(long, help = gettext("Answer each one-line position on standard input with a line of JSON"))]
    batch: bool,
}

#[derive(Serialize)]
struct Analysis<'a> {
    exact: bool,
    odds: OddsRows<'a>,
    safe: Vec<[u16; 2]>,
    mined: Vec<[u16; 2]>,
    best: Option<[u16; 2]>,
    /// Only when `best` is a guess, and the rest of the game was searched to the end.
    #[serde(skip_serializing_if = "Option::is_none")]
    endgame: Option<EndgameJson>,
    /// Only for a whole board without its total: the fewest and the most mines that it can have.
    #[serde(skip_serializing_if = "Option::is_none")]
    totals: Option<[u32; 2]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cut: Vec<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shape: Option<&'static str>,
}

#[derive(Serialize)]
struct EndgameJson {
    wins: u32,
    layouts: u32,
    win_chance: f64,
}

/// Written a row at a time, so that a large board is not held twice.
struct OddsRows<'a>(Odds, &'a ShownPosition);

impl Serialize for OddsRows<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(odds, shown) = self;
        let chance = |cell| odds.at(shown.to_solver_cell(cell));
        let row = |row| shown.size().row(row).map(chance).collect::<Vec<_>>();
        serializer.collect_seq((0..shown.size().height()).map(row))
    }
}

pub(super) fn run(arguments: &AnalyzeArgs) -> Result<()> {
    if arguments.json || arguments.batch {
        i18n::use_english();
    }
    let mut output = BufWriter::new(io::stdout().lock());
    if arguments.batch {
        arguments.position.check()?;
        return batch(&arguments.position, &mut output);
    }
    let source = match &arguments.source {
        Some(argument) => BoardSource::of(argument, Purpose::Analyze),
        None => BoardSource::StandardInput,
    };
    let (_, reading) = source.read_with(Purpose::Analyze, &arguments.position)?;
    let shown =
        progress::with_spinner(|| reading.into_position()).with_context(|| source.name())?;
    let hidden = indicatif::ProgressBar::hidden();
    if arguments.json {
        let analysis = progress::run_with_bar(&hidden, |token| Analysis::of(&shown, token));
        analysis.with_context(|| source.name())?.write(&mut output)?;
    } else {
        let advice = progress::run_with_bar(&hidden, |token| {
            Study::of(&shown, token).map(|study| (study.hint(&shown, token), study))
        });
        let (hint, study) = advice.with_context(|| source.name())?;
        analyze_text::write(&mut output, &shown, &study, hint.as_ref())?;
    }
    Ok(output.flush()?)
}

fn batch(flags: &PositionArgs, output: &mut impl Write) -> Result<()> {
    lines::answer_each(output, |line, output| {
        let mut reading = lines::read_board(line)?;
        flags.apply(&mut reading)?;
        let shown = reading.into_position()?;
        Ok(serde_json::to_writer(output, &Analysis::of(&shown, &CancelToken::default())?)?)
    })
}

impl<'a> Analysis<'a> {
    fn of(shown: &'a ShownPosition, token: &CancelToken) -> Result<Self, SolveError> {
        let Study { odds, plan, missing_total } = Study::of(shown, token)?;
        let totals = missing_total.map(|missing| missing.possible.into_inner().into());
        let proved = |chance| {
            let cells = shown.size().cells();
            let cells = cells.filter(|&cell| odds.at(shown.to_solver_cell(cell)) == Some(chance));
            cells.map(Cell::counted_from_one).collect()
        };
        let best = plan.safe.first().copied().or(plan.guess.map(|guess| guess.cell));
        Ok(Self {
            exact: odds.is_exact(),
            safe: proved(0.0),
            mined: proved(1.0),
            best: best.and_then(|cell| shown.to_shown_cell(cell)).map(Cell::counted_from_one),
            endgame: plan.guess.and_then(|guess| guess.win).map(|win| EndgameJson {
                wins: win.wins,
                layouts: win.layouts,
                win_chance: win.share(),
            }),
            totals,
            cut: shown.cut.iter().map(Word::word).collect(),
            shape: unusual_shape(shown.size()),
            odds: OddsRows(odds, shown),
        })
    }

    fn write(&self, output: &mut impl Write) -> io::Result<()> {
        serde_json::to_writer(&mut *output, self)?;
        writeln!(output)
    }
}
