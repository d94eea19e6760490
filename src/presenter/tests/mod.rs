//! The modes whose cards and commentary only the crate can read, played without a display.

mod review;
mod sketches;

use std::time::{Duration, Instant};

use super::{Card, Choice, Command, Event, Presenter, Scene};
use crate::engine::{Cell, Level, Rules};
use crate::formats::{read_layout, symbol};

/// A view that runs each job at once.
struct View {
    presenter: Presenter,
    scene: Scene,
    now: Instant,
}

impl View {
    fn new() -> Self {
        let presenter = Presenter::new(Level::Beginner.spec(), Rules::default(), None);
        let mut view = Self { presenter, scene: Scene::default(), now: Instant::now() };
        view.send(Command::Describe);
        view
    }

    fn on(layout: &str) -> Self {
        let mut view = Self::new();
        view.send(Command::Load(read_layout(layout.as_bytes()).unwrap().into()));
        view
    }

    fn send(&mut self, command: Command) {
        let events = self.presenter.apply(command, self.now);
        for event in &events {
            self.scene.update(event);
        }
        for event in events {
            if let Event::Job(job) = event {
                self.send(Command::Answer(job.run()));
            }
        }
    }

    fn wait(&mut self, seconds: u64) {
        self.now += Duration::from_secs(seconds);
    }

    fn choose(&mut self, choice: Choice) {
        assert!(self.card().choices.contains(&choice), "{choice:?} on {:?}", self.card());
        self.send(Command::Choose(choice));
    }

    fn card(&self) -> &Card {
        self.scene.card().unwrap()
    }

    /// The board on one line.
    fn board(&self) -> String {
        let size = self.scene.size();
        let row = |row| size.row(row).map(|cell| symbol(self.scene.face(cell))).collect();
        (0..size.height()).map(row).collect::<Vec<String>>().join("/")
    }
}

/// Row and column as people count them, from 1.
fn at(row: u16, column: u16) -> Cell {
    Cell::new(row - 1, column - 1)
}
