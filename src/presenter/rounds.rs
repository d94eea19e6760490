//! The game on the board, the one that was set aside, and what the next will be like.

use std::mem;
use std::sync::Arc;
use std::time::Instant;

use super::output::Output;
use super::round::Round;
use super::{Assist, Beginning, Daily, Event, LeftGame, Snapshot};
use crate::engine::{Cell, Grade, Layout, Rules, Seed, Spec, View};

/// What a new game is made from, apart from its seed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct GameOptions {
    pub(super) spec: Spec,
    pub(super) rules: Rules,
    pub(super) no_guess: bool,
    pub(super) grade: Grade,
}

impl GameOptions {
    /// For an ordinary board.
    pub(super) fn new(spec: Spec, rules: Rules) -> Self {
        Self { spec, rules, no_guess: false, grade: Grade::Any }
    }

    /// The grade, if the board is to need no guess.
    pub(super) fn no_guess(self) -> Option<Grade> {
        self.grade.if_no_guess(self.no_guess)
    }
}

/// The last game that was left in mid-play.
#[derive(Debug)]
struct SetAside {
    round: Round,
    /// The size that was to follow it.
    next_spec: Spec,
}

#[derive(Debug)]
pub(super) struct Rounds {
    current: Round,
    set_aside: Option<SetAside>,
    next: GameOptions,
    next_seed: Seed,
    /// Whoever knows the seed can know the mines.
    is_seed_known: bool,
    view: View,
    has_least_three_bv: bool,
}

impl Rounds {
    pub(super) fn new(options: GameOptions, seed: Option<u64>) -> Self {
        let first_seed = seed.map_or_else(Seed::random, Seed::new);
        Self {
            current: new_round(options, first_seed, seed.is_some()),
            set_aside: None,
            next: options,
            next_seed: first_seed.after(1),
            is_seed_known: seed.is_some(),
            view: View::Grid,
            has_least_three_bv: false,
        }
    }

    pub(super) fn current(&self) -> &Round {
        &self.current
    }

    pub(super) fn current_mut(&mut self) -> &mut Round {
        &mut self.current
    }

    pub(super) fn can_go_back(&self) -> bool {
        self.set_aside.is_some()
    }

    pub(super) fn next_options(&self) -> GameOptions {
        self.next
    }

    pub(super) fn view(&self) -> View {
        self.view
    }

    pub(super) fn set_view(&mut self, view: View) {
        self.view = view;
    }

    pub(super) fn set_least_three_bv(&mut self, is_on: bool) {
        self.has_least_three_bv = is_on;
    }

    /// Lays an ordinary board's mines.
    pub(super) fn lay_random_mines(&mut self, start: Cell) {
        let spec = self.current.game().spec();
        let least = if self.has_least_three_bv { spec.least_ranked_three_bv() } else { None };
        self.current.lay_random_mines(start, least);
    }

    pub(super) fn snapshot(&self, now: Instant) -> Snapshot {
        self.current.snapshot(self.view, now)
    }

    pub(super) fn resume(&mut self, stored: Snapshot) {
        self.view = stored.view;
        self.current = Round::resumed(stored);
    }

    /// Until its first cell opens, a game has the rules that are set for the view that it is in.
    pub(super) fn sync_rules(&mut self) {
        self.current.set_rules(self.next.rules.in_view(self.view));
    }

    /// Whoever goes on with a game on these mines may know where they are.
    pub(super) fn mark_layout_known(&mut self, layout: &Arc<Layout>) {
        let set_aside = self.set_aside.as_mut().map(|set_aside| &mut set_aside.round);
        for round in set_aside.into_iter().chain([&mut self.current]) {
            if round.game().layout() == Some(layout) {
                round.mark_assisted(Assist::LayoutKnown);
            }
        }
    }

