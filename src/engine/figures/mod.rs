//! The figures that speed players compare. `docs/speed.md` defines each.

mod board;
mod clicks;
mod figure;
mod groups;
#[cfg(test)]
mod tests;
mod three_bv;
mod zini;

use std::sync::Arc;

use super::{Click, Game, Layout, Level, Rules, Spec, Status, Step, WinRule};
pub(crate) use board::BoardFigures;
pub(crate) use clicks::Clicks;
pub(crate) use figure::{Figure, FigureSet};
use three_bv::three_bv;

/// What the history keeps of a game. Most of it would give mines away before the ending.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Figures {
    /// The fewest clicks that clear the board.
    pub(crate) three_bv: u32,
    /// How many of those the player got through.
    pub(crate) solved: u32,
    /// All clicks, wasted ones included.
    pub(crate) clicks: u32,
    /// The clicks that did something useful. The history's first three versions did not keep it.
    pub(crate) effective: Option<u32>,
    pub(crate) has_flagged: bool,
}

/// All the figures of a game, as far as it has come.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Scorecard {
    pub(crate) spec: Spec,
    pub(crate) millis: u32,
    pub(crate) clicks: Clicks,
    /// In cells. There is none unless the pointer was recorded.
    pub(crate) path: Option<f64>,
    /// These two depend on the mines, so a game in play has neither.
    pub(crate) figures: Option<Figures>,
    pub(crate) board: Option<BoardFigures>,
    /// The fewest clicks that clear the board, once the solver has found them.
    pub(crate) fewest: Option<u32>,
}

impl Figures {
    /// The figures of a game, given the steps that led to it.
    pub(crate) fn of(game: &Game, layout: &Arc<Layout>, steps: &[Step]) -> Self {
        // A win by flags opens the remaining cells, which the player did not solve. Replaying the
        // steps under a stricter rule shows which cells the player did open.
        let replayed;
        let mut by_hand = game;
        if game.status() == Status::Won && game.rules().win_rule == WinRule::Flag {
            let rules = Rules { win_rule: WinRule::Both, ..game.rules() };
            replayed = Game::with_layout(layout.clone(), rules).played_again(steps);
            by_hand = &replayed;
        }
        let (three_bv, solved) = three_bv(layout, |cell| by_hand.face(cell).is_open());
        Self {
            three_bv,
            solved,
            clicks: Clicks::of(steps).total(),
            effective: Some(clicks::effective(steps, layout)),
            has_flagged: steps.iter().any(|step| step.click() == Click::Flag && !step.is_wasted()),
        }
    }

    /// 3BV/s. There is none at 0 ms.
    pub(crate) fn speed(self, millis: u32) -> Option<f64> {
        ratio(f64::from(self.solved) * 1000.0, millis.into())
    }

    /// 3BV solved for each click. Chords can take it past 1.
    pub(crate) fn efficiency(self) -> f64 {
        f64::from(self.solved) / f64::from(self.clicks.max(1))
    }

    pub(crate) fn correctness(self) -> Option<f64> {
        ratio(self.effective?.into(), self.clicks.into())
    }

    pub(crate) fn throughput(self) -> Option<f64> {
        ratio(self.solved.into(), self.effective?.into())
    }

    /// The seconds that the whole board would take at this speed.
    pub(crate) fn estimated_time(self, millis: u32) -> Option<f64> {
        ratio(seconds(millis) * f64::from(self.three_bv), self.solved.into())
    }

    pub(crate) fn rqp(self, millis: u32) -> Option<f64> {
        ratio(seconds(millis), self.speed(millis)?)
    }

    /// Only the three ranked boards have one.
    pub(crate) fn stnb(self, millis: u32, spec: Spec) -> Option<f64> {
        let constant = match spec.ranked_level() {
            Some(Level::Expert) => 435.0,
            Some(Level::Intermediate) => 162.0,
            _ if spec == Spec::SMALL => 36.0,
            _ => return None,
        };
        let solved = f64::from(self.solved);
        let share = solved / f64::from(self.three_bv);
        ratio(constant * share.sqrt() * solved, seconds(millis).powf(1.7))
    }
}

impl Spec {
    /// The rankings know only square boards.
    fn ranked_level(self) -> Option<Level> {
        Level::of(self).filter(|level| level.spec() == self)
    }

    /// The rankings take no game on a board with less 3BV.
    pub(crate) fn least_ranked_three_bv(self) -> Option<u32> {
        match self.ranked_level() {
            Some(Level::Expert) => Some(100),
            Some(Level::Intermediate) => Some(30),
            Some(Level::Beginner) => Some(2),
            None if self == Self::SMALL => Some(2),
            None => None,
        }
    }
}

fn seconds(millis: u32) -> f64 {
    f64::from(millis) / 1000.0
}

fn ratio(part: f64, whole: f64) -> Option<f64> {
    if whole > 0.0 { Some(part / whole) } else { None }
}
