//! A game, with what the engine does not know about it.

use std::sync::Arc;
use std::time::Instant;

use jiff::civil::Date;

use super::fair_play::{Case, FairPlay, Judgement};
use super::job::Question;
use super::rounds::GameOptions;
use super::{Clock, Daily};
use crate::engine::{
    BoardFigures, Buttons, Cell, Changes, Click, Clicks, Face, Figures, FirstClick, Game, Grade,
    Guesses, Layout, PointerSample, Record, Rules, Ruling, Scorecard, Seed, Spec, Status, Step,
    Trail, View,
};
use crate::solver::Start;

/// Why a game is assisted, and so sets no record.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Assist {
    ShowMines,
    Hint,
    Odds,
    AutoPlay,
    /// Auto-flag or auto-open was on.
    Automation,
    Undo,
    /// The mines were those of an earlier game or a replay.
    Restart,
    /// The mines came from a file or a code.
    GivenLayout,
    /// The mines came from a seed, and so would any that take their place.
    GivenSeed,
    /// The mines were exported or replayed in mid-game.
    LayoutKnown,
    /// It was assisted before it was stored, and the history does not keep the reason.
    Earlier,
}

impl Assist {
    /// Whether the player could know the mines. They then never move again.
    fn shows_mines(self) -> bool {
        matches!(self, Self::ShowMines | Self::Restart | Self::GivenLayout | Self::LayoutKnown)
    }
}

/// A round at one moment: all that it takes to store it, or to go on with it.
#[derive(Debug, Clone, PartialEq)]
#[allow(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub(crate) struct Snapshot {
    pub(crate) spec: Spec,
    pub(crate) rules: Rules,
    pub(crate) no_guess: Option<Grade>,
    /// What further layouts are drawn from, for as long as the mines may move.
    pub(crate) seed: Option<Seed>,
    pub(crate) daily: Option<Date>,
    pub(crate) view: View,
    pub(crate) assisted: bool,
    pub(crate) millis: u32,
    /// Flags can stand before the mines are laid.
    pub(crate) layout: Option<Arc<Layout>>,
    pub(crate) steps: Arc<Vec<Step>>,
    pub(crate) trail: Arc<Trail>,
    pub(crate) was_paused: bool,
    /// The steps that came from a replay alone make no game of the player's.
    pub(crate) has_own_steps: bool,
    pub(crate) is_over: bool,
}

/// One game as it is played: the engine's part, the timed clicks, and whether the player had help.
#[derive(Debug)]
#[allow(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub(super) struct Round {
    game: Game,
    /// Shared, so that a snapshot does not copy them.
    steps: Arc<Vec<Step>>,
    /// How many of the first steps came from a replay.
    given_steps: usize,
    trail: Arc<Trail>,
    clock: Clock,
    assist: Option<Assist>,
    /// The grade of a board that needs no guess.
    no_guess: Option<Grade>,
    daily: Option<Date>,
    /// `None` once the mines could be known.
    fair_play: Option<FairPlay>,
    /// Whether a cell has ever opened. That fixes the rules, and no undo frees them.
    has_opened: bool,
    has_moved_mines: bool,
    /// Whether the clock has stopped in mid-play, and whether it has then gone on.
    has_stopped: bool,
    was_paused: bool,
    /// What to draw the mines from. A board with given mines has none.
    seed: Option<Seed>,
    last_cell: Cell,
}

impl Round {
    /// A game whose mines will be laid at the first click.
    pub(super) fn new(options: GameOptions, seed: Seed) -> Self {
        let game = Game::new(options.spec, options.rules, seed);
        Self {
            seed: Some(seed),
            no_guess: options.no_guess(),
            fair_play: Some(FairPlay::default()),
            ..Self::of_game(game)
        }
    }

    /// A day's board, whose mines never move.
    pub(super) fn daily(daily: Daily, rules: Rules) -> Self {
        let mut round = Self::of_game(Game::with_layout(daily.layout, rules));
        round.no_guess = Some(daily.grade);
        round.daily = Some(daily.date);
        if !daily.is_first_try {
            round.mark_assisted(Assist::Restart);
        }
        round
    }

    /// A game on mines that the player could know, for this reason.
    pub(super) fn with_layout(layout: Arc<Layout>, rules: Rules, reason: Assist) -> Self {
        let mut round = Self::of_game(Game::with_layout(layout, rules));
        round.mark_assisted(reason);
        round
    }

    /// Goes on with a stored game. Where its mines were not laid yet, chance will lay them.
    pub(super) fn resumed(stored: Snapshot) -> Self {
        let Snapshot { spec, rules, no_guess, seed, daily, .. } = stored;
        let mut round = if let Some(layout) = stored.layout {
            let fair_play = seed.map(|_| FairPlay::default());
            Self { fair_play, seed, ..Self::of_game(Game::with_layout(layout, rules)) }
        } else {
            Self::new(GameOptions::new(spec, rules), seed.unwrap_or_else(Seed::random))
        };
        round.no_guess = no_guess;
        round.daily = daily;
        round.trail = stored.trail;
        round.was_paused = stored.was_paused;
        if stored.assisted {
            round.mark_assisted(Assist::Earlier);
        }
        round.play_steps(stored.steps, stored.millis);
        round
    }

