//! The colours of each theme. The standard ones are in `palette.rs`.

use super::palette::{Colour, Palette};
use crate::storage::Theme;

/// The digits are those of the classic programs, made as dark as the contrast needs.
const CLASSIC_LIGHT: Palette = Palette {
    theme: Theme::Classic,
    closed: Colour(0xc0c0c0),
    hovered: Colour(0xd0d0d0),
    edge: Colour(0x7b7b7b),
    open: Colour(0xd4d4d4),
    pressed: Colour(0xc8c8c8),
    ink: Colour(0x000000),
    flag: Colour(0xd40000),
    cursor: Colour(0x000080),
    outline: None,
    digits: colours![
        0x0000ff, 0x006a00, 0xb80000, 0x000070, 0x661400, 0x006464, 0x000000, 0x585858
    ],
};

const CLASSIC_DARK: Palette = Palette {
    theme: Theme::Classic,
    closed: Colour(0x54575c),
    hovered: Colour(0x64686e),
    edge: Colour(0x1b1c1f),
    open: Colour(0x303236),
    pressed: Colour(0x3a3c41),
    ink: Colour(0xf4f4f4),
    flag: Colour(0xff7d70),
    cursor: Colour(0xffffff),
    outline: None,
    digits: colours![
        0x7cb8ff, 0x66d26e, 0xff8078, 0xc0a4ff, 0xeba55c, 0x55d4d4, 0xf4f4f4, 0xb0b0b0
    ],
};

/// The lawn by day.
const GARDEN_LIGHT: Palette = Palette {
    theme: Theme::Garden,
    closed: Colour(0x86b94b),
    hovered: Colour(0xa0cf66),
    edge: Colour(0x55892f),
    open: Colour(0xf1f2cf),
    pressed: Colour(0xcfe0a0),
    ink: Colour(0x10150a),
    flag: Colour(0xb80d1a),
    cursor: Colour(0x3b2408),
    outline: None,
    digits: colours![
        0x1450c4, 0x136a28, 0xb9121c, 0x3d1f8f, 0x7a2a0c, 0x03666f, 0x1d2412, 0x595c50
    ],
};

/// And by night.
const GARDEN_DARK: Palette = Palette {
    theme: Theme::Garden,
    closed: Colour(0x39672f),
    hovered: Colour(0x437537),
    edge: Colour(0x224620),
    open: Colour(0x26291d),
    pressed: Colour(0x2f4226),
    ink: Colour(0xf8f8e8),
    flag: Colour(0xff9480),
    cursor: Colour(0xffe9a0),
    outline: None,
    digits: colours![
        0x7db8ff, 0x7ad878, 0xff877a, 0xc2a8ff, 0xefab60, 0x58d6d6, 0xf8f8e8, 0xb0b3a2
    ],
};

const CLASSIC_HIGH_CONTRAST: [Palette; 2] =
    [in_high_contrast(&CLASSIC_LIGHT, false), in_high_contrast(&CLASSIC_DARK, true)];
const GARDEN_HIGH_CONTRAST: [Palette; 2] =
    [in_high_contrast(&GARDEN_LIGHT, false), in_high_contrast(&GARDEN_DARK, true)];

/// A theme keeps its closed cells. All that must be read takes the standard theme's strongest colours.
const fn in_high_contrast(palette: &Palette, dark: bool) -> Palette {
    Palette {
        theme: palette.theme,
        closed: palette.closed,
        hovered: palette.hovered,
        edge: palette.edge,
        pressed: palette.pressed,
        ..*Palette::of(dark, true)
    }
}

impl Palette {
    /// Light or dark, as the desktop is.
    pub(in crate::ui) fn on_desktop(theme: Theme) -> &'static Self {
        let manager = adw::StyleManager::default();
        Self::of_theme(theme, manager.is_dark(), manager.is_high_contrast())
    }

    pub(super) fn of_theme(theme: Theme, dark: bool, high_contrast: bool) -> &'static Self {
        match (theme, dark, high_contrast) {
            (Theme::Standard, ..) => Self::of(dark, high_contrast),
            (Theme::Classic, false, false) => &CLASSIC_LIGHT,
            (Theme::Classic, true, false) => &CLASSIC_DARK,
            (Theme::Classic, _, true) => &CLASSIC_HIGH_CONTRAST[usize::from(dark)],
            (Theme::Garden, false, false) => &GARDEN_LIGHT,
            (Theme::Garden, true, false) => &GARDEN_DARK,
            (Theme::Garden, _, true) => &GARDEN_HIGH_CONTRAST[usize::from(dark)],
        }
    }

    /// The garden's cells alternate, as a mower leaves them. This is the ground of every other one.
    pub(super) fn striped(&self, ground: Colour) -> Colour {
        match self.outline {
            // High contrast has lines between the cells, and no contrast to spare.
            Some(_) => ground,
            None if ground == self.open => ground.mixed(self.closed, 0.15),
            None => ground.mixed(self.edge, 0.18),
        }
    }
}
