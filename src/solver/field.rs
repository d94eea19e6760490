//! The solver's working board: what is open, what is proved, and what each number still needs.

use std::iter;

use super::{Position, SolveError};
use crate::engine::{Cell, DIRECTIONS, Spec};

/// A cell's index in a [`Field`]. Places rise row by row.
pub(super) type Place = u32;

/// Cells around the board that hold nothing, so that looking two steps away needs no check.
const PADDING: u32 = 2;

/// What a cell holds in place of a number while a field is made.
const CLOSED: u8 = u8::MAX;
const OFF_BOARD: u8 = u8::MAX - 1;
/// Enough that the lists seldom grow on an Expert board.
const LIST_ROOM: usize = 240;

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
    fn new(cell: u8, unknown: u8) -> Self {
        let if_not_open = if cell == CLOSED { Known::Unknown } else { Known::OffBoard };
        Self {
            known: if cell < OFF_BOARD { Known::Open } else { if_not_open },
            unknown: if cell == OFF_BOARD { 0 } else { unknown },
            need: if cell < OFF_BOARD { cell as i8 } else { 0 },
            is_queued_for_pairs: false,
        }
    }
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
    pub(super) fn closed(spec: Spec) -> Self {
        Self::by_rows(spec, |_, _| {})
    }

    pub(super) fn of(position: &Position) -> Self {
        let mut field = Self::by_rows(position.spec(), |row, cells| {
            for (cell, number) in cells.iter_mut().zip(position.row(row)) {
                *cell = number.unwrap_or(CLOSED);
            }
        });
        field.knows_total = position.knows_total;
        for &mine in &position.known_mines {
            field.learn(field.place(mine), Known::Mine);
        }
        field
    }

    /// `write_numbers` gets each row, all closed. The work is done on plain lists of bytes, so that
    /// the processor takes many cells at a time.
    fn by_rows(spec: Spec, write_numbers: impl Fn(u16, &mut [u8])) -> Self {
        let (width, height) = (usize::from(spec.size().width()), spec.size().height());
        let stride = width as u32 + PADDING;
        let mut field = Self {
            spec,
            stride,
            steps: DIRECTIONS.map(|(down, right)| down * stride as i32 + right),
            states: Vec::new(),
            unknown_cells: 0,
            mines_left: spec.mines().into(),
            knows_total: true,
            numbers: Vec::new(),
            proved: Vec::with_capacity(LIST_ROOM),
            changed: Vec::with_capacity(LIST_ROOM),
            pair_queue: Vec::with_capacity(LIST_ROOM),
        };
        let mut cells =
            vec![OFF_BOARD; ((u32::from(height) + 2 * PADDING) * stride + 2 * PADDING) as usize];
        for row in 0..height {
            let row_cells = &mut cells[field.place(Cell::new(row, 0)) as usize..][..width];
            row_cells.fill(CLOSED);
            write_numbers(row, row_cells);
        }
        field.unknown_cells = cells.iter().map(|&cell| u32::from(cell == CLOSED)).sum();

        let mut masks = vec![0_u8; cells.len()];
        let margin = stride as usize + 1;
        for (direction, step) in field.steps.into_iter().enumerate() {
            let neighbours = &cells[margin.wrapping_add_signed(step as isize)..];
            for (mask, &near) in masks[margin..].iter_mut().zip(neighbours) {
                *mask |= if near == CLOSED { 1 << direction } else { 0 };
            }
        }
        field.states =
            cells.iter().zip(&masks).map(|(&cell, &mask)| CellState::new(cell, mask)).collect();

        // The masks now say which numbers have work left. Most runs of eight cells have none.
        for (mask, &cell) in masks.iter_mut().zip(&cells) {
            *mask = u8::from(cell < OFF_BOARD) & u8::from(*mask | cell != 0);
        }
        for (run, first) in masks.as_chunks::<8>().0.iter().zip((0..).step_by(8)) {
            let mut live = u64::from_le_bytes(*run);
            while live != 0 {
                field.changed.push(first + live.trailing_zeros() / 8);
                live &= live - 1;
            }
        }
        field.numbers.clone_from(&field.changed);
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
