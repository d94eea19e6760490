//! Greedy `ZiNi`: the clicks of a player who knows the mines, and chords wherever that saves most.
//!
//! A number's *premium* is what a chord there would save: the unsolved 3BV on it and around it, less
//! the clicks that the chord takes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use arrayvec::ArrayVec;

use super::groups::Groups;

use crate::engine::{Cell, Layout, Size};

impl Layout {
    /// The clicks of `ZiNi`, and the numbers that it chords on.
    pub(crate) fn zini(&self) -> (u32, Vec<Cell>) {
        play(GreedyPlayer::new(self, &self.lone_numbers()))
    }
}

fn play(mut player: GreedyPlayer) -> (u32, Vec<Cell>) {
    let mut chords = Vec::new();
    let size = player.size;
    let mut by_columns = (0..size.width())
        .flat_map(|column| (0..size.height()).map(move |row| Cell::new(row, column)));
    loop {
        if let Some(number) = player.best_number() {
            player.chord(number);
            chords.push(number);
        } else if let Some(cell) = by_columns.find(|&cell| player.is_unsolved(cell)) {
            player.clicks += 1;
            player.open(cell);
        } else {
            return (player.clicks, chords);
        }
    }
}

struct GreedyPlayer<'a> {
    layout: &'a Layout,
    /// For each cell, whether it is a number that touches no 0.
    is_lone_number: &'a [bool],
    size: Size,
    /// The 0s of each opening that is still closed.
    zeros: Vec<Vec<Cell>>,
    /// For each 0, the index of its opening.
    opening_of: Vec<Option<u32>>,
    /// For each cell, whether it is open, or for a mine flagged.
    is_done: Vec<bool>,
    /// Each premium of 0 or more that a number has had, with its column and its row.
    premiums: BinaryHeap<(i32, Reverse<(u16, u16)>)>,
    clicks: u32,
}

impl<'a> GreedyPlayer<'a> {
    fn new(layout: &'a Layout, is_lone_number: &'a [bool]) -> Self {
        let openings = Groups::openings(layout);
        let size = layout.spec().size();
        let mut opening_of = size.filled_with(None);
        let mut zeros = vec![Vec::new(); openings.count];
        for (zero, opening) in openings.members() {
            opening_of[size.index(zero)] = Some(opening as u32);
            zeros[opening].push(zero);
        }
        let is_done = size.filled_with(false);
        let premiums = BinaryHeap::new();
        let mut player =
            Self { layout, is_lone_number, size, zeros, opening_of, is_done, premiums, clicks: 0 };
        for cell in size.cells() {
            player.note_premium(cell);
        }
        player
    }

    fn is_unsolved(&self, cell: Cell) -> bool {
        let index = self.size.index(cell);
        !self.is_done[index] && (self.is_lone_number[index] || self.opening_of[index].is_some())
    }

    /// `None` for a mine or a 0.
    fn premium(&self, number: Cell) -> Option<i32> {
        if self.layout.is_mine(number) || self.layout.number(number) == 0 {
            return None;
        }
        let mut premium = -1 - i32::from(!self.is_done[self.size.index(number)]);
        let mut openings = ArrayVec::<u32, 8>::new();
        for cell in self.size.neighbours(number).chain([number]) {
            let index = self.size.index(cell);
            match self.opening_of[index] {
                _ if self.is_done[index] => {}
                Some(opening) if !openings.contains(&opening) => openings.push(opening),
                _ if self.layout.is_mine(cell) => premium -= 1,
                _ => premium += i32::from(self.is_lone_number[index]),
            }
        }
        Some(premium + openings.len() as i32)
    }

    fn note_premium(&mut self, cell: Cell) {
        if let Some(premium @ 0..) = self.premium(cell) {
            self.premiums.push((premium, Reverse((cell.column, cell.row))));
        }
    }

    /// Passes over the premiums that have changed since they were noted.
    fn best_number(&mut self) -> Option<Cell> {
        while let Some((premium, Reverse((column, row)))) = self.premiums.pop() {
            let number = Cell::new(row, column);
            if self.premium(number) == Some(premium) {
                return Some(number);
            }
        }
        None
    }

    fn chord(&mut self, number: Cell) {
        self.clicks += 1 + u32::from(!self.is_done[self.size.index(number)]);
        self.open(number);
        for near in self.size.neighbours(number) {
            if !self.layout.is_mine(near) {
                self.open(near);
            } else if !self.is_done[self.size.index(near)] {
                self.clicks += 1;
                self.finish(near);
            }
        }
    }

    fn open(&mut self, cell: Cell) {
        let index = self.size.index(cell);
        match self.opening_of[index] {
            Some(opening) if !self.is_done[index] => {
                let zeros = std::mem::take(&mut self.zeros[opening as usize]);
                for &zero in &zeros {
                    self.is_done[self.size.index(zero)] = true;
                }
                for &zero in &zeros {
                    for near in self.size.neighbours(zero) {
                        self.is_done[self.size.index(near)] = true;
                        self.note_premium(near);
                    }
                }
            }
            _ => self.finish(cell),
        }
    }

    fn finish(&mut self, cell: Cell) {
        if !std::mem::replace(&mut self.is_done[self.size.index(cell)], true) {
            for near in self.size.neighbours(cell).chain([cell]) {
                self.note_premium(near);
            }
        }
    }
}