    /// Goes on from some of a replay's steps.
    pub(super) fn from_replay(record: &Record, steps: Vec<Step>, millis: u32) -> Self {
        Self::after_steps(record, steps, millis, Assist::Restart)
    }

    /// A game on the editor's board. The record's steps are made already.
    pub(super) fn set_up(record: &Record) -> Self {
        Self::after_steps(record, record.steps.clone(), 0, Assist::GivenLayout)
    }

    fn after_steps(record: &Record, steps: Vec<Step>, millis: u32, reason: Assist) -> Self {
        let layout = Arc::clone(&record.layout);
        let mut round = Self::with_layout(layout, record.rules, reason);
        round.given_steps = steps.len();
        round.play_steps(Arc::new(steps), millis);
        round
    }

    /// The same seed with other options. Help that the player has had still counts.
    pub(super) fn dealt_again(&self, options: GameOptions) -> Option<Self> {
        let mut round = Self { assist: self.assist, ..Self::new(options, self.seed?) };
        if self.fair_play.is_none() {
            round.fair_play = None;
        }
        Some(round)
    }

    fn of_game(game: Game) -> Self {
        Self {
            last_cell: game.spec().size().centre(),
            game,
            steps: Arc::default(),
            given_steps: 0,
            trail: Arc::default(),
            clock: Clock::default(),
            assist: None,
            no_guess: None,
            daily: None,
            fair_play: None,
            has_opened: false,
            has_moved_mines: false,
            has_stopped: false,
            was_paused: false,
            seed: None,
        }
    }

    fn play_steps(&mut self, steps: Arc<Vec<Step>>, millis: u32) {
        self.game = self.game.played_again(&steps);
        self.clock = Clock::stopped_at(millis);
        self.has_opened = steps.iter().any(|step| step.opens());
        self.has_moved_mines = steps.iter().any(|step| step.moved_mines());
        if let Some(last) = steps.last() {
            self.last_cell = last.cell();
        }
        self.steps = steps;
        self.restart_fair_play();
    }

