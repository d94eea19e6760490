//! A replay's mouse events as the engine's record of a game.

use super::{Replay, mouse_simulator};
use crate::engine::{Assist, Cell, GameRecord, Grade, Layout, Source};

impl Replay {
    /// A first click that was safe is taken to have been protected.
    pub(crate) fn layout_with_start(&self, first_click: Option<Cell>) -> Layout {
        match first_click.filter(|&cell| !self.layout.is_mine(cell)) {
            Some(start) => self.layout.clone().laid_for(start),
            None => self.layout.clone(),
        }
    }

    pub(crate) fn into_record(self) -> GameRecord {
        let simulation = mouse_simulator::play(&self);
        let layout = self.layout_with_start(simulation.summary.first_click);
        let mut record = GameRecord::of_steps(layout.into(), self.rules(), simulation.steps);
        record.options.no_guess = self.mode.is_no_guess().then_some(Grade::Any);
        record.trail = simulation.trail;
        record.clock_millis = record.millis();
        record.assist = self.is_assisted().then_some(Assist::Earlier);
        record.note_ending(&record.game_after(record.steps.len()), false);
        self.notes.apply(&mut record);
        record.played_at =
            self.began_at.map(|time| time.as_millisecond() + i64::from(record.clock_millis));
        record.source = Source::File { program: self.program, mode: Some(self.mode.0) };
        record.player = self.player;
        record
    }
}
