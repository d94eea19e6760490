//! A game, with what the engine does not know about it.

use std::sync::Arc;

use super::Clock;
use crate::engine::{Game, Layout, Rules, Seed, Spec};

/// One game as it is played: the engine's part, the clock, and whether the player had help.
#[derive(Debug, Clone)]
pub(super) struct Round {
    pub(super) game: Game,
    pub(super) clock: Clock,
    pub(super) assisted: bool,
    /// What to deal the board again from. A board with given mines has none.
    pub(super) seed: Option<Seed>,
}

impl Round {
    pub(super) fn dealt(spec: Spec, rules: Rules, seed: Seed, assisted: bool) -> Self {
        Self {
            game: Game::new(spec, rules, seed),
            clock: Clock::default(),
            assisted,
            seed: Some(seed),
        }
    }

    pub(super) fn on_known_mines(layout: Arc<Layout>, rules: Rules) -> Self {
        Self {
            game: Game::with_layout(layout, rules),
            clock: Clock::default(),
            assisted: true,
            seed: None,
        }
    }
}
