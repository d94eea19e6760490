//! The grid's themes, as values.

use crate::formats::words::Word;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Theme {
    /// Round blue tiles.
    #[default]
    Standard,
    /// Square grey ones with a bevel.
    Classic,
    /// Long grass and mown stripes.
    Garden,
}

impl Word for Theme {}
