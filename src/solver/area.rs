//! Whether a guess lies in a sealed area, about which nothing outside can ever tell more.
//!
//! Leave out the proved mines, and link two closed cells when they touch each other or the same
//! number: that gives the areas. One is sealed when it has no proved safe cell, and holds the same
//! number of mines in every layout that fits.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::RangeInclusive;

use rustc_hash::FxHashSet;

use super::count::{Flexible, Sweep};
use super::field::{Field, Known, Place};

/// An area with no proved safe cell.
pub(super) struct Area {
    /// Its cells and numbers. Clearing a table of the whole board for each guess would be too slow.
    pub(super) places: FxHashSet<Place>,
    /// How many of its cells touch no number.
    pub(super) sea: i64,
}

/// The guess's area, if it is sealed. The field must hold all that can be proved. `safe` is some
/// proved safe cell, if there is one.
pub(super) fn sealed<'a>(
    field: &Field,
    guess: Place,
    safe: Place,
    flexible: impl FnOnce() -> Flexible<'a>,
) -> Option<Area> {
    let area = Area::around(field, guess, safe)?;
    let Flexible { sweeps, sea, spare } = flexible();
    let (inside, outside): (Vec<_>, Vec<_>) =
        sweeps.into_iter().partition(|sweep| area.places.contains(&sweep.region.numbers[0]));

    // The ways to share the spare mines between the area and the rest of the board.
    let mut shares = 0;
    let outside = mine_counts(&outside, sea - area.sea);
    for own in mine_counts(&inside, area.sea) {
        for rest in &outside {
            let least = *own.start().max(&(spare - rest.end()));
            let most = *own.end().min(&(spare - rest.start()));
            shares += (most - least + 1).max(0);
        }
    }
    (shares == 1).then_some(area)
}

impl Area {
    /// `None` if the area has a proved safe cell. The search heads for `safe`, since it mostly ends
    /// there, and then need not cross a large board.
    fn around(field: &Field, start: Place, safe: Place) -> Option<Self> {
        let goal = field.cell(safe);
        let distance = |place| {
            let cell = field.cell(place);
            cell.row.abs_diff(goal.row) + cell.column.abs_diff(goal.column)
        };
        let mut area = Self { places: FxHashSet::from_iter([start]), sea: 0 };
        let mut waiting = BinaryHeap::from([(Reverse(0), start)]);
        while let Some((_, place)) = waiting.pop() {
            let is_number = field.known(place) == Known::Open;
            area.sea += i64::from(field.is_sea(place));
            for near in field.around(place) {
                let is_linked = match field.known(near) {
                    Known::Safe => return None,
                    Known::Unknown => true,
                    Known::Open => !is_number,
                    Known::Mine | Known::OffBoard => false,
                };
                if is_linked && area.places.insert(near) {
                    waiting.push((Reverse(distance(near)), near));
                }
            }
        }
        Some(area)
    }
}

/// How many mines beyond their fewest these regions and `sea` free cells can hold together, as
/// ranges that do not touch.
fn mine_counts(sweeps: &[&Sweep], sea: i64) -> Vec<RangeInclusive<i64>> {
    let (gapped, gapless): (Vec<&Sweep>, Vec<&Sweep>) =
        sweeps.iter().partition(|sweep| sweep.has_gap());
    let spread: usize = gapless.iter().map(|sweep| sweep.layouts.len() - 1).sum();
    let mut ranges = vec![0..=sea + spread as i64];
    for sweep in gapped {
        let mut shifted = Vec::new();
        for (extra, _) in (0..).zip(&sweep.layouts).filter(|(_, ways)| !ways.is_zero()) {
            shifted.extend(ranges.iter().map(|range| range.start() + extra..=range.end() + extra));
        }
        ranges = merged(shifted);
    }
    ranges
}

fn merged(mut ranges: Vec<RangeInclusive<i64>>) -> Vec<RangeInclusive<i64>> {
    ranges.sort_by_key(|range| *range.start());
    let mut merged: Vec<RangeInclusive<i64>> = Vec::new();
    for range in ranges {
        match merged.last_mut() {
            Some(last) if *range.start() <= last.end() + 1 => {
                *last = *last.start()..=*last.end().max(range.end());
            }
            _ => merged.push(range),
        }
    }
    merged
}
