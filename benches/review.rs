//! How the review's cost grows with the game. Each game is played on two boards, the second with
//! ten times the cells, and the review's job is timed in CPU time.
//!
//! Two arguments set other sides for the game with undos, which is slow to play on a large board.

mod common;

use std::time::Instant;
use std::{env, process};

use anyhow::{Context, Result, ensure};
use common::{cpu, median};
use sapper::engine::{Cell, GameOptions, Rules, Spec, Status};
use sapper::presenter::BoardCommand::{Open, Undo};
use sapper::presenter::GameCommand::{Advance, Export, ToggleMines};
use sapper::presenter::{AutoPlay, Command, Event, GameCommand, NoStore, Presenter};

/// Each timing repeats the review for at least this long, since the system counts CPU time in ticks.
const LEAST_MILLIS: f64 = 500.0;

fn main() -> Result<()> {
    let given: Vec<u32> = env::args().filter_map(|side| side.parse().ok()).collect();
    let sides = given.try_into().unwrap_or([100, 316]);
    compare("One undo in twenty moves, 16% mines", sides, 16, play_with_undos)?;
    compare("Show Mines and Finish, 20% mines", [632, 2000], 20, finish_with_mines_shown)
}

fn compare(
    title: &str,
    sides: [u32; 2],
    percent_mines: u32,
    play: fn(&mut View) -> Result<()>,
) -> Result<()> {
    println!("{title}; median of 5");
    let mut first = None;
    for side in sides {
        let mut view = View::new(Spec::new(side, side, side * side * percent_mines / 100)?);
        view.send(Command::Board(Open(Cell::new(0, 0))));
        play(&mut view)?;
        ensure!(view.status() == Status::Won, "the game must be played to its end");
        let millis = time_review(&mut view)?;
        let ratio = millis / *first.get_or_insert(millis);
        println!("  {side}×{side}: {millis:.1} ms ({ratio:.1} of the first)");
    }
    Ok(())
}

/// Opens the safe cells row by row. Every twentieth move is taken back: by turns a loss, and a move
/// that is then made again.
fn play_with_undos(view: &mut View) -> Result<()> {
    view.send(Command::Game(Export));
    let layout = view.presenter.scene().record().and_then(|record| record.layout().cloned());
    let layout = layout.context("no mines were laid")?;
    let mut last_mine = None;
    let mut moves = 0;
    for cell in layout.spec().size().cells() {
        if layout.is_mine(cell) {
            last_mine = Some(cell);
            continue;
        }
        if view.presenter.scene().face(cell).is_open() {
            continue;
        }
        moves += 1;
        if moves % 20 == 0 {
            let undone = if moves % 40 == 0 { last_mine.unwrap_or(cell) } else { cell };
            view.send(Command::Board(Open(undone)));
            view.send(Command::Board(Undo));
        }
        view.send(Command::Board(Open(cell)));
    }
    Ok(())
}

fn finish_with_mines_shown(view: &mut View) -> Result<()> {
    view.send(Command::Game(ToggleMines));
    view.send(Command::Game(GameCommand::AutoPlay(AutoPlay::Finish)));
    while !view.status().is_over() {
        ensure!(!view.send(Command::Game(Advance(u32::MAX))).is_empty(), "auto-play has stopped");
    }
    Ok(())
}

/// In milliseconds.
fn time_review(view: &mut View) -> Result<f64> {
    let job = view.send(Command::Review).into_iter().find_map(|event| match event {
        Event::Job(job) => Some(job),
        _ => None,
    });
    let job = job.context("no review began")?;
    Ok(median((0..5).map(|_| {
        let before = cpu(process::id());
        let mut runs = 0.0;
        while cpu(process::id()) - before < LEAST_MILLIS {
            job.run();
            runs += 1.0;
        }
        (cpu(process::id()) - before) / runs
    })))
}

struct View {
    presenter: Presenter,
}

impl View {
    fn new(spec: Spec) -> Self {
        let presenter = Presenter::new(GameOptions::new(spec, Rules::default()), Some(1));
        Self { presenter }
    }

    fn send(&mut self, command: Command) -> Vec<Event> {
        self.presenter.apply(command, Instant::now(), &mut NoStore)
    }

    fn status(&self) -> Status {
        self.presenter.scene().status()
    }
}
