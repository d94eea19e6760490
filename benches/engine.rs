//! Lays and floods a 2,000×2,000 board with 1% mines, beside a board of a tenth the cells.
//!
//! Each run is a process of its own. In one process the small board alone would get used memory,
//! and be spared the page faults.

use std::time::Instant;
use std::{env, fs, process};

use anyhow::{Context, Result};
use sapper::engine::{Cell, GameOptions, Rules, Spec};
use sapper::presenter::BoardCommand::Open;
use sapper::presenter::{Command, Event, NoStore, Presenter};

const RUNS: usize = 21;
const SIDES: [u32; 2] = [632, 2000];

fn main() -> Result<()> {
    if let Some(side) = env::args().nth(1).and_then(|side| side.parse().ok()) {
        return lay_and_flood(side);
    }
    let mut runs = SIDES.map(|_| Vec::new());
    for _ in 0..RUNS {
        for (side, runs) in SIDES.iter().zip(&mut runs) {
            let run = process::Command::new(env::current_exe()?).arg(side.to_string()).output()?;
            runs.push(serde_json::from_slice::<(f64, f64)>(&run.stdout)?);
        }
    }
    let medians = runs.map(|mut runs| {
        runs.sort_by(|a, b| a.0.total_cmp(&b.0));
        runs[RUNS / 2]
    });
    println!("Lay and flood, through the presenter to a view's scene; median of {RUNS}");
    for (side, (millis, megabytes)) in SIDES.iter().zip(medians) {
        let ratio = millis / medians[0].0;
        println!(
            "  {side}×{side}: {millis:.1} ms ({ratio:.1} of the first), peak {megabytes:.0} MB"
        );
    }
    Ok(())
}

/// Prints the milliseconds and the peak of memory.
fn lay_and_flood(side: u32) -> Result<()> {
    let spec = Spec::new(side, side, side * side / 100)?;
    let start = Instant::now();
    let mut presenter = Presenter::new(GameOptions::new(spec, Rules::default()), Some(1));

    let mut opened = 0;
    for event in presenter.apply(Command::Board(Open(Cell::new(300, 300))), start, &mut NoStore) {
        if let Event::Moved { cells, .. } = event {
            opened += cells.len();
        }
    }
    let millis = start.elapsed().as_secs_f64() * 1e3;
    assert!(opened > spec.size().area() as usize * 9 / 10, "the click must flood the board");

    let status = fs::read_to_string("/proc/self/status")?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).context("no peak")?;
    println!("[{millis}, {}]", peak.trim().trim_end_matches(" kB").parse::<f64>()? * 1.024e-3);
    Ok(())
}
