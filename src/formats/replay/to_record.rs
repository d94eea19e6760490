//! A replay's mouse events as the engine's record of a game.

use super::{Replay, mouse_simulator};
use crate::engine::Record;

impl Replay {
    /// A first click that was safe is taken to have been protected.
    pub(crate) fn into_record(self) -> Record {
        let simulation = mouse_simulator::play(&self);
        let layout = match simulation.summary.first_click.filter(|&cell| !self.layout.is_mine(cell))
        {
            Some(start) => self.layout.laid_for(start),
            None => self.layout,
        };
        let record = Record::new(layout.into(), self.mode.rules(), simulation.steps);
        Record {
            trail: simulation.trail.into(),
            player: self.player,
            played_at: self.began_at.map(|time| time.as_millisecond() + i64::from(record.millis())),
            no_guess: self.mode.is_no_guess(),
            assisted: self.mode.is_assisted(),
            ..record
        }
    }
}
