//! The order in which a region's groups are swept. The sweep's cost grows exponentially with the
//! numbers that are half finished at one time, so a good order decides what can be counted at all.

use arrayvec::ArrayVec;
use smallvec::smallvec;

use super::Scratch;
use super::region::{Group, Region};
use crate::solver::field::Field;

/// A region with no more numbers than this is cheap in any order.
const FEW_NUMBERS: usize = 4;
/// Past this many numbers it pays to compare orders.
const MANY_NUMBERS: usize = 16;

pub(super) fn arrange(region: &mut Region, field: &Field) {
    if region.numbers.len() <= FEW_NUMBERS {
        return;
    }
    let mut best = along_the_frontier(region);
    if region.numbers.len() > MANY_NUMBERS {
        // A solid block of numbers is best swept along its longer side.
        let by_rows: Scratch<usize> = (0..region.groups.len()).collect();
        let mut by_columns = by_rows.clone();
        by_columns.sort_by_cached_key(|&group| field.cell(region.groups[group].cells[0]).column);
        let orders = [best, by_rows, by_columns].map(|order| (cost(region, field, &order), order));
        best = orders
            .into_iter()
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, order)| order)
            .unwrap_or_default();
    }
    region.groups = best.into_iter().map(|group| region.groups[group].clone()).collect();
}

/// Always finishes the begun number that has the fewest groups left, which follows a winding line.
fn along_the_frontier(region: &Region) -> Scratch<usize> {
    let mut left: Scratch<ArrayVec<u32, 8>> =
        region.numbers.iter().map(|_| ArrayVec::new()).collect();
    for (index, group) in region.groups.iter().enumerate() {
        for &clue in &group.clues {
            left[clue as usize].push(index as u32);
        }
    }
    let mut order = Scratch::with_capacity(region.groups.len());
    let mut begun: Scratch<u32> = smallvec![0];
    // Only the newest are compared, so that a huge region takes no quadratic time.
    while let Some(&clue) =
        begun.iter().rev().take(32).min_by_key(|&&clue| left[clue as usize].len())
    {
        for group in left[clue as usize].clone() {
            order.push(group as usize);
            for &touched in &region.groups[group as usize].clues {
                left[touched as usize].retain(|other| *other != group);
                if let Some(place) = begun.iter().rposition(|&other| other == touched) {
                    begun.remove(place);
                }
                if !left[touched as usize].is_empty() {
                    begun.push(touched);
                }
            }
        }
    }
    order
}

/// A bound on the states that a sweep in this order goes through.
fn cost(region: &Region, field: &Field, order: &[usize]) -> f64 {
    let mut swept: Scratch<i32> = smallvec![0; region.numbers.len()];
    let mut states = 1.0;
    let mut total = 0.0;
    for Group { cells, clues } in order.iter().map(|&group| &region.groups[group]) {
        for &clue in clues {
            let state = field.state(region.numbers[clue as usize]);
            let need = i32::from(state.need);
            let room = state.unknown.count_ones() as i32;
            let choices = |swept: i32| {
                f64::from((need.min(swept) - (need - (room - swept)).max(0) + 1).max(1))
            };
            states /= choices(swept[clue as usize]);
            swept[clue as usize] += cells.len() as i32;
            states *= choices(swept[clue as usize]);
        }
        total += states;
    }
    total
}
