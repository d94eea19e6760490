//! What a player is told only once. An empty file remembers each.

use std::fs;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU8, Ordering};

use crate::folders::{self, Base};

/// A bit for each notice that this launch has given, for when its file cannot be written.
static GIVEN: AtomicU8 = AtomicU8::new(0);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Notice {
    LawnStory,
    CostOfHelp,
    /// The player has sent an invitation away, and gets none to begin the path.
    PathDeclined,
    FairOffer,
    FirstRescue,
}

impl Notice {
    pub(crate) fn has_been_given(self) -> bool {
        GIVEN.load(Ordering::Relaxed) & 1 << self as u8 != 0
            || self.marker().is_some_and(|marker| marker.exists())
    }

    /// If this cannot be written, the notice comes again at the next launch, which does no harm.
    pub(crate) fn note_given(self) {
        GIVEN.fetch_or(1 << self as u8, Ordering::Relaxed);
        if let Some(marker) = self.marker() {
            let _ =
                folders::create(&marker.with_file_name("")).and_then(|()| fs::write(marker, ""));
        }
    }

    fn marker(self) -> Option<PathBuf> {
        let name = match self {
            Self::LawnStory => "lawn-story-told",
            Self::CostOfHelp => "cost-of-help-told",
            Self::PathDeclined => "path-declined",
            Self::FairOffer => "fair-offered",
            Self::FirstRescue => "rescue-explained",
        };
        Some(Base::State.own()?.join(name))
    }
}
