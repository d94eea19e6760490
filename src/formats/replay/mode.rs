//! EVF's number for the rules that a game was played by. RMV uses it too.

use crate::engine::{FirstClick, GameRecord, Guesses, Rules};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Mode(pub(super) u16);

impl Mode {
    pub(super) const STANDARD: Self = Self(0);
    pub(super) const LAYOUT_KNOWN: Self = Self(1);
    const DENSITY: Self = Self(3);
    const OPENING: Self = Self(4);
    const NO_GUESS: Self = Self(5);
    const STRICT_NO_GUESS: Self = Self(6);
    const STRICT: Self = Self(7);
    const FAIR: Self = Self(8);

    pub(super) fn of(record: &GameRecord) -> Self {
        match (record.options.rules.guesses, record.options.no_guess.is_some()) {
            _ if record.assist.is_some() => Self::LAYOUT_KNOWN,
            (Guesses::Strict, true) => Self::STRICT_NO_GUESS,
            (_, true) => Self::NO_GUESS,
            (Guesses::Strict, false) => Self::STRICT,
            (Guesses::Fair, false) => Self::FAIR,
            _ if record.options.rules.first_click == FirstClick::Opening => Self::OPENING,
            _ => Self::STANDARD,
        }
    }

    pub(super) fn rules(self) -> Rules {
        let first_click =
            if self == Self::OPENING { FirstClick::Opening } else { FirstClick::Safe };
        let guesses = match self {
            Self::STRICT | Self::STRICT_NO_GUESS => Guesses::Strict,
            Self::FAIR => Guesses::Fair,
            _ => Guesses::Luck,
        };
        Rules { first_click, guesses, ..Rules::default() }
    }

    pub(super) fn is_no_guess(self) -> bool {
        matches!(self, Self::NO_GUESS | Self::STRICT_NO_GUESS)
    }

    /// In the other modes the player knew the mines, or the program made moves or forgave them.
    pub(super) fn is_assisted(self) -> bool {
        self != Self::STANDARD && !(Self::DENSITY.0..=Self::FAIR.0).contains(&self.0)
    }
}
