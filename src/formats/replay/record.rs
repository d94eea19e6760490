//! A replay's mouse events as the engine's record of a game.

use super::{MouseEvent, Replay, hand, since};
use crate::engine::{Record, Rules, Trace};

impl Replay {
    /// A first click that was safe is taken to have been protected.
    pub(crate) fn into_record(self) -> Record {
        let played = hand::play(&self);
        let pixels = f32::from(self.cell_pixels);
        let trace = |event: &MouseEvent| Trace {
            millis: since(played.began, event.millis),
            place: (event.place.0 as f32 / pixels, event.place.1 as f32 / pixels),
        };
        let trail = self.events.iter().map(trace).collect();
        let layout = match played.outcome.first_click.filter(|&cell| !self.layout.is_mine(cell)) {
            Some(start) => self.layout.laid_for(start),
            None => self.layout,
        };
        Record {
            trail,
            player: self.player,
            ..Record::new(layout.into(), Rules::default(), played.steps)
        }
    }
}
