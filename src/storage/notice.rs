//! What the window tells a player only once. An empty file remembers each.

use std::fs;
use std::path::PathBuf;

use crate::folders::{self, Base};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Notice {
    LawnStory,
    CostOfHelp,
    LearnPage,
}

impl Notice {
    pub(crate) fn has_been_given(self) -> bool {
        self.marker().is_some_and(|marker| marker.exists())
    }

    /// If this cannot be written, the notice comes again at the next launch, which does no harm.
    pub(crate) fn note_given(self) {
        if let Some(marker) = self.marker() {
            let _ =
                folders::create(&marker.with_file_name("")).and_then(|()| fs::write(marker, ""));
        }
    }

    fn marker(self) -> Option<PathBuf> {
        let name = match self {
            Self::LawnStory => "lawn-story-told",
            Self::CostOfHelp => "cost-of-help-told",
            Self::LearnPage => "learn-offered",
        };
        Some(Base::State.own()?.join(name))
    }
}
