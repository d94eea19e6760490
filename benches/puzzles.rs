//! How long a puzzle takes to make, for each pattern: `cargo bench --bench puzzles [-- COUNT]`.
//!
//! Each puzzle is a run of `sapper puzzle`, so its time includes the start of the process. The CPU
//! time is given too, since other programs on a busy machine add to the time on the clock.

mod common;

use std::env;
use std::error::Error;
use std::io::Read;
use std::process::{Command, Stdio};
use std::time::Instant;

const PATTERNS: [&str; 11] = [
    "full", "done", "1-1", "1-2", "1-2-1", "1-2-2-1", "hole", "triangle", "corner", "chain",
    "count",
];

fn main() -> Result<(), Box<dyn Error>> {
    let count: usize = env::args().find_map(|word| word.parse().ok()).unwrap_or(1000);
    println!("{count} puzzles of each pattern, in milliseconds");
    println!("{:9} {:>8} {:>8} {:>9} {:>9}", "", "mean", "worst", "CPU mean", "CPU worst");
    for pattern in PATTERNS {
        let mut clock = Vec::new();
        let mut cpu = Vec::new();
        for seed in 0..count {
            // The rating that a player has changes how long the search goes on.
            let times = make(pattern, 400 + 100 * (seed % 18), seed)?;
            clock.push(times.0);
            cpu.push(times.1);
        }
        let mean = |times: &[f64]| times.iter().sum::<f64>() / count as f64;
        let worst = |times: &[f64]| times.iter().copied().fold(0.0, f64::max);
        println!(
            "{pattern:9} {:8.1} {:8.1} {:9.1} {:9.1}",
            mean(&clock),
            worst(&clock),
            mean(&cpu),
            worst(&cpu)
        );
    }
    Ok(())
}

/// Returns the time on the clock, and the CPU time.
fn make(pattern: &str, rating: usize, seed: usize) -> Result<(f64, f64), Box<dyn Error>> {
    let start = Instant::now();
    let mut child = Command::new(env!("CARGO_BIN_EXE_sapper"))
        .args(["puzzle", "--json", "--pattern", pattern])
        .args(["--rating", &rating.to_string(), "--seed", &seed.to_string()])
        .stdout(Stdio::piped())
        .spawn()?;
    let mut puzzle = String::new();
    child.stdout.take().ok_or("no pipe")?.read_to_string(&mut puzzle)?;
    // Linux keeps a process's figures until it is waited for.
    let times = (start.elapsed().as_secs_f64() * 1e3, common::cpu(child.id()));
    if !child.wait()?.success() || !puzzle.contains(pattern) {
        return Err(format!("no {pattern} puzzle for seed {seed}").into());
    }
    Ok(times)
}
