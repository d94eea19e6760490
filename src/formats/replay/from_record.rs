//! The engine's record of a game as mouse events, so that it can be written as a replay.

use super::Action::{Press, Release};
use super::Button::{Left, Right};
use super::{Action, MouseEvent, Replay};
use crate::engine::{Click, Face, Record, Step};

impl Replay {
    /// Whether EVF can hold the game's board.
    #[cfg(feature = "gui")]
    pub(crate) fn fits(record: &Record) -> bool {
        crate::formats::mines::spec_as_bytes(record.layout.spec()).is_ok()
    }

    /// The steps that were not undone, each as a click in the middle of its cell.
    pub(crate) fn of_record(record: &Record) -> Self {
        let mut replay =
            Self { player: record.player.clone(), ..Self::new((*record.layout).clone()) };
        let pixels = |cells: f32| (cells * f32::from(replay.cell_pixels)).floor() as i32;
        let event = |millis: u32, action, (x, y)| MouseEvent {
            millis: millis.into(),
            action,
            place: (pixels(x), pixels(y)),
        };
        let mut events: Vec<_> = record
            .trail
            .iter()
            .map(|sample| event(sample.millis, Action::Move, sample.place))
            .collect();
        let mut game = record.game_after(0);
        for step in Step::standing(&record.steps) {
            let cell = step.cell();
            let actions: &[Action] = match step.click() {
                Click::Open => &[Press(Left), Release(Left)],
                Click::Chord => &[Press(Left), Press(Right), Release(Left), Release(Right)],
                // In the file a question mark is no mark, so there is none to take away.
                _ if game.face(cell) == Face::Question => &[],
                _ => &[Press(Right), Release(Right)],
            };
            let middle = (f32::from(cell.column) + 0.5, f32::from(cell.row) + 0.5);
            events.extend(actions.iter().map(|&action| event(step.millis, action, middle)));
            game.click(step.click(), cell);
        }
        events.sort_by_key(|event| event.millis);
        replay.events = events;
        replay
    }
}
