//! Draws one moment of an effect over its cell.

use std::f32::consts::PI;

use gtk::gdk;
use gtk::graphene::Rect;
use gtk::prelude::*;

use super::effect::EffectKind;
use crate::engine::Face;
use crate::ui::art::palette::Colour;
use crate::ui::art::tiles::{Layer, Look, Tiles, Touch};

const FIRE: Colour = Colour(0xff7020);
const GOLD: Colour = Colour(0xffdc55);

pub(super) struct Canvas<'a> {
    pub(super) snapshot: &'a gtk::Snapshot,
    pub(super) tiles: &'a mut Tiles,
    /// The cell's square.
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
                let cover = Look { is_odd: look.is_odd, ..Look::plain(Face::Closed) };
                let opacity = if look.face == Face::Open(0) { 0.7 } else { 0.45 } * left;
                self.tile(cover, Pose { scale: 1.0 - 0.6 * progress, lift: 0.0, opacity });
                // The number is on top, so it can be read from the first frame.
                self.mark(look, AT_REST);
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
        if let Some(texture) = self.tiles.layer(look, Layer::Ground).cloned() {
            self.place(&texture, AT_REST);
        }
    }

    fn tile(&mut self, look: Look, pose: Pose) {
        if let Some(texture) = self.tiles.get(look).cloned() {
            self.place(&texture, pose);
        }
    }

    fn mark(&mut self, look: Look, pose: Pose) {
        // These do not change the mark, and would only have it drawn again.
        let look = Look { touch: Touch::None, has_cursor: false, is_odd: false, ..look };
        if let Some(texture) = self.tiles.layer(look, Layer::Mark).cloned() {
            self.place(&texture, pose);
        }
    }

    fn place(&self, texture: &gdk::Texture, pose: Pose) {
        let side = self.bounds.width();
        let inset = side * (1.0 - pose.scale) / 2.0;
        let bounds = self.bounds.inset_r(inset, inset).offset_r(0.0, -pose.lift * side);
        self.snapshot.push_opacity(pose.opacity.into());
        self.snapshot.append_texture(texture, &bounds);
        self.snapshot.pop();
    }

    fn glow(&self, colour: Colour, opacity: f32) {
        if opacity > 0.01 {
            self.snapshot.append_color(&colour.rgba().with_alpha(opacity), &self.bounds);
        }
    }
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