    fn restart_fair_play(&mut self) {
        if self.can_move_mines() {
            self.fair_play = Some(FairPlay::after(&self.steps, &self.game));
        }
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

    /// The grade, if the board needs no guess. That no longer holds once its mines have moved.
    pub(super) fn no_guess(&self) -> Option<Grade> {
        if self.has_moved_mines { None } else { self.no_guess }
    }

    pub(super) fn date(&self) -> Option<Date> {
        self.daily
    }

    /// What becomes of a guess from now on.
    pub(super) fn guesses(&self) -> Guesses {
        if self.fair_play.is_some() { self.game.rules().guesses } else { Guesses::Luck }
    }

    pub(super) fn can_move_mines(&self) -> bool {
        self.guesses() != Guesses::Luck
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
        if reason.shows_mines() {
            self.fair_play = None;
        }
        if self.assist.is_none() && !self.game.status().is_over() {
            self.assist = Some(reason);
        }
    }

    pub(super) fn set_clock_running(&mut self, is_running: bool, now: Instant) {
        self.was_paused |= is_running && self.has_stopped;
        self.has_stopped |= !is_running && self.is_in_play();
        self.clock.set_running(is_running, now);
    }

    pub(super) fn was_paused(&self) -> bool {
        self.was_paused
    }

    /// It has no effect once a cell has opened.
    pub(super) fn set_rules(&mut self, rules: Rules) {
        if !self.has_opened {
            let guesses = if self.fair_play.is_some() { rules.guesses } else { Guesses::Luck };
            self.game.set_rules(Rules { guesses, ..rules });
        }
    }

    pub(super) fn set_no_guess(&mut self, no_guess: Option<Grade>) {
        self.no_guess = no_guess;
    }

    /// For another try at the same board.
    pub(super) fn set_date(&mut self, daily: Option<Date>) {
        self.daily = daily;
    }

    /// The seed for the solver, if it is the solver that must lay the mines.
    pub(super) fn no_guess_seed(&self) -> Option<Seed> {
        if self.no_guess.is_some() { self.seed } else { None }
    }

    pub(super) fn lay_random_mines(&mut self, start: Cell, least_three_bv: Option<u32>) {
        let Some((least, seed)) = least_three_bv.zip(self.seed) else {
            self.game.lay_mines(start);
            return;
        };
        let first_click = self.game.rules().first_click;
        let layout = Layout::with_least_three_bv(least, self.game.spec(), first_click, start, seed);
        self.lay_mines(layout.into());
    }

    pub(super) fn lay_mines(&mut self, layout: Arc<Layout>) {
        self.game.lay(layout);
    }

    /// The click as a case for fair play, unless it can be made as it is.
    pub(super) fn case(&mut self, click: Click, cell: Cell) -> Option<Case> {
        if !self.can_move_mines() {
            return None;
        }
        self.fair_play.as_mut()?.case(&self.game, click, cell, self.seed?)
    }

    /// Moves the mines as it says. Returns what to note on the step of the move that was judged.
    pub(super) fn accept(&mut self, judgement: &Judgement) -> Option<Ruling> {
        let ruling = self.fair_play.as_mut()?.accept(judgement);
        if let Ok(Some(layout)) = &judgement.redrawn {
            self.game.lay(Arc::clone(layout));
            self.has_moved_mines = true;
        }
        ruling
    }

    pub(super) fn note_on_last_step(&mut self, ruling: Ruling) {
        if let Some(step) = Arc::make_mut(&mut self.steps).last_mut() {
            *step = step.with_ruling(ruling);
        }
    }

    pub(super) fn note_last_step_as_automatic(&mut self) {
        if let Some(step) = Arc::make_mut(&mut self.steps).last_mut() {
            *step = step.made_automatically();
        }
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
        if self.game.status().is_over() {
            // An ending shows the mines.
            self.fair_play = None;
        }
        if let Some(fair_play) = &self.fair_play {
            fair_play.see(&changed);
        }
        changed
    }

    /// Takes back a move with those that followed it by themselves. Returns the cells that changed.
    pub(super) fn undo(&mut self, now: Instant) -> Changes {
        let turn = Step::last_turn(&self.steps);
        let Some(first) = turn.last() else { return Changes::new() };
        self.last_cell = first.cell();
        for undone in turn {
            let step = Step::new(self.clock.millis(now), Click::Undo, undone.cell(), false);
            Arc::make_mut(&mut self.steps).push(step);
        }
        let changed = self.game.change_to(self.game.played_again(&self.steps));
        self.mark_assisted(Assist::Undo);
        self.restart_fair_play();
        changed
    }

    /// Until the first cell opens, only the last place is kept: the trail will begin there.
    pub(super) fn track_pointer(&mut self, place: (f32, f32), buttons: Buttons, now: Instant) {
        let sample = PointerSample::new(self.clock.millis(now), place, buttons);
        if !self.has_opened {
            self.trail = Arc::new(Trail::from_iter([sample]));
        } else if self.clock.is_running() {
            Arc::make_mut(&mut self.trail).add(sample);
        }
    }

    pub(super) fn scorecard(&self, now: Instant) -> Scorecard {
        let millis = self.clock.millis(now);
        let layout = if self.game.status().is_over() { self.game.layout() } else { None };
        Scorecard {
            spec: self.game.spec(),
            millis,
            clicks: Clicks::of(&self.steps),
            path: self.trail().path(millis, self.game.spec().size()),
            figures: layout.map(|layout| Figures::of(&self.game, layout, &self.steps)),
            board: layout.and_then(|layout| BoardFigures::if_quick(layout)),
        }
    }

    /// A single sample means that the mouse never moved, which counts as no trail.
    fn trail(&self) -> Arc<Trail> {
        if self.trail.samples().len() > 1 { Arc::clone(&self.trail) } else { Arc::default() }
    }

    /// `None` until the mines are laid.
    pub(super) fn record(&self) -> Option<Record> {
        let layout = Arc::clone(self.game.layout()?);
        Some(Record {
            trail: self.trail(),
            is_own: true,
            no_guess: self.no_guess.is_some(),
            assisted: self.assist.is_some() || !self.game.status().is_over(),
            ..Record::new(layout, self.game.rules(), self.steps.to_vec())
        })
    }

    pub(super) fn snapshot(&self, view: View, now: Instant) -> Snapshot {
        Snapshot {
            spec: self.game.spec(),
            rules: self.game.rules(),
            no_guess: self.no_guess,
            seed: if self.can_move_mines() { self.seed } else { None },
            daily: self.daily,
            view,
            assisted: self.assist.is_some(),
            millis: self.clock.millis(now),
            layout: self.game.layout().cloned(),
            steps: Arc::clone(&self.steps),
            trail: self.trail(),
            was_paused: self.was_paused,
            has_own_steps: self.steps.len() > self.given_steps,
            is_over: self.game.status().is_over(),
        }
    }

    /// The usual first click, while the rules still promise that it is safe.
    pub(super) fn protected_cell(&self) -> Option<Cell> {
        if self.game.layout().is_some() {
            return self.game.start_mark();
        }
        let rule = if self.no_guess.is_some() {
            FirstClick::Opening
        } else {
            self.game.rules().first_click
        };
        Some(self.unflagged_start(Start::usual(self.game.spec().size(), rule).cell))
    }

    /// What to ask the solver, where a search may find a better first click than the usual one.
    pub(super) fn start_question(&self) -> Option<Question> {
        let spec = self.game.spec();
        let is_open_to_choice = self.game.layout().is_none() && self.no_guess.is_none();
        let question = Question::Start(spec, self.game.rules().first_click);
        (is_open_to_choice && Start::needs_search(spec)).then_some(question)
    }

    /// This first click, or another if the player has put a flag on it.
    pub(super) fn unflagged_start(&self, best: Cell) -> Cell {
        let is_unflagged = |cell: &Cell| self.game.face(*cell) != Face::Flag;
        if is_unflagged(&best) {
            return best;
        }
        self.game.spec().size().cells().find(is_unflagged).unwrap_or(best)
    }
}
