//! The solver's working board: what is open, what is proved, and what each number still needs.

use std::iter;

use super::{Position, SolveError};
use crate::engine::{Cell, Spec};

/// A cell's index in a [`Field`]. Places rise row by row.
pub(super) type Place = u32;

/// Cells around the board that hold nothing, so that looking two steps away needs no check.
const PADDING: u32 = 2;

/// The steps to a cell's neighbours. Direction `7 - d` is the way back from direction `d`.
pub(super) const DIRECTIONS: [(i32, i32); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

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

#[derive(Debug, Clone)]
pub(super) struct Field {
    spec: Spec,
    stride: u32,
    steps: [i32; 8],
    states: Vec<CellState>,
    pub(super) unknown_cells: u32,
    /// The mines that are not proved yet.
    pub(super) mines_left: i64,
    /// Every number that touches an unknown cell, and some that no longer do.
    pub(super) numbers: Vec<Place>,
    /// The cells that have been proved, in order. Whoever uses them takes them out.
    pub(super) proved: Vec<Place>,
    /// The numbers that have changed since `logic` looked at each alone, and in pairs.
    pub(super) changed: Vec<Place>,
    pub(super) pair_queue: Vec<Place>,
}

impl Field {
    pub(super) fn closed(spec: Spec) -> Self {
        Self::by_rows(spec, |_| iter::repeat(None))
    }

    /// `row` gives the numbers in a row, with `None` for a closed cell.
    fn by_rows<R: Iterator<Item = Option<u8>>>(spec: Spec, row: impl Fn(u16) -> R) -> Self {
        let (width, height) = (usize::from(spec.size().width()), spec.size().height());
        let stride = width as u32 + PADDING;
        let off_board =
            CellState { known: Known::OffBoard, unknown: 0, need: 0, is_queued_for_pairs: false };
        let mut field = Self {
            spec,
            stride,
            steps: DIRECTIONS.map(|(down, right)| down * stride as i32 + right),
            states: vec![
                off_board;
                ((u32::from(height) + 2 * PADDING) * stride + 2 * PADDING) as usize
            ],
            unknown_cells: 0,
            mines_left: spec.mines().into(),
            numbers: Vec::new(),
            proved: Vec::new(),
            changed: Vec::new(),
            pair_queue: Vec::new(),
        };
        // A 1 for each closed cell, in whole rows, so that the processor takes many cells at a time.
        let mut closed = vec![0_u8; field.states.len()];
        for nth in 0..height {
            let start = field.place(Cell::new(nth, 0)) as usize;
            for ((state, closed), number) in
                field.states[start..][..width].iter_mut().zip(&mut closed[start..]).zip(row(nth))
            {
                state.known = if number.is_some() { Known::Open } else { Known::Unknown };
                state.need = number.unwrap_or(0) as i8;
                *closed = u8::from(number.is_none());
            }
        }
        field.unknown_cells = closed.iter().map(|&closed| u32::from(closed)).sum();
        let mut masks = vec![0_u8; closed.len()];
        let margin = stride as usize + 1;
        for (direction, step) in field.steps.into_iter().enumerate() {
            for (mask, near) in
                masks[margin..].iter_mut().zip(&closed[margin.wrapping_add_signed(step as isize)..])
            {
                *mask |= near << direction;
            }
        }
        for (state, mask) in field.states.iter_mut().zip(masks) {
            state.unknown = if state.known == Known::OffBoard { 0 } else { mask };
        }
        field
    }

    pub(super) fn of(position: &Position) -> Self {
        let mut field = Self::by_rows(position.spec(), |row| position.row(row));
        let is_live = |state: CellState| {
            state.known == Known::Open && (state.unknown != 0 || state.need != 0)
        };
        field.numbers = field.places().filter(|&place| is_live(field.state(place))).collect();
        field.changed = field.numbers.clone();
        field
    }

    pub(super) fn spec(&self) -> Spec {
        self.spec
    }

    pub(super) fn place(&self, cell: Cell) -> Place {
        (u32::from(cell.row) + PADDING) * self.stride + u32::from(cell.column) + PADDING
    }

    pub(super) fn cell(&self, place: Place) -> Cell {
        Cell::new(
            ((place - PADDING) / self.stride - PADDING) as u16,
            ((place - PADDING) % self.stride) as u16,
        )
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
        &self.states[self.place(Cell::new(row, 0)) as usize..][..self.spec.size().width().into()]
    }

    pub(super) fn state_mut(&mut self, place: Place) -> &mut CellState {
        &mut self.states[place as usize]
    }

    pub(super) fn known(&self, place: Place) -> Known {
        self.state(place).known
    }

    pub(super) fn offset(&self, place: Place, down: i32, right: i32) -> Place {
        place.wrapping_add_signed(down * self.stride as i32 + right)
    }

    /// The neighbours in the directions whose bits are set.
    pub(super) fn toward(
        &self,
        place: Place,
        mut directions: u8,
    ) -> impl Iterator<Item = Place> + use<> {
        let steps = self.steps;
        iter::from_fn(move || {
            let step = steps.get(directions.trailing_zeros() as usize)?;
            directions &= directions - 1;
            Some(place.wrapping_add_signed(*step))
        })
    }

    pub(super) fn around(&self, place: Place) -> [Place; 8] {
        self.steps.map(|step| place.wrapping_add_signed(step))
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

    pub(super) fn unmet(&self, number: Place) -> SolveError {
        SolveError::Number { cell: self.cell(number), number: self.number(number) }
    }

    /// Notes that an unknown cell is `Safe` or a `Mine`.
    pub(super) fn prove(&mut self, place: Place, known: Known) {
        self.learn(place, known);
        self.proved.push(place);
    }

    /// The same for every cell of the sea.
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
        if state.unknown != 0 || state.need != 0 {
            self.numbers.push(place);
            self.changed.push(place);
        }
    }

    fn learn(&mut self, place: Place, known: Known) {
        let mines = i8::from(known == Known::Mine);
        self.state_mut(place).known = known;
        self.unknown_cells -= 1;
        self.mines_left -= i64::from(mines);
        for (direction, near) in self.around(place).into_iter().enumerate() {
            let state = self.state_mut(near);
            state.unknown &= !(0x80 >> direction);
            state.need -= mines;
            if state.known == Known::Open && (state.unknown != 0 || state.need != 0) {
                self.changed.push(near);
            }
        }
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
        for (direction, near) in self.around(place).into_iter().enumerate() {
            let state = self.state_mut(near);
            state.unknown |= 0x80 >> direction;
            state.need += mines;
        }
    }
}
