//! What the benchmarks share: medians, what Linux says of a process, a long history and a replay.

#![allow(dead_code, reason = "each benchmark uses a part")]

use std::fs;
use std::path::Path;

use sapper::engine::{Cell, FirstClick, Layout, Seed, Spec};

pub(crate) fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// The CPU time of a process's living threads, in milliseconds.
pub(crate) fn cpu(process: u32) -> f64 {
    over_threads(process, "schedstat", running_time)
}

/// The same of its first thread alone.
pub(crate) fn main_thread_cpu(process: u32) -> f64 {
    let text = fs::read_to_string(format!("/proc/{process}/schedstat")).unwrap_or_default();
    running_time(&text).unwrap_or(f64::NAN)
}

/// How often its threads have gone to sleep.
pub(crate) fn sleeps(process: u32) -> f64 {
    over_threads(process, "status", |text| field(text, "voluntary_ctxt_switches:"))
}

/// `VmRSS:` is the memory that it holds, and `VmHWM:` the most that it has held.
pub(crate) fn megabytes(process: u32, key: &str) -> f64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    field(&status, key).unwrap_or(f64::NAN) * 1.024e-3
}

/// Adds Expert games, a third of them won, to the history that Sapper has made in this folder.
pub(crate) fn add_100_000_games(data: &Path) -> rusqlite::Result<()> {
    rusqlite::Connection::open(data.join("sapper/history.sqlite"))?.execute_batch(
        "WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 100000)
        INSERT INTO games (origin, played_at, width, height, mines, first_click, win_rule, no_guess, result, assisted, is_record, millis, three_bv, solved, clicks, flagged)
        SELECT 'player', 1700000000000 + n * 60000, 30, 16, 99, 'opening', 'reveal', 0, iif(n % 3, 'lost', 'won'), 0, n % 3 = 0, 50000 + n * 7919 % 90000, 170, 170, 220, 1 FROM numbers",
    )
}

fn running_time(schedstat: &str) -> Option<f64> {
    Some(schedstat.split(' ').next()?.parse::<f64>().ok()? / 1e6)
}

/// A won game as RAWVF, with a mouse that reports a hundred times a second. Expert takes a minute.
pub(crate) fn replay(spec: Spec, seed: u64) -> String {
    let (width, height) = (spec.size().width(), spec.size().height());
    let layout = Layout::random(spec, FirstClick::Safe, Cell::default(), Seed::new(seed));
    let mut lines = vec![format!("Width: {width}\nHeight: {height}\nBoard:")];
    for row in 0..height {
        let sign = |column| if layout.is_mine(Cell::new(row, column)) { '*' } else { '0' };
        lines.push((0..width).map(sign).collect());
    }
    lines.push("Events:".into());
    let mut seconds = 0.0;
    for cell in spec.size().cells().filter(|&cell| !layout.is_mine(cell)) {
        for (pixel, event) in (0..).zip(["mv"; 14].into_iter().chain(["lc", "lr"])) {
            let (x, y) = (cell.column * 16 + pixel, cell.row * 16 + 8);
            lines.push(format!("{seconds:.2} {event} ({x} {y})"));
            seconds += 0.01;
        }
    }
    lines.join("\n")
}

fn field(text: &str, key: &str) -> Option<f64> {
    text.lines().find_map(|line| line.strip_prefix(key))?.split_whitespace().next()?.parse().ok()
}

fn over_threads(process: u32, file: &str, read: impl Fn(&str) -> Option<f64>) -> f64 {
    let threads = fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
    threads.filter_map(|thread| read(&fs::read_to_string(thread.path().join(file)).ok()?)).sum()
}
