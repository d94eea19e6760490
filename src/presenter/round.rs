//! A game, with what the engine does not know about it.

use std::sync::Arc;

use super::Clock;
use crate::engine::{Cell, Face, FirstClick, Game, Layout, Rules, Seed, Spec};
use crate::solver;

/// What a new game is dealt from, apart from its seed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Terms {
    pub(super) spec: Spec,
    pub(super) rules: Rules,
    pub(super) no_guess: bool,
}

/// One game as it is played: the engine's part, the clock, and whether the player had help.
#[derive(Debug, Clone)]
pub(super) struct Round {
    pub(super) game: Game,
    pub(super) clock: Clock,
    pub(super) assisted: bool,
    /// What to deal the board again from. A board with given mines has none.
    pub(super) seed: Option<Seed>,
    pub(super) no_guess: bool,
    pub(super) last_move: Cell,
}

impl Round {
    pub(super) fn dealt(terms: Terms, seed: Seed, assisted: bool) -> Self {
        let game = Game::new(terms.spec, terms.rules, seed);
        Self { assisted, seed: Some(seed), no_guess: terms.no_guess, ..Self::of(game) }
    }

    pub(super) fn on_known_mines(layout: Arc<Layout>, rules: Rules) -> Self {
        Self::of(Game::with_layout(layout, rules))
    }

    fn of(game: Game) -> Self {
        let last_move = game.spec().size().centre();
        Self {
            game,
            clock: Clock::default(),
            assisted: true,
            seed: None,
            no_guess: false,
            last_move,
        }
    }

    /// The best first click, while the rules still promise that it is safe.
    pub(super) fn protected_cell(&self) -> Option<Cell> {
        if self.game.layout().is_some() {
            return self.game.start_mark();
        }
        let size = self.game.spec().size();
        let best = solver::first_click(
            size,
            if self.no_guess { FirstClick::Opening } else { self.game.rules().first_click },
        );
        [best]
            .into_iter()
            .chain(size.cells())
            .find(|&cell| self.game.face(cell) != Face::Flag)
            .or(Some(best))
    }
}
