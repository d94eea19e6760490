//! Exact odds on mid-game Expert positions, beside `ms_toollib`.

use std::hint::black_box;
use std::time::{Duration, Instant};

use sapper::engine::{Cell, Face, GameOptions, Level, Rules, Status};
use sapper::presenter::BoardCommand::{Open, ToggleOdds};
use sapper::presenter::GameCommand::Advance;
use sapper::presenter::{AutoPlay, Command, Event, GameCommand, NoStore, Presenter};

const CLOSED: i32 = 10;
const MINE: i32 = 11;
const SAFE: i32 = 12;

fn main() {
    let mut own = Vec::new();
    let mut peer = Vec::new();
    let mut helped = Vec::new();
    let mut compared = 0;
    for seed in 0..200 {
        let mut presenter =
            Presenter::new(GameOptions::new(Level::Expert.spec(), Rules::default()), Some(seed));

        // Returns the time of the last job that the command led to.
        let send = |presenter: &mut Presenter, command| {
            let mut commands = vec![command];
            let mut time = Duration::ZERO;
            while let Some(command) = commands.pop() {
                for event in presenter.apply(command, Instant::now(), &mut NoStore) {
                    if let Event::Job(job) = event {
                        time = fastest(|| job.run());
                        commands.push(Command::Answer(job.run()));
                    }
                }
            }
            time
        };

        send(&mut presenter, Command::Board(Open(Cell::new(3, 3))));
        while presenter.scene().status() == Status::Playing {
            let number = |row, column| {
                if let Face::Open(number) = presenter.scene().face(Cell::new(row, column)) {
                    number.into()
                } else {
                    CLOSED
                }
            };
            let board: Vec<Vec<i32>> =
                (0..16).map(|row| (0..30).map(|column| number(row, column)).collect()).collect();
            if (200..380).contains(&board.iter().flatten().filter(|&&cell| cell == CLOSED).count())
            {
                own.push(send(&mut presenter, Command::Board(ToggleOdds)));
                peer.push(fastest(|| ms_toollib::cal_probability_enum(&board, 99.0)));
                for ((row, column), chance) in ms_toollib::cal_probability_enum(&board, 99.0)
                    .map(|answer| answer.0)
                    .unwrap_or_default()
                {
                    let ours = presenter
                        .scene()
                        .odds()
                        .and_then(|odds| odds.at(Cell::new(row as u16, column as u16)));
                    assert!(
                        ours.is_some_and(|ours| (ours - chance).abs() < 1e-6),
                        "the odds differ"
                    );
                    compared += 1;
                }
                // The peer is far faster if it is told what is proved. Sapper has to find that out.
                let mut marked = board.clone();
                for (index, content) in marked.iter_mut().flatten().enumerate() {
                    match presenter
                        .scene()
                        .odds()
                        .and_then(|odds| odds.at(Cell::new(index as u16 / 30, index as u16 % 30)))
                    {
                        Some(0.0) => *content = SAFE,
                        Some(1.0) => *content = MINE,
                        _ => {}
                    }
                }
                helped.push(fastest(|| ms_toollib::cal_probability_enum(&marked, 99.0)));
                send(&mut presenter, Command::Board(ToggleOdds));
            }
            for command in [
                Command::Game(GameCommand::AutoPlay(AutoPlay::Finish)),
                Command::Game(Advance(1)),
                Command::Game(Advance(9)),
            ] {
                send(&mut presenter, command);
            }
        }
    }
    println!("{} positions, and {compared} odds that agree", own.len());
    let [own, peer, helped] = [own, peer, helped].map(|mut times| {
        times.sort();
        [times[times.len() / 2], times.iter().sum::<Duration>() / times.len() as u32]
    });
    for (name, own, peer) in [
        ("median", own[0], peer[0]),
        ("mean", own[1], peer[1]),
        ("median, with proved cells marked for the peer", own[0], helped[0]),
    ] {
        println!(
            "  {name}: Sapper {own:.1?}, ms_toollib {peer:.1?}: {:.1} times as fast",
            peer.div_duration_f64(own)
        );
    }
}

/// The fastest of three runs, which is the CPU time unless all three were interrupted.
fn fastest<T>(work: impl Fn() -> T) -> Duration {
    let time = |_| {
        let began = Instant::now();
        black_box(work());
        began.elapsed()
    };
    (0..3).map(time).min().unwrap_or_default()
}
