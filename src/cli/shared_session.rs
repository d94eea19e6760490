//! The line game's session, which other threads store while that game waits for something.
//!
//! It may wait for a line, for its reader or for the solver, and holds the session for none of those.

use std::fs;
use std::io;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::{Handle, Signals};
use signal_hook::low_level::emulate_default_handler;

use crate::host::Session;
use crate::presenter::Command;

pub(super) const QUIT_SIGNALS: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];
/// It leaves time for the writing, so that a move is stored within a second.
const STORE_INTERVAL: Duration = Duration::from_millis(750);

pub(super) struct SharedSession(Mutex<Session>);

impl SharedSession {
    pub(super) fn new(session: Session) -> Self {
        Self(Mutex::new(session))
    }

    pub(super) fn lock(&self) -> MutexGuard<'_, Session> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Runs `play`. Meanwhile the game is stored at intervals, and before a signal ends the process.
    pub(super) fn keep_stored_during<T>(&self, play: impl FnOnce() -> T) -> io::Result<T> {
        let mut signals = Signals::new(deadly_signals())?;
        let (playing, ended) = mpsc::channel::<()>();
        Ok(thread::scope(|scope| {
            // Dropping these ends the two threads, also in a panic.
            let _guards = (playing, CloseOnDrop(signals.handle()));
            scope.spawn(move || {
                while ended.recv_timeout(STORE_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                    self.lock().store_deferred_moves();
                }
            });
            scope.spawn(move || {
                if let Some(signal) = signals.forever().next() {
                    let mut session = self.lock();
                    session.close();
                    let _ = emulate_default_handler(signal);
                }
            });
            play()
        }))
    }

    /// Does the solver's work here and now, auto-play included.
    pub(super) fn finish_work(&self) {
        loop {
            let Some(jobs) = self.lock().work_at_once() else { return };
            for job in jobs {
                let answer = job.run();
                self.lock().send(Command::Answer(answer));
            }
        }
    }
}

struct CloseOnDrop(Handle);

impl Drop for CloseOnDrop {
    fn drop(&mut self) {
        self.0.close();
    }
}

/// The quit signals, less those that `nohup` or a shell has told this process to ignore.
fn deadly_signals() -> impl Iterator<Item = i32> {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok()).unwrap_or(0);
    QUIT_SIGNALS.into_iter().filter(move |signal| ignored & (1 << (signal - 1)) == 0)
}
