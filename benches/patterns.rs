//! What it costs to work out the patterns of ten thousand Expert games, and to sum them up again.

use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use sapper::engine::{Cell, Click, Face, GameOptions, Level, Rules};
use sapper::presenter::{self, AutoPlay, BoardCommand, Event, GameCommand, NoStore, Presenter};

const GAMES: u64 = 10_000;

fn main() -> Result<()> {
    let home = tempfile::tempdir()?;
    let replays = home.path().join("replays");
    fs::create_dir(&replays)?;
    for seed in 0..GAMES {
        fs::write(replays.join(format!("{seed}.rawvf")), replay(seed)?)?;
    }
    let replays = replays.to_str().context("the folder's name is not UTF-8")?;
    let began = Instant::now();
    let first = stats(home.path(), &["--import", replays])?;
    println!("Importing {GAMES} games and working out their patterns: {:.1?}", began.elapsed());
    let began = Instant::now();
    ensure!(stats(home.path(), &[])? == first, "the patterns have changed");
    println!("All statistics again, start to finish: {:.0?}", began.elapsed());
    println!("{first}");
    Ok(())
}

/// The patterns that `sapper stats` gives.
fn stats(data: &Path, arguments: &[&str]) -> Result<serde_json::Value> {
    let output = Command::new(env!("CARGO_BIN_EXE_sapper"))
        .env("XDG_DATA_HOME", data)
        .env("XDG_CONFIG_HOME", "/dev/null")
        .args(["stats", "--json"])
        .args(arguments)
        .output()?;
    Ok(serde_json::from_slice::<serde_json::Value>(&output.stdout)?["patterns"].take())
}

/// Auto-play's game on Expert as a player's RAWVF, at three clicks a second.
fn replay(seed: u64) -> Result<String> {
    let options = GameOptions::new(Level::Expert.spec(), Rules::default());
    let mut presenter = Presenter::new(options, Some(seed));
    let mut made = Vec::new();
    let mut send = |command| {
        let mut commands = vec![command];
        while let Some(command) = commands.pop() {
            for event in presenter.apply(command, Instant::now(), &mut NoStore) {
                match event {
                    Event::Job(job) => commands.push(presenter::Command::Answer(job.run())),
                    Event::Moved { moves, .. } => made.extend(moves),
                    _ => {}
                }
            }
        }
        presenter.scene().status()
    };
    send(presenter::Command::Board(BoardCommand::Open(Cell::new(3, 3))));
    send(presenter::Command::Game(GameCommand::AutoPlay(AutoPlay::Finish)));
    while !send(presenter::Command::Game(GameCommand::Advance(u32::MAX))).is_over() {}

    // An ended game shows every mine.
    let is_mine =
        |cell| matches!(presenter.scene().face(cell), Face::Mine | Face::Exploded | Face::Flag);

    let mut file = "Width: 30\nHeight: 16\nBoard:\n".to_owned();
    for row in 0..16 {
        let sign = |column| if is_mine(Cell::new(row, column)) { '*' } else { '0' };
        writeln!(file, "{}", (0..30).map(sign).collect::<String>())?;
    }
    file.push_str("Events:\n");
    for (nth, made) in (0..).zip(made) {
        let (seconds, x, y) = (f64::from(nth) / 3.0, made.cell.column * 16, made.cell.row * 16);
        let button = if made.click == Click::Flag { 'r' } else { 'l' };
        writeln!(file, "{seconds:.2} {button}c ({x} {y})\n{seconds:.2} {button}r ({x} {y})")?;
    }
    Ok(file)
}
