//! Invents a skin: how closed and open tiles look, and how large their marks are.

use tiny_skia::Transform;
use ttf_parser::Face;

use super::dice::{Dice, Rgb, brightness, lighter, mix};
use super::marks::{Artist, Drawing};
use super::shapes::{line, oval, polygon, square};
use crate::formats::picture::network::Class;

/// One kind of tile. Lengths are in hundredths of a cell.
#[derive(Clone, Copy, Default)]
pub(super) struct Style {
    pub(super) colour: Rgb,
    /// What shows in the gap, or as the line between cells.
    behind: Rgb,
    gap: f32,
    /// Moves the tile, so that the whole gap is at its top and left.
    shift: f32,
    radius: f32,
    bevel: f32,
    /// How much lighter and darker the bevel is.
    relief: f32,
    /// How much lighter the top is than the bottom.
    shine: f32,
    /// How much specks differ from the colour.
    grain: f32,
}

impl Style {
    pub(super) fn is_plain(&self) -> bool {
        self.shine == 0.0 && self.grain == 0.0
    }

    /// The tile, `light` steps lighter than usual.
    pub(super) fn draw(&self, light: f32, dice: &mut Dice) -> Drawing {
        let colour = lighter(self.colour, light);
        let (from, to) = (self.gap + self.shift, 100.0 - self.gap + self.shift);
        let (mut tile, inner) = (Drawing::default(), (from + self.bevel, to - self.bevel));
        tile.add(square(0.0, 100.0, 0.0), if self.gap > 0.0 { self.behind } else { colour });
        if self.bevel > 0.0 {
            tile.add(square(from, to, self.radius), lighter(colour, -self.relief));
            let corner = [(from, from), (to, from), (from, to)];
            tile.add(polygon(&corner).filter(|_| self.radius < 8.0), lighter(colour, self.relief));
        }
        tile.add(square(inner.0, inner.1, self.radius), colour);
        let (low, high) = (inner.0 + self.radius / 3.0, inner.1 - self.radius / 3.0);
        for step in (0..8_u8).filter(|_| self.shine != 0.0) {
            let share = (f32::from(step) + 0.5) / 8.0;
            let y = low + share * (high - low);
            let band = line(&[(low, y), (high, y)], (high - low) / 7.0);
            tile.add(band, lighter(colour, self.shine * (0.5 - share)));
        }
        for _ in (0..14).filter(|_| self.grain > 0.0) {
            let centre = (dice.between(low + 8.0, high - 8.0), dice.between(low + 8.0, high - 8.0));
            let speck = oval(centre, dice.between(2.0, 9.0), dice.between(2.0, 9.0));
            tile.add(speck, lighter(colour, dice.around(self.grain)));
        }
        tile
    }
}

pub(super) struct Skin<'a> {
    fonts: &'a [Face<'a>],
    font: Option<&'a Face<'a>>,
    /// A cell's side in pixels.
    pub(super) pitch: u32,
    /// Pixel art is not smoothed.
    pub(super) is_smooth: bool,
    pub(super) page: Rgb,
    pub(super) closed: Style,
    pub(super) open: Style,
    /// How much lighter every second tile is.
    pub(super) checker: f32,
    /// How strongly each number colours its tile.
    tint: f32,
    mark_size: f32,
    mark_shift: Transform,
    seed: u64,
}

impl<'a> Skin<'a> {
    pub(super) fn invent(fonts: &'a [Face<'a>], dice: &mut Dice) -> Self {
        let pitch = dice.pick(&[14, 16, 16, 16, 18, 20, 22, 24, 24, 28, 32, 36, 44]);
        let pixel = 100.0 / pitch as f32;
        let colour = dice.colour();
        let away = if brightness(colour) > 128.0 { -1.0 } else { 1.0 };
        let behind = lighter(colour, away * dice.between(14.0, 110.0));
        let mut open = Style { colour, behind, ..Style::default() };
        let mut closed = Style { colour: dice.colour_on(colour), ..open };
        closed.colour = mix(colour, closed.colour, dice.between(0.35, 1.0));
        let (mut page, mut checker) = (dice.colour(), 0.0);
        match dice.below(10) {
            0..3 => {
                (open.gap, open.shift) = (pixel / 2.0, dice.pick(&[0.0, pixel / 2.0]));
                (closed.bevel, closed.relief) = (dice.between(6.0, 16.0), dice.between(25.0, 90.0));
                closed.colour = dice.pick(&[colour, closed.colour]);
            }
            3..8 => {
                open.gap = dice.between(pixel / 2.0, 9.0);
                open.radius = dice.sometimes(0.6, 3.0, 22.0) + dice.sometimes(0.06, 20.0, 50.0);
                closed = Style { colour: closed.colour, ..open };
                (closed.bevel, closed.relief) = (dice.sometimes(0.3, 3.0, 8.0), dice.around(60.0));
                page = dice.pick(&[behind, behind, page]);
            }
            8 => checker = dice.between(6.0, 16.0) * away,
            _ => {
                (closed.gap, closed.behind, closed.radius) =
                    (pixel.max(4.0), colour, dice.between(0.0, 20.0));
            }
        }
        closed.shine = dice.sometimes(0.3, -30.0, 70.0);
        open.shine = dice.sometimes(0.1, -25.0, 25.0);
        closed.grain = dice.sometimes(0.1, 5.0, 28.0);
        open.grain = dice.sometimes(0.05, 4.0, 14.0);
        let smallest = (8.0 * pixel).max(dice.pick(&[20.0, 40.0, 45.0, 50.0]));
        let mark_size = dice.between(smallest, (88.0 - 2.0 * open.gap).max(smallest));
        let slack = ((92.0 - mark_size) / 4.0).min(7.0);
        Self {
            fonts,
            font: dice.chance(0.72).then(|| &fonts[dice.below(fonts.len())]),
            pitch,
            is_smooth: mark_size < 10.0 * pixel || dice.chance(0.8),
            page,
            closed,
            open,
            checker,
            tint: dice.sometimes(0.12, 0.1, 0.5),
            mark_size,
            mark_shift: Transform::from_translate(dice.around(slack), dice.around(slack)),
            seed: dice.below(1 << 48) as u64,
        }
    }

    /// A class's tile and its mark, which are the same each time.
    pub(super) fn face(&self, class: Class, is_open: bool) -> (Style, Drawing) {
        let nth = Class::ALL.iter().take_while(|&&other| other != class).count();
        let mut dice = Dice::new(self.seed + nth as u64);
        let mut style = if is_open { self.open } else { self.closed };
        let mut size = self.mark_size;
        if let Class::Digit(_) = class {
            style.colour = mix(style.colour, dice.colour(), self.tint);
        } else {
            size = dice
                .between(size.max(45.0), 88.0)
                .min(94.0 - 2.0 * (style.gap + style.bevel) - style.radius / 2.0);
        }
        let has_plate = class != Class::Blank && size > 55.0 && dice.chance(0.04);
        let ground = if has_plate { dice.colour_on(style.colour) } else { style.colour };
        let mut artist = Artist { fonts: self.fonts, font: self.font, ground, dice };
        let mut mark = artist.draw(class);
        if has_plate {
            mark = mark.on_plate(ground, &mut artist.dice);
        }
        (style, mark.fitted(size).moved(self.mark_shift))
    }
}
