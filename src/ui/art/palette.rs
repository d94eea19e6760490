//! The board's colours. They are its own, so that no desktop theme can make it unreadable.

use gtk::gdk::RGBA;

use crate::presenter::Remark;
use crate::storage::Theme;

/// A colour as `0xRRGGBB`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::ui) struct Colour(pub(in crate::ui) u32);

impl Colour {
    pub(in crate::ui) fn mixed(self, other: Self, share: f32) -> Self {
        let from = self.0.to_be_bytes().map(f32::from);
        let to = other.0.to_be_bytes().map(f32::from);
        Self(u32::from_be_bytes(std::array::from_fn(|part| {
            (from[part] + (to[part] - from[part]) * share) as u8
        })))
    }

    pub(in crate::ui) fn rgba(self) -> RGBA {
        let [_, red, green, blue] = self.0.to_be_bytes().map(|part| f32::from(part) / 255.0);
        RGBA::new(red, green, blue, 1.0)
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(in crate::ui) struct Palette {
    /// It decides the shape of the cells too.
    pub(in crate::ui) theme: Theme,
    pub(in crate::ui) closed: Colour,
    pub(in crate::ui) hovered: Colour,
    /// The lower edge, which makes a closed cell stand up.
    pub(in crate::ui) edge: Colour,
    pub(in crate::ui) open: Colour,
    pub(in crate::ui) pressed: Colour,
    /// Mines, flagpoles and question marks.
    pub(in crate::ui) ink: Colour,
    pub(in crate::ui) flag: Colour,
    pub(in crate::ui) cursor: Colour,
    /// A line around every cell, for high contrast.
    pub(in crate::ui) outline: Option<Colour>,
    /// From 1 to 8: blue, green, red, navy, maroon, teal, black, grey, as far as contrast allows.
    pub(in crate::ui) digits: [Colour; 8],
}

/// A mine that went off looks the same in every palette.
pub(in crate::ui) const BLAST_GROUND: Colour = Colour(0xc01c28);
pub(in crate::ui) const BLAST_FIRE: Colour = Colour(0xffc83d);
pub(in crate::ui) const BLAST_MINE: Colour = Colour(0x1c1c22);

/// A number with too many flags stands in this, on a disc of the same red.
pub(in crate::ui) const EXCESS_INK: Colour = Colour(0xffffff);

/// Hints and odds look the same in every palette too: light grounds, with dark marks on them.
pub(in crate::ui) const ADVICE_INK: Colour = Colour(0x1c1c22);
pub(in crate::ui) const SAFE: Colour = Colour(0x62d68a);
pub(in crate::ui) const MINED: Colour = Colour(0xf4695f);
/// Not red, so that a hinted mine is not taken for one that went off.
pub(in crate::ui) const HINTED_MINE: Colour = Colour(0xd3a8f5);
pub(in crate::ui) const GUESS: Colour = Colour(0xffc83d);
/// A circled number, and the cells that it limits.
pub(in crate::ui) const CIRCLE: Colour = Colour(0x1a5fe0);
pub(in crate::ui) const CIRCLE_INK: Colour = Colour(0xffffff);
pub(in crate::ui) const SHADED: Colour = Colour(0x3f86f5);
/// A boxed number, and the cells that it limits.
pub(in crate::ui) const BOX: Colour = Colour(0xff9a2e);
pub(in crate::ui) const STRIPED: Colour = Colour(0xffd9ad);
/// What only follows from a supposition has no colour, so that nobody acts on it.
pub(in crate::ui) const WOULD_BE: Colour = Colour(0xffffff);

/// From pale green through sand to salmon. What is proved stands apart from both ends.
pub(in crate::ui) fn shade(percent: u8) -> Colour {
    match percent {
        0 => SAFE,
        100 => MINED,
        1..=25 => Colour(0xc9ebc0).mixed(Colour(0xf5e6a8), f32::from(percent) / 25.0),
        _ => Colour(0xf5e6a8).mixed(Colour(0xf59a80), f32::from(percent - 25) / 75.0),
    }
}

macro_rules! colours {
    ($($colour:literal),*) => { [$(Colour($colour)),*] };
}

const LIGHT: Palette = Palette {
    theme: Theme::Standard,
    closed: Colour(0xa9bfdd),
    hovered: Colour(0xbfd1e9),
    edge: Colour(0x8aa3c7),
    open: Colour(0xeeeef1),
    pressed: Colour(0xd8dde6),
    ink: Colour(0x232834),
    flag: Colour(0xc4121f),
    cursor: Colour(0x12316b),
    outline: None,
    digits: colours![
        0x1558d6, 0x17752f, 0xc8161f, 0x2c1f8f, 0x80240f, 0x04707a, 0x1c1c22, 0x63636c
    ],
};

const DARK: Palette = Palette {
    theme: Theme::Standard,
    closed: Colour(0x4f6181),
    hovered: Colour(0x5d7194),
    edge: Colour(0x3b4962),
    open: Colour(0x2c2c31),
    pressed: Colour(0x383d49),
    ink: Colour(0xf4f5f8),
    flag: Colour(0xff8a7a),
    cursor: Colour(0xffffff),
    outline: None,
    digits: colours![
        0x6fb1ff, 0x62d383, 0xff7b72, 0xb9a0ff, 0xeba15c, 0x4fd3d9, 0xf4f5f8, 0xa9a9b3
    ],
};

const LIGHT_HIGH_CONTRAST: Palette = Palette {
    closed: Colour(0x9db7dc),
    edge: Colour(0x4a658f),
    open: Colour(0xffffff),
    ink: Colour(0x000000),
    flag: Colour(0x9c0010),
    cursor: Colour(0x000000),
    outline: Some(Colour(0x3d4350)),
    digits: colours![
        0x0040c8, 0x00601c, 0xb00010, 0x1c0c78, 0x6b1700, 0x005a64, 0x000000, 0x505058
    ],
    ..LIGHT
};

const DARK_HIGH_CONTRAST: Palette = Palette {
    closed: Colour(0x475a7d),
    edge: Colour(0x9db2d6),
    open: Colour(0x000000),
    ink: Colour(0xffffff),
    flag: Colour(0xffa396),
    outline: Some(Colour(0xa9b1c2)),
    digits: colours![
        0x82bcff, 0x6fe590, 0xff9088, 0xc9b5ff, 0xffb570, 0x5fe6ec, 0xffffff, 0xbcbcc6
    ],
    ..DARK
};

impl Palette {
    /// The radius of a cell's corners, as a share of its side.
    pub(super) fn rounding(&self) -> f32 {
        if self.theme == Theme::Classic { 0.0 } else { 0.16 }
    }

    /// For a number that is finished.
    pub(in crate::ui) fn dimmed(&self) -> Colour {
        self.open.mixed(self.ink, 0.52)
    }

    pub(in crate::ui) const fn of(dark: bool, high_contrast: bool) -> &'static Self {
        match (dark, high_contrast) {
            (false, false) => &LIGHT,
            (true, false) => &DARK,
            (false, true) => &LIGHT_HIGH_CONTRAST,
            (true, true) => &DARK_HIGH_CONTRAST,
        }
    }
}

/// The ring around a cell that needs a second look. White is legible on both.
pub(in crate::ui) fn remark(remark: Remark) -> Colour {
    if remark == Remark::Clashing { Colour(0xd01c28) } else { Colour(0xb35c00) }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The contrast ratio as the Web Content Accessibility Guidelines define it.
    fn contrast(one: Colour, other: Colour) -> f32 {
        let linear = |part: f32| {
            if part <= 0.04045 { part / 12.92 } else { ((part + 0.055) / 1.055).powf(2.4) }
        };
        let luminance = |colour: RGBA| {
            0.2126 * linear(colour.red())
                + 0.7152 * linear(colour.green())
                + 0.0722 * linear(colour.blue())
                + 0.05
        };
        let ratio = luminance(one.rgba()) / luminance(other.rgba());
        ratio.max(1.0 / ratio)
    }

    /// Each with the least contrast that its digits must have.
    fn all_palettes() -> Vec<(&'static Palette, f32)> {
        let mut palettes = Vec::new();
        for &theme in <Theme as strum::VariantArray>::VARIANTS {
            for dark in [false, true] {
                palettes.push((Palette::of_theme(theme, dark, false), 4.5));
                palettes.push((Palette::of_theme(theme, dark, true), 7.0));
            }
        }
        palettes
    }

    #[test]
    fn digits_and_marks_stand_out_in_every_palette() {
        assert!((contrast(Colour(0), Colour(0xffffff)) - 21.0).abs() < 0.01);
        for ground in
            (0..=100).map(shade).chain([GUESS, HINTED_MINE, SHADED, BOX, STRIPED, WOULD_BE])
        {
            assert!(contrast(ADVICE_INK, ground) >= 4.5, "advice on {ground:x?}");
        }
        assert!(contrast(CIRCLE_INK, CIRCLE) >= 4.5);
        assert!(contrast(EXCESS_INK, BLAST_GROUND) >= 4.5);
        for (palette, least) in all_palettes() {
            for digit in palette.digits {
                assert!(
                    contrast(digit, palette.open) >= least,
                    "{digit:x?} on {:x?}",
                    palette.open
                );
            }
            assert!(
                contrast(palette.dimmed(), palette.open) >= 3.0,
                "dimmed on {:x?}",
                palette.open
            );
            let mut grounds = vec![palette.closed, palette.hovered, palette.open];
            if palette.theme == Theme::Garden {
                let stripe = palette.striped(palette.open);
                for digit in palette.digits {
                    assert!(contrast(digit, stripe) >= least, "{digit:x?} on {stripe:x?}");
                }
                assert!(contrast(palette.dimmed(), stripe) >= 3.0, "dimmed on {stripe:x?}");
                grounds.extend(grounds.clone().into_iter().map(|ground| palette.striped(ground)));
            }
            for ground in grounds {
                assert!(contrast(palette.ink, ground) >= 4.5, "ink on {ground:x?}");
                assert!(contrast(palette.cursor, ground) >= 3.0, "cursor on {ground:x?}");
            }
        }
    }
}
