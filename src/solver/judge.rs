//! Judges a player's moves by what could be seen at the time.

use super::count::{Count, RunningCount};
use super::field::{Field, Known, Place};
use super::{CancelToken, SolveError};
use crate::engine::{Cell, Spec};

/// A move that was not proved safe.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Risk {
    /// Of the cells that the move opened, the likeliest to be a mine.
    pub(crate) cell: Cell,
    pub(crate) chance: f64,
    /// The lowest chance of any closed cell.
    pub(crate) best: f64,
    /// False if the chances are estimates. A chance of 0 or 1 is proved all the same.
    pub(crate) is_exact: bool,
}

impl Risk {
    /// Whether some cell was proved safe, or this one a mine.
    pub(crate) fn is_needless(self) -> bool {
        self.best <= 0.0 || self.chance >= 1.0
    }
}

/// A change to the field, as [`Judge::roll_back`] needs it.
enum Change {
    Proved(Place),
    Opened { place: Place, number: u8, before: Known },
}

/// Follows a game. A move costs work only near the cells that have changed since the last one.
pub(crate) struct Judge {
    field: Field,
    count: RunningCount,
    /// How many closed cells are proved safe.
    safe_cells: usize,
    /// The changes since the first checkpoint. Without a checkpoint none is kept.
    journal: Vec<Change>,
    /// The journal's length at each checkpoint.
    checkpoints: Vec<usize>,
}

impl Judge {
    /// For a board that is all closed.
    pub(crate) fn new(spec: Spec) -> Self {
        Self {
            field: Field::closed(spec),
            count: RunningCount::new(spec),
            safe_cells: 0,
            journal: Vec::new(),
            checkpoints: Vec::new(),
        }
    }

    /// Tells the judge the number of a cell that has opened.
    pub(crate) fn see(&mut self, cell: Cell, number: u8) {
        let place = self.field.place(cell);
        let before = self.field.known(place);
        if before == Known::Safe {
            self.safe_cells -= 1;
        }
        self.field.open(place, number);
        self.count.note_change(place);
        self.add_to_journal(Change::Opened { place, number, before });
    }

    /// Marks the position that the next [`Judge::roll_back`] returns to. Checkpoints nest.
    pub(crate) fn set_checkpoint(&mut self) -> Result<(), SolveError> {
        // With nothing left to deduce here, a roll-back need not restore any pending work.
        self.deduce()?;
        self.checkpoints.push(self.journal.len());
        Ok(())
    }

    /// Forgets all that was seen and proved since the last checkpoint.
    pub(crate) fn roll_back(&mut self) {
        let Some(checkpoint) = self.checkpoints.pop() else { return };
        self.field.changed.clear();
        for change in self.journal.drain(checkpoint..).rev() {
            match change {
                Change::Proved(place) => {
                    self.safe_cells -= usize::from(self.field.known(place) == Known::Safe);
                    self.field.forget(place);
                    self.count.note_change(place);
                }
                Change::Opened { place, number, before } => {
                    self.safe_cells += usize::from(before == Known::Safe);
                    self.field.close(place, number, before);
                    self.count.note_change(place);
                }
            }
        }
    }

    /// The risk in opening these closed cells, or `None` if there is none.
    pub(crate) fn risk(
        &mut self,
        cells: &[Cell],
        token: &CancelToken,
    ) -> Result<Option<Risk>, SolveError> {
        // The cheapest proofs come first: logic, then single regions, then the mine total.
        self.deduce()?;
        while !self.are_safe(cells) && self.count.has_changes() {
            self.count.recount(&mut self.field, token)?;
            self.deduce()?;
        }
        if self.are_safe(cells) {
            return Ok(None);
        }

        let risk = if let Some(weighed) = self.count.weigh(&mut self.field)? {
            let chance_at = |place| self.count.chance_at(&self.field, place);
            self.highest_risk(cells, chance_at, weighed.lowest_chance, weighed.is_exact)
        } else {
            self.count_whole_board(cells, token)?
        };
        self.deduce()?;
        match risk {
            Some(risk) if risk.chance <= 0.0 => Ok(None),
            Some(risk) if self.safe_cells > 0 => Ok(Some(Risk { best: 0.0, ..risk })),
            risk => Ok(risk),
        }
    }

    /// The slow way, for a position that the running count finds too hard.
    fn count_whole_board(
        &mut self,
        cells: &[Cell],
        token: &CancelToken,
    ) -> Result<Option<Risk>, SolveError> {
        self.field.numbers = self.count.numbers().collect();
        let count = Count::of(&mut self.field, token)?;
        count.prove_in(&mut self.field);
        let mut best = count.frontier().map(|(_, chance)| chance).fold(1.0, f64::min);
        if count.sea > 0 {
            best = best.min(count.sea_chance);
        }
        Ok(self.highest_risk(cells, |place| count.chance_at(place), best, count.layouts.is_some()))
    }

    /// `chance_at` is asked only about unknown cells.
    fn highest_risk(
        &self,
        cells: &[Cell],
        chance_at: impl Fn(Place) -> f64,
        best: f64,
        is_exact: bool,
    ) -> Option<Risk> {
        let risks = cells.iter().map(|&cell| {
            let place = self.field.place(cell);
            let chance = match self.field.known(place) {
                Known::Safe => 0.0,
                Known::Mine => 1.0,
                _ => chance_at(place),
            };
            Risk { cell, chance, best: best.min(chance), is_exact }
        });
        risks.max_by(|one, other| one.chance.total_cmp(&other.chance))
    }

    fn are_safe(&self, cells: &[Cell]) -> bool {
        cells.iter().all(|&cell| self.field.known(self.field.place(cell)) == Known::Safe)
    }

    /// Proves what logic can, and takes note of every proof since the last call.
    fn deduce(&mut self) -> Result<(), SolveError> {
        self.field.deduce()?;
        for index in 0..self.field.proved.len() {
            let place = self.field.proved[index];
            self.safe_cells += usize::from(self.field.known(place) == Known::Safe);
            self.count.note_change(place);
            self.add_to_journal(Change::Proved(place));
        }
        self.field.proved.clear();
        // The running count keeps its own list of the numbers.
        self.field.numbers.clear();
        Ok(())
    }

    fn add_to_journal(&mut self, change: Change) {
        if !self.checkpoints.is_empty() {
            self.journal.push(change);
        }
    }
}
