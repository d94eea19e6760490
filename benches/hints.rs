//! How short the hard hints on Expert are, and how soon they come.
//!
//! It plays through the pipe by hints alone, so a time includes the answer's way there and back.
//! With `--print` it also prints each hard hint's board and sentences.

use std::collections::{BTreeMap, BTreeSet};
use std::env;
use std::io::{BufRead, BufReader, Write};
use std::process::{ChildStdin, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use serde::Deserialize;

const GAMES: u32 = 300;
const FEW_STEPS: usize = 8;

/// A row and a column, counted from 1.
type Cell = [usize; 2];

#[derive(Deserialize)]
struct Answer {
    status: String,
    rows: Vec<String>,
    hint: Option<Hint>,
}

#[derive(Deserialize)]
struct Hint {
    cell: Cell,
    kind: String,
    pattern: Option<String>,
    known: Vec<Cell>,
    suppose: bool,
    steps: Vec<Step>,
}

#[derive(Deserialize)]
struct Step {
    numbers: Vec<Cell>,
    uses: Vec<usize>,
    total: bool,
    cells: Vec<Cell>,
    mines: [usize; 2],
    text: String,
}

struct Pipe {
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Pipe {
    fn ask(&mut self, command: &str) -> Result<(Answer, Duration)> {
        let start = Instant::now();
        self.input.write_all(format!("{command}\n").as_bytes())?;
        let mut line = String::new();
        self.output.read_line(&mut line)?;
        let time = start.elapsed();
        Ok((serde_json::from_str(&line).with_context(|| format!("{command}: {line}"))?, time))
    }
}

#[derive(Default)]
struct Tally {
    times: Vec<Duration>,
    hard_times: Vec<Duration>,
    short: usize,
    supposing: usize,
    patterns: BTreeMap<String, usize>,
}

fn main() -> Result<()> {
    let prints = env::args().any(|argument| argument == "--print");
    for (player, flags) in [("flags", true), ("never flags", false)] {
        let mut tally = play(flags, prints)?;
        let hard = tally.hard_times.len();
        let share = |count: usize| 100.0 * count as f64 / hard as f64;
        println!("A player who {player}, in {GAMES} Expert games:");
        println!("  patterns: {:?}", tally.patterns);
        println!(
            "  of {hard} hints by more than two numbers, {:.1}% take at most {FEW_STEPS} small steps, and {:.1}% suppose",
            share(tally.short),
            share(tally.supposing)
        );
        println!("  all {} hints: {}", tally.times.len(), spread(&mut tally.times));
        println!("  the hard ones: {}", spread(&mut tally.hard_times));
    }
    Ok(())
}

/// A player who does not flag asks again whenever a hint shows a mine.
fn play(flags: bool, prints: bool) -> Result<Tally> {
    let home = tempfile::tempdir()?;
    let mut child = Command::new(env!("CARGO_BIN_EXE_sapper"))
        .args(["play", "--json", "--level", "expert", "--seed", "1"])
        .env("XDG_CONFIG_HOME", home.path())
        .env("XDG_DATA_HOME", home.path())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let mut pipe = Pipe {
        input: child.stdin.take().context("no input")?,
        output: BufReader::new(child.stdout.take().context("no output")?),
    };
    let mut tally = Tally::default();
    for _ in 0..GAMES {
        loop {
            let (answer, time) = pipe.ask("hint")?;
            let Some(hint) = &answer.hint else { break };
            tally.add(hint, &answer.rows, time, prints);
            let verb = match hint.kind.as_str() {
                "mined" if flags => "flag",
                "mined" => continue,
                _ => "open",
            };
            let [row, column] = hint.cell;
            if pipe.ask(&format!("{verb} {row} {column}"))?.0.status != "playing" {
                break;
            }
        }
        pipe.ask("new")?;
    }
    drop(pipe);
    child.wait()?;
    Ok(tally)
}

impl Tally {
    fn add(&mut self, hint: &Hint, rows: &[String], time: Duration, prints: bool) {
        self.times.push(time);
        let Some(pattern) = &hint.pattern else { return };
        *self.patterns.entry(pattern.clone()).or_default() += 1;
        if !["corner", "chain", "count"].contains(&pattern.as_str()) {
            return;
        }
        let is_short = hint.steps.len() <= FEW_STEPS && has_only_small_steps(hint, rows);
        self.hard_times.push(time);
        self.short += usize::from(is_short);
        self.supposing += usize::from(hint.suppose);
        if prints {
            let length = if is_short { "short" } else { "long" };
            println!("{}\n{pattern}, {length}: {:?} {}", rows.join("\n"), hint.cell, hint.kind);
            for (index, step) in hint.steps.iter().enumerate() {
                println!("{}. {}", index + 1, step.text);
            }
            println!();
        }
    }
}

/// A step is small with three sources at most, or with the total and sources that share no
/// unsettled cell.
fn has_only_small_steps(hint: &Hint, rows: &[String]) -> bool {
    let mut settled: BTreeSet<Cell> = hint.known.iter().copied().collect();
    if hint.suppose {
        settled.insert(hint.cell);
    }
    for step in &hint.steps {
        let mut cells: Vec<Cell> =
            step.numbers.iter().flat_map(|&number| closed_around(number, rows)).collect();
        cells.extend(step.uses.iter().flat_map(|used| &hint.steps[used - 1].cells));
        cells.retain(|cell| !settled.contains(cell));
        let are_apart = cells.len() == cells.iter().collect::<BTreeSet<_>>().len();
        let sources = step.numbers.len() + step.uses.len() + usize::from(step.total);
        if sources > 3 && !(step.total && are_apart) {
            return false;
        }
        if step.mines[1] == 0 || step.mines[0] == step.cells.len() {
            settled.extend(&step.cells);
        }
    }
    true
}

fn closed_around([row, column]: Cell, rows: &[String]) -> Vec<Cell> {
    let mut cells = Vec::new();
    for row in (row - 1).max(1)..=(row + 1).min(rows.len()) {
        let signs = rows[row - 1].as_bytes();
        for column in (column - 1).max(1)..=(column + 1).min(signs.len()) {
            if !signs[column - 1].is_ascii_digit() {
                cells.push([row, column]);
            }
        }
    }
    cells
}

fn spread(times: &mut [Duration]) -> String {
    times.sort();
    let [median, slow, slowest] =
        [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    format!("median {median:.2?}, 99th percentile {slow:.2?}, slowest {slowest:.2?}")
}
