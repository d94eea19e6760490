//! A replay's mouse events as the engine's record of a game.

use super::{MouseEvent, Replay, game_millis, mouse_simulator};
use crate::engine::{PointerSample, Record, Rules};

impl Replay {
    /// A first click that was safe is taken to have been protected.
    pub(crate) fn into_record(self) -> Record {
        let simulation = mouse_simulator::play(&self);
        let pixels = f32::from(self.cell_pixels);
        let sample = |event: &MouseEvent| PointerSample {
            millis: game_millis(simulation.began, event.millis),
            place: (event.place.0 as f32 / pixels, event.place.1 as f32 / pixels),
        };
        let trail = self.events.iter().map(sample).collect();
        let layout = match simulation.summary.first_click.filter(|&cell| !self.layout.is_mine(cell))
        {
            Some(start) => self.layout.laid_for(start),
            None => self.layout,
        };
        Record {
            trail,
            player: self.player,
            ..Record::new(layout.into(), Rules::default(), simulation.steps)
        }
    }
}
