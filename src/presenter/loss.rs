//! Whether a game was lost by bad luck, by a poor guess or by a blunder.

use super::fair_play::{GuessVerdict, Judgement};
use super::{Actor, Move};
use crate::engine::{Cell, Game};
use crate::solver::{CancelToken, Judge, NoLayout};

/// What kind of move the last one was.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum LossVerdict {
    /// A forced guess, with its chance of a mine.
    BadLuck(f64),
    /// A forced guess that was far riskier than it had to be.
    PoorGuess {
        /// Its chance of a mine.
        chance: f64,
        /// The lowest that was on offer.
        lowest: f64,
    },
    /// The numbers proved that it would lose.
    ProvedMine {
        /// The nearest cell that was proved safe.
        safe_cell: Option<Cell>,
    },
    /// A guess, although a cell was proved safe.
    NeedlessGuess {
        /// The nearest such cell.
        safe_cell: Cell,
    },
    /// The same under Strict, on a cell that was safe until the mine was moved there.
    Punished {
        /// The nearest cell that was proved safe.
        safe_cell: Cell,
    },
    /// A guess on the way to a first opening, although some cell was safe.
    SoughtOpening(f64),
    /// Fair play found no other layout: numbers that were undone rule them all out.
    ProvedByUndone,
    /// Fair play ran out of budget before it had another layout.
    NotRescued,
}

impl LossVerdict {
    /// Call it just before the move is made. `None` unless the move will lose.
    pub(super) fn of(made: Move, game: &Game, judgement: Option<&Judgement>) -> Option<Self> {
        let layout = game.layout()?;
        let cells = game.cells_to_open(made.click, made.cell);
        if !cells.iter().any(|&cell| layout.is_mine(cell)) {
            return None;
        }
        if let Some(judgement) = judgement {
            return match judgement.redrawn {
                Ok(None) => Self::by(judgement.verdict?),
                Ok(Some(_)) => Some(Self::Punished { safe_cell: judgement.verdict?.safe_cell? }),
                Err(NoLayout::NoneFits) => Some(Self::ProvedByUndone),
                Err(NoLayout::OverBudget) => Some(Self::NotRescued),
            };
        }
        if let Some(start) = game.start_mark() {
            return Some(Self::NeedlessGuess { safe_cell: start });
        }
        if made.by == Actor::AutoPlay {
            return None;
        }
        let mut judge = Judge::of(&game.position());
        let token = CancelToken::default();
        let mut verdict = GuessVerdict::of(&cells, &mut judge, &token).ok()??;
        verdict.risk = verdict.risk.compared(&game.position(), &token).ok()?;
        if verdict.risk.is_needless() && verdict.risk.in_game(game).seeks_opening {
            return Some(Self::SoughtOpening(verdict.risk.chance));
        }
        Self::by(verdict)
    }

    /// `None` where the solver could not tell.
    fn by(GuessVerdict { risk, safe_cell }: GuessVerdict) -> Option<Self> {
        if risk.chance >= 1.0 {
            Some(Self::ProvedMine { safe_cell })
        } else if !risk.is_sure {
            None
        } else if let Some(safe_cell) = safe_cell {
            Some(Self::NeedlessGuess { safe_cell })
        } else if let Some(lowest) = risk.safer {
            Some(Self::PoorGuess { chance: risk.chance, lowest })
        } else {
            Some(Self::BadLuck(risk.chance))
        }
    }

    pub(crate) fn is_blunder(self) -> bool {
        !matches!(
            self,
            Self::BadLuck(_) | Self::PoorGuess { .. } | Self::SoughtOpening(_) | Self::NotRescued
        )
    }

    /// A cell that could have been opened instead.
    pub(crate) fn safe_cell(self) -> Option<Cell> {
        match self {
            Self::ProvedMine { safe_cell } => safe_cell,
            Self::NeedlessGuess { safe_cell } | Self::Punished { safe_cell } => Some(safe_cell),
            Self::BadLuck(_)
            | Self::PoorGuess { .. }
            | Self::SoughtOpening(_)
            | Self::ProvedByUndone
            | Self::NotRescued => None,
        }
    }
}
