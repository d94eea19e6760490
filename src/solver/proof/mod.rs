//! Proves a cell safe or mined in small steps, as a person would.
//!
//! | Module | Job |
//! | --- | --- |
//! | `prover` | picks the simplest proof: one number, then two, then more, then the mine total |
//! | `patch` | the few numbers and cells that one proof is about, as bit sets |
//! | `search` | passes "at most so many" from number to number, shortest chains first |
//! | `packing` | finds groups of cells that account for the mines that are left |
//! | `plan` | works through what those found, and writes down the steps |
//! | `small_set` | the last resort: numbers that must be tried every way |
//! | `pattern` | names what a proof shows |

mod packing;
mod patch;
mod pattern;
mod plan;
mod prover;
mod search;
mod small_set;
#[cfg(test)]
mod tests;

pub(crate) use pattern::Pattern;
pub(super) use prover::Prover;

use super::{CancelToken, Odds, Position, SolveError};
use crate::engine::{Cell, Size};

/// Why one cell is safe, or a mine.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Proof {
    /// The board, which says what touches what.
    pub(crate) size: Size,
    pub(crate) cell: Cell,
    pub(crate) is_mine: bool,
    pub(crate) pattern: Pattern,
    /// Whether known mines must be taken off the numbers before the pattern shows.
    pub(crate) is_reduced: bool,
    /// The mines that the steps count on, row by row. Each is proved, and either flagged or found
    /// by a single number.
    pub(crate) known: Vec<Cell>,
    /// Whether the steps take the cell to be the opposite, and end in a contradiction.
    pub(crate) suppose: bool,
    /// There is at least one.
    pub(crate) steps: Vec<ProofStep>,
}

/// A claim that `cells` hold from `least` to `most` mines. It follows from its sources alone:
/// `numbers`, `uses` and `total`. Known mines and cells that earlier steps settled need no citing.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct ProofStep {
    pub(crate) numbers: Vec<Cell>,
    /// Earlier steps, counted from 0.
    pub(crate) uses: Vec<usize>,
    pub(crate) total: bool,
    /// Row by row. A step with none says that its sources cannot all be met.
    pub(crate) cells: Vec<Cell>,
    pub(crate) least: u32,
    pub(crate) most: u32,
    /// The arithmetic behind the claim. There is none if the sources must be tried every way.
    pub(crate) sum: Option<Sum>,
}

/// A subject needs so many mines. Its groups hold so many, and that leaves the step's claim.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Sum {
    pub(crate) subject: Subject,
    /// The mines that the subject has yet to get. It is negative if it has too many.
    pub(crate) needs: i32,
    pub(crate) groups: Vec<LimitedCells>,
    /// How many unsettled cells of the subject are in no group, and not in the claim.
    pub(crate) other_cells: u32,
    /// Whether it limits the claim's mines from above, by showing that the groups hold enough.
    pub(crate) is_upper_limit: bool,
    /// A number and those that give it groups are drawn in different shapes.
    pub(crate) shape: NumberOutline,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Subject {
    Number(Number),
    /// The mine counter, and how many of the flags that it counts are not proved.
    Total {
        counter: i32,
        unproved_flags: u32,
    },
}

/// An open cell, and what it shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Number {
    pub(crate) cell: Cell,
    pub(crate) value: u8,
}

/// Cells whose mines another number has limited.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct LimitedCells {
    pub(crate) number: Number,
    pub(crate) cells: Vec<Cell>,
    pub(crate) least: u32,
    pub(crate) most: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum NumberOutline {
    Circle,
    Box,
}

impl NumberOutline {
    pub(crate) fn other(self) -> Self {
        match self {
            Self::Circle => Self::Box,
            Self::Box => Self::Circle,
        }
    }
}

impl ProofStep {
    /// Whether its cells are all mines, if it settles them one way or the other.
    pub(crate) fn settles(&self) -> Option<bool> {
        if self.cells.is_empty() {
            None
        } else if self.most == 0 {
            Some(false)
        } else if self.least as usize == self.cells.len() {
            Some(true)
        } else {
            None
        }
    }
}

impl Proof {
    /// The simplest proof of a safe cell, or of a mine that is not among `known`: nothing that
    /// takes fewer numbers proves anything. `None` if the position calls for a guess.
    ///
    /// `known` are the flags, row by row, and each must be a proved mine. What one or two numbers
    /// prove is found without counting the odds, and so takes microseconds.
    pub(crate) fn simplest(
        position: &Position,
        known: &[Cell],
        token: &CancelToken,
    ) -> Result<Option<Self>, SolveError> {
        let prover = Prover::new(position, known, |_| true, Cell::default());
        let is_new = |cell: Cell, _| known.binary_search(&cell).is_err();
        if let Some(proof) = prover.by_one_or_two(&is_new) {
            return Ok(Some(proof));
        }
        let odds = Odds::of(position, token)?;
        let proof = prover.by_more(&odds, &is_new, token);
        token.check()?;
        Ok(proof)
    }

    /// The simplest proof of one closed cell, if it has any. `known` are proved mines, row by row.
    pub(crate) fn of_cell(
        position: &Position,
        known: &[Cell],
        cell: Cell,
        token: &CancelToken,
    ) -> Option<Self> {
        let prover = Prover::new(position, known, |_| true, cell);
        let is_wanted = |other: Cell, _| other == cell;
        prover
            .by_one_or_two(&is_wanted)
            .or_else(|| prover.by_more(&Odds::of(position, token).ok()?, &is_wanted, token))
    }

    /// Whether it has a pattern's name that its numbers do not show until they are reduced.
    pub(crate) fn shows_reduction(&self) -> bool {
        self.is_reduced && self.pattern < Pattern::Chain
    }

    /// The numbers that the steps speak of, row by row.
    pub(crate) fn numbers(&self) -> Vec<Cell> {
        let mut numbers: Vec<Cell> =
            self.steps.iter().flat_map(|step| step.numbers.iter().copied()).collect();
        numbers.sort_unstable();
        numbers.dedup();
        numbers
    }

    /// All the cells that it proves to be mines, or else safe, row by row.
    pub(crate) fn proved(&self, mines: bool) -> Vec<Cell> {
        if self.suppose {
            return if mines == self.is_mine { vec![self.cell] } else { Vec::new() };
        }
        let settling = self.steps.iter().filter(|step| step.settles() == Some(mines));
        let mut cells: Vec<Cell> = settling.flat_map(|step| step.cells.iter().copied()).collect();
        cells.sort_unstable();
        cells
    }
}
