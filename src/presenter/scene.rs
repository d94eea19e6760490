//! A view's memory of what it was told.

use super::{Event, State};
use crate::engine::{Cell, Face, Level, Size, Spec};

/// The board and the state, as the events so far describe them. Views draw from this.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Scene {
    spec: Spec,
    faces: Vec<Face>,
    state: State,
}

impl Default for Scene {
    /// A closed Beginner board, to stand until the first event comes.
    fn default() -> Self {
        let spec = Level::Beginner.spec();
        Self { spec, faces: spec.size().filled_with(Face::Closed), state: State::default() }
    }
}

impl Scene {
    /// Takes in one event.
    pub fn update(&mut self, event: &Event) {
        match event {
            Event::Board(spec) => {
                self.spec = *spec;
                self.faces = spec.size().filled_with(Face::Closed);
            }
            Event::Cells(changed) => {
                for &(cell, face) in changed {
                    self.faces[self.spec.size().index(cell)] = face;
                }
            }
            Event::State(state) => self.state = *state,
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

    pub(crate) fn size(&self) -> Size {
        self.spec.size()
    }
}
