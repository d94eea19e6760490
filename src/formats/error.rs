//! The error of every reader and writer.

use crate::engine::SpecError;

/// What is wrong with a file or a code, in the player's language.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub(crate) struct FormatError(pub(crate) String);

impl From<SpecError> for FormatError {
    fn from(error: SpecError) -> Self {
        Self(error.to_string())
    }
}
