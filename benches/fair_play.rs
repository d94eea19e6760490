//! What fair play costs a click, whether it ever loses to luck, and what a graded board costs.

mod common;

use std::process;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use common::cpu;
use sapper::engine::{Cell, Click, GameOptions, Grade, Guesses, Level, Rules, Shape, Spec, Status};
use sapper::presenter::BoardCommand::Open;
use sapper::presenter::GameCommand::Advance;
use sapper::presenter::{AutoPlay, Command, Event, GameCommand, NoStore, Presenter};

const SHAPES: [Shape; 3] = [Shape::Square, Shape::Hex, Shape::Wrapped];
const EXPERT_GAMES: u64 = 10_000;
/// Each timing of boards goes on for at least this long, since the system counts CPU time in ticks.
const LEAST_MILLIS: f64 = 1500.0;

fn main() -> Result<()> {
    whole_games(Shape::Square, Guesses::Strict)?;
    for shape in SHAPES {
        whole_games(shape, Guesses::Fair)?;
    }
    along_a_large_game()?;
    finishing_full_boards()?;
    graded_boards()
}

/// Auto-play plays each game, and its moves are then made again as a player's, one by one.
fn whole_games(shape: Shape, guesses: Guesses) -> Result<()> {
    let spec = Level::Expert.spec_on(shape);
    let mut wins = 0;
    let mut proved = Vec::new();
    let mut guessed = Vec::new();
    let mut ordinary = Vec::new();
    for seed in 0..EXPERT_GAMES {
        let (clicks, has_won) = auto_play(spec, guesses, seed);
        wins += u64::from(has_won);
        if seed < EXPERT_GAMES / 5 {
            for (click, time) in
                clicks.iter().zip(time_clicks(spec, guesses, seed, &clicks)).skip(1)
            {
                if click.is_guess { guessed.push(time) } else { proved.push(time) }
            }
            ordinary.extend(time_clicks(spec, Guesses::Luck, seed, &clicks).into_iter().skip(1));
        }
    }
    println!("{shape:?}, {guesses:?}: auto-play won {wins} of {EXPERT_GAMES} Expert games");
    println!("  a guess: {}", spread(guessed));
    println!("  a proved cell: {}", spread(proved));
    println!("  any click under luck: {}", spread(ordinary));
    ensure!(wins == EXPERT_GAMES, "a game was lost");
    Ok(())
}

fn along_a_large_game() -> Result<()> {
    let spec = Spec::new(300, 300, 18_000)?;
    let (clicks, has_won) = auto_play(spec, Guesses::Fair, 1);
    ensure!(has_won, "the large game was lost");
    let times = time_clicks(spec, Guesses::Fair, 1, &clicks);
    println!("Fair, 300×300 with 18,000 mines, by quarters of the game");
    let timed: Vec<_> = clicks.iter().zip(times).skip(1).collect();
    for quarter in timed.chunks(timed.len().div_ceil(4)) {
        let of_kind = |is_guess| {
            let clicks = quarter.iter().filter(|(click, _)| click.is_guess == is_guess);
            spread(clicks.map(|&(_, time)| time).collect())
        };
        println!("  a proved cell: {}\n    a guess: {}", of_kind(false), of_kind(true));
    }
    Ok(())
}

fn finishing_full_boards() -> Result<()> {
    const GAMES: u32 = 10;
    for side in [70, 140] {
        let spec = Spec::new(side, side, side * side * 35 / 100)?;
        let before = cpu(process::id());
        for seed in 0..GAMES {
            let mut view = View::new(spec, Guesses::Fair, seed.into());
            view.play(AutoPlay::Finish);
            ensure!(view.status() == Status::Won, "a full board was lost");
        }
        let millis = (cpu(process::id()) - before) / f64::from(GAMES);
        println!("Finish Game under Fair, {side}×{side} with 35% mines: {millis:.0} ms");
    }
    Ok(())
}

