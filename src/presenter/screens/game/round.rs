//! A game as it is played: its record, the board that the record leads to, and its clock.

use std::sync::Arc;
use std::time::Instant;

use crate::engine::{
    Assist, BoardFigures, Buttons, Cell, Changes, Click, Face, Figures, FirstClick, Game,
    GameOptions, GameRecord, Grade, Guesses, Layout, PointerSample, Rules, Ruling, Scorecard, Seed,
    Status, Step, Trail, View,
};
use crate::presenter::fair_play::{Case, FairPlay, Judgement};
use crate::presenter::{
    Actor, Clock, Daily, Ending, FairGuesses, GameStore, LossVerdict, Mistake, Move, Outcome, Rank,
    Standing,
};
use crate::solver::{Guess, Start};

/// A move, with what is known of it in case it ends the game.
#[derive(Debug, Clone, Copy)]
pub(super) struct LastMove {
    pub(super) made: Move,
    pub(super) verdict: Option<LossVerdict>,
    /// Auto-play's, if the move was one.
    pub(super) guess: Option<Guess>,
}

/// What the player has had of a board's mines.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Familiarity {
    New,
    /// They have asked to play these mines again, but have not seen them.
    Restarted,
    Seen,
}

#[derive(Debug)]
pub(super) struct Round {
    record: GameRecord,
    clock: Clock,
    /// Whether the clock has stopped in mid-play.
    has_stopped: bool,
    ending: Option<Ending>,
    pub(super) familiarity: Familiarity,
    // The rest follows from the record. It is kept so that no click has to go over all the steps.
    game: Game,
    fair_play: FairPlay,
    /// Whether a cell has ever opened. That fixes the rules, and no undo frees them.
    has_opened: bool,
    last_cell: Cell,
    /// How many steps the first ending took. It is 0 for one from before the game was resumed.
    steps_to_ending: usize,
}

impl Round {
    /// Goes on from a record's last step.
    pub(super) fn new(mut record: GameRecord) -> Self {
        if record.layout.is_none() {
            record.seed.get_or_insert_with(Seed::random);
        }
        let game = record.game_after(record.steps.len());
        Self {
            clock: Clock::stopped_at(record.clock_millis),
            has_stopped: false,
            ending: None,
            familiarity: Familiarity::New,
            fair_play: FairPlay::after(&record, &game),
            game,
            steps_to_ending: 0,
            has_opened: record.has_opened(),
            last_cell: record
                .steps
                .last()
                .map_or(record.options.spec.size().centre(), |step| step.cell()),
            record,
        }
    }

    /// A game whose mines will be laid at the first click.
    pub(super) fn from_seed(options: GameOptions, seed: Seed) -> Self {
        Self::new(GameRecord { seed: Some(seed), ..GameRecord::new(options) })
    }

    /// A day's board, whose mines never move.
    pub(super) fn daily(daily: Daily, rules: Rules) -> Self {
        let mut record = GameRecord::of_steps(daily.layout, rules, Vec::new());
        record.options.no_guess = Some(daily.grade);
        record.daily = Some(daily.date);
        if !daily.is_first_try {
            record.mark_assisted(Assist::Restart);
        }
        Self::new(record)
    }

    /// The same seed with other options. Help that the player has had still counts.
    pub(super) fn dealt_again(&self, options: GameOptions) -> Option<Self> {
        let mut round = Self::from_seed(options, self.record.seed?);
        round.record.assist = self.record.assist;
        round.record.are_mines_known = self.record.are_mines_known;
        Some(round)
    }

    pub(super) fn record(&self) -> &GameRecord {
        &self.record
    }

    pub(super) fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn clock(&self) -> Clock {
        self.clock
    }

    pub(super) fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    /// Why the game is assisted as it stands.
    pub(super) fn assist(&self) -> Option<Assist> {
        self.record.assist.or_else(|| self.has_played_on().then_some(Assist::Undo))
    }

    /// Whether an undo has led on from the first ending.
    fn has_played_on(&self) -> bool {
        self.record.first_ending.is_some() && self.record.steps.len() > self.steps_to_ending
    }

    /// The grade, if the board needs no guess. That no longer holds once its mines have moved.
    pub(super) fn no_guess(&self) -> Option<Grade> {
        if self.fair_play.has_moved_mines() { None } else { self.record.options.no_guess }
    }

    /// The cell of the last move, or the centre before the first.
    pub(super) fn last_cell(&self) -> Cell {
        self.last_cell
    }

