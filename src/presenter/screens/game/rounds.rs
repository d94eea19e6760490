//! The game on the board, the one that was set aside, and what the next will be like.

use std::mem;
use std::sync::Arc;

use jiff::civil::Date;

use super::round::{Familiarity, Round};
use crate::engine::{Assist, Cell, GameOptions, GameRecord, Layout, Seed, Spec, Status, View};
use crate::presenter::context::Context;
use crate::presenter::{Beginning, Daily, Event, GameStore, Rank, Sketch};

/// The last game that was left in mid-play.
#[derive(Debug)]
struct SetAside {
    round: Round,
    /// The size that was to follow it.
    next_spec: Spec,
}

#[derive(Debug)]
pub(in crate::presenter) struct Rounds {
    pub(super) current: Round,
    set_aside: Option<SetAside>,
    next: GameOptions,
    next_seed: Seed,
    /// Whoever knows the seed can know the mines.
    is_seed_known: bool,
    view: View,
    /// A script gets the exact cell that it names, and a lost board's mines at once.
    is_scripted: bool,
}

impl Rounds {
    pub(super) fn new(options: GameOptions, seed: Option<u64>) -> Self {
        let first_seed = seed.map_or_else(Seed::random, Seed::new);
        let mut current = new_round(options, first_seed, seed.is_some());
        current.follow_options(options, View::Grid);
        Self {
            current,
            set_aside: None,
            next: options,
            next_seed: first_seed.after(1),
            is_seed_known: seed.is_some(),
            view: View::Grid,
            is_scripted: false,
        }
    }

    pub(in crate::presenter) fn set_scripted(&mut self) {
        self.is_scripted = true;
    }

    pub(in crate::presenter) fn set_next_seed(&mut self, seed: Seed) {
        self.next_seed = seed;
        self.is_seed_known = true;
    }

    /// The cell that a person's first click opens, wherever it lands, so that it cannot lose.
    pub(super) fn unseen_start(&self) -> Option<Cell> {
        let is_new = self.current.familiarity == Familiarity::New && !self.current.has_opened();
        self.current.game().start_mark().filter(|_| is_new && !self.is_scripted)
    }

    /// A lost daily board keeps its mines hidden, so that it is worth another try.
    pub(super) fn hides_lost_mines(&self) -> bool {
        self.current.game().status() == Status::Lost
            && self.current.record().daily.is_some()
            && self.current.familiarity != Familiarity::Seen
            && !self.is_scripted
    }

    pub(in crate::presenter) fn mark_mines_seen(&mut self) {
        self.current.familiarity = Familiarity::Seen;
    }

    /// Whether the position is that of a game which could still set a record.
    pub(in crate::presenter) fn would_be_helped_by(&self, position: &Sketch) -> bool {
        let set_aside = self.set_aside.iter().map(|set_aside| &set_aside.round);
        set_aside
            .chain([&self.current])
            .any(|round| round.assist().is_none() && position.is_of(round.game()))
    }

    /// To study a waiting game's own position is to take hints for it.
    pub(in crate::presenter) fn mark_studied(&mut self, position: &Sketch) {
        for round in self.all_mut().filter(|round| position.is_of(round.game())) {
            round.mark_assisted(Assist::Hint);
        }
    }

    fn all_mut(&mut self) -> impl Iterator<Item = &mut Round> {
        let set_aside = self.set_aside.iter_mut().map(|set_aside| &mut set_aside.round);
        set_aside.chain([&mut self.current])
    }

    pub(super) fn can_go_back(&self) -> bool {
        self.set_aside.is_some()
    }

    pub(super) fn next_options(&self) -> GameOptions {
        self.next
    }

    pub(super) fn save(&mut self, store: &mut dyn GameStore) -> Option<Rank> {
        self.current.follow_options(self.next, self.view);
        self.current.save(store)
    }

    /// Whether the player chose the lawn, and has a board that it cannot show.
    pub(super) fn is_kept_off_lawn(&self) -> bool {
        self.view != self.current.record().view
    }

    pub(in crate::presenter) fn set_view(&mut self, view: View) {
        self.view = view;
    }

    pub(in crate::presenter) fn resume(&mut self, stored: GameRecord) {
        self.view = stored.view;
        self.current = Round::new(stored);
    }

    /// Whoever goes on with a game on these mines may know where they are.
    pub(in crate::presenter) fn mark_layout_known(&mut self, layout: &Arc<Layout>) {
        for round in self.all_mut() {
            if round.game().layout() == Some(layout) {
                round.mark_assisted(Assist::LayoutKnown);
            }
        }
    }

