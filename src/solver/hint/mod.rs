//! Finds the next thing to do, and the simplest reason for it.

mod explainer;
mod small_set;

use super::{CancelToken, Guess, Odds, Plan, Player, Position, SolveError};
use crate::engine::Cell;
use explainer::Explainer;

/// What a hint says of its cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum HintKind {
    /// It is proved safe.
    Safe,
    /// It is proved to be a mine.
    Mined,
    /// No cell is safe, and this is the best to try.
    Guess,
    /// It is proved safe, and has a flag.
    WrongFlag,
}

/// Why a hint holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reason {
    /// This number has only as many closed cells as mines, or has all its mines already.
    One(u8),
    /// The `hungry` number needs all its own cells, and the shared ones then fill the `sated`.
    Two {
        hungry: u8,
        sated: u8,
    },
    Several,
    /// The numbers, together with the board's total of this many mines.
    Total(u32),
    /// Nothing is open, and the rules protect this cell.
    Start,
    /// Nothing is proved safe, but Show Mines shows that this cell is.
    Shown,
    /// A flag on the cell must go before it can be opened.
    Guess {
        is_exact: bool,
        is_flagged: bool,
    },
}

/// A cell to play next, with the numbers that prove it.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// The cell that the hint is about.
    pub cell: Cell,
    /// What it says of the cell.
    pub kind: HintKind,
    /// The cell's chance of a mine.
    pub chance: f64,
    /// Numbers that prove it without any flag: first those that the reason speaks of, and then
    /// those that prove the mines which it counts on.
    pub because: Vec<Cell>,
    /// How many of `because` the reason speaks of. They stand row by row.
    pub(crate) key_numbers: usize,
    /// All cells of which the same reason says the same, row by row.
    pub(crate) marked: Vec<Cell>,
    /// The proved mines that the reason counts on, row by row.
    pub(crate) mines: Vec<Cell>,
    pub(crate) reason: Reason,
}

/// What is known of the player who asks.
#[derive(Debug, Clone)]
pub(crate) struct HintRequest {
    /// Row by row. They prove nothing: they only say what needs no hint, or is wrong.
    pub(crate) flags: Vec<Cell>,
    /// Of equally simple hints, the one nearest to this cell is given.
    pub(crate) near: Cell,
    /// For a player who does not flag: go straight to a cell that can be opened.
    pub(crate) skips_mines: bool,
}

impl Hint {
    /// There is no hint when every safe cell is open and every mine has its flag.
    pub(crate) fn with_odds(
        position: &Position,
        request: &HintRequest,
        token: &CancelToken,
    ) -> Result<(Odds, Option<Self>), SolveError> {
        let (_, odds, plan) = Player::survey(position, token)?;
        let hint = Self::choose(position, &odds, &plan, request, token);
        token.check()?;
        Ok((odds, hint))
    }

    fn choose(
        position: &Position,
        odds: &Odds,
        plan: &Plan,
        request: &HintRequest,
        token: &CancelToken,
    ) -> Option<Self> {
        let is_safe = |cell: Cell| odds.at(cell) == Some(0.0);
        let is_flagged = |cell: Cell| request.flags.binary_search(&cell).is_ok();
        let mut explainer = Explainer::new(position, request.near);

        if request.flags.iter().any(|&flag| is_safe(flag)) {
            let deduction =
                explainer.simplest_safe(|cell| is_flagged(cell) && is_safe(cell), token);
            return deduction.map(|deduction| explainer.hint(&deduction, HintKind::WrongFlag));
        }
        if !plan.safe.is_empty() {
            let safe = explainer.simplest_safe(is_safe, token)?;
            if !request.skips_mines
                && let Some(mine) = explainer.mine_to_flag_before(&safe, is_flagged)
            {
                return Some(explainer.hint(&mine, HintKind::Mined));
            }
            return Some(explainer.hint(&safe, HintKind::Safe));
        }
        if let Some(guess) = plan.guess {
            return Some(Self::guess(guess, is_flagged(guess.cell)));
        }
        explainer.any_mine(is_flagged).map(|deduction| explainer.hint(&deduction, HintKind::Mined))
    }

    /// For a cell that is known to be safe without any number.
    pub(crate) fn given(cell: Cell, reason: Reason, is_flagged: bool) -> Self {
        Self::bare(cell, if is_flagged { HintKind::WrongFlag } else { HintKind::Safe }, 0.0, reason)
    }

    pub(crate) fn guess(Guess { cell, chance, is_exact }: Guess, is_flagged: bool) -> Self {
        Self::bare(cell, HintKind::Guess, chance, Reason::Guess { is_exact, is_flagged })
    }

    fn bare(cell: Cell, kind: HintKind, chance: f64, reason: Reason) -> Self {
        Self {
            cell,
            kind,
            chance,
            because: Vec::new(),
            key_numbers: 0,
            marked: vec![cell],
            mines: Vec::new(),
            reason,
        }
    }
}
