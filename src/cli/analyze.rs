//! `sapper analyze`: the odds of a position, and what to do.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, ValueHint};
use serde::Serialize;

use super::look::{self, TerminalLook};
use super::source::{BoardSource, Purpose};
use super::{board_args, lines, progress};
use crate::engine::{Cell, Face, Position};
use crate::formats::file::Limit;
use crate::formats::{self, ShownPosition, symbol};
use crate::i18n::{self, gettext, gettext_f};
use crate::message;
use crate::presenter::Role;
use crate::solver::{self, CancelToken, Hint, HintKind, HintRequest, Odds, Player};
use crate::text::explain;

#[derive(Debug, Args)]
pub(super) struct AnalyzeArgs {
    #[arg(value_name = "FILE|CODE|-", value_hint = ValueHint::FilePath, conflicts_with = "batch")]
    #[arg(help = gettext("A position, in a file or on one line; without it, standard input is read"))]
    source: Option<PathBuf>,
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    #[arg(help = gettext("The number of mines on the whole board, in place of the header's"))]
    mines: Option<String>,
    #[arg(long, help = gettext("Print one line of JSON"))]
    json: bool,
    #[arg(long, help = gettext("Answer each one-line position on standard input with a line of JSON"))]
    batch: bool,
}

#[derive(Serialize)]
struct Analysis {
    exact: bool,
    odds: OddsRows,
    safe: Vec<[u16; 2]>,
    mined: Vec<[u16; 2]>,
    best: Option<[u16; 2]>,
    /// Only when `best` is a guess, and the rest of the game was searched to the end.
    #[serde(skip_serializing_if = "Option::is_none")]
    endgame: Option<EndgameJson>,
}

#[derive(Serialize)]
struct EndgameJson {
    wins: u32,
    layouts: u32,
    win_chance: f64,
}

/// Written a row at a time, so that a large board is not held twice.
struct OddsRows(Odds, crate::engine::Size);

impl Serialize for OddsRows {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(odds, size) = self;
        serializer.collect_seq(
            (0..size.height())
                .map(|row| size.row(row).map(|cell| odds.at(cell)).collect::<Vec<_>>()),
        )
    }
}

pub(super) fn run(arguments: &AnalyzeArgs) -> Result<()> {
    if arguments.json || arguments.batch {
        i18n::use_english();
    }
    if let Some(mines) = &arguments.mines {
        board_args::number(
            "--mines",
            mines,
            1,
            u64::from(crate::engine::Size::LONGEST_SIDE).pow(2) - 1,
        )?;
    }
    let mut output = BufWriter::new(io::stdout().lock());
    if arguments.batch {
        return batch(arguments, &mut output);
    }
    let source = match &arguments.source {
        Some(argument) => BoardSource::of(argument, Purpose::Analyze),
        None => BoardSource::StandardInput,
    };
    let name = source.name();
    let shown = source.read_and_warn(Purpose::Analyze, |_, reading| reading.into_position())?;
    let position = arguments.with_mines(&shown).with_context(|| name.clone())?;
    let hidden = indicatif::ProgressBar::hidden();
    if arguments.json {
        let analysis = progress::run_with_bar(&hidden, |token| Analysis::of(&position, token))
            .context(name)?;
        analysis.write(&mut output)?;
    } else {
        let request = HintRequest { flags: Vec::new(), near: Cell::default(), skips_mines: true };
        let (odds, hint) =
            progress::run_with_bar(&hidden, |token| Hint::with_odds(&position, &request, token))
                .context(name)?;
        draw(
            &mut output,
            &position,
            &odds,
            hint.filter(|hint| hint.kind != HintKind::Mined).as_ref(),
        )?;
    }
    Ok(output.flush()?)
}

fn batch(arguments: &AnalyzeArgs, output: &mut impl Write) -> Result<()> {
    let mut input = io::stdin().lock();
    while let Some(line) = lines::read(&mut input, Limit::Board.bytes() as usize)? {
        if line.as_deref().is_ok_and(str::is_empty) {
            continue;
        }
        let position = line.map_err(anyhow::Error::msg).and_then(|line| arguments.read_line(&line));
        match position.and_then(|position| Ok(Analysis::of(&position, &CancelToken::default())?)) {
            Ok(analysis) => analysis.write(output)?,
            Err(error) => {
                writeln!(output, "{}", serde_json::json!({ "error": error.to_string() }))?;
            }
        }
        output.flush()?;
    }
    Ok(())
}

