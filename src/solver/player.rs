//! The one player behind Finish Game, `analyze` and `autoplay`.

use std::fmt;

use super::count::{Count, RunningCount};
use super::field::{Field, Known};
use super::guess::{self, endgame};
use super::{CancelToken, Guess, GuessMerit, Odds, Position, SolveError, WinChance};
use crate::engine::{Cell, Spec};

/// What to do next. Its cells were in no earlier plan.
#[derive(Debug, Clone, PartialEq, Default)]
pub(crate) struct Plan {
    pub(crate) mines: Vec<Cell>,
    pub(crate) safe: Vec<Cell>,
    /// Only when no cell is safe. With no guess either, every safe cell is open.
    pub(crate) guess: Option<Guess>,
}

impl Plan {
    /// Without the mine total nothing can be searched, so the guess is the safest cell on show.
    fn of_estimates(position: &Position, odds: &Odds) -> Self {
        let mut plan = Self::default();
        for cell in position.size().cells().filter(|&cell| position.is_shown(cell)) {
            match odds.at(cell) {
                Some(0.0) => plan.safe.push(cell),
                Some(1.0) => plan.mines.push(cell),
                Some(chance) if plan.guess.is_none_or(|best| chance < best.chance) => {
                    plan.guess = Some(Guess {
                        cell,
                        chance,
                        is_exact: false,
                        win: None,
                        merit: GuessMerit::Safest,
                    });
                }
                _ => {}
            }
        }
        plan.guess = plan.guess.filter(|_| plan.safe.is_empty());
        plan
    }
}

/// Looking ahead takes a pass over the board for each guess. Past this many cells that adds up.
const LARGE_AREA: u32 = 2500;

/// Remembers what it has proved, to save work. Its guess depends on the position alone.
pub(crate) struct Player {
    field: Field,
    /// Only while it takes the safest guess without looking ahead.
    running: Option<RunningCount>,
}

impl fmt::Debug for Player {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Player").finish_non_exhaustive()
    }
}

impl Player {
    /// For a board that is all closed.
    pub(super) fn new(spec: Spec) -> Self {
        Self { field: Field::closed(spec), running: None }
    }

    /// Joins a game in progress. Returns the player, all the odds, and a first plan with every
    /// cell that they prove, row by row.
    pub(crate) fn survey(
        position: &Position,
        token: &CancelToken,
    ) -> Result<(Self, Odds, Plan), SolveError> {
        let mut field = Field::of(position);
        field.deduce()?;
        let count = Count::of(&mut field, token)?;
        let odds = Odds::from_count(&field, &count);
        if !position.knows_total {
            let plan = Plan::of_estimates(position, &odds);
            return Ok((Self { field, running: None }, odds, plan));
        }
        // A proof changes the field, and the count is then out of date.
        let has_proved = count.prove_in(&mut field);
        let unchanged = if has_proved { None } else { Some(count) };
        field.proved.sort_unstable();
        let mut player = Self { field, running: None };
        let plan = player.plan_from(unchanged, token)?;
        Ok((player, odds, plan))
    }

    /// Tells the player whether fair play will rescue its guesses. A better guess then wins no more
    /// often, so on a large board it takes the safest, which is quick to find.
    pub(crate) fn expect_rescues(&mut self, is_rescued: bool) {
        if is_rescued && self.field.spec().size().area() > LARGE_AREA {
            self.running.get_or_insert_with(|| RunningCount::of(&self.field));
        } else {
            self.running = None;
        }
    }

    /// Tells the player the number of a cell that has opened.
    pub(crate) fn see(&mut self, cell: Cell, number: u8) {
        let place = self.field.place(cell);
        self.field.open(place, number);
        if let Some(running) = &mut self.running {
            running.note_change(place);
        }
    }

    pub(crate) fn plan(&mut self, token: &CancelToken) -> Result<Plan, SolveError> {
        self.plan_from(None, token)
    }

    /// The chance to win after guessing this cell, if the search goes to the end. The last plan
    /// must have been a guess.
    pub(crate) fn chance_after(
        &mut self,
        cell: Cell,
        token: &CancelToken,
    ) -> Result<Option<WinChance>, SolveError> {
        let count = Count::of(&mut self.field, token)?;
        let chance = endgame::chance_after(&self.field, &count, self.field.place(cell), token);
        token.check()?;
        Ok(chance)
    }

    /// `None` without a running count, and where that proves a cell or finds the position too hard.
    fn safest_guess(&mut self, token: &CancelToken) -> Result<Option<Guess>, SolveError> {
        let Some(running) = &mut self.running else { return Ok(None) };
        running.recount(&mut self.field, token)?;
        if !self.field.proved.is_empty() {
            return Ok(None);
        }
        let weighed = running.weigh(&mut self.field)?;
        let Some(weighed) = weighed.filter(|_| self.field.proved.is_empty()) else {
            return Ok(None);
        };
        Ok(running.safest(&self.field).map(|place| Guess {
            cell: self.field.cell(place),
            chance: weighed.lowest_chance,
            is_exact: weighed.is_exact,
            win: None,
            merit: GuessMerit::Safest,
        }))
    }

    fn plan_from(
        &mut self,
        mut ready: Option<Count>,
        token: &CancelToken,
    ) -> Result<Plan, SolveError> {
        let mut plan = Plan::default();
        loop {
            self.field.deduce_singly()?;
            for place in self.field.proved.iter().copied() {
                match self.field.known(place) {
                    Known::Safe => plan.safe.push(self.field.cell(place)),
                    Known::Mine => plan.mines.push(self.field.cell(place)),
                    _ => {}
                }
                if let Some(running) = &mut self.running {
                    running.note_change(place);
                }
            }
            self.field.proved.clear();
            if !plan.safe.is_empty() || self.field.unknown_cells == 0 {
                return Ok(plan);
            }
            if self.field.deduce_from_a_pair() {
                continue;
            }
            plan.guess = self.safest_guess(token)?;
            if plan.guess.is_some() {
                return Ok(plan);
            }
            if !self.field.proved.is_empty() {
                continue;
            }
            let count = match ready.take() {
                Some(count) => count,
                None => Count::of(&mut self.field, token)?,
            };
            let has_proved = count.prove_in(&mut self.field);
            if !has_proved {
                plan.guess = Some(guess::choose(&self.field, &count, token)?);
                return Ok(plan);
            }
        }
    }
}
