//! Judges a player's moves by what could be seen at the time.

use std::fmt;

use super::count::{Count, Flexible, NoLayout, RunningCount};
use super::field::{Field, Known, Place};
use super::redraw::{self, Demand};
use super::{CancelToken, Position, SolveError, area};
use crate::engine::{Cell, Game, Guesses, Layout, SeededRng, Spec};

/// A move that was not proved safe.
#[derive(Debug, Clone, Copy, PartialEq)]
#[allow(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub(crate) struct Risk {
    /// Of the cells that the move opened, the likeliest to be a mine.
    pub(crate) cell: Cell,
    /// The chance of a mine. It is 1 also for a chord whose cells cannot all be safe.
    pub(crate) chance: f64,
    /// The lowest chance of any closed cell.
    pub(crate) best: f64,
    /// False if the chances are estimates. A chance of 0 or 1 is proved all the same.
    pub(crate) is_exact: bool,
    /// Whether it lay in a sealed area, while a cell elsewhere was proved safe.
    pub(crate) is_sealed: bool,
    /// False if the work budget ran out, so that some proof may have been missed.
    pub(crate) is_sure: bool,
    /// Whether it was one of the clicks with which a player looks for a first opening.
    pub(crate) seeks_opening: bool,
    /// Only for a poor guess, once [`Risk::compared`] has looked: the chance that it could have had.
    pub(crate) safer: Option<f64>,
}

impl Risk {
    /// A risk whose chances were counted, with nothing that excuses it.
    pub(crate) fn exact(cell: Cell, chance: f64, best: f64) -> Self {
        Self {
            cell,
            chance,
            best,
            is_exact: true,
            is_sealed: false,
            is_sure: true,
            seeks_opening: false,
            safer: None,
        }
    }

    /// The same risk, taken in this game. Fair play excuses no guess, and a marked start needs none.
    pub(crate) fn in_game(self, game: &Game) -> Self {
        let is_excused = game.rules().guesses == Guesses::Luck && game.start_mark().is_none();
        let seeks_opening = is_excused && self.chance < 1.0 && game.awaits_first_opening();
        Self { seeks_opening, ..self }
    }

    /// Whether it was sure to lose, or the player could have waited and opened a safe cell.
    pub(crate) fn is_needless(self) -> bool {
        self.chance >= 1.0 || self.best <= 0.0 && !self.is_sealed && !self.seeks_opening
    }
}

/// A change to the field, as [`Judge::roll_back`] needs it.
enum FieldChange {
    Proved(Place),
    Opened { place: Place, number: u8, before: Known },
}

/// Follows a game. A move costs work only near the cells that have changed since the last one.
pub(crate) struct Judge {
    field: Field,
    count: RunningCount,
    /// Every closed cell that is proved safe, and some that have been opened or forgotten since.
    proved_safe: Vec<Place>,
    /// The changes since the first checkpoint. Without a checkpoint none is kept.
    journal: Vec<FieldChange>,
    /// The journal's length at each checkpoint.
    checkpoints: Vec<usize>,
}

impl fmt::Debug for Judge {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Judge").finish_non_exhaustive()
    }
}

impl Judge {
    /// For a board that is all closed.
    pub(crate) fn new(spec: Spec) -> Self {
        Self::of_field(Field::closed(spec))
    }

    /// Joins a game in progress.
    pub(crate) fn of(position: &Position) -> Self {
        Self::of_field(Field::of(position))
    }

    fn of_field(field: Field) -> Self {
        let count = RunningCount::of(&field);
        Self { field, count, proved_safe: Vec::new(), journal: Vec::new(), checkpoints: Vec::new() }
    }

