//! What the full-screen game and the piped game share: a presenter, and the scene that it tells of.

use std::path::PathBuf;

use crate::engine::Spec;
use crate::host::{self, Host, Launch};
use crate::presenter::{Command, Event, Job, Scene};
use crate::storage::{Aids, Setting, SettingsStore};

pub(super) struct Session {
    host: Host,
    warnings: Vec<String>,
    store: SettingsStore,
    scene: Scene,
    /// The solver's work that has not been started.
    jobs: Vec<Job>,
}

impl Session {
    pub(super) fn new(Launch { host, store, .. }: Launch) -> Self {
        let mut session =
            Self { host, warnings: Vec::new(), store, scene: Scene::default(), jobs: Vec::new() };
        session.send(Command::Describe);
        session
    }

    pub(super) fn scene(&self) -> &Scene {
        &self.scene
    }

    pub(super) fn aids(&self) -> Aids {
        self.store.settings().aids
    }

    /// Carries out a command. The events that it returns are in the scene already.
    pub(super) fn send(&mut self, command: Command) -> Vec<Event> {
        let events = self.host.apply(command);
        for event in &events {
            self.scene.update(event);
            match event {
                Event::Job(job) => self.jobs.push(job.clone()),
                Event::Warning(warning) => self.warnings.push(warning.clone()),
                _ => {}
            }
        }
        events
    }

    /// Hands over the solver's work, to be run elsewhere and answered.
    pub(super) fn take_jobs(&mut self) -> Vec<Job> {
        std::mem::take(&mut self.jobs)
    }

    /// Does the solver's work here and now, auto-play included, and returns the news that came of it.
    pub(super) fn wait(&mut self) -> Vec<Event> {
        let mut news = Vec::new();
        loop {
            let command = match self.jobs.pop() {
                Some(job) => Command::Answer(job.run()),
                None if self.scene.state().auto_play.is_some() => Command::Advance(u32::MAX),
                None => return news,
            };
            news.extend(
                self.send(command)
                    .into_iter()
                    .filter(|event| matches!(event, Event::Ended(_) | Event::NoBoardFound(_))),
            );
        }
    }

    pub(super) fn settings_paths(&self) -> Vec<PathBuf> {
        self.store.paths_to_watch()
    }

    /// Picks up any edit of the settings file.
    pub(super) fn follow_settings(&mut self) {
        self.store.reload();
        for command in host::commands_for(self.store.settings()) {
            self.send(command);
        }
    }

    /// The trouble with the settings and the history that has not been shown yet.
    pub(super) fn take_warnings(&mut self) -> Vec<String> {
        [self.store.take_warnings(), std::mem::take(&mut self.warnings)].concat()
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

impl Drop for Session {
    fn drop(&mut self) {
        self.host.close();
    }
}