    /// Sets the options of later games. An untouched board is dealt again with them at once, and
    /// then this returns `true`.
    pub(super) fn set_options(
        &mut self,
        options: GameOptions,
        now: Instant,
        output: &mut Output,
    ) -> bool {
        if options == self.next {
            return false;
        }
        let changes_no_guess = options.no_guess() != self.next.no_guess();
        self.next = options;
        if self.current.is_untouched()
            && let Some(round) = self.current.dealt_again(options)
        {
            self.switch_to(round, Beginning::New, now, output);
            return true;
        }
        if changes_no_guess && self.current.game().layout().is_none() {
            self.current.set_no_guess(options.no_guess());
        }
        false
    }

    pub(super) fn new_game(&mut self, spec: Spec, now: Instant, output: &mut Output) {
        let options = GameOptions { spec, ..self.next };
        let round = new_round(options, self.next_seed, self.is_seed_known);
        self.next_seed = self.next_seed.after(1);
        self.switch_to(round, Beginning::New, now, output);
        self.next.spec = spec;
    }

    /// For when there is no no-guess board of the size that was asked for.
    pub(super) fn lower_mines(&mut self, spec: Spec, now: Instant, output: &mut Output) {
        self.next.spec = spec;
        let rules = self.current.game().rules();
        self.deal_again(GameOptions { rules, ..self.next }, now, output);
    }

    pub(super) fn load(&mut self, layout: Arc<Layout>, now: Instant, output: &mut Output) {
        let spec = layout.spec();
        let round = Round::with_layout(layout, self.next.rules, Assist::GivenLayout);
        self.switch_to(round, Beginning::Load, now, output);
        self.next.spec = spec;
    }

    /// Later games keep their size.
    pub(super) fn play_daily(&mut self, daily: Daily, now: Instant, output: &mut Output) {
        let round = Round::daily(daily, self.next.rules);
        if let Some(layout) = round.game().layout() {
            self.mark_layout_known(layout);
        }
        self.switch_to(round, Beginning::Load, now, output);
    }

    pub(super) fn restart(&mut self, now: Instant, output: &mut Output) {
        let no_guess = self.current.no_guess();
        let date = self.current.date();
        if let Some(layout) = self.current.game().layout().cloned() {
            self.restart_on(&layout, now, output);
            self.current.set_date(date);
        } else {
            let spec = self.current.game().spec();
            self.deal_again(GameOptions { spec, ..self.next }, now, output);
        }
        self.current.set_no_guess(no_guess);
    }

    pub(super) fn restart_on(&mut self, layout: &Arc<Layout>, now: Instant, output: &mut Output) {
        self.mark_layout_known(layout);
        let round = Round::with_layout(Arc::clone(layout), self.next.rules, Assist::Restart);
        self.switch_to(round, Beginning::Restart, now, output);
    }

    pub(super) fn go_back(&mut self, now: Instant, output: &mut Output) {
        if let Some(SetAside { round, next_spec }) = self.set_aside.take() {
            self.switch_to(round, Beginning::GoBack, now, output);
            self.next.spec = next_spec;
        }
    }

    /// Puts another game on the board, and keeps the last one if it was in mid-play.
    pub(super) fn switch_to(
        &mut self,
        round: Round,
        beginning: Beginning,
        now: Instant,
        output: &mut Output,
    ) {
        let mut left = mem::replace(&mut self.current, round);
        left.set_clock_running(false, now);
        let is_set_aside = left.is_in_play();
        output.push(Event::Left(LeftGame { is_set_aside, game: left.snapshot(self.view, now) }));
        output.push(Event::Began(beginning));
        if is_set_aside {
            self.set_aside = Some(SetAside { round: left, next_spec: self.next.spec });
            output.push(Event::SetAside);
        }
    }

    fn deal_again(&mut self, options: GameOptions, now: Instant, output: &mut Output) {
        if let Some(round) = self.current.dealt_again(options) {
            self.switch_to(round, Beginning::New, now, output);
        }
    }
}

fn new_round(options: GameOptions, seed: Seed, is_seed_known: bool) -> Round {
    let mut round = Round::new(options, seed);
    if is_seed_known {
        round.mark_assisted(Assist::GivenSeed);
    }
    round
}
