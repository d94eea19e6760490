//! What the full-screen game and the piped game share: a presenter, and the scene that it tells of.

use std::time::Instant;

use crate::engine::Spec;
use crate::launch::{self, Launch};
use crate::presenter::{Command, Event, Presenter, Scene};
use crate::storage::{Setting, SettingsStore};

pub(super) struct Session {
    presenter: Presenter,
    store: SettingsStore,
    scene: Scene,
}

impl Session {
    pub(super) fn new(Launch { presenter, store }: Launch) -> Self {
        let mut session = Self { presenter, store, scene: Scene::default() };
        session.send(Command::Describe);
        session
    }

    pub(super) fn scene(&self) -> &Scene {
        &self.scene
    }

    /// Carries out a command. The events that it returns are in the scene already.
    pub(super) fn send(&mut self, command: Command) -> Vec<Event> {
        let events = self.presenter.apply(command, Instant::now());
        for event in &events {
            self.scene.update(event);
        }
        events
    }

    /// Picks up any edit of the settings file, and returns the warnings not yet shown.
    pub(super) fn follow_settings(&mut self) -> Vec<String> {
        self.store.reload();
        for command in launch::commands_for(self.store.settings()) {
            self.send(command);
        }
        self.store.take_warnings()
    }

    /// Makes this the size of the next launch too.
    pub(super) fn save_spec(&mut self, spec: Spec) {
        self.store.change(Setting::Spec(spec));
    }

    /// Keeps the settings from undoing the size that going back to a game has restored.
    pub(super) fn keep_next_spec(&mut self) {
        self.store.pin(Setting::Spec(self.scene.state().next_spec));
    }
}
