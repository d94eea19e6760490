//! What the benchmarks share: medians, and what Linux says of a process.

#![allow(dead_code, reason = "each benchmark uses a part")]

use std::fs;

pub(crate) fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// The CPU time of a process's living threads, in milliseconds.
pub(crate) fn cpu(process: u32) -> f64 {
    over_threads(process, "schedstat", |text| text.split(' ').next()?.parse().ok()) / 1e6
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

fn field(text: &str, key: &str) -> Option<f64> {
    text.lines().find_map(|line| line.strip_prefix(key))?.split_whitespace().next()?.parse().ok()
}

fn over_threads(process: u32, file: &str, read: impl Fn(&str) -> Option<f64>) -> f64 {
    let threads = fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
    threads.filter_map(|thread| read(&fs::read_to_string(thread.path().join(file)).ok()?)).sum()
}
