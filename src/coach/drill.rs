//! Drills: moments of real play in which to clear what is proved, in the fewest clicks.

use std::ops::RangeInclusive;

use super::diagram::{is_proved, is_safe};
use super::practice_game::PracticeGame;
use super::singles::{self, Deduction};
use super::{Diagram, Exercise, Goal};
use crate::engine::{Cell, Click, Face, Seed};
use crate::solver::{BestLine, CancelToken};

/// How many safe cells a drill has.
const CELLS: RangeInclusive<usize> = 5..=12;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Drill {
    pub(super) diagram: Diagram,
    pub(super) safe: Vec<Cell>,
    pub(super) best_line: Vec<(Click, Cell)>,
}

impl Drill {
    /// Plays small games until one reaches a position that suits.
    pub(crate) fn find(seed: Seed) -> Self {
        let mut rng = seed.rng();
        loop {
            let mut game = PracticeGame::new(&mut rng);
            while !game.is_over() {
                let diagram = game.diagram();
                if let Some(drill) = Self::of(&diagram) {
                    return drill;
                }
                game.play_on(&diagram.odds(), &mut rng);
            }
        }
    }

    pub(crate) fn exercise(&self) -> Exercise {
        let goal =
            Goal::FewestClicks { safe: self.safe.clone(), best_line: self.best_line.clone() };
        Exercise::new(&self.diagram, goal)
    }

    /// The flags are taken away, since which of them to place is the question.
    fn of(flagged: &Diagram) -> Option<Self> {
        let unflagged = |cell| Some(flagged.face(cell)).filter(|face| face.is_open());
        let diagram =
            Diagram::new(flagged.layout().clone(), |cell| unflagged(cell).unwrap_or(Face::Closed));
        let (size, odds) = (diagram.size(), diagram.odds());
        let safe: Vec<Cell> = size.cells().filter(|&cell| is_safe(&odds, cell)).collect();

        // Single numbers must prove it all, so that the difficulty lies in the clicks.
        let mut marks = diagram.marks();
        singles::follow(size, &mut marks, &diagram.live_numbers());
        let is_plain = safe.iter().all(|&cell| marks[size.index(cell)] == Deduction::Safe);
        // A drill opens no cell for real, so it has no floods, and no chords on new numbers.
        let has_flood = safe.iter().any(|&cell| diagram.layout().number(cell) == 0);
        if !CELLS.contains(&safe.len()) || !is_plain || has_flood {
            return None;
        }
        let in_scope = |cell| is_proved(&odds, cell);
        let best_line =
            BestLine::within(&diagram.game(), &in_scope, &CancelToken::default()).ok()?.clicks;
        let is_playable = best_line
            .iter()
            .all(|&(click, cell)| click != Click::Chord || diagram.face(cell).is_open());
        (is_playable && best_line.len() < safe.len()).then_some(Self { diagram, safe, best_line })
    }
}