    /// Sets the options of later games. An untouched board is dealt again with them at once, and
    /// then this returns `true`.
    pub(in crate::presenter) fn set_options(
        &mut self,
        options: GameOptions,
        context: &mut Context,
    ) -> bool {
        let old = mem::replace(&mut self.next, options);
        let changes_board =
            (old.spec, old.rules, old.no_guess) != (options.spec, options.rules, options.no_guess);
        if changes_board && self.current.is_untouched() && self.deal_again(options, context) {
            return true;
        }
        if options.no_guess != old.no_guess && self.current.game().layout().is_none() {
            self.current.set_no_guess(options.no_guess);
        }
        false
    }

    pub(in crate::presenter) fn new_game(&mut self, spec: Spec, context: &mut Context) {
        let round =
            new_round(GameOptions { spec, ..self.next }, self.next_seed, self.is_seed_known);
        self.next_seed = self.next_seed.after(1);
        self.switch_to(round, Beginning::New, context);
        self.next.spec = spec;
    }

    /// For when there is no no-guess board of the size that was asked for.
    pub(super) fn lower_mines(&mut self, spec: Spec, context: &mut Context) {
        self.next.spec = spec;
        self.deal_again(self.next, context);
    }

    pub(in crate::presenter) fn load(&mut self, layout: Arc<Layout>, context: &mut Context) {
        let spec = layout.spec();
        self.play_on(
            GameRecord::of_steps(layout, self.next.rules, Vec::new()),
            Beginning::Load,
            context,
        );
        self.next.spec = spec;
    }

    /// Later games keep their size.
    pub(in crate::presenter) fn play_daily(&mut self, daily: Daily, context: &mut Context) {
        self.mark_layout_known(&daily.layout);
        self.switch_to(Round::daily(daily, self.next.rules), Beginning::Load, context);
    }

    pub(in crate::presenter) fn restart(&mut self, context: &mut Context) {
        let no_guess = self.current.no_guess();
        let familiarity = match self.current.familiarity {
            Familiarity::Seen => Familiarity::Seen,
            // Another try at a lost daily board begins as the first did.
            _ if self.hides_lost_mines() || self.current.game().layout().is_none() => {
                Familiarity::New
            }
            _ => Familiarity::Restarted,
        };
        let GameRecord { layout, daily, options, .. } = self.current.record();
        match layout {
            Some(layout) => self.restart_on(Arc::clone(layout), *daily, context),
            None => _ = self.deal_again(GameOptions { spec: options.spec, ..self.next }, context),
        }
        self.current.set_no_guess(no_guess);
        self.current.familiarity = familiarity;
    }

    pub(in crate::presenter) fn restart_on(
        &mut self,
        layout: Arc<Layout>,
        daily: Option<Date>,
        context: &mut Context,
    ) {
        self.mark_layout_known(&layout);
        let record = GameRecord::of_steps(layout, self.next.rules, Vec::new());
        self.play_on(GameRecord { daily, ..record }, Beginning::Restart, context);
        self.mark_mines_seen();
    }

    /// Begins a game on mines that the player could know, after the record's steps.
    pub(in crate::presenter) fn play_on(
        &mut self,
        mut record: GameRecord,
        from: Beginning,
        context: &mut Context,
    ) {
        record.given_steps = record.steps.len();
        record.mark_assisted(if from == Beginning::Load {
            Assist::GivenLayout
        } else {
            Assist::Restart
        });
        self.switch_to(Round::new(record), from, context);
    }

    pub(in crate::presenter) fn go_back(&mut self, context: &mut Context) {
        if let Some(SetAside { round, next_spec }) = self.set_aside.take() {
            self.switch_to(round, Beginning::GoBack, context);
            self.next.spec = next_spec;
        }
    }

    /// Puts another game on the board, and keeps the last one if it was in mid-play.
    fn switch_to(&mut self, round: Round, from: Beginning, context: &mut Context) {
        let mut left = mem::replace(&mut self.current, round);
        self.current.follow_options(self.next, self.view);
        left.set_clock_running(false, context.now);
        let has_set_aside = left.is_in_play();
        if from == Beginning::GoBack {
            context.store.go_back(left.record(), has_set_aside);
        } else {
            context.store.leave(left.record(), has_set_aside);
        }
        if has_set_aside {
            self.set_aside = Some(SetAside { round: left, next_spec: self.next.spec });
        }
        context.tell(Event::Began { from, has_set_aside });
    }

    /// Returns `false` for a board whose mines were given.
    fn deal_again(&mut self, options: GameOptions, context: &mut Context) -> bool {
        let Some(round) = self.current.dealt_again(options) else { return false };
        self.switch_to(round, Beginning::New, context);
        true
    }
}

fn new_round(options: GameOptions, seed: Seed, is_seed_known: bool) -> Round {
    let mut round = Round::from_seed(options, seed);
    if is_seed_known {
        round.mark_assisted(Assist::GivenSeed);
    }
    round
}
