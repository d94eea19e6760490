//! The window's sounds. It plays those of the moves, and keeps all of them to the settings.

use std::cell::RefCell;
use std::rc::Rc;

use super::PresenterObject;
use crate::engine::View;
use crate::presenter::Scene;
use crate::sound::{self, Cue, Speaker};
use crate::storage::{Settings, SoundScope};

/// Its clones share one speaker.
#[derive(Clone, Default)]
pub(super) struct Sounds(Rc<RefCell<Shared>>);

#[derive(Default)]
struct Shared {
    speaker: Speaker,

    settings: Settings,
    view: View,
    is_paused: bool,
    strain: Option<f32>,
}

impl Sounds {
    /// Follows the presenter's events and the settings from now on.
    pub(super) fn attach(&self, presenter: &PresenterObject) {
        self.0.borrow_mut().take_settings(presenter.session().settings().settings());
        let shared = Rc::clone(&self.0);
        presenter.connect_event(presenter, move |presenter, event| {
            if let Some(cue) = sound::cue_for(event, &presenter.scene()) {
                shared.borrow_mut().play(cue);
            }
        });
        let shared = Rc::clone(&self.0);
        presenter.connect_changed(presenter, move |presenter| {
            shared.borrow_mut().follow(&presenter.scene());
        });
        let shared = Rc::clone(&self.0);
        presenter.connect_settings_changed(presenter, move |presenter| {
            shared.borrow_mut().change_settings(presenter.session().settings().settings());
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
    fn follow(&mut self, scene: &Scene) {
        self.view = scene.view();
        self.is_paused = scene.is_paused();
        self.update_engine();
    }

    fn change_settings(&mut self, settings: Settings) {
        let is_new_volume = settings.volume != self.settings.volume;
        self.take_settings(settings);
        if is_new_volume {
            // A volume is chosen by ear.
            self.speaker.play(Cue::Flag);
        }
    }

    fn take_settings(&mut self, settings: Settings) {
        self.settings = settings;
        let is_silent = settings.mute || settings.sound == SoundScope::Off;
        self.speaker.set_volume(if is_silent { 0 } else { settings.volume });
    }

    fn play(&mut self, cue: Cue) {
        if self.view == View::Lawn || self.settings.sound == SoundScope::All {
            self.speaker.play(cue);
        }
    }

    fn update_engine(&mut self) {
        let can_run = self.view == View::Lawn && !self.is_paused;
        self.speaker.set_engine(if can_run { self.strain } else { None });
    }
}
