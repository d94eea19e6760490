//! How fast a view lets auto-play go.

use std::time::Duration;

use super::Command;
use crate::i18n::gettext;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) enum Pace {
    #[default]
    Watchable,
    Quick,
    Flat,
}

impl Pace {
    /// After the fastest comes the slowest again.
    pub(crate) fn next(self) -> Self {
        match self {
            Self::Watchable => Self::Quick,
            Self::Quick => Self::Flat,
            Self::Flat => Self::Watchable,
        }
    }

    /// How long to wait, and what to send then.
    pub(crate) fn step(self) -> (Duration, Command) {
        let (millis, moves) = match self {
            Self::Watchable => (125, 1),
            Self::Quick => (25, 1),
            Self::Flat => (1, 5000),
        };
        (Duration::from_millis(millis), Command::Advance(moves))
    }

    pub(crate) fn name(self) -> String {
        match self {
            Self::Watchable => "1×".to_owned(),
            Self::Quick => "5×".to_owned(),
            // Translators: the fastest speed of auto-play, after 1× and 5×. Keep it short.
            Self::Flat => gettext("Max"),
        }
    }
}
