//! What a new game is made from.

use super::{Grade, Rules, Spec};

/// The board and the rules of a game. Start from [`GameOptions::new`] and set what differs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct GameOptions {
    /// The size and the mine count.
    pub spec: Spec,
    /// What the first click spares, what wins, and what becomes of a guess.
    pub rules: Rules,
    /// The grade, if the board is to need no guess.
    pub no_guess: Option<Grade>,
    /// The moves that follow the player's by themselves.
    pub automation: Automation,
    /// Whether an ordinary board of a ranked size has the least 3BV that rankings ask for.
    pub has_least_three_bv: bool,
    /// Whether it is played by the rankings' rules, under which a paused game sets no record.
    pub is_ranked: bool,
}

impl GameOptions {
    /// An ordinary board, with no automatic moves.
    pub fn new(spec: Spec, rules: Rules) -> Self {
        Self {
            spec,
            rules,
            no_guess: None,
            automation: Automation::default(),
            has_least_three_bv: false,
            is_ranked: false,
        }
    }
}

/// A move with either of these on makes the game assisted.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Automation {
    /// Whether the mines that a number plainly shows are flagged.
    pub flags: bool,
    /// Whether a number's last flag opens the cells around it.
    pub opens: bool,
}

impl Automation {
    pub(crate) fn is_on(self) -> bool {
        self.flags || self.opens
    }
}

/// How the numbers on the board follow the flags. None of these is help, since flags may be wrong.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) struct Aids {
    pub(crate) numbers: NumberStyle,
    /// Whether a number with too many flags is marked.
    pub(crate) mark_excess: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) enum NumberStyle {
    #[default]
    Plain,
    /// A number fades once all around it is open or flagged.
    Dimmed,
    /// A number shows how many flags it lacks, and fades when it lacks none.
    CountDown,
}
