//! Whether a forced guess was a poor one: far riskier than it had to be.

use super::count::Count;
use super::field::{Field, Known};
use super::guess::coin_flip;
use super::{CancelToken, Player, Position, Risk, SolveError, area};
use crate::engine::Cell;

/// A guess is poor if it is more than this much riskier than the safest. The rest is for rounding.
const ALLOWANCE: f64 = 0.10 + 1e-9;

impl Risk {
    /// Whether it is worth asking [`Risk::compared`], which counts the whole position again.
    pub(crate) fn may_be_poor(self) -> bool {
        let is_forced = self.chance < 1.0 && (self.best > 0.0 || self.is_sealed);
        is_forced && self.is_sure && self.chance - self.best > ALLOWANCE
    }

    /// The same risk, marked as poor if it was. `position` is what the player saw.
    pub(crate) fn compared(
        self,
        position: &Position,
        token: &CancelToken,
    ) -> Result<Self, SolveError> {
        if !self.may_be_poor() {
            return Ok(self);
        }
        let safer = match far_safer_chance(position, self.cell, token)? {
            Some(_) if is_best_play(position, self.cell, token)? => None,
            safer => safer,
        };
        Ok(Self { safer, ..self })
    }
}

/// The lowest chance that the guess is compared with, if that is lower by more than the allowance.
fn far_safer_chance(
    position: &Position,
    guess: Cell,
    token: &CancelToken,
) -> Result<Option<f64>, SolveError> {
    let mut field = Field::of(position);
    let count = loop {
        field.deduce()?;
        let count = Count::of(&mut field, token)?;
        if !count.prove_in(&mut field) {
            break count;
        }
    };
    let guess = field.place(guess);
    if count.layouts.is_none()
        || field.known(guess) != Known::Unknown
        || coin_flip::cannot_be_settled(&field, &count, guess)
    {
        return Ok(None);
    }
    // A sealed area needs its own guess some time, however safe the rest of the board is.
    let lowest = match area::sealed(&field, guess, guess, || count.flexible(&field)) {
        Some(area) => {
            let inside = count.frontier().filter(|(place, _)| area.places.contains(place));
            let in_sea = if area.sea > 0 { count.sea_chance } else { 1.0 };
            inside.map(|(_, chance)| chance).fold(in_sea, f64::min)
        }
        None => count.least_chance(),
    };
    Ok((count.chance_at(guess) - lowest > ALLOWANCE).then_some(lowest))
}

/// Whether it is the hint's own guess, or wins as often.
fn is_best_play(position: &Position, guess: Cell, token: &CancelToken) -> Result<bool, SolveError> {
    let (mut player, _, plan) = Player::survey(position, token)?;
    let Some(best) = plan.guess else { return Ok(false) };
    Ok(best.cell == guess || best.win.is_some() && player.chance_after(guess, token)? == best.win)
}
