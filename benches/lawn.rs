//! Times the lawn's frames at 960×600 while the player walks in a circle through tall grass.

#[path = "../tests/window/desktop.rs"]
#[allow(dead_code, reason = "the tests use more of it")]
mod desktop;

use std::fs::{self, File};

use anyhow::{Context, Result};
use desktop::{Desktop, Process};

const BOARDS: [(&str, &str); 2] =
    [("Expert", "--level expert"), ("2,000×2,000", "--size 2000x2000")];

fn main() -> Result<()> {
    let desktop = Desktop::start();
    let state = desktop.home().join(".local/state/sapper");
    fs::create_dir_all(&state)?;
    fs::write(state.join("lawn-story-told"), "")?;
    println!("Medians over the last 6 of 10 seconds");
    for detail in ["auto", "low", "medium", "high"] {
        for (name, board) in BOARDS {
            let settings = desktop.home().join("settings.toml");
            let log = desktop.home().join("log");
            fs::write(&settings, format!("detail = \"{detail}\""))?;
            let mut command = desktop.command(env!("CARGO_BIN_EXE_sapper"));
            command.args(["--view", "lawn", "--config"]).arg(settings).args(board.split(' '));
            let program = Process(
                command.env("G_MESSAGES_DEBUG", "sapper").stdout(File::create(&log)?).spawn()?,
            );
            // The window's border and header bar come on top of the picture.
            desktop
                .xdotool("search --sync --onlyvisible --name ^Sapper$ sleep 1 windowsize 970 656");
            desktop.xdotool("keydown w sleep 1.5 keydown Left sleep 8.5 keyup w keyup Left");
            drop(program);

            let log = fs::read_to_string(log)?;
            let last = |key: &'static str| {
                log.split_whitespace().rev().filter_map(move |word| word.strip_prefix(key)).take(6)
            };
            let median = |key| {
                let mut values: Vec<f64> =
                    last(key).filter_map(|value| value.parse().ok()).collect();
                values.sort_by(f64::total_cmp);
                values.get(values.len() / 2).copied().context("no frame was drawn")
            };
            let fps = median("fps=")?;
            let own = median("own_ms=")?;
            let drawn = last("detail=").next().unwrap_or_default();
            println!(
                "  {name:12} {detail:6} (drawn {drawn}): {fps:.1} frames a second, {own:.2} ms of our own a frame"
            );
        }
    }
    Ok(())
}
