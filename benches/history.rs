//! What the history costs: a stored move, a large piped game, a hundred thousand games, an import
//! and a review.

mod common;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use common::{add_100_000_games, median, megabytes, replay};
use sapper::engine::{Cell, GameOptions, Level, Rules};
use sapper::presenter::{self, AutoPlay, BoardCommand, Event, GameCommand, NoStore, Presenter};

fn main() -> Result<()> {
    let home = tempfile::tempdir()?;
    let (data, nowhere) = (home.path(), Path::new("/dev/null"));
    let flags: Vec<String> = (0..3000).map(|nth| format!("flag {} 30", 1 + nth % 16)).collect();
    for board in ["--level expert", "--size 2000x2000"] {
        let moves = &flags[..if board.contains("size") { 20 } else { flags.len() }];
        let [stored, unstored] = [data, nowhere].map(|data| {
            Ok::<_, anyhow::Error>(play(data, board, "open 1 1", moves)?.1 / moves.len() as f64)
        });
        println!(
            "A piped move, {board}: {:.3} ms stored, {:.3} ms with no history",
            stored?, unstored?
        );
    }
    for (mines, then) in [(0.01, "undo"), (0.16, "finish")] {
        for side in [632, 2000] {
            let board =
                format!("--size {side}x{side} --mines {:.0}", f64::from(side * side) * mines);
            let (first, second, peak) = play(data, &board, "open 300 300", &[then.into()])?;
            println!(
                "Piped, {board}: first click {first:.0} ms, {then} {second:.0} ms, peak {peak:.0} MB"
            );
        }
    }

    let resume = || {
        Ok::<_, anyhow::Error>(median(
            (0..15).map(|_| play(data, "--resume", "board", &[]).map_or(f64::NAN, |run| run.0)),
        ))
    };
    play(data, "--level expert", "open 1 1", &[])?;
    let before = resume()?;
    add_100_000_games(data)?;
    println!("Start and resume: {before:.1} ms, and {:.1} ms with 100,000 games", resume()?);
    // The first look works out each game's patterns.
    for look in ["first", "second"] {
        let began = Instant::now();
        ensure!(sapper(data).arg("stats").stdout(Stdio::null()).status()?.success());
        println!("The statistics of 100,000 games, a {look} time: {:.0?}", began.elapsed());
    }

    let replays = data.join("replays");
    fs::create_dir(&replays)?;
    for seed in 0..1000 {
        fs::write(replays.join(format!("{seed}.rawvf")), replay(Level::Expert.spec(), seed))?;
    }
    let began = Instant::now();
    let import =
        sapper(data).args(["stats", "--import"]).arg(replays).stderr(Stdio::piped()).output()?;
    ensure!(String::from_utf8(import.stderr)?.contains("Imported 1000 games"));
    println!("Importing 1,000 Expert replays into those: {:.1?}", began.elapsed());

    let mut reviews: Vec<f64> = (0..300).map(review).collect();
    reviews.sort_by(f64::total_cmp);
    println!(
        "A review of an Expert game: median {:.2} ms, slowest of 300 {:.1} ms",
        reviews[150], reviews[299]
    );
    Ok(())
}

fn sapper(data: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sapper"));
    command.env("XDG_DATA_HOME", data).env("XDG_CONFIG_HOME", "/dev/null").stderr(Stdio::null());
    command
}

/// The milliseconds until the first answer and for all the others, and the peak of memory.
fn play(data: &Path, arguments: &str, first: &str, others: &[String]) -> Result<(f64, f64, f64)> {
    let began = Instant::now();
    let mut command = sapper(data);
    command.args(["play", "--json", "--seed", "1"]).args(arguments.split(' '));
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (mut input, output) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
    let mut output = BufReader::with_capacity(1 << 16, output);
    let mut ask = |line: &str| {
        input.write_all(format!("{line}\n").as_bytes())?;
        ensure!(output.skip_until(b'\n')? > 0, "no answer");
        Ok(began.elapsed().as_secs_f64() * 1e3)
    };
    let at_first = ask(first)?;
    let at_last = others.iter().try_fold(at_first, |_, line| ask(line))?;
    let peak = megabytes(child.id(), "VmHWM:");
    drop(input);
    child.wait()?;
    Ok((at_first, at_last - at_first, peak))
}

/// Lets auto-play finish a game, and times its review up to the verdict.
fn review(seed: u64) -> f64 {
    let mut presenter =
        Presenter::new(GameOptions::new(Level::Expert.spec(), Rules::default()), Some(seed));

    let mut send = |command| {
        let mut commands = vec![command];
        while let Some(command) = commands.pop() {
            for event in presenter.apply(command, Instant::now(), &mut NoStore) {
                if let Event::Job(job) = event {
                    commands.push(presenter::Command::Answer(job.run()));
                }
            }
        }
        presenter.scene().status()
    };
    send(presenter::Command::Board(BoardCommand::Open(Cell::new(3, 3))));
    send(presenter::Command::Game(GameCommand::AutoPlay(AutoPlay::Finish)));
    while !send(presenter::Command::Game(GameCommand::Advance(u32::MAX))).is_over() {}
    let began = Instant::now();
    send(presenter::Command::Review);
    began.elapsed().as_secs_f64() * 1e3
}
