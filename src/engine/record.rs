//! A game as its mines and its timed clicks. Replays and reviews are made from this.

use std::sync::Arc;

use super::{BoardFigures, Clicks, Figures, Game, Layout, Rules, Scorecard, Step, Trail};

/// A game that can be watched again.
#[derive(Debug, Clone, PartialEq)]
pub struct Record {
    pub(crate) layout: Arc<Layout>,
    pub(crate) rules: Rules,
    pub(crate) steps: Vec<Step>,
    /// It is empty unless the game was played with a mouse on the grid.
    pub(crate) trail: Arc<Trail>,
    /// Any text at all: make it printable before showing it.
    pub(crate) player: String,
    /// When it ended, in Unix milliseconds.
    pub(crate) played_at: Option<i64>,
    /// Whether this user played it in Sapper, so that a file of it gets their name.
    pub(crate) is_own: bool,
    pub(crate) no_guess: bool,
    pub(crate) assisted: bool,
}

impl Record {
    pub(crate) fn new(layout: Arc<Layout>, rules: Rules, steps: Vec<Step>) -> Self {
        Self {
            layout,
            rules,
            steps,
            trail: Arc::default(),
            player: String::new(),
            played_at: None,
            is_own: false,
            no_guess: false,
            assisted: false,
        }
    }

    /// The game after this many steps.
    pub(crate) fn game_after(&self, steps: usize) -> Game {
        Game::with_layout(Arc::clone(&self.layout), self.rules).played_again(&self.steps[..steps])
    }

    pub(crate) fn millis(&self) -> u32 {
        self.steps.last().map_or(0, |step| step.millis)
    }

    /// Where a step's click was made: at the pointer, or else in the middle of its cell.
    pub(crate) fn place_of(&self, step: Step) -> (f32, f32) {
        let cell = step.cell();
        let passed = self.trail.until(step.millis);
        let pointer = if step.millis == 0 { passed.first() } else { passed.last() };
        match pointer {
            Some(sample) if sample.cell(self.layout.spec().size()) == Some(cell) => sample.place,
            _ => (f32::from(cell.column) + 0.5, f32::from(cell.row) + 0.5),
        }
    }

    /// The figures at a moment of the game, when `game` has had this many steps.
    pub(crate) fn scorecard_at(
        &self,
        game: &Game,
        steps: usize,
        millis: u32,
        board: Option<BoardFigures>,
    ) -> Scorecard {
        let steps = &self.steps[..steps];
        Scorecard {
            spec: game.spec(),
            millis,
            clicks: Clicks::of(steps),
            path: self.trail.path(millis, game.spec().size()),
            figures: Some(Figures::of(game, &self.layout, steps)),
            board,
        }
    }
}
