//! `sapper play` on a terminal: the full-screen game.

mod draw;
mod foreground;
mod help;
mod help_text;
mod input;
mod key_line;
mod news;
mod puzzle;
mod question;
mod terminal;
mod viewport;
mod wakes;

use std::panic;
use std::time::Duration;

use anyhow::Result;

use crate::engine::Cell;
use crate::host::{Launch, Session, Update};
use crate::message;
use crate::presenter::pointer::Pointer;
use crate::presenter::{Command, Event};
use crate::text::cards::CardText;
use help::HelpPage;
use news::News;
use question::Question;
use terminal::{FullScreen, SuspendCause};
use viewport::Viewport;
use wakes::{Wake, Wakes};

/// The terminal's view of the game.
struct TerminalView {
    session: Session,
    viewport: Viewport,
    pointer: Pointer,
    /// The cell that is held down. A terminal tells of no key's release, so there it lasts until the next key.
    pressed: Option<Cell>,
    news: News,
    /// While it is open, it takes the whole screen and the keys.
    help: Option<HelpPage>,
    question: Option<Question>,
    /// To print at the end. Printed any earlier, they would vanish with the full screen.
    warnings: Vec<String>,
    colour: bool,
    is_closed: bool,
    suspend_request: Option<SuspendCause>,
}

pub(super) fn run(launch: Launch) -> Result<()> {
    let mut view = TerminalView {
        news: News::at_launch(&launch.session),
        session: launch.session,
        viewport: Viewport::default(),
        pointer: Pointer::default(),
        pressed: None,
        help: None,
        question: None,
        warnings: Vec::new(),
        colour: super::look::wants_colour(),
        is_closed: false,
        suspend_request: None,
    };
    let played = view.play();
    view.session.close();
    if terminal::is_closed() {
        // Drawing may have failed for that reason. It is just another way to quit.
        return Ok(());
    }
    view.take_updates();
    for warning in &view.warnings {
        message::warn(warning);
    }
    played
}

impl TerminalView {
    fn play(&mut self) -> Result<()> {
        let wakes = Wakes::new()?;
        let mut screen = FullScreen::enter()?;
        wakes.read_input();
        wakes.watch_for_hang_up();
        wakes.watch_settings(self.session.settings().paths_to_watch());
        while !self.is_closed {
            self.session.reload_settings();
            self.session.wake();
            self.take_updates();
            for job in self.session.start_jobs() {
                wakes.run(job);
            }
            match CardText::of(self.session.scene()) {
                Some(card) if self.help.is_none() => {
                    screen.draw(|frame| self.draw_puzzle(&card, frame))?;
                }
                _ => screen.draw(|frame| self.draw(frame))?,
            }

            let mut timeout = self.session.next_wake();
            // All that is waiting is handled before the next drawing, so input never lags.
            while !self.is_closed
                && let Some(wake) = wakes.next(timeout)
            {
                match wake {
                    Wake::Input(event) => self.handle(&event?),
                    Wake::Done(Ok(answer)) => self.session.send(Command::Answer(answer)),
                    Wake::Done(Err(panic)) => panic::resume_unwind(panic),
                    Wake::SettingsSaved | Wake::Resized => {}
                    Wake::Suspend => self.suspend_request = Some(SuspendCause::Signal),
                    Wake::Quit => self.is_closed = true,
                }
                if let Some(cause) = self.suspend_request.take() {
                    self.session.send(Command::SetPaused(true));
                    screen.suspend(cause)?;
                }
                self.take_updates();
                timeout = Some(Duration::ZERO);
            }
        }
        Ok(())
    }

    fn take_updates(&mut self) {
        for update in self.session.take_updates() {
            match update {
                Update::Warning(warning) => {
                    self.news.add_warning(&warning.text);
                    self.warnings.push(warning.text);
                }
                Update::Event(event) => {
                    if event == Event::NewBoard {
                        // A press that began on the last board must not open a cell on this one.
                        self.pointer.cancel();
                        self.pressed = None;
                        self.viewport.unshift(self.session.cursor());
                    }
                    self.news.follow(&event, &self.session);
                }
                Update::Cursor(_) => self.viewport.show(self.session.cursor()),
                Update::Settings => {}
            }
        }
    }
}
