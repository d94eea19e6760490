//! Tells closed cells from empty ones, with no knowledge of the skin.
//!
//! An empty cell touches no closed one, so a stretch of blank tiles is all one or the other. Some
//! stretches must be closed, since a number needs them for its mines. The rest are compared with
//! those, and with the tiles of the numbers, which are open.

use super::board::Board;
use super::group::Group;
use super::network::Class;
use super::patch::{Look, quantile};
use crate::engine::Cell;
use crate::formats::signs::Meaning;

/// Looks that are nearer than this differ only by noise.
const NOISE: f32 = 5.0;
/// A look that is this far from that of the closed tiles is not theirs, whatever else it is like.
const FAR: f32 = 12.0;
/// Grounds that are nearer than this are shades of one colour.
const SHADE: f32 = 25.0;

/// How the open tiles of a board look, and how its closed ones do.
pub(super) struct Grounds {
    open: Examples,
    closed: Examples,
}

impl Grounds {
    pub(super) fn seem_closed(&self, board: &Board, cells: &[Cell]) -> bool {
        self.open.distance(board, cells) > 2.0 * self.closed.distance(board, cells) + NOISE
    }

    pub(super) fn seem_open(&self, board: &Board, cells: &[Cell]) -> bool {
        let (to_open, to_closed) =
            (self.open.distance(board, cells), self.closed.distance(board, cells));
        to_open < FAR && to_closed > 2.0 * to_open + NOISE && !self.closed.0.is_empty()
    }
}

/// A group for every stretch of blank tiles.
pub(super) fn groups(board: &Board) -> (Vec<Group>, Grounds) {
    let open = Examples::of(board, board.size.cells().filter(|&cell| board.tile(cell).is_digit()));
    let mut stretches = stretches(board, &open);
    let smudged = stretches.iter_mut().flat_map(|cells| take_smudged(board, cells));
    let mut groups: Vec<Group> = smudged.map(Group::unknown).collect();

    stretches.sort_by_key(|cells| std::cmp::Reverse(cells.len()));
    let (needed, others): (Vec<_>, Vec<_>) =
        stretches.into_iter().partition(|cells| board.needs_for_mines(cells));
    let (needed, mut strangers) = split_off_strangers(board, needed);
    let closed = if needed.is_empty() {
        // Flags or mines meet every need. What touches them is closed, unless it looks open.
        let is_closed =
            |cells: &&Vec<Cell>| touches_mark(board, cells) && open.distance(board, cells) > NOISE;
        Examples::of(board, others.iter().filter(is_closed).flatten().copied())
    } else {
        Examples::of(board, needed.iter().flatten().copied())
    };
    for cells in needed {
        // A misread digit can seem to need an empty stretch. Then no reading should fit.
        let is_open = open.distance(board, &cells) < NOISE && open.distance_of(&closed) > FAR;
        let meaning = if is_open { Meaning::Empty } else { Meaning::Closed };
        groups.push(Group::new(cells, vec![(meaning, 0.0)]));
    }
    for cells in others {
        let (to_closed, to_open) = (closed.distance(board, &cells), open.distance(board, &cells));
        let strange = if cells.len() == 1 { FAR } else { SHADE };
        if to_closed.min(to_open) > strange && touches_other_blank(board, &cells) {
            strangers.extend(cells);
            continue;
        }
        // A large stretch seldom fits the rules as empty by chance.
        let by_size = (1.0 + cells.len() as f32).ln().min(3.0);
        // Only a wrong flag can touch an empty cell.
        let by_marks = if touches_mark(board, &cells) { 3.0 } else { 0.0 };
        let (to_closed, to_open) =
            if closed.0.is_empty() { (FAR, to_open) } else { (to_closed, to_open.min(FAR)) };
        let cost = 4.0 * ((to_closed + 2.0) / (to_open + 2.0)).ln() + by_size - by_marks;
        groups.push(Group::new(cells, vec![(Meaning::Closed, cost), (Meaning::Empty, 0.0)]));
    }
    // One tile may be lit up under the pointer. More of them mean something that is not known.
    if strangers.len() == 1 {
        groups.push(Group::new(strangers, vec![(Meaning::Closed, 0.0), (Meaning::Empty, 0.0)]));
    } else {
        groups.extend(strangers.into_iter().map(Group::unknown));
    }
    (groups, Grounds { open, closed })
}

