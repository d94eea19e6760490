//! A view's memory of what it was told.

use std::sync::Arc;

use super::{Actor, Card, Ending, Event, Move, Review, Role, State};
use crate::engine::{Cell, Face, GameRecord, Layout, Level, Size, Spec, Status};
use crate::solver::{self, Hint, HintKind, Odds};

/// How a number stands with the flags around it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Tally {
    /// It has all its flags, and nothing else around it is closed.
    Finished,
    TooManyFlags,
}

/// The board and the state, as the events so far describe them. Views draw from this.
#[derive(Debug, Clone, PartialEq)]
pub struct Scene {
    spec: Spec,
    faces: Vec<Face>,
    state: State,
    last_move: Option<Move>,
    exported: Option<Arc<Layout>>,
    ending: Option<Ending>,
    /// It comes back with its game, after a replay.
    last_ending: Option<Ending>,
    hint: Option<Arc<Hint>>,
    odds: Option<Arc<Odds>>,
    /// The replay on show, or the game that was last exported.
    record: Option<Arc<GameRecord>>,
    review: Option<Arc<Review>>,
    card: Option<Arc<Card>>,
}

impl Default for Scene {
    /// A closed Beginner board, to stand until the first event comes.
    fn default() -> Self {
        let spec = Level::Beginner.spec();
        Self {
            spec,
            faces: spec.size().filled_with(Face::Closed),
            state: State::default(),
            last_move: None,
            exported: None,
            ending: None,
            last_ending: None,
            hint: None,
            odds: None,
            record: None,
            review: None,
            card: None,
        }
    }
}

impl Scene {
    /// Takes in one event.
    pub fn update(&mut self, event: &Event) {
        match event {
            Event::Board(spec) => {
                self.spec = *spec;
                self.last_move = None;
                self.ending = None;
                self.exported = None;
                self.hint = None;
                self.odds = None;
                self.faces = spec.size().filled_with(Face::Closed);
            }
            Event::Cells(changed) => {
                let size = self.size();
                let faces = &mut self.faces[..];
                for &(cell, face) in changed {
                    faces[size.index(cell)] = face;
                }
            }
            Event::State(state) => {
                self.state = *state;
                if !state.is_game_covered() && !state.status.is_over() {
                    self.last_ending = None;
                }
            }
            Event::Moved(moves) => {
                let chosen = moves.iter().rfind(|made| made.by != Actor::Automatic);
                self.last_move = chosen.copied().or(self.last_move);
            }
            Event::Ended(ending) => {
                self.ending = Some(ending.clone());
                self.last_ending = Some(ending.clone());
            }
            Event::Exported(layout) => self.exported = Some(Arc::clone(layout)),
            Event::Hint(hint) => self.hint.clone_from(hint),
            Event::Odds(odds) => self.odds.clone_from(odds),
            Event::Recorded(record) => self.record = Some(Arc::clone(record)),
            Event::Replay(record) => {
                self.record.clone_from(record);
                self.review = None;
                let is_back_at_ending = record.is_none() && self.state.status.is_over();
                self.ending = if is_back_at_ending { self.last_ending.clone() } else { None };
            }
            Event::Card(card) => {
                self.card.clone_from(card);
                self.hint = card.as_ref().and_then(|card| card.hint.clone());
                let is_back_at_ending = self.state.replay.is_none() && self.state.status.is_over();
                if card.is_none() && is_back_at_ending {
                    self.ending.clone_from(&self.last_ending);
                }
            }
            Event::Reviewed(review) => self.review = Some(Arc::clone(review)),
            _ => {}
        }
    }

    /// The size and the mine count.
    pub fn spec(&self) -> Spec {
        self.spec
    }

    /// What the cell, which must be on the board, shows.
    pub fn face(&self, cell: Cell) -> Face {
        self.faces[self.size().index(cell)]
    }

    /// All that is shown apart from the cells.
    pub fn state(&self) -> State {
        self.state
    }

    /// How the game ended, once it has.
    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    /// This board's mines, once they have been exported.
    pub fn exported(&self) -> Option<Arc<Layout>> {
        self.exported.clone()
    }

    /// The hint on show.
    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_deref()
    }

    /// The odds on show.
    pub fn odds(&self) -> Option<&Odds> {
        self.odds.as_deref()
    }

    /// The percentage to write on a cell. A flag, a mine on show or the start mark covers it.
    pub(crate) fn percent(&self, cell: Cell) -> Option<u8> {
        let chance = self.odds()?.at(cell)?;
        let is_plain = matches!(self.face(cell), Face::Closed | Face::Question);
        if !is_plain || self.state.start == Some(cell) {
            return None;
        }
        Some(solver::percent(chance))
    }

    /// How a number stands, as far as the player wants `finished` numbers and `excess` flags marked.
    /// It goes by the flags, right or wrong.
    pub(crate) fn tally(&self, cell: Cell, finished: bool, excess: bool) -> Option<Tally> {
        let Face::Open(number @ 1..) = self.face(cell) else { return None };
        let around = || self.size().neighbours(cell).map(|near| self.face(near));
        let flags = || around().filter(|face| matches!(face, Face::Flag | Face::WrongFlag)).count();
        if excess && flags() > usize::from(number) {
            return Some(Tally::TooManyFlags);
        }
        let is_settled = || around().all(|face| face.is_open() || face == Face::Flag);
        let is_in_play = self.state.status == Status::Playing;
        if finished && is_in_play && flags() == usize::from(number) && is_settled() {
            return Some(Tally::Finished);
        }
        None
    }

    /// The part that the cell plays in the hint on show, or in the ending.
    pub(crate) fn role(&self, cell: Cell) -> Option<Role> {
        if self.ending().and_then(Ending::missed_cell) == Some(cell) {
            return Some(Role::Marked(HintKind::Safe));
        }
        let in_hint = self.hint().and_then(|hint| Role::of(cell, hint));
        in_hint.or_else(|| self.card()?.marks.role(cell))
    }

    /// The last move on this board, apart from automatic ones.
    pub fn last_move(&self) -> Option<Move> {
        self.last_move
    }

    pub(crate) fn record(&self) -> Option<&Arc<GameRecord>> {
        self.record.as_ref()
    }

    /// The card of the lesson, the puzzle, the position or the editor on show.
    pub(crate) fn card(&self) -> Option<&Card> {
        self.card.as_deref()
    }

    pub(crate) fn review(&self) -> Option<&Review> {
        self.review.as_deref()
    }

    pub(crate) fn size(&self) -> Size {
        self.spec.size()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_tallied_by_the_flags_around_it() {
        let flag = Face::Flag;
        let open = Face::Open(2);
        let closed = Face::Closed;
        let table = [
            ([flag, open, open], Some(Tally::Finished)),
            ([flag, open, closed], None),
            ([closed, open, open], None),
            ([flag, flag, closed], Some(Tally::TooManyFlags)),
        ];
        for (around, expected) in table {
            let mut scene = Scene::default();
            let corner = Cell::new(0, 0);
            let cells =
                scene.size().neighbours(corner).zip(around).chain([(corner, Face::Open(1))]);
            scene.update(&Event::Cells(cells.collect()));
            scene.state.status = Status::Playing;
            assert_eq!(
                (scene.tally(corner, true, true), scene.tally(corner, false, false)),
                (expected, None)
            );
        }
    }
}
