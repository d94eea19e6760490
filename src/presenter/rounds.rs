//! The game on the board, the one that was set aside, and what the next will be like.

use std::mem;
use std::sync::Arc;
use std::time::Instant;

use super::output::Output;
use super::round::Round;
use super::{Beginning, Daily, Event, LeftGame};
use crate::engine::{Assist, GameOptions, GameRecord, Layout, Seed, Spec, View};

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

    pub(super) fn resume(&mut self, stored: GameRecord) {
        self.view = stored.view;
        self.current = Round::new(stored);
    }

    /// Until its first cell opens, a game has the rules that are set for the view that it is in.
    pub(super) fn sync_rules(&mut self) {
        self.current.follow_options(self.next, self.view);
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
        let old = mem::replace(&mut self.next, options);
        if (old.spec, old.rules, old.no_guess) == (options.spec, options.rules, options.no_guess) {
            return false;
        }
        let changes_no_guess = options.no_guess != old.no_guess;
        if self.current.is_untouched()
            && let Some(round) = self.current.dealt_again(options)
        {
            self.switch_to(round, Beginning::New, now, output);
            return true;
        }
        if changes_no_guess && self.current.game().layout().is_none() {
            self.current.set_no_guess(options.no_guess);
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
        let round = Round::on_known_mines(
            GameRecord::of_steps(layout, self.next.rules, Vec::new()),
            Assist::GivenLayout,
        );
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
        let date = self.current.record().daily;
        if let Some(layout) = self.current.game().layout().cloned() {
            self.restart_on(&layout, date, now, output);
        } else {
            let spec = self.current.game().spec();
            self.deal_again(GameOptions { spec, ..self.next }, now, output);
        }
        self.current.set_no_guess(no_guess);
    }

    pub(super) fn restart_on(
        &mut self,
        layout: &Arc<Layout>,
        daily: Option<jiff::civil::Date>,
        now: Instant,
        output: &mut Output,
    ) {
        self.mark_layout_known(layout);
        let record = GameRecord::of_steps(Arc::clone(layout), self.next.rules, Vec::new());
        let round = Round::on_known_mines(GameRecord { daily, ..record }, Assist::Restart);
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
        output.push(Event::Left(LeftGame {
            is_set_aside,
            game: Box::new(left.record().clone()),
            is_going_back: beginning == Beginning::GoBack,
        }));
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
    let mut round = Round::from_seed(options, seed);
    if is_seed_known {
        round.mark_assisted(Assist::GivenSeed);
    }
    round
}
