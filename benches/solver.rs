//! The solver's speed: no-guess boards beside Simon Tatham's Mines, whole games, hints and odds.
//!
//! The peer is `sgt-mines`, from Debian's package `sgt-puzzles`.

use std::process;
use std::time::{Duration, Instant};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use sapper::engine::{Cell, GameOptions, Level, Rules, Status};
use sapper::presenter::BoardCommand::{Open, ToggleOdds};
use sapper::presenter::GameCommand::Advance;
use sapper::presenter::{AutoPlay, BoardCommand, Command, Event, GameCommand, NoStore, Presenter};

const SAPPER: &str = env!("CARGO_BIN_EXE_sapper");

fn main() -> Result<()> {
    println!("No-guess boards, CPU time for each");
    let mut expert_board = Duration::ZERO;
    for (width, height, mines, count) in
        [(30, 16, 99, 400), (30, 16, 170, 60), (100, 100, 2000, 20)]
    {
        let (peer, _) =
            cpu_each("sgt-mines", &format!("--generate {count} {width}x{height}n{mines}"), count)?;
        let board =
            format!("--size {width}x{height} --mines {mines} --start {},{}", height / 2, width / 2);
        let (own, boards) = cpu_each(
            SAPPER,
            &format!("generate --no-guess --one-line --seed 1 {board} --count {}", count * 10),
            count * 10,
        )?;
        let three_bv = boards.lines().take(200).map(three_bv).sum::<Result<f64>>()? / 200.0;
        let ratio = peer.div_duration_f64(own);
        println!(
            "  {width}×{height}, {mines}: Sapper {own:.2?}, Tatham {peer:.2?}: {ratio:.1} times as fast; mean 3BV {three_bv:.0}"
        );
        if mines == 99 {
            expert_board = peer;
        }
    }
    let play = |threads: u32| {
        let games = 5000 * threads;
        let (game, report) = cpu_each(
            SAPPER,
            &format!(
                "autoplay --json --level expert --first-click safe --seed 1 --games {games} --threads {threads}"
            ),
            games,
        )?;
        anyhow::Ok((game, f64::from(games) / number(report.as_bytes(), "seconds")?))
    };
    let (game, alone) = play(1)?;
    let (_, together) = play(2)?;
    println!(
        "An Expert game, CPU time: {game:.2?}, {:.2} of Tatham's Expert board",
        game.div_duration_f64(expert_board)
    );
    println!(
        "Games a second: {alone:.0} on one thread, and {:.2} times that on two",
        together / alone
    );

    for (name, ask) in
        [("A hint", Command::Board(BoardCommand::Hint)), ("The odds", Command::Board(ToggleOdds))]
    {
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

/// Also returns what the program printed.
fn cpu_each(program: &str, arguments: &str, count: u32) -> Result<(Duration, String)> {
    let before = children_cpu()?;
    let mut command = process::Command::new(program);
    command.env("PATH", env::var("PATH")? + ":/usr/games").args(arguments.split(' '));
    let done = command.output().with_context(|| format!("{program} cannot be run"))?;
    ensure!(done.status.success(), "{program} failed");
    Ok((children_cpu()?.saturating_sub(before) / count, String::from_utf8(done.stdout)?))
}

fn three_bv(board: &str) -> Result<f64> {
    number(
        &process::Command::new(SAPPER).args(["inspect", "--json", board]).output()?.stdout,
        "3bv",
    )
}

fn number(json: &[u8], key: &str) -> Result<f64> {
    serde_json::from_slice::<serde_json::Value>(json)?[key]
        .as_f64()
        .with_context(|| format!("no {key}"))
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
    let mut presenter =
        Presenter::new(GameOptions::new(Level::Expert.spec(), Rules::default()), Some(seed));

    let mut send = |command| {
        let mut commands = vec![command];
        while let Some(command) = commands.pop() {
            for event in presenter.apply(command, Instant::now(), &mut NoStore) {
                if let Event::Job(job) = event {
                    commands.push(Command::Answer(job.run()));
                }
            }
        }
        (presenter.scene().status(), presenter.scene().shows_odds())
    };
    let (mut status, _) = send(Command::Board(Open(Cell::new(3, 3))));
    let mut times = Vec::new();
    while status == Status::Playing {
        let start = Instant::now();
        let (_, odds_shown) = send(ask.clone());
        times.push(start.elapsed());
        if odds_shown {
            send(Command::Board(ToggleOdds));
        }
        send(Command::Game(GameCommand::AutoPlay(AutoPlay::Finish)));
        send(Command::Game(Advance(1)));
        (status, _) = send(Command::Game(Advance(5)));
    }
    times
}