    pub(super) fn is_in_play(&self) -> bool {
        self.game.status() == Status::Playing
    }

    pub(super) fn has_had_rescue(&self) -> bool {
        self.fair_play.has_rescued()
    }

    pub(super) fn has_opened(&self) -> bool {
        self.has_opened
    }

    pub(super) fn is_untouched(&self) -> bool {
        !self.has_opened && self.game.is_untouched()
    }

    pub(super) fn can_undo(&self) -> bool {
        Step::to_undo(&self.record.steps).is_some()
    }

    pub(super) fn mark_assisted(&mut self, reason: Assist) {
        self.record.mark_assisted(reason);
    }

    pub(super) fn set_clock_running(&mut self, is_running: bool, now: Instant) {
        if is_running && self.has_stopped && self.record.first_ending.is_none() {
            self.record.was_paused = true;
        }
        self.has_stopped |= !is_running && self.is_in_play();
        self.clock.set_running(is_running, now);
        self.record.clock_millis = self.clock.millis(now);
    }

    pub(super) fn save(&mut self, store: &mut dyn GameStore) -> Option<Rank> {
        store.save(&mut self.record, self.game.status(), self.clock.is_running())
    }

    /// Builds the ending of a game that is over. `rank` is what the store made of it.
    pub(super) fn end(
        &mut self,
        last: LastMove,
        rank: Option<Rank>,
        next: GameOptions,
        now: Instant,
    ) {
        let GameRecord { options, layout: Some(layout), steps, was_paused, .. } = &self.record
        else {
            return;
        };
        let outcome = if self.game.status() == Status::Won {
            Outcome::Won(match (rank, self.assist()) {
                (Some(rank), _) => Standing::Ranked(rank),
                (None, Some(reason)) => Standing::Assisted(reason),
                (None, None) if options.is_ranked && *was_paused => Standing::Paused,
                (None, None) => Standing::Unranked,
            })
        } else {
            let mistake = match last.guess {
                Some(guess) => Mistake::LostGuess(guess.chance),
                None => Mistake::of(&self.game, last.made.click, last.made.cell),
            };
            let was_forced = matches!(
                last.verdict,
                Some(LossVerdict::BadLuck(_) | LossVerdict::PoorGuess { .. })
            );
            let offers_fair_play =
                was_forced && next.rules.guesses == Guesses::Luck && !next.is_ranked;
            Outcome::Lost { mistake, verdict: last.verdict, offers_fair_play }
        };
        let figures = match self.record.first_ending {
            Some(first) if !self.has_played_on() => first.figures,
            _ => Figures::of(&self.game, layout, steps),
        };
        self.ending = Some(Ending {
            outcome,
            time: self.clock.elapsed(now),
            by: if last.made.by == Actor::AutoPlay { Actor::AutoPlay } else { Actor::Player },
            figures,
            fair_guesses: (options.rules.guesses != Guesses::Luck).then(|| FairGuesses::of(steps)),
            was_paused: *was_paused,
        });
    }

    /// Until its first cell opens, a game takes the rules that are set for the view that it is in.
    pub(super) fn follow_options(&mut self, options: GameOptions, view: View) {
        let view = view.for_shape(self.record.options.spec.shape());
        self.record.view = view;
        if self.has_opened {
            return;
        }
        let GameOptions { spec, no_guess, .. } = self.record.options;
        let mut rules = options.rules.in_view(view);
        if self.record.are_mines_known || self.record.seed.is_none() {
            rules.guesses = Guesses::Luck;
        }
        // A daily board needs no guess whatever the settings say, so it is not ranked.
        let is_ranked = options.is_ranked && no_guess.is_none();
        self.record.options = GameOptions { spec, rules, no_guess, is_ranked, ..options };
        self.game.set_rules(rules);
    }

    pub(super) fn set_no_guess(&mut self, no_guess: Option<Grade>) {
        self.record.options.no_guess = no_guess;
    }

    /// Lays an ordinary board's mines.
    pub(super) fn lay_random_mines(&mut self, start: Cell) {
        let GameOptions { spec, rules, has_least_three_bv, .. } = self.record.options;
        let least = if has_least_three_bv { spec.least_ranked_three_bv() } else { None };
        let layout = match least.zip(self.record.seed) {
            Some((least, seed)) => {
                Layout::with_least_three_bv(least, spec, rules.first_click, start, seed).into()
            }
            None => self.game.lay_mines(start),
        };
        self.lay_mines(layout);
    }

