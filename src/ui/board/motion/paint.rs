//! Draws one moment of an effect over its cell.

use std::f32::consts::PI;

use gtk::gdk;
use gtk::graphene::Rect;
use gtk::prelude::*;

use super::effect::EffectKind;
use crate::engine::Face;
use crate::ui::art::palette::Colour;
use crate::ui::art::tiles::{Look, Sprite, Tiles, Touch};

const FIRE: Colour = Colour(0xff7020);
const GOLD: Colour = Colour(0xffdc55);

pub(super) struct Canvas<'a> {
    pub(super) snapshot: &'a gtk::Snapshot,
    pub(super) tiles: &'a mut Tiles,
    /// Where the cell's tile is.
    pub(super) bounds: Rect,
}

/// How a picture stands in its cell.
#[derive(Clone, Copy)]
struct Pose {
    scale: f32,
    /// As a share of the side.
    lift: f32,
    opacity: f32,
}

const AT_REST: Pose = Pose { scale: 1.0, lift: 0.0, opacity: 1.0 };

impl Canvas<'_> {
    /// `look` is what the cell's button shows. A mark that has changed again since is left alone.
    pub(super) fn paint(&mut self, kind: EffectKind, progress: f32, look: Look) {
        // Up and down again.
        let pulse = (progress * PI).sin();
        let shine = 0.45 * pulse * pulse;
        let left = 1.0 - progress;
        match kind {
            EffectKind::Uncover if look.face.is_open() => {
                self.sprite(
                    Sprite::Cover { is_odd: look.is_odd, has_shrunk: progress > 0.0 },
                    AT_REST,
                );
            }
            EffectKind::PlantFlag if look.face == Face::Flag => {
                self.bare_tile(look);
                self.mark(look, planting(progress));
            }
            EffectKind::PullFlag if look.face == Face::Closed => {
                let pose = Pose { scale: 1.0, lift: 0.2 * progress, opacity: left };
                self.mark(Look::plain(Face::Flag), pose);
            }
            EffectKind::Burst => self.mark(look, Pose { scale: 1.0 + 0.7 * pulse, ..AT_REST }),
            EffectKind::Expose(before) if progress <= 0.0 => {
                self.tile(Look { face: before, ..look }, AT_REST);
            }
            EffectKind::Expose(_) => {
                self.bare_tile(look);
                self.mark(look, Pose { scale: 0.4 + 0.6 * progress + 0.45 * pulse, ..AT_REST });
            }
            EffectKind::Scorch(strength) => self.glow(FIRE, 0.5 * strength * pulse),
            EffectKind::Shine if look.face == Face::Flag && progress > 0.0 => {
                self.bare_tile(look);
                self.glow(GOLD, shine);
                self.mark(
                    look,
                    Pose { scale: 1.0 + 0.2 * pulse, lift: 0.16 * pulse, opacity: 1.0 },
                );
            }
            EffectKind::Shine => self.glow(GOLD, shine),
            EffectKind::Uncover | EffectKind::PlantFlag | EffectKind::PullFlag => {}
        }
    }

    /// Hides the mark on the button, so that it can be drawn elsewhere.
    fn bare_tile(&mut self, look: Look) {
        self.sprite(Sprite::Ground(look), AT_REST);
    }

    fn tile(&mut self, look: Look, pose: Pose) {
        if let Some(texture) = self.tiles.get(look).cloned() {
            self.place(&texture, pose);
        }
    }

    fn mark(&mut self, look: Look, pose: Pose) {
        // These do not change the mark, and would only have it drawn again.
        let look = Look { touch: Touch::None, has_cursor: false, is_odd: false, ..look };
        self.sprite(Sprite::Mark(look), pose);
    }

    fn sprite(&mut self, sprite: Sprite, pose: Pose) {
        if let Some(texture) = self.tiles.sprite(sprite).cloned() {
            self.place(&texture, pose);
        }
    }

    fn place(&self, texture: &gdk::Texture, pose: Pose) {
        let (width, height) = (self.bounds.width(), self.bounds.height());
        let inset = (1.0 - pose.scale) / 2.0;
        let bounds = self.bounds.inset_r(inset * width, inset * height);
        let bounds = bounds.offset_r(0.0, -pose.lift * width);
        self.snapshot.push_opacity(pose.opacity.into());
        self.snapshot.append_texture(texture, &bounds);
        self.snapshot.pop();
    }

    fn glow(&mut self, colour: Colour, opacity: f32) {
        if percent(opacity) > 0 {
            self.sprite(Sprite::Glow(colour, percent(opacity)), AT_REST);
        }
    }
}

fn percent(share: f32) -> u8 {
    (share * 100.0) as u8
}

/// The flag comes down ever faster, sinks in a little, and springs back.
fn planting(progress: f32) -> Pose {
    const LANDING: f32 = 0.5;
    if progress < LANDING {
        let height = 1.0 - (progress / LANDING).powi(2);
        Pose { scale: 1.0 + 0.25 * height, lift: 0.2 * height, opacity: 1.0 }
    } else {
        let dip = ((progress - LANDING) / (1.0 - LANDING) * PI).sin();
        Pose { scale: 1.0 - 0.12 * dip, lift: -0.05 * dip, opacity: 1.0 }
    }
}
