//! A coin flip that no later number can settle must be taken some time. Taken now, the number that
//! it shows may spare another guess.

use arrayvec::ArrayVec;

use crate::solver::count::Count;
use crate::solver::field::{Field, Known, Place};

/// Whether the cell is one of an unavoidable pair or chain.
pub(in crate::solver) fn cannot_be_settled(field: &Field, count: &Count, cell: Place) -> bool {
    unavoidable_pairs(field, count).any(|pair| pair.contains(&cell))
        || is_even(count.chance_at(cell)) && begins_unavoidable_chain(field, cell)
}

/// One of two cells that nothing can tell apart and that hold at most one mine between them.
/// Either both are safe, or the risk cannot be avoided.
pub(in crate::solver) fn unavoidable_pair(field: &Field, count: &Count) -> Option<Place> {
    unavoidable_pairs(field, count).next().map(|[first, _]| first)
}

fn unavoidable_pairs(field: &Field, count: &Count) -> impl Iterator<Item = [Place; 2]> {
    let holds_at_most_one = |cell: Place| {
        field
            .around(cell)
            .iter()
            .any(|&near| field.known(near) == Known::Open && field.state(near).need == 1)
    };
    let sees_only_first = |first: Place, second: Place| {
        field
            .unknown_around(first)
            .any(|near| near != second && !field.around(near).contains(&second))
    };
    let groups =
        count.groups().filter(move |(cells, _)| cells.len() > 1 && holds_at_most_one(cells[0]));
    let pairs = groups.flat_map(|(cells, _)| {
        (1..cells.len())
            .flat_map(move |end| cells[..end].iter().map(move |&first| [first, cells[end]]))
    });
    pairs.filter(move |&[one, other]| !sees_only_first(one, other) && !sees_only_first(other, one))
}

/// A cell of a chain that can lie in just two ways, which look the same from every other cell.
/// Each link is a number with one mine between two cells.
pub(in crate::solver) fn unavoidable_chain(field: &Field, count: &Count) -> Option<Place> {
    count
        .frontier()
        .find(|&(cell, chance)| is_even(chance) && begins_unavoidable_chain(field, cell))
        .map(|(cell, _)| cell)
}

pub(super) fn is_even(chance: f64) -> bool {
    (chance - 0.5).abs() < 1e-9
}

fn begins_unavoidable_chain(field: &Field, start: Place) -> bool {
    const LONGEST: usize = 16;
    let is_link = |&number: &Place| {
        let state = field.state(number);
        state.known == Known::Open && state.need == 1 && state.unknown.count_ones() == 2
    };
    // Each cell, with 1 or -1 for the way in which it is a mine.
    let mut chain = ArrayVec::<(Place, i32), LONGEST>::new();
    chain.push((start, 1));
    let mut next = 0;
    while let Some(&(cell, way)) = chain.get(next) {
        next += 1;
        let links = field.around(cell).into_iter().filter(is_link);
        for other in links.flat_map(|link| field.unknown_around(link)) {
            if chain.iter().any(|&(known, _)| known == other) {
                continue;
            }
            if chain.is_full() {
                return false;
            }
            chain.push((other, -way));
        }
    }
    let cannot_tell = |observer: Place| {
        let seen = chain.iter().filter(|(cell, _)| field.around(observer).contains(cell));
        matches!(field.known(observer), Known::Mine | Known::OffBoard)
            || chain.iter().any(|&(cell, _)| cell == observer)
            || seen.map(|(_, way)| way).sum::<i32>() == 0
    };
    chain.iter().map(|(_, way)| way).sum::<i32>() == 0
        && chain.iter().flat_map(|&(cell, _)| field.around(cell)).all(cannot_tell)
}
