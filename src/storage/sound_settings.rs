//! The settings of the sound, as values.

use std::ops::RangeInclusive;

use crate::formats::words::Word;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct SoundSettings {
    pub(crate) scope: SoundScope,
    /// Percent.
    pub(crate) volume: u32,
    pub(crate) is_muted: bool,
}

impl SoundSettings {
    pub(crate) const VOLUMES: RangeInclusive<u32> = 0..=100;
}

impl Default for SoundSettings {
    fn default() -> Self {
        Self { scope: SoundScope::Lawn, volume: 70, is_muted: false }
    }
}

/// Which views have sound.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum SoundScope {
    Lawn,
    All,
    Off,
}

impl Word for SoundScope {}
