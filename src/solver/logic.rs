//! What one number proves alone, and what two prove together. This settles most of any game.

use super::SolveError;
use super::field::{Field, Known, Place, count_directions, each_direction};

/// Two numbers, one of which needs so many more mines than the other that it must fill all the
/// cells that it has to itself. The shared cells then hold all that the other needs.
#[derive(Debug, Clone, Copy)]
pub(super) struct Pair {
    pub(super) hungry: Place,
    /// The directions from `hungry` of the cells that are mines.
    pub(super) mines: u8,
    pub(super) sated: Place,
    /// The directions from `sated` of the cells that are safe.
    pub(super) safe: u8,
}

impl Field {
    /// Proves all that single numbers and pairs can.
    pub(super) fn deduce(&mut self) -> Result<(), SolveError> {
        self.deduce_singly()?;
        while self.deduce_from_a_pair() {
            self.deduce_singly()?;
        }
        Ok(())
    }

    /// Proves all that single numbers can.
    pub(super) fn deduce_singly(&mut self) -> Result<(), SolveError> {
        while let Some(number) = self.changed.pop() {
            let state = self.state(number);
            let room = count_directions(state.unknown);
            if !(0..=room).contains(&state.need) {
                return Err(self.unmet(number));
            }
            if state.need == 0 {
                self.prove_toward(number, state.unknown, Known::Safe);
            } else if state.need == room {
                self.prove_toward(number, state.unknown, Known::Mine);
            } else if !state.is_queued_for_pairs {
                self.state_mut(number).is_queued_for_pairs = true;
                self.pair_queue.push(number);
            }
        }
        Ok(())
    }

    /// Applies one pair that proves something, if there is any.
    pub(super) fn deduce_from_a_pair(&mut self) -> bool {
        while let Some(&number) = self.pair_queue.last() {
            let pair = self.pairs_with(number).next();
            if let Some(pair) = pair {
                self.prove_toward(pair.hungry, pair.mines, Known::Mine);
                self.prove_toward(pair.sated, pair.safe, Known::Safe);
                return true;
            }
            self.pair_queue.pop();
            self.state_mut(number).is_queued_for_pairs = false;
        }
        false
    }

    /// The pairs with this number in them that prove something.
    pub(super) fn pairs_with(&self, first: Place) -> impl Iterator<Item = Pair> {
        let one = self.state(first);
        let overlaps = if one.unknown == 0 { &[] } else { &self.overlaps.all[..] };
        overlaps.iter().filter_map(move |overlap| {
            let second = self.offset(first, overlap.offset);
            let other = self.state(second);
            if other.known != Known::Open || one.unknown & overlap.from_first == 0 {
                return None;
            }
            let own = one.unknown & !overlap.from_first;
            let others = other.unknown & !overlap.from_second;
            if own | others == 0 {
                None
            } else if one.need - other.need == count_directions(own) {
                Some(Pair { hungry: first, mines: own, sated: second, safe: others })
            } else if other.need - one.need == count_directions(others) {
                Some(Pair { hungry: second, mines: others, sated: first, safe: own })
            } else {
                None
            }
        })
    }

    /// Opens each cell that single numbers prove safe, for as long as that leads on.
    pub(super) fn open_singly(
        &mut self,
        number_at: impl Fn(Place) -> u8,
    ) -> Result<(), SolveError> {
        loop {
            self.deduce_singly()?;
            if self.proved.is_empty() {
                return Ok(());
            }
            while let Some(place) = self.proved.pop() {
                if self.known(place) == Known::Safe {
                    self.open(place, number_at(place));
                }
            }
        }
    }

    fn prove_toward(&mut self, number: Place, directions: u8, known: Known) {
        for direction in each_direction(directions) {
            self.prove(self.lattice.neighbour(number, direction), known);
        }
    }
}