    /// Tells the judge the number of a cell that has opened.
    pub(crate) fn see(&mut self, cell: Cell, number: u8) {
        let place = self.field.place(cell);
        let before = self.field.known(place);
        self.field.open(place, number);
        self.count.note_change(place);
        self.add_to_journal(FieldChange::Opened { place, number, before });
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
                FieldChange::Proved(place) => {
                    self.field.forget(place);
                    self.count.note_change(place);
                }
                FieldChange::Opened { place, number, before } => {
                    if before == Known::Safe {
                        self.proved_safe.push(place);
                    }
                    self.field.close(place, number, before);
                    self.count.note_change(place);
                }
            }
        }
    }

    /// Whether one or two numbers, or an earlier count, prove these cells safe. It takes next to no
    /// time.
    pub(crate) fn are_plainly_safe(&mut self, cells: &[Cell]) -> bool {
        if self.deduce().is_err() {
            return false;
        }
        self.count.tidy(&self.field);
        self.are_safe(cells)
    }

    /// The risk in opening these closed cells as one move, or `None` if there is none.
    pub(crate) fn risk(
        &mut self,
        cells: &[Cell],
        token: &CancelToken,
    ) -> Result<Option<Risk>, SolveError> {
        // The cheapest proofs come first: logic, then single regions, then the mine total. Each
        // proof changes a region, which is then counted again.
        self.deduce()?;
        let risk = loop {
            if self.are_safe(cells) {
                return Ok(None);
            }
            let unknown_cells = self.field.unknown_cells;
            if self.count.has_changes() {
                self.count.recount(&mut self.field, token)?;
                self.deduce()?;
                continue;
            }
            let risk = self.weigh(cells, token)?;
            self.deduce()?;
            if self.field.unknown_cells == unknown_cells {
                break risk;
            }
        };

        let is_forced_chord = cells.len() > 1 && risk.is_some_and(|risk| !risk.is_needless());
        if is_forced_chord && !redraw::can_all_be_safe(&self.whole_field(), cells, token) {
            return Ok(risk.map(|risk| Risk { chance: 1.0, ..risk }));
        }
        Ok(risk)
    }

    /// The proved safe cell that is nearest to this one, after [`Judge::risk`] has found a risk.
    pub(crate) fn nearest_safe(&self, to: Cell) -> Option<Cell> {
        let safe = self.proved_safe.iter().filter(|&&place| self.field.known(place) == Known::Safe);
        safe.map(|&place| self.field.cell(place))
            .min_by_key(|&cell| (cell.squared_distance(to), cell))
    }

    /// Draws a layout that meets the demand on these cells, after [`Judge::risk`] has found a risk
    /// in them. It fits all that the judge has seen, and the `undone` numbers too.
    pub(crate) fn redraw(
        &self,
        cells: &[Cell],
        demand: Demand,
        undone: impl IntoIterator<Item = (Cell, u8)>,
        rng: &mut SeededRng,
        token: &CancelToken,
    ) -> Result<Layout, NoLayout> {
        let mut field = self.whole_field();
        for (cell, number) in undone {
            field.open(field.place(cell), number);
        }
        redraw::redraw(&field, cells, demand, rng, token)
    }

    /// A copy of the field that lists its numbers, for a count of its own.
    fn whole_field(&self) -> Field {
        let mut field = self.field.clone();
        field.numbers = self.count.numbers().collect();
        field
    }

    /// Brings in the mine total. If that proves anything, the risk is out of date.
    fn weigh(&mut self, cells: &[Cell], token: &CancelToken) -> Result<Option<Risk>, SolveError> {
        let safe = self.any_safe();
        if let Some(weighed) = self.count.weigh(&mut self.field)? {
            let chance_at = |place| self.count.chance_at(&self.field, place);
            let risk = self.highest_risk(cells, chance_at, weighed.lowest_chance);
            let risk = risk.map(|risk| Risk { is_exact: weighed.is_exact, ..risk });
            return Ok(self.beside_safe_cell(risk, safe, || self.count.flexible(&self.field)));
        }

        // The slow way, for a position that the running count finds too hard.
        self.field.numbers = self.count.numbers().collect();
        let count = Count::of(&mut self.field, token)?;
        count.prove_in(&mut self.field);
        let mut best = count.frontier().map(|(_, chance)| chance).fold(1.0, f64::min);
        if count.sea > 0 {
            best = best.min(count.sea_chance);
        }
        let is_exact = count.layouts.is_some();
        let risk = self.highest_risk(cells, |place| count.chance_at(place), best);
        let risk = risk.map(|risk| Risk { is_exact, is_sure: is_exact, ..risk });
        Ok(self.beside_safe_cell(risk, safe, || count.flexible(&self.field)))
    }

    /// `chance_at` is asked only about unknown cells.
    fn highest_risk(
        &self,
        cells: &[Cell],
        chance_at: impl Fn(Place) -> f64,
        best: f64,
    ) -> Option<Risk> {
        let risks = cells.iter().map(|&cell| {
            let place = self.field.place(cell);
            let chance = match self.field.known(place) {
                Known::Safe => 0.0,
                Known::Mine => 1.0,
                _ => chance_at(place),
            };
            Risk::exact(cell, chance, best.min(chance))
        });
        risks.max_by(|one, other| one.chance.total_cmp(&other.chance))
    }

    /// Updates a risk, given that another cell is proved safe. A chord's cells all lie in one area.
    fn beside_safe_cell<'a>(
        &self,
        risk: Option<Risk>,
        safe: Option<Place>,
        flexible: impl FnOnce() -> Flexible<'a>,
    ) -> Option<Risk> {
        let mut risk = risk?;
        if let Some(safe) = safe {
            risk.best = 0.0;
            let is_current = self.field.proved.is_empty();
            if is_current && risk.is_sure && risk.chance < 1.0 {
                let guess = self.field.place(risk.cell);
                risk.is_sealed = area::sealed(&self.field, guess, safe, flexible).is_some();
            }
        }
        Some(risk)
    }

    /// The closed cell that was last proved safe.
    fn any_safe(&mut self) -> Option<Place> {
        while let Some(&place) = self.proved_safe.last() {
            if self.field.known(place) == Known::Safe {
                return Some(place);
            }
            self.proved_safe.pop();
        }
        None
    }

    fn are_safe(&self, cells: &[Cell]) -> bool {
        cells.iter().all(|&cell| self.field.known(self.field.place(cell)) == Known::Safe)
    }

    /// Proves what logic can, and takes note of every proof since the last call.
    fn deduce(&mut self) -> Result<(), SolveError> {
        self.field.deduce()?;
        for index in 0..self.field.proved.len() {
            let place = self.field.proved[index];
            if self.field.known(place) == Known::Safe {
                self.proved_safe.push(place);
            }
            self.count.note_change(place);
            self.add_to_journal(FieldChange::Proved(place));
        }
        self.field.proved.clear();
        // The running count keeps its own list of the numbers.
        self.field.numbers.clear();
        Ok(())
    }

    fn add_to_journal(&mut self, change: FieldChange) {
        if !self.checkpoints.is_empty() {
            self.journal.push(change);
        }
    }
}
