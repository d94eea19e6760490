//! Turns the game on show into events. Only here does a view learn of a cell.

use super::work::Pending;
use super::{Event, Presenter, State};
use crate::engine::{Changes, Game, Step};

impl Presenter {
    pub(super) fn describe(&mut self) {
        self.tell_board();
        self.update_odds();
        self.describe_viewer();
        // The mines may have been asked for before there was a view to run the job.
        let job = self.deal.as_ref().and_then(|deal| deal.job.as_ref());
        self.events.extend(job.map(Pending::event));
    }

    pub(super) fn tell_board(&mut self) {
        let spec = self.game_on_show().spec();
        self.events.push(Event::Board(spec));
        self.tell_cells(self.game_on_show().touched_cells());
        if self.shows_mines() {
            self.tell_mines();
        }
    }

    /// Tells the cells that Show Mines changes.
    pub(super) fn tell_mines(&mut self) {
        let game = &self.round.game;
        let mines = game.layout().into_iter().flat_map(|layout| layout.mines());
        let faces = mines.map(|mine| (mine, game.face(mine)));
        self.tell_cells(faces.filter(|&(mine, face)| game.face_with_mines(mine) != face).collect());
    }

    pub(super) fn tell_cells(&mut self, mut changes: Changes) {
        if self.shows_mines() {
            for (cell, face) in &mut changes {
                *face = self.round.game.face_with_mines(*cell);
            }
        }
        if !changes.is_empty() {
            self.events.push(Event::Cells(changes));
        }
    }

    pub(super) fn game_on_show(&self) -> &Game {
        self.viewer.as_ref().map_or(&self.round.game, |viewer| &viewer.game)
    }

    fn shows_mines(&self) -> bool {
        self.mines_shown && self.viewer.is_none()
    }

    pub(super) fn state(&self) -> State {
        let game = self.game_on_show();
        let board = State {
            status: game.status(),
            mines_left: game.mines_left(),
            start: game.start_mark(),
            next_spec: self.next.spec,
            ..State::default()
        };
        match &self.viewer {
            Some(viewer) => State { clock: viewer.clock(), replay: Some(viewer.head), ..board },
            None => State {
                clock: self.round.clock,
                paused: self.paused,
                mines_shown: self.mines_shown,
                odds_shown: self.advice.odds_shown,
                no_guess: self.round.no_guess,
                auto_play: self.auto_play.as_ref().map(|run| (run.mode, self.round.last_move)),
                view: self.view,
                can_undo: self.is_at_hand() && Step::to_undo(&self.round.steps).is_some(),
                ..board
            },
        }
    }
}
