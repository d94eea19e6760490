//! EVF's number for the rules that a game was played by. The other formats' modes become these.

use crate::engine::{FirstClick, GameOptions, Guesses, Rules};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Mode(pub(super) u16);

impl Mode {
    pub(super) const STANDARD: Self = Self(0);
    pub(super) const LAYOUT_KNOWN: Self = Self(1);
    pub(super) const CHEAT: Self = Self(2);
    pub(super) const DENSITY: Self = Self(3);
    const OPENING: Self = Self(4);
    const NO_GUESS: Self = Self(5);
    const STRICT_NO_GUESS: Self = Self(6);
    const STRICT: Self = Self(7);
    const FAIR: Self = Self(8);
    pub(super) const UNKNOWN: Self = Self(u16::MAX);

    pub(super) fn of(options: GameOptions) -> Self {
        match (options.rules.guesses, options.no_guess.is_some()) {
            (Guesses::Strict, true) => Self::STRICT_NO_GUESS,
            (_, true) => Self::NO_GUESS,
            (Guesses::Strict, false) => Self::STRICT,
            (Guesses::Fair, false) => Self::FAIR,
            _ if options.rules.first_click == FirstClick::Opening => Self::OPENING,
            _ => Self::STANDARD,
        }
    }

    /// For RAWVF, where each program spells its modes as it likes.
    pub(super) fn named(name: &str) -> Self {
        let letters: String = name.chars().filter(|c| c.is_alphanumeric()).collect();
        match letters.to_lowercase().as_str() {
            "" | "classic" | "standard" | "normal" => Self::STANDARD,
            "density" => Self::DENSITY,
            "noguess" | "ng" | "classicng" | "classicnoguess" => Self::NO_GUESS,
            // The classic programs' word for a layout that the player knew.
            "upk" => Self::LAYOUT_KNOWN,
            "cheat" | "cheathinted" => Self::CHEAT,
            _ => Self::UNKNOWN,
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

    /// In the other modes the player knew the mines, the program made moves or forgave them, or
    /// Sapper cannot tell.
    pub(super) fn is_assisted(self) -> bool {
        self != Self::STANDARD && !(Self::DENSITY.0..=Self::FAIR.0).contains(&self.0)
    }
}
