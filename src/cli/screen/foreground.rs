//! Keeps the game from being stopped while it runs in the background.
//!
//! The system stops a background job that uses its terminal. A shell's `kill` lets a suspended job
//! run on, in the background, so that it can take the signal. If one thread used the terminal then,
//! the thread that took the signal could be stopped before it had ended the game.

use std::io;
use std::thread;
use std::time::Duration;

use crossterm::event::{self, Event};
use nix::sys::signal::{SigSet, Signal};
use rustix::io::Errno;
use rustix::{process, termios};

/// `fg` sends no signal to a job that is running, so the game has to look.
const LOOK_EVERY: Duration = Duration::from_millis(100);

/// Returns once the game has the terminal, or the terminal is gone.
pub(super) fn wait() {
    while termios::tcgetpgrp(io::stdin()).is_ok_and(|group| group != process::getpgrp()) {
        thread::sleep(LOOK_EVERY);
    }
}

/// Lets `change` set the terminal's modes from the background too, where that would stop the game.
pub(super) fn without_stopping(change: impl FnOnce()) {
    let signal = SigSet::from(Signal::SIGTTOU);
    // These fail only for a request that does not exist.
    let _ = signal.thread_block();
    change();
    let _ = signal.thread_unblock();
}

/// The next input that is meant for the game. It needs a thread of its own.
pub(super) fn read_event() -> io::Result<Event> {
    // With this signal blocked, a read in the background fails with EIO and stops nothing.
    SigSet::from(Signal::SIGTTIN).thread_block()?;
    loop {
        match event::read() {
            Err(error)
                if Errno::from_io_error(&error) == Some(Errno::IO)
                    && termios::isatty(io::stdin()) =>
            {
                wait();
            }
            read => return read,
        }
    }
}
