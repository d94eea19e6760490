//! Collects what one command did, and turns it into events. Only here does a view learn of a cell.

use super::job::{PendingJob, Question};
use super::{Event, Move, State};
use crate::engine::{Changes, Click, Game};

#[derive(Debug, Default)]
pub(super) struct Output {
    has_new_board: bool,
    has_new_position: bool,
    redraws_mines: bool,
    cells: Changes,
    /// In the order in which it happened.
    news: Vec<Event>,
}

impl Output {
    /// Has the whole board drawn afresh.
    pub(super) fn show_new_board(&mut self) {
        self.has_new_board = true;
        self.has_new_position = true;
    }

    /// Has the cells drawn that Show Mines changes.
    pub(super) fn redraw_mines(&mut self) {
        self.redraws_mines = true;
    }

    pub(super) fn add_cells(&mut self, changed: Changes) {
        if self.cells.is_empty() {
            // A flood can have millions of cells, which this does not copy.
            self.cells = changed;
        } else {
            self.cells.extend(changed);
        }
    }

    pub(super) fn add_move(&mut self, made: Move, changed: Changes) {
        self.has_new_position |= matches!(made.click, Click::Open | Click::Chord | Click::Undo);
        self.add_cells(changed);
        match self.news.last_mut() {
            Some(Event::Moved(moves)) => moves.push(made),
            _ => self.news.push(Event::Moved(vec![made])),
        }
    }

    pub(super) fn push(&mut self, event: Event) {
        self.has_new_position |= matches!(event, Event::Ended(_));
        self.news.push(event);
    }

    /// Asks the view to run a job for the solver.
    pub(super) fn start_job(&mut self, question: Question) -> PendingJob {
        let pending = PendingJob::new(question);
        self.push(Event::Job(pending.job()));
        pending
    }

    pub(super) fn has_new_board(&self) -> bool {
        self.has_new_board
    }

    /// Whether the solver would now see something else. Flags mean nothing to it.
    pub(super) fn has_new_position(&self) -> bool {
        self.has_new_position
    }

    pub(super) fn cells(&self) -> &Changes {
        &self.cells
    }

    /// First what to draw, so that whoever hears the news sees the board that it is about.
    pub(super) fn into_events(
        self,
        game: &Game,
        mines_shown: bool,
        state: Option<State>,
    ) -> Vec<Event> {
        let mut events = Vec::new();
        let mut cells = self.cells;
        if self.has_new_board {
            events.push(Event::Board(game.spec()));
            cells = game.touched_cells();
        }
        if mines_shown {
            for (cell, face) in &mut cells {
                *face = game.face_with_mines(*cell);
            }
        }
        let redraws_mines = if self.has_new_board { mines_shown } else { self.redraws_mines };
        if redraws_mines {
            add_hidden_mines(&mut cells, game, mines_shown);
        }
        if !cells.is_empty() {
            events.push(Event::Cells(cells));
        }
        events.extend(state.map(Event::State));
        events.extend(self.news);
        events
    }
}

/// Adds the mines that only Show Mines shows, with the face that they have now.
fn add_hidden_mines(cells: &mut Changes, game: &Game, mines_shown: bool) {
    let Some(layout) = game.layout() else { return };
    for mine in layout.mines() {
        let hidden = game.face(mine);
        let shown = game.face_with_mines(mine);
        if hidden != shown {
            cells.push((mine, if mines_shown { shown } else { hidden }));
        }
    }
}
