//! A game, with what the engine does not know about it.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use super::Clock;
use crate::engine::{
    Cell, Changes, Click, Face, FirstClick, Game, Layout, Record, Rules, Seed, Spec, Step,
};
use crate::solver;

/// What a new game is dealt from, apart from its seed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Terms {
    pub(super) spec: Spec,
    pub(super) rules: Rules,
    pub(super) no_guess: bool,
}

/// One game as it is played: the engine's part, the timed clicks, and whether the player had help.
#[derive(Debug)]
pub(crate) struct Round {
    /// No other round of this process has it.
    pub(crate) serial: u64,
    pub(crate) game: Game,
    pub(crate) steps: Vec<Step>,
    /// The first steps, if they came from a replay. They alone make no game of the player's.
    pub(crate) given_steps: usize,
    pub(crate) clock: Clock,
    pub(crate) assisted: bool,
    pub(crate) no_guess: bool,
    /// Whether a cell has ever opened. That fixes the rules, and no undo frees them.
    pub(crate) has_begun: bool,
    /// What to deal the board again from. A board with given mines has none.
    pub(super) seed: Option<Seed>,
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

    /// Goes on from steps that were made before. Where they laid no mines, chance will.
    pub(crate) fn taken_up(
        spec: Spec,
        layout: Option<Arc<Layout>>,
        rules: Rules,
        steps: Vec<Step>,
        millis: u32,
    ) -> Self {
        let mut round = match layout {
            Some(layout) => Self::on_known_mines(layout, rules),
            None => Self::dealt(Terms { spec, rules, no_guess: false }, Seed::random(), true),
        };
        round.game = round.game.played_again(&steps);
        Self {
            clock: Clock::stopped_at(millis),
            has_begun: steps.iter().any(|step| step.opens()),
            last_move: steps.last().map_or(round.last_move, |step| step.cell()),
            steps,
            ..round
        }
    }

    fn of(game: Game) -> Self {
        static ROUNDS: AtomicU64 = AtomicU64::new(0);
        Self {
            serial: ROUNDS.fetch_add(1, Ordering::Relaxed),
            last_move: game.spec().size().centre(),
            game,
            steps: Vec::new(),
            given_steps: 0,
            clock: Clock::default(),
            assisted: true,
            no_guess: false,
            has_begun: false,
            seed: None,
        }
    }

    /// Makes a move, notes it down, and returns the cells that it changed.
    pub(super) fn click(&mut self, click: Click, cell: Cell, now: Instant) -> Changes {
        let changed = self.game.click(click, cell);
        let step = Step::new(self.clock.millis(now), click, cell, changed.is_empty());
        if !step.is_wasted() {
            self.last_move = cell;
        }
        // A board that nothing has changed stays untouched.
        if !step.is_wasted() || !self.steps.is_empty() && self.game.spec().size().contains(cell) {
            self.has_begun |= step.opens();
            self.steps.push(step);
        }
        changed
    }

    /// Steps the cell's mark.
    pub(super) fn flag(&mut self, cell: Cell, now: Instant) -> Changes {
        self.click(self.game.next_mark(cell), cell, now)
    }

    /// Takes back a move, and returns the cells that this changed.
    pub(super) fn undo(&mut self, now: Instant) -> Option<Changes> {
        self.last_move = Step::to_undo(&self.steps)?.cell();
        self.steps.push(Step::new(self.clock.millis(now), Click::Undo, self.last_move, false));
        self.assisted = true;
        let again = self.game.played_again(&self.steps);
        Some(self.game.change_to(again))
    }

    pub(super) fn record(&self) -> Option<Record> {
        Some(Record::new(Arc::clone(self.game.layout()?), self.game.rules(), self.steps.clone()))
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