fn graded_boards() -> Result<()> {
    println!("Graded boards, mean CPU time over first clicks all over the board");
    let levels = [Level::Beginner, Level::Intermediate, Level::Expert];
    for spec in SHAPES.into_iter().flat_map(|shape| levels.map(|level| level.spec_on(shape))) {
        let (width, height) = (u32::from(spec.size().width()), u32::from(spec.size().height()));
        print!("  {:?} {width}×{height}, {}:", spec.shape(), spec.mines());
        for grade in [Grade::Any, Grade::Easy, Grade::Medium, Grade::Hard, Grade::Evil] {
            let before = cpu(process::id());
            let mut boards = 0;
            while cpu(process::id()) - before < LEAST_MILLIS {
                let mut view = View::new(spec, Guesses::Luck, boards.into());
                let options = view.presenter.scene().next_options();
                view.send(Command::SetOptions(GameOptions { no_guess: Some(grade), ..options }));
                let place = boards * 37 % (width * height);
                view.send(Command::Board(Open(Cell::new(
                    (place / width) as u16,
                    (place % width) as u16,
                ))));
                ensure!(view.status() != Status::Ready, "no {grade:?} board was found");
                boards += 1;
            }
            print!(" {grade:?} {:.2} ms", (cpu(process::id()) - before) / f64::from(boards));
        }
        println!();
    }
    Ok(())
}

struct Opened {
    cell: Cell,
    is_guess: bool,
}

/// Returns the cells that auto-play opened, and whether it won.
fn auto_play(spec: Spec, guesses: Guesses, seed: u64) -> (Vec<Opened>, bool) {
    let mut view = View::new(spec, guesses, seed);
    let mut clicks = Vec::new();
    let mut note = |view: &mut View, is_guess| {
        clicks.extend(view.opened.drain(..).map(|cell| Opened { cell, is_guess }));
    };
    while !view.status().is_over() {
        // Play Safe Moves stops at a guess, and shows it as a hint.
        view.play(AutoPlay::SafeMoves);
        note(&mut view, false);
        if let Some(guess) = view.presenter.scene().hint().map(|hint| hint.cell) {
            view.send(Command::Board(Open(guess)));
            note(&mut view, true);
        }
    }
    (clicks, view.status() == Status::Won)
}

/// From the command to its last event. It stops at the game's end.
fn time_clicks(spec: Spec, guesses: Guesses, seed: u64, clicks: &[Opened]) -> Vec<Duration> {
    let mut view = View::new(spec, guesses, seed);
    let mut times = Vec::new();
    for click in clicks {
        if view.status().is_over() {
            break;
        }
        let start = Instant::now();
        view.send(Command::Board(Open(click.cell)));
        times.push(start.elapsed());
    }
    times
}

fn spread(mut times: Vec<Duration>) -> String {
    if times.is_empty() {
        return "none".to_owned();
    }
    times.sort();
    let [median, slow, slowest] = [50, 99, 100].map(|share| times[(times.len() - 1) * share / 100]);
    let clicks = times.len();
    format!("median {median:.2?}, 99th percentile {slow:.2?}, slowest {slowest:.2?} of {clicks}")
}

struct View {
    presenter: Presenter,
    opened: Vec<Cell>,
}

impl View {
    fn new(spec: Spec, guesses: Guesses, seed: u64) -> Self {
        let rules = Rules { guesses, ..Rules::default() };
        let presenter = Presenter::new(GameOptions::new(spec, rules), Some(seed));
        Self { presenter, opened: Vec::new() }
    }

    fn status(&self) -> Status {
        self.presenter.scene().status()
    }

    fn play(&mut self, reach: AutoPlay) {
        self.send(Command::Game(GameCommand::AutoPlay(reach)));
        while self.presenter.allows(&Command::Game(Advance(u32::MAX))) {
            self.send(Command::Game(Advance(u32::MAX)));
        }
    }

    /// Runs the jobs that follow from it too.
    fn send(&mut self, command: Command) {
        let mut commands = vec![command];
        while let Some(command) = commands.pop() {
            for event in self.presenter.apply(command, Instant::now(), &mut NoStore) {
                match event {
                    Event::Job(job) => commands.push(Command::Answer(job.run())),
                    Event::Moved { moves, .. } => {
                        let opened = moves.iter().filter(|made| made.click == Click::Open);
                        self.opened.extend(opened.map(|made| made.cell));
                    }
                    _ => {}
                }
            }
        }
    }
}
