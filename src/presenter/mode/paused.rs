//! A game that waits. Its hint and its auto-play wait with it.

use super::{Context, Mode, Playing};
use crate::presenter::Command;

#[derive(Debug)]
pub(in crate::presenter) struct Paused {
    playing: Playing,
}

impl Paused {
    pub(super) fn new(playing: Playing) -> Self {
        Self { playing }
    }

    pub(super) fn handle(mut self, command: Command, context: &mut Context) -> Mode {
        if command == Command::SetPaused(false) {
            return Mode::Playing(self.playing);
        }
        self.playing.handle_without_moving(command, context);
        Mode::Paused(self)
    }

    pub(super) fn playing(&self) -> &Playing {
        &self.playing
    }

    pub(super) fn into_playing(self) -> Playing {
        self.playing
    }
}
