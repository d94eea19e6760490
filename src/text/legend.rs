//! What the marks of a hint mean.

use super::phrases;
use crate::i18n::gettext;
use crate::presenter::Role;
use crate::solver::HintKind;

impl Role {
    /// Its words in a legend. A mark that the hint's own words name by its look needs none.
    pub(crate) fn meaning(self) -> Option<String> {
        Some(match self {
            Self::Reason | Self::SecondReason | Self::Shaded | Self::Striped => return None,
            Self::Supposed { is_mine } => phrases::supposed(is_mine),
            Self::WouldBe { is_mine: true } => gettext("would be a mine"),
            Self::WouldBe { is_mine: false } => gettext("would be safe"),
            Self::KnownMine => gettext("known mine"),
            Self::KnownSafe => gettext("known safe"),
            Self::Marked(HintKind::Safe) => gettext("safe cell"),
            Self::Marked(HintKind::Mined) => gettext("mine"),
            Self::Marked(HintKind::Guess) => gettext("not certain"),
            Self::Marked(HintKind::WrongFlag) => gettext("wrong flag"),
        })
    }
}
