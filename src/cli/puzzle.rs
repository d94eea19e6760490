//! `sapper puzzle`: prints puzzles, as JSON or as a worksheet, or writes them as a PDF.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::{Args, ValueHint};
use serde::Serialize;

use super::{WrongArgument, board_args, progress};
use crate::coach::{Diagram, Puzzle};
use crate::engine::{Cell, Face, Seed};
use crate::formats::file::FileError;
use crate::formats::words::Word;
use crate::formats::{atomic, symbol};
use crate::i18n::{self, gettext, gettext_f};
use crate::solver::Pattern;
use crate::text::{explain, phrases};
use crate::{message, paper};

/// A worksheet holds its answers back until its end, and so in memory.
const MOST_ON_A_WORKSHEET: u64 = 10_000;
const HIGHEST_RATING: u64 = 3000;

#[derive(Debug, Args)]
pub(super) struct PuzzleArgs {
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    #[arg(help = gettext_f("The pattern that each puzzle needs: {patterns}. Without it they are mixed", &[("patterns", &Pattern::WORDS.join(", "))]))]
    pattern: Option<String>,
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    #[arg(help = gettext("How many puzzles to print"))]
    count: Option<String>,
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    #[arg(help = gettext("Pick puzzles from near this rating"))]
    rating: Option<String>,
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    #[arg(help = gettext("The same number gives the same puzzles, within one release"))]
    seed: Option<String>,
    #[arg(long, help = gettext("Print each puzzle as one line of JSON"))]
    json: bool,
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with = "json")]
    #[arg(help = gettext("Draw the worksheet, and write it as a PDF"))]
    output: Option<PathBuf>,
}

#[derive(Serialize)]
struct JsonPuzzle {
    position: String,
    pattern: &'static str,
    safe: Vec<[u16; 2]>,
    mined: Vec<[u16; 2]>,
    rating: u32,
}

impl JsonPuzzle {
    fn of(puzzle: &Puzzle) -> Self {
        let places = |cells: &[Cell]| cells.iter().map(|cell| cell.counted_from_one()).collect();
        Self {
            position: puzzle.diagram.to_line(),
            pattern: puzzle.pattern.word(),
            safe: places(&puzzle.safe),
            mined: places(&puzzle.mines),
            rating: puzzle.rating,
        }
    }
}

pub(super) fn run(arguments: &PuzzleArgs) -> Result<()> {
    if arguments.json {
        i18n::use_english();
    }
    let pattern: Option<Pattern> = board_args::word("--pattern", arguments.pattern.as_deref())?;
    let (usual, most) = match &arguments.output {
        Some(path) if !path.extension().is_some_and(|end| end.eq_ignore_ascii_case("pdf")) => {
            let allowed = message::must_end_in(".pdf");
            bail!(WrongArgument::new("--output", &path.to_string_lossy(), &allowed));
        }
        Some(_) => (paper::PUZZLES_ON_A_PAGE as u64, paper::MOST_PUZZLES as u64),
        None if arguments.json => (1, u64::MAX),
        None => (1, MOST_ON_A_WORKSHEET),
    };
    let count = match &arguments.count {
        Some(count) => board_args::number("--count", count, 1, most)?,
        None => usual,
    };
    let rating = match &arguments.rating {
        Some(rating) => Some(board_args::number("--rating", rating, 0, HIGHEST_RATING)? as u32),
        None => None,
    };
    let seed = match &arguments.seed {
        Some(number) => Seed::new(board_args::number("--seed", number, 0, u64::MAX)?),
        None => Seed::random(),
    };

    // On a terminal the puzzles themselves show the progress, so there is no bar.
    let shows_puzzles = io::stdout().is_terminal() && arguments.output.is_none();
    let progress = progress::bar(if shows_puzzles { 1 } else { count });
    let puzzles =
        Puzzle::series(pattern, rating, seed).take(count as usize).inspect(|_| progress.inc(1));
    if let Some(path) = &arguments.output {
        let pages = paper::worksheet(&puzzles.collect::<Vec<_>>(), pattern);
        progress.finish_and_clear();
        let pdf = progress::with_spinner(|| paper::pdf(&pages))
            .map_err(|cause| FileError::new(path, &cause))?;
        return atomic::replace(path, &pdf)
            .map_err(|error| FileError::new(path, &message::cause(&error)).into());
    }
    let mut output = BufWriter::new(io::stdout().lock());
    if arguments.json {
        for puzzle in puzzles {
            writeln!(output, "{}", serde_json::to_string(&JsonPuzzle::of(&puzzle))?)?;
            output.flush()?;
        }
    } else {
        write_worksheet(&mut output, puzzles, pattern)?;
    }
    Ok(output.flush()?)
}

/// A mixed sheet names each pattern only in the answers.
fn write_worksheet(
    output: &mut impl Write,
    puzzles: impl Iterator<Item = Puzzle>,
    pattern: Option<Pattern>,
) -> io::Result<()> {
    if let Some(pattern) = pattern {
        writeln!(
            output,
            "{}",
            gettext_f("Pattern: {name}", &[("name", &explain::pattern_name(pattern))])
        )?;
    }
    writeln!(output, "{}", gettext("Mark each cell that you can prove safe, or prove a mine."))?;
    writeln!(output, "{}", gettext("A dot is a closed cell, and F is a mine that is known."))?;

    let mut answers = Vec::new();
    for (puzzle, number) in puzzles.zip(1..) {
        let number: u64 = number;
        let title = gettext_f("Puzzle {number}", &[("number", &number)]);
        let rating = gettext_f("Rated {rating}", &[("rating", &puzzle.rating)]);
        let left = phrases::mines_left(puzzle.diagram.mines_left() as i32);
        writeln!(output, "\n{title} · {left} · {rating}\n{}", grid(&puzzle.diagram, &[], &[]))?;
        let answer = grid(&puzzle.diagram, &puzzle.safe, &puzzle.mines);
        answers.push(format!("\n{title} · {}\n{answer}", explain::pattern_name(puzzle.pattern)));
    }

    writeln!(output, "\n\n{}", gettext("Answers: s is safe, and M is a mine."))?;
    for answer in answers {
        writeln!(output, "{answer}")?;
    }
    Ok(())
}

/// With room around each cell for a pencil.
fn grid(diagram: &Diagram, safe: &[Cell], mines: &[Cell]) -> String {
    let size = diagram.size();
    let edge = format!("+{}+", "-".repeat(3 * usize::from(size.width())));
    let mut lines = vec![edge.clone()];
    for row in 0..size.height() {
        let mut line = String::from("|");
        for cell in size.row(row) {
            let sign = match diagram.face(cell) {
                _ if safe.contains(&cell) => 's',
                _ if mines.contains(&cell) => 'M',
                Face::Open(0) => ' ',
                face => symbol(face),
            };
            line.extend([' ', sign, ' ']);
        }
        lines.push(line + "|");
    }
    lines.push(edge);
    lines.join("\n")
}
