//! Times the lawn's frames at 960×600 while the player walks in a circle.
//!
//! To compare builds, name their programs: `cargo bench --bench lawn -- OLD NEW`.

#[path = "../tests/window/desktop.rs"]
#[allow(dead_code, reason = "the tests use more of it")]
mod desktop;

use std::env;
use std::fs::{self, File};

use anyhow::{Context, Result};
use desktop::{Desktop, Process};

/// The name, the arguments, and the keys to press first. Coming back from the grid, the player finds
/// the neighbours at the fence.
const BOARDS: [(&str, &str, &str); 3] = [
    ("Expert", "--level expert", ""),
    ("2,000×2,000", "--size 2000x2000", ""),
    ("half mown", "--size 16x16 --mines 28 --seed 5", "key space sleep 1 key ctrl+l ctrl+l"),
];

fn main() -> Result<()> {
    let mut programs: Vec<_> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    if programs.is_empty() {
        programs.push(env!("CARGO_BIN_EXE_sapper").into());
    }
    let desktop = Desktop::start();
    let state = desktop.home().join(".local/state/sapper");
    fs::create_dir_all(&state)?;
    fs::write(state.join("lawn-story-told"), "")?;
    println!("Medians over the last 6 of 10 seconds");
    for detail in ["auto", "low", "high"] {
        for (name, board, keys) in BOARDS {
            for program in &programs {
                let log = walk(&desktop, program, detail, board, keys)?;
                let fps = median(&log, "fps=")?;
                let own = median(&log, "own_ms=")?;
                let drawn = last(&log, "detail=").next().unwrap_or_default();
                println!(
                    "  {name:12} {detail:6} (drawn {drawn}): {fps:.1} frames a second, {own:.2} ms of our own a frame"
                );
            }
        }
    }
    Ok(())
}

/// Returns the program's log.
fn walk(desktop: &Desktop, program: &str, detail: &str, board: &str, keys: &str) -> Result<String> {
    let settings = desktop.home().join("settings.toml");
    let log = desktop.home().join("log");
    fs::write(&settings, format!("detail = \"{detail}\""))?;
    // An older build cannot use a newer one's history.
    let data = tempfile::TempDir::new()?;
    let mut command = desktop.command(program);
    command.env("XDG_DATA_HOME", data.path());
    command.args(["--view", "lawn", "--config"]).arg(settings).args(board.split(' '));
    let process =
        Process(command.env("G_MESSAGES_DEBUG", "sapper").stdout(File::create(&log)?).spawn()?);
    // The window's border and header bar come on top of the picture.
    desktop.xdotool("search --sync --onlyvisible --name ^Sapper$ sleep 1 windowsize 970 656");
    desktop.xdotool(&format!("{keys} sleep 0.5"));
    desktop.xdotool("keydown w sleep 1.5 keydown Left sleep 8.5 keyup w keyup Left");
    drop(process);
    Ok(fs::read_to_string(log)?)
}

fn last<'a>(log: &'a str, key: &'a str) -> impl Iterator<Item = &'a str> {
    log.split_whitespace().rev().filter_map(move |word| word.strip_prefix(key)).take(6)
}

fn median(log: &str, key: &str) -> Result<f64> {
    let mut values: Vec<f64> = last(log, key).filter_map(|value| value.parse().ok()).collect();
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().context("no frame was drawn")
}
