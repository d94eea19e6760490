//! Answers by trying everything. Boards have at most 32 cells, and a layout is a bit for each.

use std::collections::{BTreeMap, HashMap};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::engine::{Cell, FirstClick, Layout, Position, Seed, Shape, Size, Spec};
use crate::formats;

pub(in crate::solver) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub(in crate::solver) fn position(text: &str) -> Position {
    let shown = formats::read_unnamed(text.as_bytes()).unwrap().1.into_position().unwrap();
    shown.for_solver()
}

/// Every shape, and squares as often as all the others together.
pub(in crate::solver) fn shapes() -> impl Strategy<Value = Shape> {
    prop_oneof![Just(Shape::Square), prop::sample::select(&Shape::TESTED[1..])]
}

/// Positions of every shape with any safe cells open: not only those that play can reach.
pub(in crate::solver) fn positions(most_cells: u32) -> impl Strategy<Value = Position> {
    positions_of(shapes(), most_cells)
}

pub(in crate::solver) fn positions_of(
    shapes: impl Strategy<Value = Shape>,
    most_cells: u32,
) -> impl Strategy<Value = Position> {
    let numbers = (1..8_u32, 1..6_u32, 1..8_u32, any::<u64>(), any::<[u32; 2]>(), 0..3_u8);
    (shapes, numbers).prop_filter_map("no board", move |(shape, numbers)| {
        let (width, height, mines, seed, [one, other], share) = numbers;
        let spec = Spec::shaped(shape, width, height, mines).ok();
        let spec = spec.filter(|spec| spec.size().area() <= most_cells)?;
        let layout = Layout::random(spec, FirstClick::Safe, Cell::new(0, 0), Seed::new(seed));
        let open = [one & other, one, one | other][usize::from(share)];
        let is_open = |cell| open & bit(spec.size(), cell) != 0 && !layout.is_mine(cell);
        Some(Position::from_fn(spec, |cell| is_open(cell).then(|| layout.number(cell))))
    })
}

pub(in crate::solver) fn bit(size: Size, cell: Cell) -> u32 {
    1 << size.index(cell)
}

pub(in crate::solver) fn number(size: Size, layout: u32, cell: Cell) -> u8 {
    size.neighbours(cell).filter(|&near| layout & bit(size, near) != 0).count() as u8
}

pub(in crate::solver) fn closed(position: &Position) -> Vec<Cell> {
    position.size().cells().filter(|&cell| position.number(cell).is_none()).collect()
}

pub(in crate::solver) fn open(position: &Position) -> Vec<Cell> {
    position.size().cells().filter(|&cell| position.number(cell).is_some()).collect()
}

/// Every layout that fits the whole position.
pub(in crate::solver) fn layouts(position: &Position) -> Vec<u32> {
    layouts_by(position, &open(position), true)
}

/// Every layout that fits these numbers, and the total if asked. Without the total, cells that
/// touch none of the numbers are left empty.
pub(in crate::solver) fn layouts_by(
    position: &Position,
    numbers: &[Cell],
    with_total: bool,
) -> Vec<u32> {
    let (size, total) = (position.size(), position.spec().mines());
    let around = |cell| size.neighbours(cell).map(|near| bit(size, near)).sum::<u32>();
    let clues: Vec<(u32, u32)> =
        numbers.iter().map(|&cell| (around(cell), position.number(cell).unwrap().into())).collect();
    let mut layouts = vec![0_u32];
    for bit in closed(position).into_iter().map(|cell| bit(size, cell)) {
        if with_total || clues.iter().any(|(cells, _)| cells & bit != 0) {
            layouts.extend(layouts.clone().into_iter().map(|layout| layout | bit).filter(
                |layout| {
                    (!with_total || layout.count_ones() <= total)
                        && clues
                            .iter()
                            .all(|&(cells, number)| (layout & cells).count_ones() <= number)
                },
            ));
        }
    }
    layouts.retain(|layout| {
        (!with_total || layout.count_ones() == total)
            && clues.iter().all(|&(cells, number)| (layout & cells).count_ones() == number)
    });
    layouts
}

/// How many of the layouts have a mine in the cell.
pub(in crate::solver) fn mined(size: Size, layouts: &[u32], cell: Cell) -> usize {
    layouts.iter().filter(|&&layout| layout & bit(size, cell) != 0).count()
}

/// How many of the layouts are won by opening `cell` and playing best from there.
pub(in crate::solver) fn wins_by_opening(
    size: Size,
    layouts: &[u32],
    cell: Cell,
    known: &mut HashMap<Vec<u32>, usize>,
) -> usize {
    let mut parts: BTreeMap<u8, Vec<u32>> = BTreeMap::new();
    for &layout in layouts.iter().filter(|&&layout| layout & bit(size, cell) == 0) {
        parts.entry(number(size, layout, cell)).or_default().push(layout);
    }
    // A click that changes nothing would recurse for ever.
    parts
        .values()
        .map(|part| if part.len() == layouts.len() { 0 } else { wins(size, part, known) })
        .sum()
}

pub(in crate::solver) fn wins(
    size: Size,
    layouts: &[u32],
    known: &mut HashMap<Vec<u32>, usize>,
) -> usize {
    if layouts.len() == 1 {
        return 1;
    }
    if !known.contains_key(layouts) {
        let best =
            size.cells().map(|cell| wins_by_opening(size, layouts, cell, known)).max().unwrap();
        known.insert(layouts.to_vec(), best);
    }
    known[layouts]
}