impl AnalyzeArgs {
    fn read_line(&self, line: &str) -> Result<Position> {
        let (_, reading) = formats::read_unnamed(line.as_bytes())?;
        for warning in &reading.warnings {
            message::warn(&format!("{}: {warning}", message::value(line)));
        }
        self.with_mines(&reading.into_position()?)
    }

    /// `--mines` wins over the text's own number.
    fn with_mines(&self, shown: &ShownPosition) -> Result<Position> {
        let spec = match &self.mines {
            Some(mines) => board_args::with_mines(shown.size(), mines)?,
            None => shown.spec().with_context(|| {
                gettext(
                    "the number of mines is not given; add a header such as 9x9x10, or use --mines",
                )
            })?,
        };
        Ok(shown.with_spec(spec))
    }
}

impl Analysis {
    fn of(position: &Position, token: &CancelToken) -> Result<Self, solver::SolveError> {
        let (_, odds, plan) = Player::survey(position, token)?;
        let proved = |chance| {
            position
                .size()
                .cells()
                .filter(|&cell| odds.at(cell) == Some(chance))
                .map(Cell::counted_from_one)
                .collect()
        };
        Ok(Self {
            exact: odds.is_exact(),
            safe: proved(0.0),
            mined: proved(1.0),
            best: plan
                .safe
                .first()
                .copied()
                .or(plan.guess.map(|guess| guess.cell))
                .map(Cell::counted_from_one),
            endgame: plan.guess.and_then(|guess| guess.win).map(|win| EndgameJson {
                wins: win.wins,
                layouts: win.layouts,
                win_chance: win.share(),
            }),
            odds: OddsRows(odds, position.size()),
        })
    }

    fn write(&self, output: &mut impl Write) -> io::Result<()> {
        serde_json::to_writer(&mut *output, self)?;
        writeln!(output)
    }
}

fn draw(
    output: &mut impl Write,
    position: &Position,
    odds: &Odds,
    hint: Option<&Hint>,
) -> io::Result<()> {
    let size = position.size();
    let colour = io::stdout().is_terminal() && look::wants_colour();
    write!(output, "     ")?;
    for column in 1..=size.width() {
        write!(output, "{column:^5}")?;
    }
    for row in 0..size.height() {
        write!(output, "\n{:>4} ", row + 1)?;
        for cell in size.row(row) {
            let face = position.number(cell).map_or(Face::Closed, Face::Open);
            let look = TerminalLook {
                percent: odds.at(cell).map(solver::percent),
                role: hint.and_then(|hint| Role::of(cell, hint)),
                ..TerminalLook::plain(cell, face)
            };
            let text = match (look.percent, look.role) {
                (Some(100), _) => "100%".to_owned(),
                (Some(percent), Some(Role::Marked(_))) => format!("[{percent}%]"),
                (Some(percent), _) => format!("{percent}%"),
                (None, Some(_)) => format!("({})", symbol(face)),
                (None, None) => symbol(face).to_string(),
            };
            look.print(output, &format!("{text:^5}"), colour)?;
        }
    }
    writeln!(output, "\n")?;
    if !odds.is_exact() {
        writeln!(output, "{}", explain::odds_are_estimates())?;
    }
    let Some(hint) = hint else {
        return writeln!(output, "{}", gettext("Every safe cell is open."));
    };
    let [row, column] = hint.cell.counted_from_one();
    let place = [("row", &row as _), ("column", &column as _)];
    let advice = if hint.kind == HintKind::Guess {
        gettext_f("Open row {row}, column {column}.", &place)
    } else {
        gettext_f("Open any cell at 0%. The easiest to see is row {row}, column {column}.", &place)
    };
    writeln!(output, "{advice}")?;
    writeln!(output, "{}", explain::hint(hint))
}
