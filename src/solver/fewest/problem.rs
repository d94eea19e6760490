//! A game as a choice of the numbers to chord on.
//!
//! Clearing it takes a click for each chord, for each mine beside a chord, for each lone number
//! that no chord opens, and for each connected group of chords and openings, to start it.

use arrayvec::ArrayVec;

use crate::engine::{Cell, Face, Game, Layout, Size};

/// The hub of the numbers that are open already. A group that has one of them needs no start.
const OPEN_NUMBERS: usize = 0;

/// A number that could be chorded on.
#[derive(Debug, Clone)]
pub(super) struct Chord {
    pub(super) cell: Cell,
    /// The terms that it takes part in.
    pub(super) terms: ArrayVec<usize, 9>,
    /// The chords beside it, which it opens or is opened by.
    pub(super) links: ArrayVec<usize, 8>,
    /// A hub joins all its chords in one group. It is an opening, or [`OPEN_NUMBERS`].
    pub(super) hubs: ArrayVec<usize, 5>,
    /// Whether some best line does without it. Nothing refers to it then.
    pub(super) is_dropped: bool,
}

/// Clicks that are added once, if any of some chords is made.
#[derive(Debug, Clone, Default)]
pub(super) struct Term {
    /// 1 for a mine, which must be flagged, and -1 for a lone number, which the chord opens.
    pub(super) clicks: i8,
    pub(super) chords: ArrayVec<usize, 9>,
}

pub(super) struct Problem {
    size: Size,
    pub(super) chords: Vec<Chord>,
    /// One for each cell, row by row. Only mines and lone numbers have any chords.
    pub(super) terms: Vec<Term>,
    pub(super) hubs: usize,
}

impl Problem {
    /// Only the cells that are `in_scope` may be opened or flagged.
    pub(super) fn new(game: &Game, layout: &Layout, in_scope: &dyn Fn(Cell) -> bool) -> Self {
        let size = layout.spec().size();
        let (opening_of, hubs) = closed_openings(game, layout);
        let around = |cell| size.neighbours(cell).chain([cell]);
        let is_open = |cell| game.face(cell).is_open();

        let mut terms = size.filled_with(Term::default());
        let mut chord_at = size.filled_with(None);
        let mut chords = Vec::new();
        for (index, cell) in size.cells().enumerate() {
            if layout.is_mine(cell) {
                terms[index].clicks = i8::from(game.face(cell) != Face::Flag);
                continue;
            }
            if opening_of[index].is_some() {
                continue;
            }
            let mut hubs = ArrayVec::new();
            for opening in size.neighbours(cell).filter_map(|near| opening_of[size.index(near)]) {
                if !hubs.contains(&opening) {
                    hubs.push(opening);
                }
            }
            if is_open(cell) {
                hubs.push(OPEN_NUMBERS);
            } else if hubs.is_empty() {
                terms[index].clicks = -1;
            }
            let opens_any =
                size.neighbours(cell).any(|near| !is_open(near) && !layout.is_mine(near));
            if opens_any && around(cell).all(|near| is_open(near) || in_scope(near)) {
                chord_at[index] = Some(chords.len());
                let (terms, links) = (ArrayVec::new(), ArrayVec::new());
                chords.push(Chord { cell, terms, links, hubs, is_dropped: false });
            }
        }

        for (id, chord) in chords.iter_mut().enumerate() {
            for index in around(chord.cell).map(|near| size.index(near)) {
                if terms[index].clicks != 0 {
                    terms[index].chords.push(id);
                    chord.terms.push(index);
                }
                chord.links.extend(chord_at[index].filter(|&other| other != id));
            }
        }
        let mut problem = Self { size, chords, terms, hubs };
        for id in 0..problem.chords.len() {
            let mut links = problem.chords[id].links.clone();
            links.retain(|&mut other| !problem.share_hub(id, other));
            problem.chords[id].links = links;
        }
        problem
    }

    /// Whether two chords are in one group whenever both are made.
    pub(super) fn are_joined(&self, one: usize, other: usize) -> bool {
        self.size.touch(self.chords[one].cell, self.chords[other].cell)
            || self.share_hub(one, other)
    }

    fn share_hub(&self, one: usize, other: usize) -> bool {
        self.chords[one].hubs.iter().any(|hub| self.chords[other].hubs.contains(hub))
    }

    pub(super) fn drop_chord(&mut self, id: usize) {
        self.chords[id].is_dropped = true;
        for term in self.chords[id].terms.take() {
            self.terms[term].chords.retain(|other| *other != id);
        }
        for link in self.chords[id].links.take() {
            self.chords[link].links.retain(|other| *other != id);
        }
    }
}

/// For each closed 0 the hub of its opening, and how many hubs there are.
fn closed_openings(game: &Game, layout: &Layout) -> (Vec<Option<usize>>, usize) {
    let size = layout.spec().size();
    let is_closed_zero =
        |cell| layout.number(cell) == 0 && !layout.is_mine(cell) && !game.face(cell).is_open();
    let mut opening_of = size.filled_with(None);
    let mut hubs = OPEN_NUMBERS + 1;
    for first in size.cells().filter(|&cell| is_closed_zero(cell)) {
        if opening_of[size.index(first)].is_some() {
            continue;
        }
        let mut waiting = vec![first];
        while let Some(zero) = waiting.pop() {
            if opening_of[size.index(zero)].replace(hubs).is_none() {
                waiting.extend(size.neighbours(zero).filter(|&near| is_closed_zero(near)));
            }
        }
        hubs += 1;
    }
    (opening_of, hubs)
}
