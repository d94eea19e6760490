//! The cell that the keys act on, and where the game sends it.

use crate::engine::{Cell, Size};
use crate::presenter::{Event, Scene};

/// Why the cursor has moved. A view brings its cell into sight.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum CursorCause {
    /// The player moved it.
    Player,
    /// A board of another size has it in the centre.
    NewSize,
    /// A start has been marked.
    Start,
    Hint,
    /// It follows auto-play or a replay.
    Following,
}

#[derive(Debug, Default)]
pub(super) struct Cursor {
    pub(super) cell: Cell,
    // The cursor goes to each of these once, and is then free to leave.
    size: Option<Size>,
    start: Option<Cell>,
    pointed_at: Option<Cell>,
}

impl Cursor {
    /// Moves where the event asks for that, and returns why.
    pub(super) fn follow(&mut self, event: &Event, scene: &Scene) -> Option<CursorCause> {
        let (cell, cause) = match event {
            Event::Board(spec) if self.size != Some(spec.size()) => {
                self.size = Some(spec.size());
                self.start = None;
                (scene.state().start.unwrap_or(spec.size().centre()), CursorCause::NewSize)
            }
            Event::State(state) => {
                let is_new_start = state.start != self.start;
                let points_elsewhere = state.pointed_at() != self.pointed_at;
                self.start = state.start;
                self.pointed_at = state.pointed_at();
                match (self.pointed_at, self.start) {
                    (Some(cell), _) if points_elsewhere => (cell, CursorCause::Following),
                    (_, Some(cell)) if is_new_start => (cell, CursorCause::Start),
                    _ => return None,
                }
            }
            Event::Hint(Some(hint)) if scene.state().replay.is_none() => {
                (hint.focus()?, CursorCause::Hint)
            }
            _ => return None,
        };
        self.cell = cell;
        Some(cause)
    }
}
