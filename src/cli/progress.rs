//! Progress bars on standard error, drawn only where that is a terminal.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::presenter::Job;
use crate::solver::CancelToken;

/// A progress bar, which stays hidden if there is only one thing to count.
pub(super) fn bar(count: u64) -> ProgressBar {
    if count > 1 {
        styled(count, "{wide_bar} {human_pos}/{human_len} {eta}")
    } else {
        ProgressBar::hidden()
    }
}

/// Runs one piece of the solver's work. If it is slow and `outer` is not drawn, it gets its own bar.
pub(super) fn run_with_bar<T>(outer: &ProgressBar, work: impl FnOnce(&CancelToken) -> T) -> T {
    let token = &CancelToken::default();
    if !outer.is_hidden() {
        return work(token);
    }
    show_if_slow("{spinner} {wide_bar} {elapsed}", || token.progress(), || work(token))
}

/// For work that cannot tell how far it is. It must print nothing.
pub(super) fn with_spinner<T>(work: impl FnOnce() -> T) -> T {
    show_if_slow("{spinner} {elapsed}", || 0.0, work)
}

fn show_if_slow<T>(
    template: &str,
    share_done: impl Fn() -> f64 + Send,
    work: impl FnOnce() -> T,
) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    let (working, done) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            let mut bar = None;
            while done.recv_timeout(Job::PATIENCE) == Err(RecvTimeoutError::Timeout) {
                let bar = bar.get_or_insert_with(|| styled(1000, template));
                bar.set_position((share_done() * 1000.0) as u64);
            }
        });
        // Dropped when the work ends, which stops the thread that draws the bar.
        let _working = working;
        work()
    })
}

fn styled(length: u64, template: &str) -> ProgressBar {
    let style =
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(length).with_style(style).with_finish(ProgressFinish::AndClear)
}
