//! Picks the cell to open when none is safe. The safest is often not the best.

mod chance_map;
pub(super) mod coin_flip;
pub(super) mod endgame;
mod features;
#[cfg(any(test, feature = "fit"))]
pub(super) mod fit;
mod look_ahead;
mod network;
mod outlook;
mod scenario;
pub(super) mod start;
mod survey;
#[cfg(test)]
mod tests;
mod threat;

use super::budget::CancelToken;
use super::count::Count;
use super::field::{Field, Place};
use super::{SolveError, percent};
use crate::engine::{Cell, FirstClick};
use chance_map::ChanceMap;
use endgame::{SearchLimits, WinChance};
use look_ahead::Breadth;
use start::Start;
use survey::Survey;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Guess {
    pub(crate) cell: Cell,
    /// The chance of a mine there.
    pub(crate) chance: f64,
    pub(crate) is_exact: bool,
    /// Only if the rest of the game was searched to the end.
    pub(crate) win: Option<WinChance>,
    pub(crate) merit: GuessMerit,
}

/// What makes a guess the best.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum GuessMerit {
    /// No cell is safer.
    Safest,
    /// It is an even chance that nothing can settle.
    CoinFlip,
    /// It is another risk about which nothing elsewhere can tell more.
    Unavoidable,
    /// A safer cell's number would help less.
    Revealing,
}

/// `count` must prove nothing more, and some cell must be unknown.
pub(super) fn choose(
    field: &Field,
    count: &Count,
    token: &CancelToken,
) -> Result<Guess, SolveError> {
    let mut win = None;
    let mut is_forced = false;
    let chosen = match strategy(field, count, SearchLimits::USUAL, Breadth::USUAL, token) {
        Some(Strategy::Endgame(best)) => {
            win = best.is_perfect.then_some(best.chance);
            Some(best.place)
        }
        Some(Strategy::Forced(place)) => {
            is_forced = true;
            Some(place)
        }
        Some(Strategy::LookAhead(place)) => Some(place),
        None => None,
    };
    token.check()?;
    let place =
        chosen.or_else(|| safest(field, count)).ok_or(SolveError::Total(field.spec().mines()))?;
    let chance = count.chance_at(place);
    let is_exact = count.layouts.is_some();
    let merit = if is_exact
        && coin_flip::is_even(chance)
        && coin_flip::cannot_be_settled(field, count, place)
    {
        GuessMerit::CoinFlip
    } else if percent(chance) <= percent(count.least_chance()) {
        GuessMerit::Safest
    } else if is_forced {
        GuessMerit::Unavoidable
    } else {
        GuessMerit::Revealing
    };
    Ok(Guess { cell: field.cell(place), chance, is_exact, win, merit })
}

/// How a guess is picked.
enum Strategy {
    /// The rest of the game has been searched.
    Endgame(endgame::Best),
    /// This risk must be taken some time.
    Forced(Place),
    /// The candidates are compared by what their numbers could show.
    LookAhead(Place),
}

/// `None` where the guess can only be chosen by its odds.
fn strategy(
    field: &Field,
    count: &Count,
    effort: SearchLimits,
    breadth: Breadth,
    token: &CancelToken,
) -> Option<Strategy> {
    count.layouts?;
    let size = field.spec().size();
    if let Some(best) = endgame::whole_board(field, count, effort, token) {
        return Some(Strategy::Endgame(best));
    }
    if field.unknown_cells == size.area() {
        return Some(Strategy::Forced(field.place(Start::usual(size, FirstClick::Safe).cell)));
    }
    let sealed = endgame::sealed_region(field, count, effort, token).map(|best| best.place);
    let forced = sealed
        .or_else(|| coin_flip::unavoidable_pair(field, count))
        .or_else(|| coin_flip::unavoidable_chain(field, count))
        .map(Strategy::Forced);
    forced.or_else(|| {
        let candidates = look_ahead::candidates(field, count, breadth, token);
        candidates.first().map(|best| Strategy::LookAhead(best.place))
    })
}

fn safest(field: &Field, count: &Count) -> Option<Place> {
    let in_sea = Survey::of(&ChanceMap::new(field, count), 1)
        .promising_sea
        .into_iter()
        .map(|place| (place, count.sea_chance));
    count
        .frontier()
        .chain(in_sea)
        .min_by(|one, other| one.1.total_cmp(&other.1))
        .map(|(place, _)| place)
}
