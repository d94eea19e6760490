//! A missed puzzle or a blunder, which returns at growing intervals until it is known.

use super::lesson::read_diagram;
use super::{Diagram, Exercise, Goal};
use crate::engine::{Cell, Seed};

/// The days until it returns: after a miss, and after each success in a row.
const INTERVALS: [u32; 4] = [1, 3, 7, 21];

/// A position that the player got wrong.
#[derive(Debug, Clone, PartialEq)]
pub struct Repeat {
    /// As it first stood.
    pub(super) diagram: Diagram,
    /// `None` for a missed puzzle.
    pub(crate) blunder: Option<Blunder>,
    /// How often in a row it has been solved at the first try.
    pub(crate) streak: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Blunder {
    /// The history's id of the game that it lost.
    pub(crate) game: i64,
    /// The mine that was proved, or else a safe cell that was overlooked.
    pub(super) cell: Cell,
}

impl Repeat {
    pub(crate) fn missed(diagram: Diagram) -> Self {
        Self { diagram, blunder: None, streak: 0 }
    }

    /// A missed puzzle from its [`Repeat::board_text`]. `None` if that is no board.
    pub(crate) fn read(board: &str, streak: u32) -> Option<Self> {
        Some(Self { streak, ..Self::missed(read_diagram(board)?) })
    }

    pub(crate) fn board_text(&self) -> String {
        self.diagram.to_lesson_board()
    }

    /// It is turned or mirrored, so that the pattern is learnt and not the place.
    pub(crate) fn exercise(&self, seed: Seed) -> Exercise {
        let turn = self.diagram.random_turn(&mut seed.rng());
        let diagram = self.diagram.turned(turn);
        let goal = match self.blunder {
            Some(blunder) => Goal::Decide(self.diagram.turned_cell(blunder.cell, turn)),
            None => match Goal::mark_all(&diagram) {
                Goal::MarkAll(cells) if cells.is_empty() => Goal::best_play(&diagram),
                goal => goal,
            },
        };
        Exercise::new(&diagram, goal)
    }

    pub(crate) fn add_try(&mut self, is_solved: bool) {
        self.streak = if is_solved { self.streak.saturating_add(1) } else { 0 };
    }

    /// The days from the last try to the next. `None` once it is known.
    pub(crate) fn interval(&self) -> Option<u32> {
        INTERVALS.get(self.streak as usize).copied()
    }
}
