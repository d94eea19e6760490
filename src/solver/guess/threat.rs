//! Cells that may turn out to be a coin flip.
//!
//! Two cells side by side can swap their mine, and a 2×2 box its two mines on a diagonal. Only the
//! cells at the ends of the pair, or at the corners of the box, could tell. If those *blockers* are
//! all mines, nothing ever will.

use arrayvec::ArrayVec;

use super::chance_map::ChanceMap;
use crate::solver::field::{Field, Known, Place};
use crate::solver::overlap::{BOX, BOX_CORNERS, Overlap};

/// With more unknown blockers, a coin flip is too unlikely to matter.
const MOST_BLOCKERS: u32 = 3;
const MOST_BOX_BLOCKERS: usize = 2;

pub(super) struct Threat {
    /// Two, or four in order around the box. Every other one is a mine.
    pub(super) cells: ArrayVec<Place, 4>,
    /// The blockers that are not known to be mines yet.
    blockers: ArrayVec<Place, 4>,
    /// The least that a number beside the cells still needs, if there is one.
    need: Option<i8>,
}

/// The coin flips to expect.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct CoinFlips {
    pub(super) pairs: f32,
    /// Blockers are often mines together. This takes them as far likelier to be.
    pub(super) loose_pairs: f32,
    /// The sum of the chances' squares, in which only the likely pairs count.
    pub(super) tight_pairs: f32,
    pub(super) boxes: f32,
}

impl Threat {
    /// Adds the threats whose top left cell is this unknown one.
    pub(super) fn find_at(field: &Field, first: Place, threats: &mut Vec<Self>) {
        for overlap in &field.overlaps.side_by_side {
            threats.extend(Self::pair(field, first, overlap));
        }
        threats.extend(Self::square(field, first));
    }

    fn pair(field: &Field, first: Place, overlap: &Overlap) -> Option<Self> {
        let &Overlap { behind, ahead, .. } = overlap;
        let second = field.offset(first, overlap.offset);
        let [one, other] = [first, second].map(|place| field.state(place).unknown);
        let unknown = (one & behind | other & ahead).count_ones();
        if field.known(second) != Known::Unknown || unknown > MOST_BLOCKERS {
            return None;
        }
        // All along the edge, the sea's risk is the same whatever is opened.
        if unknown == MOST_BLOCKERS && one.count_ones() + other.count_ones() == 13 {
            return None;
        }
        let ends = field.toward(first, behind).chain(field.toward(second, ahead));
        Self::new(field, &[first, second], ends)
    }

    fn square(field: &Field, first: Place) -> Option<Self> {
        const RIGHT_AND_BELOW: u8 = 0b1101_0000;
        if field.state(first).unknown & RIGHT_AND_BELOW != RIGHT_AND_BELOW {
            return None;
        }
        let at = |offset| field.offset(first, offset);
        let corners = BOX_CORNERS.map(at);
        let unknown = corners.iter().filter(|&&corner| field.known(corner) == Known::Unknown);
        if unknown.count() > MOST_BOX_BLOCKERS || !field.spec().shape().has_square_neighbours() {
            return None;
        }
        let threat = Self::new(field, &BOX.map(at), corners)?;
        (threat.need.is_some() || threat.blockers.len() < MOST_BOX_BLOCKERS).then_some(threat)
    }

    fn new(field: &Field, cells: &[Place], ends: impl IntoIterator<Item = Place>) -> Option<Self> {
        let mut blockers = ArrayVec::new();
        for end in ends {
            match field.known(end) {
                Known::Open | Known::Safe => return None,
                Known::Unknown => blockers.push(end),
                Known::Mine | Known::OffBoard => {}
            }
        }
        let near = cells.iter().flat_map(|&cell| field.around(cell));
        let numbers = near.filter(|&near| field.known(near) == Known::Open);
        let need = numbers.map(|number| field.state(number).need).min();
        Some(Self { cells: cells.iter().copied().collect(), blockers, need })
    }

    fn is_blocked(&self, map: &ChanceMap) -> f32 {
        self.blockers.iter().map(|&blocker| map.at(blocker)).product()
    }

    /// The chance that the cell at the index `mined`, 0 or 1, is a mine, and so is every other one
    /// from there, and the rest are safe.
    fn lies(&self, map: &ChanceMap, mined: usize) -> f32 {
        let as_needed =
            |(nth, &cell)| if nth % 2 == mined { map.at(cell) } else { 1.0 - map.at(cell) };
        self.cells.iter().enumerate().map(as_needed).product()
    }

    pub(super) fn coin_flips(threats: &[Self], map: &ChanceMap) -> CoinFlips {
        let mut sums = CoinFlips::default();
        for threat in threats {
            let blocked = threat.is_blocked(map);
            if let [first, second] = threat.cells[..] {
                let [one, other] = [first, second].map(|place| map.at(place));
                let both = if threat.need == Some(1) { 0.0 } else { one * other };
                let just_one = 2.0 * (one.min(other) - both);
                let chance = just_one * blocked;
                sums.pairs += chance;
                sums.loose_pairs += just_one * blocked.sqrt();
                sums.tight_pairs += chance * chance;
            } else {
                sums.boxes += 2.0 * threat.lies(map, 0).min(threat.lies(map, 1)) * blocked;
            }
        }
        sums
    }

    /// The chance that a mine in `cell` is part of a coin flip. The map must suppose that mine.
    pub(super) fn excuse(threats: &[Self], map: &ChanceMap, cell: Place) -> f32 {
        let mut in_none = 1.0;
        for threat in threats {
            if let Some(nth) = threat.cells.iter().position(|&other| other == cell) {
                in_none *= 1.0 - threat.lies(map, nth % 2) * threat.is_blocked(map);
            }
        }
        1.0 - in_none
    }
}
