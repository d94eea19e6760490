//! A coin flip that no later number can settle must be taken some time. Taken now, the number that
//! it shows may spare another guess.

use crate::solver::count::Count;
use crate::solver::field::{Field, Known, Place};

/// One of two cells that nothing can tell apart and that hold at most one mine between them.
/// Either both are safe, or the risk cannot be avoided.
pub(super) fn unavoidable(field: &Field, count: &Count) -> Option<Place> {
    let holds_at_most_one = |cell: Place| {
        field
            .around(cell)
            .iter()
            .any(|&near| field.known(near) == Known::Open && field.spot(near).need == 1)
    };
    let sees_only_first = |first: Place, second: Place| {
        field
            .unknown_around(first)
            .any(|near| near != second && !field.around(near).contains(&second))
    };
    count.groups().filter(|(cells, _)| cells.len() > 1 && holds_at_most_one(cells[0])).find_map(
        |(cells, _)| {
            let mut pairs = (1..cells.len())
                .flat_map(|end| cells[..end].iter().map(move |&first| (first, cells[end])));
            let (first, _) = pairs.find(|&(one, other)| {
                !sees_only_first(one, other) && !sees_only_first(other, one)
            })?;
            Some(first)
        },
    )
}
