//! The window's sounds. It plays those of the moves, and keeps all of them to the settings.

use std::cell::RefCell;
use std::rc::Rc;

use super::PresenterObject;
use crate::engine::View;
use crate::host::{Session, Update};
use crate::presenter::State;
use crate::sound::{Cue, Listener, Speaker};
use crate::storage::{Settings, SoundScope};

/// Its clones share one speaker.
#[derive(Clone, Default)]
pub(super) struct Sounds(Rc<RefCell<Shared>>);

#[derive(Default)]
struct Shared {
    speaker: Speaker,
    listener: Listener,
    settings: Settings,
    state: State,
    strain: Option<f32>,
}

impl Sounds {
    /// Follows the presenter's events and the settings from now on.
    pub(super) fn attach(&self, presenter: &PresenterObject) {
        self.0.borrow_mut().take_settings(presenter.session().settings().settings());
        let shared = Rc::clone(&self.0);
        presenter.connect_update(presenter, move |presenter, update| {
            shared.borrow_mut().follow(update, &presenter.session());
        });
    }

    pub(super) fn play(&self, cue: Cue) {
        self.0.borrow_mut().play(cue);
    }

    /// `None` stops the mower's engine. A strain goes from 0, which idles, to 1.
    pub(super) fn set_engine(&self, strain: Option<f32>) {
        let mut shared = self.0.borrow_mut();
        shared.strain = strain;
        shared.update_engine();
    }
}

impl Shared {
    fn follow(&mut self, update: &Update, session: &Session) {
        match update {
            Update::Game(event) => {
                self.state = session.scene().state();
                self.update_engine();
                if let Some(cue) = self.listener.cue_for(event, &self.state) {
                    self.play(cue);
                }
            }
            Update::Settings => {
                let settings = session.settings().settings();
                let is_new_volume = settings.volume != self.settings.volume;
                self.take_settings(settings);
                if is_new_volume {
                    // A volume is chosen by ear.
                    self.speaker.play(Cue::Flag);
                }
            }
            _ => {}
        }
    }

    fn take_settings(&mut self, settings: Settings) {
        self.settings = settings;
        let is_silent = settings.mute || settings.sound == SoundScope::Off;
        self.speaker.set_volume(if is_silent { 0 } else { settings.volume });
    }

    fn play(&mut self, cue: Cue) {
        if self.state.view == View::Lawn || self.settings.sound == SoundScope::All {
            self.speaker.play(cue);
        }
    }

    fn update_engine(&mut self) {
        let can_run = self.state.view == View::Lawn && !self.state.paused;
        self.speaker.set_engine(if can_run { self.strain } else { None });
    }
}
