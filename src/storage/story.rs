//! Remembers that the lawn's story has been told.

use std::fs;
use std::path::PathBuf;

use crate::folders::{self, Base};

fn marker() -> Option<PathBuf> {
    Some(Base::State.own()?.join("lawn-story-told"))
}

pub(crate) fn is_told() -> bool {
    marker().is_some_and(|marker| marker.exists())
}

/// If this cannot be written, the story is told again at the next launch, which does no harm.
pub(crate) fn note_told() {
    if let Some(marker) = marker() {
        let _ = folders::create(&marker.with_file_name("")).and_then(|()| fs::write(marker, ""));
    }
}
