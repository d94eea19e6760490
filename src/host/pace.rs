//! How fast auto-play goes.

use std::time::Duration;

use crate::i18n::gettext;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) enum Pace {
    #[default]
    Slow,
    Fast,
    Max,
}

impl Pace {
    /// After the fastest comes the slowest again.
    pub(super) fn next(self) -> Self {
        match self {
            Self::Slow => Self::Fast,
            Self::Fast => Self::Max,
            Self::Max => Self::Slow,
        }
    }

    /// The time from one advance to the next.
    pub(super) fn interval(self) -> Duration {
        match self {
            Self::Slow => Duration::from_millis(125),
            Self::Fast => Duration::from_millis(25),
            Self::Max => Duration::from_millis(1),
        }
    }

    /// How many moves one advance makes.
    pub(super) fn moves(self) -> u32 {
        match self {
            Self::Slow | Self::Fast => 1,
            Self::Max => 5000,
        }
    }

    pub(crate) fn name(self) -> String {
        match self {
            Self::Slow => "1×".to_owned(),
            Self::Fast => "5×".to_owned(),
            // Translators: the fastest speed of auto-play, after 1× and 5×. Keep it short.
            Self::Max => gettext("Max"),
        }
    }
}
