//! The cell that the keys act on, and where the game sends it.

use std::mem;

use crate::engine::{Cell, Size};
use crate::presenter::{Scene, Screen};
use crate::solver::Hint;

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
    proof: Option<Cell>,
}

impl Cursor {
    /// Moves where the scene asks for that after a command, and returns why.
    pub(super) fn follow(&mut self, scene: &Scene, has_new_hint: bool) -> Option<CursorCause> {
        let is_new_size = self.size.replace(scene.size()) != Some(scene.size());
        let start = scene.start().filter(|&start| is_new_size || self.start != Some(start));
        let pointed_at = scene.pointed_at().filter(|&cell| self.pointed_at != Some(cell));
        self.start = scene.start();
        self.pointed_at = scene.pointed_at();
        let focus = scene.hint().and_then(Hint::focus);
        let has_moved_on = mem::replace(&mut self.proof, focus) != focus;
        let follows_hint = match scene.screen() {
            Screen::Game => has_new_hint,
            // Only these boards can be too large to see whole.
            Screen::Exercise(exercise) => has_moved_on && exercise.is_board_in_play(),
            // A click chooses the cell to change, also where it asks why.
            Screen::Position(position) => has_new_hint && !position.is_asked_why(),
            Screen::Replay(_) => false,
        };

        let wishes = [
            (focus.filter(|_| follows_hint), CursorCause::Hint),
            (pointed_at, CursorCause::Following),
            (start, CursorCause::Start),
            (is_new_size.then(|| scene.size().centre()), CursorCause::NewSize),
        ];
        let (cell, cause) = wishes.into_iter().find_map(|(cell, cause)| Some((cell?, cause)))?;
        self.cell = cell;
        Some(cause)
    }
}
