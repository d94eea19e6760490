//! A coin flip that no later number can settle must be taken some time. Taken now, the number that
//! it shows may spare another guess.

use arrayvec::ArrayVec;

use super::scenario::ChanceMap;
use crate::solver::count::Count;
use crate::solver::field::{Field, Known, Place};

/// One of two cells that nothing can tell apart and that hold at most one mine between them.
/// Either both are safe, or the risk cannot be avoided.
pub(in crate::solver) fn unavoidable_pair(field: &Field, count: &Count) -> Option<Place> {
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

/// A cell of a chain that can lie in just two ways, which look the same from every other cell.
/// Each link is a number with one mine between two cells.
pub(in crate::solver) fn unavoidable_chain(field: &Field, count: &Count) -> Option<Place> {
    const LONGEST: usize = 16;
    let is_link = |&number: &Place| {
        let state = field.state(number);
        state.known == Known::Open && state.need == 1 && state.unknown.count_ones() == 2
    };
    let is_unavoidable = |start: Place| {
        // Each cell, with 1 or -1 for the way in which it is a mine.
        let mut chain = ArrayVec::<(Place, i32), LONGEST>::new();
        chain.push((start, 1));
        let mut next = 0;
        while let Some(&(cell, way)) = chain.get(next) {
            next += 1;
            for other in field
                .around(cell)
                .into_iter()
                .filter(is_link)
                .flat_map(|link| field.unknown_around(link))
            {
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
    };
    count
        .frontier()
        .find(|&(cell, chance)| (chance - 0.5).abs() < 1e-9 && is_unavoidable(cell))
        .map(|(cell, _)| cell)
}

/// Two cells side by side that become a coin flip if the few cells which touch just one are mines.
pub(super) struct Threat {
    pair: [Place; 2],
    /// Those of the cells that are not known to be mines yet.
    blockers: ArrayVec<Place, 6>,
    /// The least that a number beside both still needs, if there is one.
    need: Option<i8>,
}

impl Threat {
    /// With more unknown blockers, a coin flip is too unlikely to matter.
    const MOST_BLOCKERS: u32 = 3;

    pub(super) fn all(field: &Field) -> Vec<Self> {
        // To the right and downward: the step, and the directions that lead away from the other cell.
        const PAIRS: [((i32, i32), u8, u8); 2] =
            [((0, 1), 0b0010_1001, 0b1001_0100), ((1, 0), 0b0000_0111, 0b1110_0000)];
        let mut threats = Vec::new();
        for first in field.unknown_places() {
            for ((down, right), behind, ahead) in PAIRS {
                let second = field.offset(first, down, right);
                let unknown =
                    field.state(first).unknown & behind | field.state(second).unknown & ahead;
                if field.known(second) != Known::Unknown
                    || unknown.count_ones() > Self::MOST_BLOCKERS
                {
                    continue;
                }
                // All along the edge, the sea's risk is the same whatever is opened.
                if unknown.count_ones() == Self::MOST_BLOCKERS
                    && field.state(first).unknown.count_ones()
                        + field.state(second).unknown.count_ones()
                        == 13
                {
                    continue;
                }
                let ends = || field.toward(first, behind).chain(field.toward(second, ahead));
                if ends().all(|end| field.known(end) != Known::Open) {
                    let numbers = field
                        .toward(first, !behind)
                        .filter(|&near| field.known(near) == Known::Open);
                    threats.push(Self {
                        pair: [first, second],
                        blockers: ends()
                            .filter(|&end| field.known(end) == Known::Unknown)
                            .collect(),
                        need: numbers.map(|number| field.state(number).need).min(),
                    });
                }
            }
        }
        threats
    }

    /// The coin flips to expect: beside a number, and elsewhere.
    pub(super) fn chances(threats: &[Self], map: &ChanceMap) -> [f32; 2] {
        let mut sums = [0.0; 2];
        for threat in threats {
            let [one, other] = threat.pair.map(|place| map.at(place));
            let both = if threat.need == Some(1) { 0.0 } else { one * other };
            let just_one = 2.0 * (one.min(other) - both);
            sums[usize::from(threat.need.is_none())] +=
                threat.blockers.iter().fold(just_one, |chance, &blocker| chance * map.at(blocker));
        }
        sums
    }
}
