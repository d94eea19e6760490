//! The modes whose cards and commentary only the crate can read, played without a display.

mod clicks;
mod courses;
mod exercises;
mod explanations;
mod pencil;
mod review;
mod sketches;

use std::time::{Duration, Instant};

use super::{Achievement, Card, CardButton, Command, Event, NoStore, Presenter, Scene};
use crate::engine::{Cell, GameOptions, Level, Rules};
use crate::formats::{read_layout, symbol};
use crate::text::cards::CardText;

/// A view that runs each job at once.
pub(crate) struct TestView {
    presenter: Presenter,
    now: Instant,
    achievements: Vec<Achievement>,
    endings: usize,
}

impl TestView {
    fn new(level: Level) -> Self {
        let presenter = Presenter::new(GameOptions::new(level.spec(), Rules::default()), None);
        Self { presenter, now: Instant::now(), achievements: Vec::new(), endings: 0 }
    }

    pub(crate) fn on(layout: &str) -> Self {
        let mut view = Self::new(Level::Beginner);
        view.send(Command::Load(read_layout(layout.as_bytes()).unwrap().into()));
        view
    }

    pub(crate) fn send(&mut self, command: Command) {
        for event in self.presenter.apply(command, self.now, &mut NoStore) {
            match event {
                Event::Job(job) => self.send(Command::Answer(job.run())),
                Event::Achieved(achievement) => self.achievements.push(achievement),
                Event::Ended => self.endings += 1,
                _ => {}
            }
        }
    }

    pub(crate) fn scene(&self) -> &Scene {
        self.presenter.scene()
    }

    fn wait(&mut self, seconds: u64) {
        self.now += Duration::from_secs(seconds);
    }

    fn choose(&mut self, choice: CardButton) {
        assert!(self.card().buttons.contains(&choice), "{choice:?} on {:?}", self.card());
        self.send(Command::Card(choice));
    }

    fn card(&self) -> Card {
        self.scene().card().unwrap()
    }

    fn words(&self) -> CardText {
        CardText::of(self.scene()).unwrap()
    }

    /// The board on one line.
    fn board(&self) -> String {
        let size = self.scene().size();
        let row = |row| size.row(row).map(|cell| symbol(self.scene().face(cell))).collect();
        (0..size.height()).map(row).collect::<Vec<String>>().join("/")
    }
}

/// Row and column as people count them, from 1.
fn at(row: u16, column: u16) -> Cell {
    Cell::new(row - 1, column - 1)
}
