//! Times the real window from outside: from starting the process until its board is on the screen.

#[path = "../tests/window/desktop.rs"]
mod desktop;

use std::thread;
use std::time::{Duration, Instant};

use desktop::{Desktop, Process, SCREEN, eventually};

const RUNS: usize = 15;
const BOARDS: [(&str, &[&str]); 3] = [
    ("Expert", &["--level", "expert"]),
    ("100×100", &["--size", "100x100"]),
    ("2,000×2,000", &["--size", "2000x2000"]),
];

fn main() {
    let desktop = Desktop::start();
    // A first start fills the system's caches, and is not counted.
    time_to_board(&desktop, &[]);
    let mut times = BOARDS.map(|_| Vec::new());
    for _ in 0..RUNS {
        for ((_, arguments), times) in BOARDS.iter().zip(&mut times) {
            times.push(time_to_board(&desktop, arguments));
        }
    }
    let medians = times.map(|mut times| {
        times.sort();
        times[RUNS / 2]
    });
    println!("Start to a board on the screen; median of {RUNS}");
    for ((name, _), time) in BOARDS.iter().zip(medians) {
        println!("  {name:12} {time:.0?}, {:.2} of Expert's", time.div_duration_f64(medians[0]));
    }
}

fn time_to_board(desktop: &Desktop, arguments: &[&str]) -> Duration {
    // The window manager centres the window. Of these pixels, at least one is on a closed cell.
    let shows_board = || {
        [0, 7, 14].into_iter().any(|step| {
            let [red, _, blue] =
                desktop.pixel((SCREEN.0 as i32 / 2 + step, SCREEN.1 as i32 / 2 + step));
            blue > red.saturating_add(30)
        })
    };
    eventually(|| if shows_board() { Err("the last window is still there") } else { Ok(()) });
    desktop.xdotool("mousemove 0 0 sleep 0.2");

    let start = Instant::now();
    let mut command = desktop.command(env!("CARGO_BIN_EXE_sapper"));
    let _program = Process(command.args(arguments).spawn().expect("the program starts"));
    while !shows_board() {
        assert!(start.elapsed().as_secs() < 30, "no board came");
        thread::sleep(Duration::from_millis(1));
    }
    start.elapsed()
}
