//! Puts another game on the board: a new one, the same mines again, or the one that was set aside.

use std::mem;
use std::sync::Arc;
use std::time::Instant;

use super::round::{Round, Terms};
use super::{Event, Presenter};
use crate::engine::{Layout, Spec, Status};

impl Presenter {
    pub(super) fn new_game(&mut self, spec: Spec, now: Instant) {
        let round = Round::dealt(Terms { spec, ..self.next }, self.next_seed, self.seed_is_known);
        self.next_seed = self.next_seed.after(1);
        self.switch_to(round, spec, now);
    }

    pub(super) fn restart(&mut self, now: Instant) {
        if let Some(layout) = self.game_on_show().layout().cloned() {
            self.give_away(&layout);
            let again = Round {
                no_guess: self.round.no_guess && self.viewer.is_none(),
                ..Round::on_known_mines(layout, self.next.rules)
            };
            self.switch_to(again, self.next.spec, now);
        } else if let Some(seed) = self.round.seed {
            let terms =
                Terms { spec: self.round.game.spec(), no_guess: self.round.no_guess, ..self.next };
            self.round = Round::dealt(terms, seed, self.round.assisted);
            self.begin_round();
        }
    }

    /// Whoever goes on with a game on these mines may know where they are.
    pub(super) fn give_away(&mut self, layout: &Arc<Layout>) {
        let set_aside = self.set_aside.as_mut().map(|(round, _)| round);
        for round in set_aside.into_iter().chain([&mut self.round]) {
            round.assisted |= round.game.layout() == Some(layout);
        }
    }

    pub(super) fn go_back(&mut self, now: Instant) {
        if let Some((round, next_spec)) = self.set_aside.take() {
            self.switch_to(round, next_spec, now);
        }
    }

    /// Puts another game on the board, and keeps the last one if it was in mid-play.
    pub(super) fn switch_to(&mut self, round: Round, next_spec: Spec, now: Instant) {
        let mut left = mem::replace(&mut self.round, round);
        let left_spec = mem::replace(&mut self.next.spec, next_spec);
        self.paused = false;
        self.close_viewer();
        self.wind_clock(now);
        self.begin_round();
        if left.game.status() == Status::Playing {
            left.clock.set_running(false, now);
            self.set_aside = Some((left, left_spec));
            self.events.push(Event::SetAside);
        }
    }

    /// Drops all work on the last board, and shows this one.
    pub(super) fn begin_round(&mut self) {
        self.drop_work();
        self.lay_mines_if_shown();
        self.tell_board();
        self.update_odds();
    }

    pub(super) fn drop_work(&mut self) {
        (self.auto_play, self.deal) = (None, None);
        self.drop_advice();
    }

    pub(super) fn set_next(&mut self, terms: Terms) {
        if mem::replace(&mut self.next, terms) == terms {
            return;
        }
        match self.round.seed {
            Some(seed) if !self.round.has_begun && self.round.game.is_untouched() => {
                self.round = Round::dealt(terms, seed, self.round.assisted);
                if self.viewer.is_none() {
                    self.begin_round();
                }
            }
            _ => {
                if self.round.game.layout().is_none() && self.deal.is_none() {
                    self.round.no_guess = terms.no_guess;
                }
            }
        }
    }
}
