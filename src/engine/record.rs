//! A game as its mines and its timed clicks. Replays and reviews are made from this.

use std::sync::Arc;

use super::{Game, Layout, Rules, Step};

/// Where the pointer was, in cells from the board's top left corner.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct PointerSample {
    pub(crate) millis: u32,
    pub(crate) place: (f32, f32),
}

/// A game that can be watched again.
#[derive(Debug, Clone, PartialEq)]
pub struct Record {
    pub(crate) layout: Arc<Layout>,
    pub(crate) rules: Rules,
    pub(crate) steps: Vec<Step>,
    /// Only other programs record the pointer.
    pub(crate) trail: Vec<PointerSample>,
    /// Any text at all: make it printable before showing it.
    pub(crate) player: String,
}

impl Record {
    pub(crate) fn new(layout: Arc<Layout>, rules: Rules, steps: Vec<Step>) -> Self {
        Self { layout, rules, steps, trail: Vec::new(), player: String::new() }
    }

    /// The game after this many steps.
    pub(crate) fn game_after(&self, steps: usize) -> Game {
        Game::with_layout(Arc::clone(&self.layout), self.rules).played_again(&self.steps[..steps])
    }

    pub(crate) fn millis(&self) -> u32 {
        self.steps.last().map_or(0, |step| step.millis)
    }

    #[cfg(feature = "gui")]
    pub(crate) fn pointer_at(&self, millis: u32) -> Option<(f32, f32)> {
        let passed = self.trail.partition_point(|sample| sample.millis <= millis);
        Some(self.trail.get(passed.saturating_sub(1))?.place)
    }
}
