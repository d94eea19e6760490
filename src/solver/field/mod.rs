//! The solver's working board: what is open, what is proved, and what each number still needs.

mod set_up;

use std::iter;

use super::overlap::Overlaps;
use super::{Position, SolveError};
pub(super) use crate::engine::Place;
use crate::engine::{Cell, Lattice, MOST_NEIGHBOURS, Offset, Spec};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Known {
    Unknown,
    /// Proved safe, but its number has not been seen.
    Safe,
    Mine,
    Open,
    OffBoard,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct CellState {
    pub(super) known: Known,
    /// A bit for each direction in which the neighbour is unknown.
    pub(super) unknown: u8,
    /// The number, if the cell is open, less the proved mines around it.
    pub(super) need: i8,
    /// Whether the number waits to be compared with those near it.
    pub(super) is_queued_for_pairs: bool,
}

impl CellState {
    fn has_work(self) -> bool {
        self.unknown | self.need as u8 != 0
    }
}

#[derive(Debug, Clone)]
pub(super) struct Field {
    spec: Spec,
    pub(super) lattice: Lattice,
    pub(super) overlaps: &'static Overlaps,
    /// The bit of the last direction, which is the way back from the first.
    last_direction: u8,
    states: Vec<CellState>,
    pub(super) unknown_cells: u32,
    /// The mines that are not proved yet.
    pub(super) mines_left: i64,
    /// Without it, `mines_left` is only an estimate.
    pub(super) knows_total: bool,
    /// Every number that touches an unknown cell, and some that no longer do.
    pub(super) numbers: Vec<Place>,
    /// The cells that have been proved, in order. Whoever uses them takes them out.
    pub(super) proved: Vec<Place>,
    /// The numbers that have changed since `logic` looked at each alone, and in pairs.
    pub(super) changed: Vec<Place>,
    pub(super) pair_queue: Vec<Place>,
}

impl Field {
    pub(super) fn spec(&self) -> Spec {
        self.spec
    }

    pub(super) fn place(&self, cell: Cell) -> Place {
        self.lattice.place(cell)
    }

    pub(super) fn cell(&self, place: Place) -> Cell {
        self.lattice.cell(place)
    }

    /// Every place, those off the board included.
    pub(super) fn places(&self) -> std::ops::Range<Place> {
        0..self.states.len() as Place
    }

    /// A value for each place.
    pub(super) fn table<T>(&self, value: impl FnMut(Place) -> T) -> Vec<T> {
        self.places().map(value).collect()
    }

    pub(super) fn state(&self, place: Place) -> CellState {
        self.states[place as usize]
    }

    pub(super) fn row(&self, row: u16) -> &[CellState] {
        self.lattice.row(&self.states, row)
    }

    pub(super) fn state_mut(&mut self, place: Place) -> &mut CellState {
        &mut self.states[place as usize]
    }

    pub(super) fn known(&self, place: Place) -> Known {
        self.state(place).known
    }

    pub(super) fn offset(&self, place: Place, offset: Offset) -> Place {
        self.lattice.offset(place, offset)
    }

    /// The neighbours in the directions whose bits are set.
    pub(super) fn toward(
        &self,
        place: Place,
        directions: u8,
    ) -> impl Iterator<Item = Place> + use<> {
        let around = self.around(place);
        each_direction(directions).map(move |direction| around[direction])
    }

    pub(super) fn around(&self, place: Place) -> [Place; MOST_NEIGHBOURS] {
        self.lattice.around(place)
    }

    pub(super) fn unknown_around(&self, place: Place) -> impl Iterator<Item = Place> + use<> {
        self.toward(place, self.state(place).unknown)
    }

    pub(super) fn unknown_places(&self) -> impl Iterator<Item = Place> {
        self.places().filter(|&place| self.known(place) == Known::Unknown)
    }

    /// Whether the cell is unknown and touches no number. Such cells make up the *sea*.
    pub(super) fn is_sea(&self, place: Place) -> bool {
        self.known(place) == Known::Unknown
            && self.around(place).iter().all(|&near| self.known(near) != Known::Open)
    }

    /// The numbers that touch an unknown cell, row by row.
    pub(super) fn frontier_numbers(&mut self) -> Vec<Place> {
        let states = &self.states;
        self.numbers.retain(|&number| states[number as usize].unknown != 0);
        self.numbers.sort_unstable();
        self.numbers.clone()
    }

    /// The number that an open cell shows.
    pub(super) fn number(&self, place: Place) -> u8 {
        let mines =
            self.around(place).iter().filter(|&&near| self.known(near) == Known::Mine).count();
        (self.state(place).need + mines as i8) as u8
    }

    /// The open numbers, without anything that was proved from them.
    pub(super) fn position(&self) -> Position {
        Position::from_fn(self.spec, |cell| {
            let place = self.place(cell);
            (self.known(place) == Known::Open).then(|| self.number(place))
        })
    }

    pub(super) fn unmet(&self, number: Place) -> SolveError {
        SolveError::Number { cell: self.cell(number), number: self.number(number) }
    }

    /// Notes that an unknown cell is `Safe` or a `Mine`.
    pub(super) fn prove(&mut self, place: Place, known: Known) {
        self.learn(place, known);
        self.proved.push(place);
    }

    /// Notes that every cell of the sea is `Safe` or a `Mine`.
    pub(super) fn prove_sea(&mut self, known: Known) {
        for place in self.places() {
            if self.is_sea(place) {
                self.prove(place, known);
            }
        }
    }

    /// Notes the number that a cell has shown.
    pub(super) fn open(&mut self, place: Place, number: u8) {
        match self.known(place) {
            Known::Open => return,
            Known::Unknown => self.learn(place, Known::Open),
            _ => {}
        }
        let state = self.state_mut(place);
        state.known = Known::Open;
        state.need += number as i8;
        if state.has_work() {
            self.numbers.push(place);
            self.changed.push(place);
        }
    }

    fn learn(&mut self, place: Place, known: Known) {
        let mines = i8::from(known == Known::Mine);
        self.state_mut(place).known = known;
        self.unknown_cells -= 1;
        self.mines_left -= i64::from(mines);
        let last = self.last_direction;
        // Each neighbour is written down, and kept only if it is a number with work left. That
        // spares a branch that could not be predicted.
        let length = self.changed.len();
        self.changed.extend([0; MOST_NEIGHBOURS]);
        let changed = &mut self.changed[length..][..MOST_NEIGHBOURS];
        let mut count = 0;
        let states = &mut self.states[..];
        for (direction, near) in self.lattice.around(place).into_iter().enumerate() {
            let mut state = states[near as usize];
            state.unknown &= !(last >> direction);
            // Off the board it means nothing, and may run over.
            state.need = state.need.wrapping_sub(mines);
            states[near as usize] = state;
            changed[count] = near;
            count += usize::from((state.known == Known::Open) & state.has_work());
        }
        self.changed.truncate(length + count);
    }

    /// The reverse of [`Field::open`], for a cell that was `before`.
    pub(super) fn close(&mut self, place: Place, number: u8, before: Known) {
        self.state_mut(place).need -= number as i8;
        if before == Known::Unknown {
            self.forget(place);
        } else {
            self.state_mut(place).known = before;
        }
    }

    /// Makes a cell unknown again.
    pub(super) fn forget(&mut self, place: Place) {
        let mines = i8::from(self.known(place) == Known::Mine);
        self.state_mut(place).known = Known::Unknown;
        self.unknown_cells += 1;
        self.mines_left += i64::from(mines);
        let last = self.last_direction;
        for (direction, near) in self.around(place).into_iter().enumerate() {
            let state = self.state_mut(near);
            state.unknown |= last >> direction;
            state.need = state.need.wrapping_add(mines);
        }
    }
}

/// How many directions have their bits set. The oldest processors have no instruction for that.
pub(super) fn count_directions(bits: u8) -> i8 {
    const COUNTS: [i8; 256] = {
        let mut counts = [0; 256];
        let mut bits = 0;
        while bits < counts.len() {
            counts[bits] = bits.count_ones() as i8;
            bits += 1;
        }
        counts
    };
    COUNTS[usize::from(bits)]
}

/// The directions whose bits are set.
pub(super) fn each_direction(mut bits: u8) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}
