//! What a screen works with while it takes one command: the time, the store, and the news so far.

use std::time::Instant;

use super::job::{PendingJob, SolverTask};
use super::{Event, GameStore, Move};
use crate::engine::{Changes, Click};

pub(super) struct Context<'a> {
    pub(super) now: Instant,
    pub(super) store: &'a mut dyn GameStore,
    has_new_board: bool,
    /// Whether the solver would now see something else. Flags mean nothing to it.
    pub(super) has_new_position: bool,
    news: Vec<Event>,
}

impl<'a> Context<'a> {
    pub(super) fn new(now: Instant, store: &'a mut dyn GameStore) -> Self {
        Self { now, store, has_new_board: false, has_new_position: false, news: Vec::new() }
    }

    pub(super) fn show_new_board(&mut self) {
        self.has_new_board = true;
        self.has_new_position = true;
    }

    pub(super) fn tell(&mut self, event: Event) {
        self.news.push(event);
    }

    pub(super) fn tell_move(&mut self, made: Move, changed: Changes) {
        self.has_new_position |= matches!(made.click, Click::Open | Click::Chord | Click::Undo);
        for event in &mut self.news {
            if let Event::Moved { moves, cells } = event {
                moves.push(made);
                cells.extend(changed);
                return;
            }
        }
        self.tell(Event::Moved { moves: vec![made], cells: changed });
    }

    /// Asks the view to run a job for the solver.
    pub(super) fn start_job(&mut self, task: SolverTask) -> PendingJob {
        let pending = PendingJob::new(task);
        self.tell(Event::Job(pending.job()));
        pending
    }

    pub(super) fn into_events(mut self) -> Vec<Event> {
        if self.has_new_board {
            self.news.insert(0, Event::NewBoard);
        }
        self.news
    }
}