    pub(super) fn lay_mines(&mut self, layout: Arc<Layout>) {
        self.record.layout = Some(self.game.lay(layout));
    }

    /// The click as a case for fair play, unless it can be made as it is.
    pub(super) fn case(&mut self, click: Click, cell: Cell) -> Option<Case> {
        if !self.record.can_move_mines() {
            return None;
        }
        self.fair_play.case(&self.game, click, cell, self.record.seed?)
    }

    /// Moves the mines as it says. Returns what to note on the step of the move that was judged.
    pub(super) fn accept(&mut self, judgement: &Judgement) -> Option<Ruling> {
        if let Ok(Some(layout)) = &judgement.redrawn {
            self.lay_mines(Arc::clone(layout));
        }
        self.fair_play.accept(judgement)
    }

    /// Makes a move, notes it down, and returns the cells that it changed.
    pub(super) fn click(&mut self, made: Move, ruling: Option<Ruling>, now: Instant) -> Changes {
        let Move { click, cell, by } = made;
        let changed = self.game.click(click, cell);
        let is_wasted = changed.is_empty();
        // A wasted click counts against the efficiency, but alone it does not begin a game.
        if is_wasted && (self.record.steps.is_empty() || !self.game.spec().size().contains(cell)) {
            return changed;
        }
        let mut step = Step::new(self.clock.millis(now), click, cell, is_wasted);
        if by == Actor::Automatic {
            step = step.made_automatically();
        }
        if let Some(ruling) = ruling {
            step = step.with_ruling(ruling);
        }
        self.note_step(step);
        self.record.note_ending(&self.game, by == Actor::AutoPlay);
        self.has_opened |= step.opens();
        if !is_wasted {
            self.last_cell = cell;
        }
        if self.record.can_move_mines() {
            self.fair_play.see(&changed);
        }
        changed
    }

    /// The rankings count a press that is released off the board as a wasted left click.
    pub(super) fn call_off(&mut self, cell: Cell, now: Instant) {
        self.note_step(Step::new(self.clock.millis(now), Click::Open, cell, true));
    }

    fn note_step(&mut self, step: Step) {
        self.record.steps.push(step);
        if self.record.first_ending.is_none() {
            self.steps_to_ending = self.record.steps.len();
        }
    }

    /// Takes back a move with those that followed it by themselves. Returns the cells that changed.
    pub(super) fn undo(&mut self, now: Instant) -> Changes {
        let turn = Step::last_turn(&self.record.steps);
        let Some(first) = turn.last() else { return Changes::new() };
        self.last_cell = first.cell();
        self.ending = None;
        for undone in turn {
            self.record.steps.push(Step::new(
                self.clock.millis(now),
                Click::Undo,
                undone.cell(),
                false,
            ));
        }
        let changed = self.game.change_to(self.game.played_again(&self.record.steps));
        self.fair_play = FairPlay::after(&self.record, &self.game);
        changed
    }

    /// Until the first cell opens, only the last place is kept: the trail will begin there.
    pub(super) fn track_pointer(&mut self, place: (f32, f32), buttons: Buttons, now: Instant) {
        let sample = PointerSample::new(self.clock.millis(now), place, buttons);
        if !self.has_opened {
            self.record.trail = Trail::from_iter([sample]);
        } else if self.clock.is_running() {
            self.record.trail.add(sample);
        }
    }

    pub(super) fn scorecard(&self, now: Instant) -> Scorecard {
        let millis = self.clock.millis(now);
        if !self.game.status().is_over() {
            return self.record.scorecard_without_mines(&self.record.steps, millis);
        }
        let board = self.record.layout.as_deref().and_then(BoardFigures::if_quick);
        self.record.scorecard_at(&self.game, self.record.steps.len(), millis, board)
    }

    /// The usual first click, while the rules still promise that it is safe.
    pub(super) fn protected_cell(&self) -> Option<Cell> {
        if self.game.layout().is_some() {
            return self.game.start_mark();
        }
        let GameOptions { spec, rules, no_guess, .. } = self.record.options;
        let rule = if no_guess.is_some() { FirstClick::Opening } else { rules.first_click };
        Some(self.unflagged_start(Start::usual(spec.size(), rule).cell))
    }

    /// Whether a search may find a better first click than the usual one.
    pub(super) fn needs_start_search(&self) -> bool {
        let GameOptions { spec, no_guess, .. } = self.record.options;
        self.game.layout().is_none() && no_guess.is_none() && Start::needs_search(spec)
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
