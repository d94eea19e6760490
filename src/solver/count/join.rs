//! Joins the regions and the sea by the one thing that they share: the mine total.

use super::big_float::BigFloat;
use super::sweep::Sweep;
use super::{Scratch, chance};

pub(super) struct Joined {
    /// For each region and each of its mine counts, the ways to fill all the rest.
    pub(super) outside: Vec<Vec<BigFloat>>,
    pub(super) sea_chance: f64,
    pub(super) layouts: BigFloat,
}

/// Whether a join must count the layouts themselves, or only their shares.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum CountScale {
    /// This takes a step for each mine in the sea.
    Absolute,
    /// All counts are off by one factor, which leaves the chances right.
    Relative,
}

/// The bytes that joining these regions holds, and the steps that it takes.
pub(super) fn cost(sweeps: &[&Sweep]) -> (usize, usize) {
    let mut span = 1;
    let mut counts = 0;
    let mut steps = 0;
    for sweep in sweeps {
        counts += span;
        steps += 15 * span * sweep.layouts.len();
        span += sweep.layouts.len() - 1;
    }
    (counts * size_of::<BigFloat>(), steps)
}

/// `spare` is the mines that are left once each region has its fewest. Returns `None` if no layout
/// holds exactly those.
pub(super) fn join(sweeps: &[&Sweep], sea: u32, spare: i64, scale: CountScale) -> Option<Joined> {
    // Counts are indexed by the mines that regions hold beyond their fewest.
    // `joined` has those of no region, then of the first, then of the first two, and so on.
    let last_span = 1 + sweeps.iter().map(|sweep| sweep.layouts.len() - 1).sum::<usize>();
    let mut joined: Vec<BigFloat> =
        Vec::with_capacity(cost(sweeps).0 / size_of::<BigFloat>() + last_span);
    joined.push(BigFloat::ONE);
    let mut start = 0;
    let mut befores = Scratch::new();
    for sweep in sweeps {
        let end = joined.len();
        joined.resize(2 * end - start + sweep.layouts.len() - 1, BigFloat::ZERO);
        let (earlier, both) = joined.split_at_mut(end);
        add_convolution(both, &earlier[start..], &sweep.layouts);
        befores.push(start..end);
        start = end;
    }
    let all = &joined[start..];

    let mut after = sea_ways(sea, spare, all.len(), scale);
    let mut layouts = BigFloat::ZERO;
    let mut mined = BigFloat::ZERO;
    let mut free = BigFloat::ZERO;
    for (extra, ways) in all.iter().zip(&after).map(|(&regions, &rest)| regions * rest).enumerate()
    {
        let in_sea = (spare - extra as i64).clamp(0, sea.into()) as f64;
        layouts += ways;
        mined += ways * in_sea;
        free += ways * (f64::from(sea) - in_sea);
    }
    if layouts.is_zero() {
        return None;
    }

    let dot = |one: &[BigFloat], other: &[BigFloat]| {
        one.iter().zip(other).map(|(&one, &other)| one * other).sum()
    };
    let mut outside = vec![Vec::new(); sweeps.len()];
    for ((sweep, before), outside) in sweeps.iter().zip(befores).zip(&mut outside).rev() {
        let before = &joined[before];
        *outside = (0..sweep.layouts.len()).map(|extra| dot(before, &after[extra..])).collect();
        for used in 0..before.len() {
            after[used] = dot(&sweep.layouts, &after[used..]);
        }
    }
    let sea_chance = chance(mined.divided_by(mined + free), !mined.is_zero(), !free.is_zero());
    Some(Joined { outside, sea_chance, layouts })
}

/// The layouts of two parts of the board together, by the mines that they hold.
pub(super) fn convolve(one: &[BigFloat], other: &[BigFloat]) -> Vec<BigFloat> {
    let mut both = vec![BigFloat::ZERO; one.len() + other.len() - 1];
    add_convolution(&mut both, one, other);
    both
}

fn add_convolution(both: &mut [BigFloat], one: &[BigFloat], other: &[BigFloat]) {
    for (extra, &others) in other.iter().enumerate() {
        for (sum, &ones) in both[extra..].iter_mut().zip(one) {
            *sum += ones * others;
        }
    }
}

/// The ways to fill the sea with `spare` mines, with one fewer, and so on.
pub(super) fn sea_ways(sea: u32, spare: i64, length: usize, scale: CountScale) -> Vec<BigFloat> {
    let mut all = Vec::with_capacity(length);
    let mut ways = BigFloat::ZERO;
    for extra in 0..length as i64 {
        let mines = spare - extra;
        ways = if mines < 0 || mines > i64::from(sea) {
            BigFloat::ZERO
        } else if !ways.is_zero() {
            // From the ways with one mine more.
            ways * ((mines + 1) as f64 / (i64::from(sea) - mines) as f64)
        } else if scale == CountScale::Absolute {
            BigFloat::choose(sea, mines as u32)
        } else {
            BigFloat::ONE
        };
        all.push(ways);
    }
    all
}