/// The stretches that have the colour of the first, or shade into it; and the cells of the rest.
fn split_off_strangers(board: &Board, mut rest: Vec<Vec<Cell>>) -> (Vec<Vec<Cell>>, Vec<Cell>) {
    let mut kept: Vec<Vec<Cell>> = rest.drain(..rest.len().min(1)).collect();
    let mut next = 0;
    while let Some(cells) = kept.get(next) {
        let known = Examples::of(board, cells.iter().copied());
        let is_alike = |cells: &mut Vec<Cell>| {
            known.0.iter().any(|look| look.ground_distance(&board.tile(cells[0]).look) < SHADE)
        };
        kept.extend(rest.extract_if(.., is_alike));
        next += 1;
    }
    (kept, rest.concat())
}

/// Blank tiles that touch, and that are more like each other than like an open tile.
fn stretches(board: &Board, open: &Examples) -> Vec<Vec<Cell>> {
    let size = board.size;
    let mut is_left: Vec<bool> =
        board.tiles.iter().map(|tile| tile.class == Class::Blank).collect();
    let mut stretches = Vec::new();
    let usual = NOISE.max(1.5 * usual_difference(board, Look::distance));
    let shade =
        (1.5 * usual_difference(board, Look::ground_distance)).clamp(SHADE, 2.0 * SHADE + NOISE);
    for first in size.cells() {
        if !std::mem::take(&mut is_left[size.index(first)]) {
            continue;
        }
        let (mut cells, mut next) = (vec![first], 0);
        while let Some(&cell) = cells.get(next) {
            let look = &board.tile(cell).look;
            let limit = usual.max(0.5 * open.nearest(look).min(60.0));
            for near in size.neighbours(cell) {
                let other = &board.tile(near).look;
                let is_alike =
                    || look.distance(other) < limit && look.ground_distance(other) < shade;
                if is_left[size.index(near)] && is_alike() {
                    is_left[size.index(near)] = false;
                    cells.push(near);
                }
            }
            next += 1;
        }
        stretches.push(cells);
    }
    stretches
}

/// How much blank tiles that touch mostly differ, by noise or as the squares of a chessboard do.
fn usual_difference(board: &Board, distance: fn(&Look, &Look) -> f32) -> f32 {
    let is_blank = |cell: &Cell| board.tile(*cell).class == Class::Blank;
    let differences = board.size.cells().filter(is_blank).flat_map(|cell| {
        let later = board.size.neighbours(cell).filter(move |&near| near > cell).filter(is_blank);
        later.map(move |near| distance(&board.tile(cell).look, &board.tile(near).look))
    });
    quantile(differences, 0.8)
}

/// Takes out the tiles that have much more on them than the others, though the network saw no glyph.
fn take_smudged(board: &Board, cells: &mut Vec<Cell>) -> Vec<Cell> {
    let usual = quantile(cells.iter().map(|&cell| board.tile(cell).contrast), 0.5);
    cells.extract_if(.., |cell| board.tile(*cell).contrast > 2.0 * usual + 50.0).collect()
}

fn touches_other_blank(board: &Board, cells: &[Cell]) -> bool {
    let is_other = |cell| board.tile(cell).class == Class::Blank && !cells.contains(&cell);
    cells.iter().any(|&cell| board.size.neighbours(cell).any(is_other))
}

fn touches_mark(board: &Board, cells: &[Cell]) -> bool {
    let is_mark = |cell: Cell| board.tile(cell).is_mark() && board.tile(cell).class != Class::Other;
    cells.iter().any(|&cell| board.size.neighbours(cell).any(is_mark))
}

/// The different looks that one kind of tile has on this board.
struct Examples(Vec<Look>);

impl Examples {
    fn of(board: &Board, cells: impl Iterator<Item = Cell>) -> Self {
        const MOST: usize = 200;
        let mut examples = Self(Vec::new());
        for look in cells.map(|cell| board.tile(cell).look) {
            if examples.0.len() < MOST && examples.nearest(&look) > 1.5 {
                examples.0.push(look);
            }
        }
        examples
    }

    fn nearest(&self, look: &Look) -> f32 {
        self.0.iter().map(|example| example.distance(look)).fold(255.0, f32::min)
    }

    /// How far a typical one of these cells is from the nearest example.
    fn distance(&self, board: &Board, cells: &[Cell]) -> f32 {
        quantile(cells.iter().map(|&cell| self.nearest(&board.tile(cell).look)), 0.5)
    }

    fn distance_of(&self, other: &Self) -> f32 {
        quantile(other.0.iter().map(|look| self.nearest(look)), 0.75)
    }
}
