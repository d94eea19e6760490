//! Where a second cell can lie and still share neighbours with a first. All of it follows from the
//! shape's table.

use std::sync::{LazyLock, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use crate::engine::{Cell, Offset, Shape, Size};

/// Two cells, with sets of directions that have a bit for each.
#[derive(Debug, Clone, Copy)]
pub(super) struct Overlap {
    /// From the first cell to the second.
    pub(super) offset: Offset,
    /// The directions of the shared neighbours, from the first cell and from the second.
    pub(super) from_first: u8,
    pub(super) from_second: u8,
    /// The directions of each one's other neighbours, less the two cells themselves.
    pub(super) behind: u8,
    pub(super) ahead: u8,
    are_neighbours: bool,
}

/// The most overlaps of any shape: the cells that two of eight steps lead to.
pub(super) const MOST_OVERLAPS: usize = 32;

/// A 2×2 box of squares, in order around it, and the cells that touch just one of its four.
pub(super) const BOX: [Offset; 4] = [(0, 0), (0, 1), (1, 1), (1, 0)];
pub(super) const BOX_CORNERS: [Offset; 4] = [(-1, -1), (-1, 2), (2, 2), (2, -1)];

#[derive(Debug)]
pub(super) struct Overlaps {
    /// Row by row. A square has 24.
    pub(super) all: Vec<Overlap>,
    /// The later neighbours that see nearly the same cells: on squares, right and below.
    pub(super) side_by_side: Vec<Overlap>,
    /// Of the cells that are no neighbours, those that share the most.
    pub(super) facing: Vec<Offset>,
}

impl Overlaps {
    /// They are worked out once. Only on a narrow wrapped board, where two cells meet both ways
    /// round, do they depend on the size.
    pub(super) fn of(size: Size) -> &'static Self {
        const WIDE: u16 = 17;
        static KNOWN: LazyLock<Mutex<FxHashMap<Size, &'static Overlaps>>> =
            LazyLock::new(Mutex::default);
        static SQUARE: LazyLock<Overlaps> =
            LazyLock::new(|| Overlaps::on(model(Shape::Square, WIDE, WIDE)));

        let shape = size.shape();
        if shape == Shape::Square {
            return &SQUARE;
        }
        let side = |side: u16| if shape.wraps() && side < 5 { side } else { WIDE };
        let model = model(shape, side(size.width()), side(size.height()));
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        known.entry(model).or_insert_with(|| Box::leak(Box::new(Self::on(model))))
    }

    /// Looks around the middle of a board.
    fn on(size: Size) -> Self {
        let first = size.centre();
        let far = 2 * size.shape().reach() as i32;
        let directions = |from: Cell, is_wanted: &dyn Fn(Cell) -> bool| {
            let wanted = size.neighbours(from).enumerate().filter(|&(_, near)| is_wanted(near));
            wanted.map(|(direction, _)| 1 << direction).sum::<u8>()
        };
        let mut seen = vec![first];
        let mut all = Vec::new();
        for offset in (-far..=far).flat_map(|down| (-far..=far).map(move |right| (down, right))) {
            let Some(second) = size.offset(first, offset).filter(|cell| !seen.contains(cell))
            else {
                continue;
            };
            seen.push(second);
            let overlap = Overlap {
                offset,
                from_first: directions(first, &|near| size.touch(near, second)),
                from_second: directions(second, &|near| size.touch(near, first)),
                behind: directions(first, &|near| near != second && !size.touch(near, second)),
                ahead: directions(second, &|near| near != first && !size.touch(near, first)),
                are_neighbours: size.touch(first, second),
            };
            if overlap.from_first != 0 {
                all.push(overlap);
            }
        }
        let is_side_by_side = |overlap: &&Overlap| {
            overlap.are_neighbours && overlap.offset > (0, 0) && overlap.behind.count_ones() <= 3
        };
        let apart = || all.iter().filter(|overlap| !overlap.are_neighbours);
        let most_shared = apart().map(|overlap| overlap.from_first.count_ones()).max();
        let facing = apart().filter(|overlap| Some(overlap.from_first.count_ones()) == most_shared);
        Self {
            side_by_side: all.iter().filter(is_side_by_side).copied().collect(),
            facing: facing.map(|overlap| overlap.offset).collect(),
            all,
        }
    }
}

fn model(shape: Shape, width: u16, height: u16) -> Size {
    Size::shaped(shape, width.into(), height.into()).expect("no side is shorter than the board's")
}
