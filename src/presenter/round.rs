//! A game, with what the engine does not know about it.

use std::sync::Arc;
use std::time::Instant;

use super::Clock;
use super::rounds::GameOptions;
use crate::engine::{
    Cell, Changes, Click, Face, FirstClick, Game, Layout, Record, Rules, Seed, Spec, Status, Step,
    View,
};
use crate::solver;

/// Why a game is assisted, and so sets no record.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Assist {
    ShowMines,
    Hint,
    Odds,
    AutoPlay,
    Undo,
    /// The mines were those of an earlier game or a replay.
    Restart,
    /// The mines came from a file, a code or a seed.
    GivenLayout,
    /// The mines were exported or replayed in mid-game.
    LayoutKnown,
    /// It was assisted before it was stored, and the history does not keep the reason.
    Earlier,
}

/// A round at one moment: all that it takes to store it, or to go on with it.
#[derive(Debug, Clone, PartialEq)]
#[allow(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub(crate) struct Snapshot {
    pub(crate) spec: Spec,
    pub(crate) rules: Rules,
    pub(crate) no_guess: bool,
    pub(crate) view: View,
    pub(crate) assisted: bool,
    pub(crate) millis: u32,
    /// Flags can stand before the mines are laid.
    pub(crate) layout: Option<Arc<Layout>>,
    pub(crate) steps: Arc<Vec<Step>>,
    /// The steps that came from a replay alone make no game of the player's.
    pub(crate) has_own_steps: bool,
    pub(crate) is_over: bool,
}

/// One game as it is played: the engine's part, the timed clicks, and whether the player had help.
#[derive(Debug)]
pub(super) struct Round {
    game: Game,
    /// Shared, so that a snapshot does not copy them.
    steps: Arc<Vec<Step>>,
    /// How many of the first steps came from a replay.
    given_steps: usize,
    clock: Clock,
    assist: Option<Assist>,
    no_guess: bool,
    /// Whether a cell has ever opened. That fixes the rules, and no undo frees them.
    has_opened: bool,
    /// What to deal the board again from. A board with given mines has none.
    seed: Option<Seed>,
    last_cell: Cell,
}

impl Round {
    /// A game whose mines will be laid at the first click.
    pub(super) fn new(options: GameOptions, seed: Seed) -> Self {
        let game = Game::new(options.spec, options.rules, seed);
        Self { seed: Some(seed), no_guess: options.no_guess, ..Self::of_game(game) }
    }

    /// A game on mines that the player could know, for this reason.
    pub(super) fn with_layout(layout: Arc<Layout>, rules: Rules, reason: Assist) -> Self {
        let mut round = Self::of_game(Game::with_layout(layout, rules));
        round.mark_assisted(reason);
        round
    }

    /// Goes on with a stored game. Where its mines were not laid yet, chance will lay them.
    pub(super) fn resumed(stored: Snapshot) -> Self {
        let Snapshot { spec, rules, no_guess, .. } = stored;
        let mut round = match stored.layout {
            Some(layout) => Self { no_guess, ..Self::of_game(Game::with_layout(layout, rules)) },
            None => Self::new(GameOptions { spec, rules, no_guess }, Seed::random()),
        };
        if stored.assisted {
            round.mark_assisted(Assist::Earlier);
        }
        round.play_steps(stored.steps, stored.millis);
        round
    }

    /// Goes on from some of a replay's steps.
    pub(super) fn from_replay(record: &Record, steps: Vec<Step>, millis: u32) -> Self {
        let layout = Arc::clone(&record.layout);
        let mut round = Self::with_layout(layout, record.rules, Assist::Restart);
        round.given_steps = steps.len();
        round.play_steps(Arc::new(steps), millis);
        round
    }

    /// The same seed with other options. Help that the player has had still counts.
    pub(super) fn dealt_again(&self, options: GameOptions) -> Option<Self> {
        Some(Self { assist: self.assist, ..Self::new(options, self.seed?) })
    }

    fn of_game(game: Game) -> Self {
        Self {
            last_cell: game.spec().size().centre(),
            game,
            steps: Arc::default(),
            given_steps: 0,
            clock: Clock::default(),
            assist: None,
            no_guess: false,
            has_opened: false,
            seed: None,
        }
    }

    fn play_steps(&mut self, steps: Arc<Vec<Step>>, millis: u32) {
        self.game = self.game.played_again(&steps);
        self.clock = Clock::stopped_at(millis);
        self.has_opened = steps.iter().any(|step| step.opens());
        if let Some(last) = steps.last() {
            self.last_cell = last.cell();
        }
        self.steps = steps;
    }

