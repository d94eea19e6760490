//! How long a puzzle takes to make, for each pattern: `cargo bench --bench puzzles`.
//!
//! `sapper puzzle --json` prints each puzzle as it is made, so the time between two lines is that
//! of one puzzle.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};

const PATTERNS: [&str; 11] = [
    "full", "done", "1-1", "1-2", "1-2-1", "1-2-2-1", "hole", "triangle", "corner", "chain",
    "count",
];
const PUZZLES_FOR_A_RATING: usize = 50;

fn main() -> Result<()> {
    println!("Milliseconds a puzzle, asked for at ratings from 400 to 2,300");
    println!("{:9} {:>8} {:>8} {:>8}", "", "mean", "99th", "slowest");
    for pattern in PATTERNS {
        let mut times = Vec::new();
        // The rating that a player has changes how long the search goes on.
        for rating in (400..2400).step_by(100) {
            times.extend(make(pattern, rating)?);
        }
        times.sort_by(f64::total_cmp);
        let mean = times.iter().sum::<f64>() / times.len() as f64;
        let (high, slowest) = (times[times.len() * 99 / 100], times[times.len() - 1]);
        println!("{pattern:9} {mean:8.1} {high:8.1} {slowest:8.1}");
    }
    Ok(())
}

fn make(pattern: &str, rating: usize) -> Result<Vec<f64>> {
    // The first puzzle only starts the stopwatch.
    let count = PUZZLES_FOR_A_RATING + 1;
    let mut child = Command::new(env!("CARGO_BIN_EXE_sapper"))
        .args(["puzzle", "--json", "--pattern", pattern, "--count", &count.to_string()])
        .args(["--rating", &rating.to_string(), "--seed", &rating.to_string()])
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()?;
    let mut arrivals = Vec::new();
    for line in BufReader::new(child.stdout.take().context("no pipe")?).lines() {
        ensure!(line?.contains(pattern), "a puzzle is not of the pattern {pattern}");
        arrivals.push(Instant::now());
    }
    ensure!(child.wait()?.success() && arrivals.len() == count, "puzzles are missing");
    Ok(arrivals.windows(2).map(|pair| (pair[1] - pair[0]).as_secs_f64() * 1000.0).collect())
}
