//! The settings of the lawn, as values.

use std::fmt;
use std::ops::RangeInclusive;

use crate::formats::words::Word;
use crate::i18n::gettext;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct LawnSettings {
    /// Degrees, along the window's shorter side.
    pub(crate) field_of_view: u32,
    /// Percent.
    pub(crate) mouse_sensitivity: u32,
    pub(crate) invert_look: bool,
    /// Tiles a second.
    pub(crate) walking_speed: u32,
    pub(crate) sky_colour: SkyColour,
    pub(crate) detail: Detail,
}

impl LawnSettings {
    pub(crate) const FIELDS_OF_VIEW: RangeInclusive<u32> = 40..=110;
    pub(crate) const SENSITIVITIES: RangeInclusive<u32> = 10..=500;
    pub(crate) const WALKING_SPEEDS: RangeInclusive<u32> = 1..=30;
}

impl Default for LawnSettings {
    fn default() -> Self {
        Self {
            field_of_view: 70,
            mouse_sensitivity: 100,
            invert_look: false,
            walking_speed: 4,
            sky_colour: SkyColour([0x5c, 0xa4, 0xf0]),
            detail: Detail::Auto,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Detail {
    /// As much as keeps the frames quick.
    Auto,
    Low,
    Medium,
    High,
}

impl Word for Detail {}

/// Red, green and blue.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct SkyColour(pub(crate) [u8; 3]);

impl SkyColour {
    /// Reads `#5ca4f0` or `#5af`, with or without the `#`. The error says what is allowed.
    pub(super) fn parse(text: &str) -> Result<Self, String> {
        let digits: Option<Vec<u8>> = text
            .trim()
            .trim_start_matches('#')
            .chars()
            .map(|c| Some(c.to_digit(16)? as u8))
            .collect();
        match digits.unwrap_or_default()[..] {
            [red, green, blue] => Ok(Self([red, green, blue].map(|digit| digit * 17))),
            ref six @ [_, _, _, _, _, _] => {
                Ok(Self([0, 2, 4].map(|at| six[at] * 16 + six[at + 1])))
            }
            _ => Err(gettext("it must be a colour such as \"#5ca4f0\"")),
        }
    }
}

impl fmt::Display for SkyColour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}