    pub(super) fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub(super) fn clock(&self) -> Clock {
        self.clock
    }

    pub(super) fn assist(&self) -> Option<Assist> {
        self.assist
    }

    pub(super) fn is_no_guess(&self) -> bool {
        self.no_guess
    }

    /// The cell of the last move, or the centre before the first.
    pub(super) fn last_cell(&self) -> Cell {
        self.last_cell
    }

    pub(super) fn is_in_play(&self) -> bool {
        self.game.status() == Status::Playing
    }

    pub(super) fn is_untouched(&self) -> bool {
        !self.has_opened && self.game.is_untouched()
    }

    pub(super) fn can_undo(&self) -> bool {
        Step::to_undo(&self.steps).is_some()
    }

    /// The one place where a game becomes assisted. It keeps its first reason, and help that comes
    /// after its ending does not count.
    pub(super) fn mark_assisted(&mut self, reason: Assist) {
        if self.assist.is_none() && !self.game.status().is_over() {
            self.assist = Some(reason);
        }
    }

    pub(super) fn set_clock_running(&mut self, is_running: bool, now: Instant) {
        self.clock.set_running(is_running, now);
    }

    /// It has no effect once a cell has opened.
    pub(super) fn set_rules(&mut self, rules: Rules) {
        if !self.has_opened {
            self.game.set_rules(rules);
        }
    }

    pub(super) fn set_no_guess(&mut self, no_guess: bool) {
        self.no_guess = no_guess;
    }

    /// The seed for the solver, if it is the solver that must lay the mines.
    pub(super) fn no_guess_seed(&self) -> Option<Seed> {
        if self.no_guess { self.seed } else { None }
    }

    pub(super) fn lay_random_mines(&mut self, start: Cell) {
        self.game.lay_mines(start);
    }

    pub(super) fn lay_mines(&mut self, layout: Arc<Layout>) {
        self.game.lay(layout);
    }

    /// Makes a move, notes it down, and returns the cells that it changed.
    pub(super) fn click(&mut self, click: Click, cell: Cell, now: Instant) -> Changes {
        let changed = self.game.click(click, cell);
        let is_wasted = changed.is_empty();
        // A wasted click counts against the efficiency, but alone it does not begin a game.
        if is_wasted && (self.steps.is_empty() || !self.game.spec().size().contains(cell)) {
            return changed;
        }
        let step = Step::new(self.clock.millis(now), click, cell, is_wasted);
        Arc::make_mut(&mut self.steps).push(step);
        self.has_opened |= step.opens();
        if !is_wasted {
            self.last_cell = cell;
        }
        changed
    }

    /// Takes back a move, and returns the cells that this changed.
    pub(super) fn undo(&mut self, now: Instant) -> Changes {
        let Some(undone) = Step::to_undo(&self.steps) else { return Changes::new() };
        self.last_cell = undone.cell();
        let step = Step::new(self.clock.millis(now), Click::Undo, undone.cell(), false);
        Arc::make_mut(&mut self.steps).push(step);
        let changed = self.game.change_to(self.game.played_again(&self.steps));
        self.mark_assisted(Assist::Undo);
        changed
    }

    /// `None` until the mines are laid.
    pub(super) fn record(&self) -> Option<Record> {
        let layout = Arc::clone(self.game.layout()?);
        Some(Record::new(layout, self.game.rules(), self.steps.to_vec()))
    }

    pub(super) fn snapshot(&self, view: View, now: Instant) -> Snapshot {
        Snapshot {
            spec: self.game.spec(),
            rules: self.game.rules(),
            no_guess: self.no_guess,
            view,
            assisted: self.assist.is_some(),
            millis: self.clock.millis(now),
            layout: self.game.layout().cloned(),
            steps: Arc::clone(&self.steps),
            has_own_steps: self.steps.len() > self.given_steps,
            is_over: self.game.status().is_over(),
        }
    }

    /// The best first click, while the rules still promise that it is safe.
    pub(super) fn protected_cell(&self) -> Option<Cell> {
        if self.game.layout().is_some() {
            return self.game.start_mark();
        }
        let size = self.game.spec().size();
        let rule = if self.no_guess { FirstClick::Opening } else { self.game.rules().first_click };
        let best = solver::first_click(size, rule);
        let is_unflagged = |cell: &Cell| self.game.face(*cell) != Face::Flag;
        if is_unflagged(&best) {
            return Some(best);
        }
        Some(size.cells().find(is_unflagged).unwrap_or(best))
    }
}
