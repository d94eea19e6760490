//! `sapper play` on a terminal: the full-screen game.

mod draw;
mod input;
mod terminal;
mod viewport;
mod wakes;
mod work;

use std::time::{Duration, Instant};

use anyhow::Result;

use super::session::Session;
use crate::engine::Cell;
use crate::host::Launch;
use crate::i18n::{gettext, gettext_f};
use crate::message;
use crate::presenter::pointer::Pointer;
use crate::presenter::{Command, Ending, Event, NoBoardFound, explain, phrases};
use terminal::FullScreen;
use viewport::Viewport;
use wakes::{Wake, Wakes};

/// The terminal's view of the game.
struct View {
    session: Session,
    cursor: Cell,
    viewport: Viewport,
    pointer: Pointer,
    /// The line under the board.
    news: String,
    work: work::Work,
    colour: bool,
    is_closed: bool,
}

pub(super) fn run(launch: Launch) -> Result<()> {
    let mut view = View::new(Session::new(launch));
    let mut warnings = Vec::new();
    let played = view.play(&mut warnings);
    warnings.extend(view.session.take_warnings());
    // Printed any earlier, they would vanish with the full screen.
    for warning in &warnings {
        message::warn(warning);
    }
    played
}

fn ending_line(ending: &Ending) -> String {
    let figures = phrases::figures(ending.figures, ending.time.as_millis() as u32)
        .into_iter()
        .filter(|_| ending.won);
    let parts: Vec<String> = [phrases::result(ending)]
        .into_iter()
        .chain(figures)
        .chain(phrases::standing(ending))
        .collect();
    format!("{}\n{}", parts.join(" · "), gettext("Press v to review the game"))
}

fn choices(failure: &NoBoardFound) -> String {
    let cause = phrases::as_sentence(&failure.cause);
    match failure.fewer_mines {
        Some(spec) => gettext_f(
            "{cause}. Press l to lower the mines to {mines}, or g for an ordinary board.",
            &[("cause", &cause), ("mines", &spec.mines())],
        ),
        None => gettext_f("{cause}. Press g for an ordinary board.", &[("cause", &cause)]),
    }
}

impl View {
    fn new(session: Session) -> Self {
        let start = session.scene().state().start;
        Self {
            cursor: start.unwrap_or(session.scene().size().centre()),
            session,
            viewport: Viewport::default(),
            pointer: Pointer::default(),
            news: String::new(),
            colour: super::look::wants_colour(),
            work: work::Work::default(),
            is_closed: false,
        }
    }

    fn play(&mut self, warnings: &mut Vec<String>) -> Result<()> {
        let wakes = Wakes::new()?;
        let mut screen = FullScreen::enter()?;
        wakes.read_input();
        wakes.watch_settings(self.session.settings_paths());
        while !self.is_closed {
            // Its commands also have the host store the running clock.
            self.follow_settings(warnings);
            let work_due = self.run_work(&wakes);
            screen.draw(|frame| self.draw(frame))?;

            let tick = self.session.scene().state().clock.until_tick(Instant::now());
            let mut patience = tick.into_iter().chain(work_due).min();
            // All that is waiting is handled before the next drawing, so input never lags.
            while !self.is_closed
                && let Some(wake) = wakes.next(patience)
            {
                match wake {
                    Wake::Input(event) => self.handle(&event?),
                    Wake::Done(job, answer) => self.take_answer(&job, answer),
                    Wake::SettingsSaved => {}
                    Wake::Suspend => {
                        if self.session.scene().state().clock.is_running() {
                            self.send(Command::TogglePause);
                        }
                        screen.suspend()?;
                    }
                    Wake::Quit => self.is_closed = true,
                }
                patience = Some(Duration::ZERO);
            }
        }
        Ok(())
    }

    fn follow_settings(&mut self, warnings: &mut Vec<String>) {
        let size = self.session.scene().size();
        self.session.follow_settings();
        let fresh = self.session.take_warnings();
        if let Some(first) = fresh.first() {
            self.news.extend((!self.news.is_empty()).then_some('\n'));
            self.news.push_str(first);
        }
        warnings.extend(fresh);
        if self.session.scene().size() != size {
            self.move_cursor_to(self.session.scene().size().centre());
        }
    }

    fn send(&mut self, command: Command) {
        let before = (self.session.scene().size(), self.session.scene().state());
        let events = self.session.send(command);
        let (size, state) = (self.session.scene().size(), self.session.scene().state());
        if size != before.0 {
            self.move_cursor_to(size.centre());
        }
        if let Some(start) = state.start.filter(|_| state.start != before.1.start) {
            self.move_cursor_to(start);
        }
        if let Some(cell) =
            state.pointed_at().filter(|_| state.pointed_at() != before.1.pointed_at())
        {
            self.move_cursor_to(cell);
        }
        for event in events {
            match event {
                Event::Board(_) => {
                    self.pointer.cancel();
                    self.news.clear();
                }
                Event::Cells(_) if !state.status.is_over() => self.news.clear(),
                Event::Ended(ending) => self.news = ending_line(&ending),
                Event::SetAside => {
                    self.news = gettext("Press b to go back to the game that you left");
                }
                Event::Hint(Some(hint)) if state.replay.is_none() => {
                    self.news = explain::hint(&hint);
                    self.move_cursor_to(hint.cell);
                }
                Event::Odds(Some(odds)) if !odds.is_exact() => {
                    self.news = explain::odds_are_estimates();
                }
                Event::NoBoardFound(failure) => self.news = choices(&failure),
                Event::OnlyFlagsMissing => self.news = phrases::only_flags_missing(),
                _ => {}
            }
        }
    }

    fn move_cursor_to(&mut self, cell: Cell) {
        self.cursor = cell;
        self.viewport.show(cell);
    }
}
