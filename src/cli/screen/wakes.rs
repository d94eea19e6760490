//! All that can wake the terminal game. Each source has a thread that sleeps, so nothing is polled.

use std::io;
use std::mem::MaybeUninit;
use std::os::unix::ffi::OsStrExt;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use crossterm::event::Event;
use rustix::event::{PollFd, PollFlags, poll};
use rustix::fs::inotify::{self, CreateFlags, WatchFlags};
use signal_hook::consts::{SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;

use super::foreground;
use crate::cli::shared_session::QUIT_SIGNALS;
use crate::presenter::{Answer, Job};

pub(super) enum Wake {
    Input(io::Result<Event>),
    Done(thread::Result<Answer>),
    SettingsSaved,
    Resized,
    Suspend,
    Quit,
}

pub(super) struct Wakes {
    sender: Sender<Wake>,
    receiver: Receiver<Wake>,
}

impl Wakes {
    /// From now on a signal is passed to the game, which first gives the terminal back.
    pub(super) fn new() -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        let wakes = Self { sender, receiver };
        let mut signals = Signals::new(QUIT_SIGNALS)?;
        signals.add_signal(SIGTSTP)?;
        // The input thread hears of a new size too, but only once it has begun to read.
        signals.add_signal(SIGWINCH)?;
        wakes.repeat(move || {
            Some(match signals.forever().next()? {
                SIGTSTP => Wake::Suspend,
                SIGWINCH => Wake::Resized,
                _ => Wake::Quit,
            })
        });
        Ok(wakes)
    }

    pub(super) fn read_input(&self) {
        self.repeat(|| Some(Wake::Input(foreground::read_event())));
    }

    /// A closed terminal sends SIGHUP only to its shell, which may not pass it on.
    pub(super) fn watch_for_hang_up(&self) {
        let sender = self.sender.clone();
        thread::spawn(move || {
            let terminal = io::stdin();
            let mut watched = [PollFd::new(&terminal, PollFlags::HUP)];
            if rustix::io::retry_on_intr(|| poll(&mut watched, None)).is_ok() {
                let _ = sender.send(Wake::Quit);
            }
        });
    }

    /// It watches the folders, since an editor may replace a file. Where the system cannot, an edit
    /// is seen at the next key.
    pub(super) fn watch_settings(&self, files: Vec<PathBuf>) {
        let Ok(watcher) = inotify::init(CreateFlags::CLOEXEC) else { return };
        for file in &files {
            let folder = Path::new(".").join(file).with_file_name("");
            let _ = inotify::add_watch(
                &watcher,
                folder,
                WatchFlags::CLOSE_WRITE | WatchFlags::MOVED_TO,
            );
        }
        let is_watched = move |name: &[u8]| {
            files.iter().any(|file| file.file_name().is_some_and(|own| own.as_bytes() == name))
        };
        self.repeat(move || {
            let mut buffer = [MaybeUninit::uninit(); 4096];
            let mut changes = inotify::Reader::new(&watcher, &mut buffer);
            loop {
                if changes.next().ok()?.file_name().is_some_and(|name| is_watched(name.to_bytes()))
                {
                    return Some(Wake::SettingsSaved);
                }
            }
        });
    }

    pub(super) fn run(&self, job: Job) {
        let sender = self.sender.clone();
        thread::spawn(move || {
            let answer = panic::catch_unwind(AssertUnwindSafe(|| job.run()));
            let _ = sender.send(Wake::Done(answer));
        });
    }

    /// Sleeps until something happens, or for at most this long.
    pub(super) fn next(&self, timeout: Option<Duration>) -> Option<Wake> {
        match timeout {
            Some(timeout) => self.receiver.recv_timeout(timeout).ok(),
            None => self.receiver.recv().ok(),
        }
    }

    fn repeat(&self, mut wait: impl FnMut() -> Option<Wake> + Send + 'static) {
        let sender = self.sender.clone();
        thread::spawn(move || {
            while let Some(wake) = wait() {
                if sender.send(wake).is_err() {
                    break;
                }
            }
        });
    }
}
