//! The layouts that the board flags ask for, the same as the window would get for them.

use super::WrongArgument;
use super::board_args::BoardArgs;
use crate::engine::{Cell, FirstClick, Layout, Seed, Size};
use crate::solver::{self, CancelToken, NoBoard, SolveError, Start};
use crate::storage::Settings;

pub(super) struct Dealer {
    settings: Settings,
    seed: Seed,
}

impl Dealer {
    /// The settings file is not read, so that a command gives the same output anywhere.
    pub(super) fn new(arguments: &BoardArgs) -> Result<Self, WrongArgument> {
        let choice = arguments.check()?;
        let defaults = Settings::default();
        let settings = defaults.with(choice.settings(defaults.spec)?);
        Ok(Self { settings, seed: choice.seed.map_or_else(Seed::random, Seed::new) })
    }

    /// The first click with the best chance to win. On a no-guess board any first click will do.
    pub(super) fn best_start(&self) -> Result<Cell, SolveError> {
        let Settings { spec, first_click, .. } = self.settings;
        let start = match self.settings.no_guess_grade() {
            Some(_) => Start::usual(spec.size(), FirstClick::Opening),
            None => Start::best(spec, first_click, &CancelToken::default())?,
        };
        Ok(start.cell)
    }

    pub(super) fn size(&self) -> Size {
        self.settings.spec.size()
    }

    /// The layout of the game that comes `nth` after the first.
    pub(super) fn layout(
        &self,
        start: Cell,
        nth: u64,
        token: &CancelToken,
    ) -> Result<Layout, NoBoard> {
        let spec = self.settings.spec;
        let seed = self.seed.after(nth);
        match self.settings.no_guess_grade() {
            Some(grade) => solver::no_guess_layout(spec, start, grade, seed, token),
            None => Ok(Layout::random(spec, self.settings.first_click, start, seed)),
        }
    }
}
