//! A board laid out as one list, in which a step in any direction is one addition.
//!
//! Places that are off the board lie all around it, so that looking two steps away needs no check.

use std::sync::Arc;

use super::shape::{MOST_NEIGHBOURS, Offset};
use super::{Cell, Size};

/// A cell's index in a [`Lattice`]. Places rise row by row.
pub(crate) type Place = u32;

#[derive(Debug, Clone)]
pub(crate) struct Lattice {
    size: Size,
    /// From a place to the one below it.
    stride: u32,
    /// The top left cell.
    first: Place,
    /// What each direction adds to a place.
    steps: [i32; MOST_NEIGHBOURS],
    /// All ones for each direction that the shape has. The others lead to place 0, off the board.
    masks: [u32; MOST_NEIGHBOURS],
    /// On a wrapped board, the cell that each place stands for.
    homes: Option<Arc<[Place]>>,
}

impl Lattice {
    pub(crate) fn of(size: Size) -> Self {
        let shape = size.shape();
        let padding = 2 * shape.reach();
        // One gap serves the rows on both sides of it, unless it must stand for their far ends.
        let gap = if shape.wraps() { 2 * padding } else { padding };
        let stride = u32::from(size.width()) + gap + u32::from(shape.is_staggered());
        let mut lattice = Self {
            size,
            stride,
            first: padding * stride + padding,
            steps: [0; MOST_NEIGHBOURS],
            masks: [0; MOST_NEIGHBOURS],
            homes: None,
        };
        for (direction, &offset) in shape.directions().iter().enumerate() {
            lattice.steps[direction] = lattice.distance(offset);
            lattice.masks[direction] = u32::MAX;
        }
        if shape.wraps() {
            lattice.homes = Some(lattice.homes(padding as i32));
        }
        lattice
    }

    fn homes(&self, padding: i32) -> Arc<[Place]> {
        let (width, height) = (i32::from(self.size.width()), i32::from(self.size.height()));
        let columns: Vec<u32> =
            (-padding..width + padding).map(|column| column.rem_euclid(width) as u32).collect();
        let mut homes = Vec::with_capacity(self.len());
        for row in -padding..height + padding {
            let start = self.place(Cell::new(row.rem_euclid(height) as u16, 0));
            homes.extend(columns.iter().map(|column| start + column));
        }
        homes.resize(self.len(), 0);
        homes.into()
    }

    /// How many places there are, on the board and off it.
    pub(crate) fn len(&self) -> usize {
        (u32::from(self.size.height()) * self.stride + 2 * self.first) as usize
    }

    pub(crate) fn place(&self, cell: Cell) -> Place {
        let drift = self.size.shape().drift(cell.row.into()) as u32;
        self.first + u32::from(cell.row) * self.stride + u32::from(cell.column) - drift
    }

    /// The reverse of [`Lattice::place`].
    pub(crate) fn cell(&self, place: Place) -> Cell {
        let two_rows = 2 * self.stride - self.size.shape().drift(2) as u32;
        let (pairs, rest) = ((place - self.first) / two_rows, (place - self.first) % two_rows);
        let lower = u32::from(rest >= self.stride);
        Cell::new((2 * pairs + lower) as u16, (rest - lower * self.stride) as u16)
    }

    /// The part of a list by places that holds a row of the board.
    pub(crate) fn row<'a, T>(&self, list: &'a [T], row: u16) -> &'a [T] {
        &list[self.place(Cell::new(row, 0)) as usize..][..self.size.width().into()]
    }

    /// A list by places. `write_row` fills each row of the board, and the rest is `outside`.
    pub(crate) fn list(&self, outside: u8, write_row: impl Fn(u16, &mut [u8])) -> Vec<u8> {
        let mut list = vec![outside; self.len()];
        for row in 0..self.size.height() {
            let start = self.place(Cell::new(row, 0)) as usize;
            write_row(row, &mut list[start..][..self.size.width().into()]);
        }
        list
    }

    /// The place at most two steps away from a cell.
    pub(crate) fn offset(&self, place: Place, offset: Offset) -> Place {
        self.home(place.wrapping_add_signed(self.distance(offset)))
    }

    /// A cell's neighbour in one of the shape's directions.
    pub(crate) fn neighbour(&self, place: Place, direction: usize) -> Place {
        self.home(place.wrapping_add_signed(self.steps[direction]))
    }

    /// A cell's neighbours, by direction. Where it has none, the place is off the board.
    pub(crate) fn around(&self, place: Place) -> [Place; MOST_NEIGHBOURS] {
        let near = |direction: usize| {
            place.wrapping_add_signed(self.steps[direction]) & self.masks[direction]
        };
        let around = std::array::from_fn(near);
        match &self.homes {
            None => around,
            Some(homes) => around.map(|near| homes[near as usize]),
        }
    }

    /// For each cell, the sum of what `value` makes of its neighbours' entries in `list` and of their
    /// directions. It goes through the whole list once for each direction, so that the processor
    /// takes many cells at a time. The sums off the board mean nothing.
    pub(crate) fn sum_around(&self, list: &[u8], value: impl Fn(u8, usize) -> u8) -> Vec<u8> {
        let wrapped: Option<Vec<u8>> = self
            .homes
            .as_ref()
            .map(|homes| homes.iter().map(|&home| list[home as usize]).collect());
        let list = wrapped.as_deref().unwrap_or(list);
        let first = self.first as usize;
        let mut sums = vec![0; list.len()];
        for direction in 0..self.size.shape().directions().len() {
            let neighbours = &list[first.wrapping_add_signed(self.steps[direction] as isize)..];
            for (sum, &near) in sums[first..].iter_mut().zip(neighbours) {
                *sum = value(near, direction).wrapping_add(*sum);
            }
        }
        sums
    }

    fn distance(&self, (down, right): Offset) -> i32 {
        down * self.stride as i32 + right
    }

    fn home(&self, place: Place) -> Place {
        self.homes.as_ref().map_or(place, |homes| homes[place as usize])
    }
}
