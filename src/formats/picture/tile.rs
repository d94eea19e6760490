//! All that is seen in one cell.

use image::RgbImage;

use super::glyph::Glyph;
use super::network::{Chances, Class, Network};
use super::patch::{Frame, Look, Patch, Thumbnail};

/// A glyph with less contrast may be only noise.
const FAINT: f32 = 25.0;
/// Thumbnails that are nearer than this show the same.
const SAME_GLYPH: f32 = 0.07;

#[derive(Clone)]
pub(super) struct Tile {
    pub(super) look: Look,
    /// Only of a tile with a glyph.
    pub(super) thumbnail: Thumbnail,
    /// How strongly its middle differs from its ground.
    pub(super) contrast: f32,
    pub(super) chances: Chances,
    /// The likeliest class.
    pub(super) class: Class,
}

impl Tile {
    pub(super) fn read(picture: &RgbImage, frame: Frame) -> Self {
        let patch = Patch::cut(picture, frame);
        let ground = patch.ground();
        let blank = Self {
            look: Look::of(picture, frame, ground),
            thumbnail: Thumbnail::default(),
            contrast: 0.0,
            chances: Chances::certain(Class::Blank),
            class: Class::Blank,
        };
        let Some(Glyph { inputs, contrast, centre }) = Glyph::lift(&patch, ground) else {
            return blank;
        };
        let chances = Network::fitted().chances(&inputs);
        let class = chances.likeliest();
        if class == Class::Blank || (contrast < FAINT && chances.of(Class::Blank) > 0.02) {
            return Self { contrast, ..blank };
        }
        Self { thumbnail: Thumbnail::of(&patch, centre), contrast, chances, class, ..blank }
    }

    /// The tile after more looks at it, each a little to one side. A stray line seldom spoils them all.
    pub(super) fn looked_at_again(
        &self,
        picture: &RgbImage,
        Frame { corner, size }: Frame,
    ) -> Self {
        let look = |shift: [f32; 2]| {
            let corner = [0, 1].map(|axis| corner[axis] + shift[axis] * size[axis]);
            Self::read(picture, Frame { corner, size })
        };
        let mut looks = vec![self.clone()];
        looks.extend([[0.05, 0.05], [-0.05, 0.05], [0.05, -0.05], [-0.05, -0.05]].map(look));
        looks.retain(|look| look.class != Class::Blank);
        let chances = Chances::mean(looks.iter().map(|look| look.chances));
        let class = chances.likeliest();
        let clearest = looks
            .iter()
            .max_by(|one, other| one.chances.of(class).total_cmp(&other.chances.of(class)));
        Self { thumbnail: clearest.unwrap_or(self).thumbnail.clone(), chances, class, ..*self }
    }

    pub(super) fn has_same_glyph(&self, other: &Self) -> bool {
        self.thumbnail.distance(&other.thumbnail) < SAME_GLYPH
    }

    /// How sure the network is.
    pub(super) fn clearness(&self) -> f32 {
        self.chances.of(self.class)
    }

    /// The digit, if the network is sure enough to build on it.
    pub(super) fn clear_digit(&self) -> Option<u8> {
        let Class::Digit(digit) = self.class else { return None };
        (self.clearness() > 0.9).then_some(digit)
    }

    pub(super) fn is_faint_mark(&self) -> bool {
        self.is_mark() && self.contrast < 1.5 * FAINT
    }

    pub(super) fn is_digit(&self) -> bool {
        self.clear_digit().is_some()
    }

    /// Whether it shows something other than a digit.
    pub(super) fn is_mark(&self) -> bool {
        !matches!(self.class, Class::Digit(_) | Class::Blank)
    }
}
