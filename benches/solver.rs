//! The solver's speed: no-guess boards beside Simon Tatham's Mines, whole games, hints and odds.
//!
//! The peer is `sgt-mines`, from Debian's package `sgt-puzzles`.

use std::process::{self, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use sapper::engine::{Cell, Level, Rules, Status};
use sapper::presenter::{AutoPlay, Command, Event, Presenter, Scene};

const SAPPER: &str = env!("CARGO_BIN_EXE_sapper");

fn main() -> Result<()> {
    println!("No-guess boards, CPU time for each");
    for (width, height, mines, count) in
        [(30, 16, 99, 400), (30, 16, 170, 60), (100, 100, 2000, 20)]
    {
        let peer =
            cpu_each("sgt-mines", &format!("--generate {count} {width}x{height}n{mines}"), count)?;
        let board =
            format!("--size {width}x{height} --mines {mines} --start {},{}", height / 2, width / 2);
        let own = cpu_each(
            SAPPER,
            &format!("generate --no-guess --seed 1 {board} --count {}", count * 20),
            count * 20,
        )?;
        let ratio = peer.div_duration_f64(own);
        println!(
            "  {width}×{height}, {mines}: Sapper {own:.2?}, Tatham {peer:.2?}: {ratio:.1} times as fast"
        );
    }
    let game = cpu_each(
        SAPPER,
        "autoplay --level expert --first-click safe --seed 1 --games 5000 --threads 1",
        5000,
    )?;
    println!("An Expert game, CPU time: {game:.2?}");

    for (name, ask) in [("A hint", Command::Hint), ("The odds", Command::ToggleOdds)] {
        let mut times: Vec<Duration> =
            (0..200).flat_map(|seed| times_along_a_game(seed, &ask)).collect();
        times.sort();
        let [median, slow, slowest] =
            [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
        println!(
            "{name} in {} Expert positions: median {median:.2?}, 99th percentile {slow:.2?}, slowest {slowest:.2?}",
            times.len()
        );
    }
    Ok(())
}

fn cpu_each(program: &str, arguments: &str, count: u32) -> Result<Duration> {
    let before = children_cpu()?;
    let mut command = process::Command::new(program);
    command
        .env("PATH", env::var("PATH")? + ":/usr/games")
        .args(arguments.split(' '))
        .stdout(Stdio::null());
    ensure!(
        command.status().with_context(|| format!("{program} cannot be run"))?.success(),
        "{program} failed"
    );
    Ok(children_cpu()?.saturating_sub(before) / count)
}

/// The user and system time of all finished children, which Linux gives in hundredths of a second.
fn children_cpu() -> Result<Duration> {
    let stat = fs::read_to_string("/proc/self/stat")?;
    let fields = stat.rsplit(')').next().unwrap_or_default().split_whitespace();
    Ok(Duration::from_millis(
        10 * fields.skip(13).take(2).map(str::parse::<u64>).sum::<Result<u64, _>>()?,
    ))
}

/// Asks after every few moves of auto-play, and times the way from the command to the scene.
fn times_along_a_game(seed: u64, ask: &Command) -> Vec<Duration> {
    let mut presenter = Presenter::new(Level::Expert.spec(), Rules::default(), Some(seed));
    let mut scene = Scene::default();
    let mut send = |command| {
        let mut commands = vec![command];
        while let Some(command) = commands.pop() {
            for event in presenter.apply(command, Instant::now()) {
                scene.update(&event);
                if let Event::Job(job) = event {
                    commands.push(Command::Answer(job.run()));
                }
            }
        }
        scene.state()
    };
    send(Command::Describe);
    let (mut state, mut times) = (send(Command::Open(Cell::new(3, 3))), Vec::new());
    while state.status == Status::Playing {
        let start = Instant::now();
        let odds_shown = send(ask.clone()).odds_shown;
        times.push(start.elapsed());
        if odds_shown {
            send(Command::ToggleOdds);
        }
        send(Command::AutoPlay(AutoPlay::Finish));
        send(Command::Advance(1));
        state = send(Command::Advance(5));
    }
    times
}
