//! What lies under a cell's number or mark in the classic and the garden theme.

use gtk::gsk;
use gtk::prelude::*;

use super::outline::{Outline, polygon};
use super::{Look, Painter, Touch};
use crate::engine::Face;
use crate::presenter::Tally;
use crate::ui::art::palette::{self, Colour};

const WHITE: Colour = Colour(0xffffff);
const BLACK: Colour = Colour(0);
/// Hexagons overlap by this many pixels, or the window would show between their slanted sides.
const OVERLAP: f32 = 0.5;

/// Where the tufts of grass stand, as shares of the side, on even cells and on odd ones.
const TUFTS: [[(f32, f32); 3]; 2] =
    [[(0.24, 0.36), (0.74, 0.5), (0.36, 0.8)], [(0.68, 0.32), (0.24, 0.58), (0.72, 0.79)]];

/// A tuft's blades in the same measure: how far from its middle, how far leaning, and how high.
const BLADES: [(f32, f32, f32); 4] =
    [(-0.085, -0.03, 0.11), (-0.03, 0.015, 0.2), (0.025, 0.055, 0.17), (0.08, 0.06, 0.1)];

impl Painter<'_> {
    /// Closed cells are lit from the top left. Open ones lie flat between thin lines.
    pub(super) fn classic_ground(&self, look: Look) {
        let palette = self.style.palette;
        if let Some(ground) = self.flat_colour(look) {
            self.lined_ground(
                ground,
                palette.outline.unwrap_or(palette.open.mixed(palette.edge, 0.7)),
            );
            self.excess_disc(look);
            return;
        }
        let top = self.raised_colour(look);
        let is_dark = look.advice_ground().is_none() && palette.ink.0 > palette.closed.0;
        let lit = top.mixed(WHITE, if is_dark { 0.3 } else { 0.9 });
        self.bevelled_ground(top, lit, self.edge_colour(look));
        if let Some(outline) = palette.outline {
            self.ring(self.outline(0.0, 0.0), self.line, outline);
        }
    }

    /// The whole cell, with one thin line between it and each neighbour.
    fn lined_ground(&self, ground: Colour, line: Colour) {
        if let whole @ Outline::Rounded(square) = self.outline(0.0, 0.0) {
            self.fill(whole, ground);
            let sides = [self.line, 0.0, 0.0, self.line];
            self.snapshot.append_border(&square, &sides, &[line.rgba(); 4]);
        } else {
            self.fill(self.outline(-OVERLAP, 0.0), line);
            self.fill(self.outline(self.line / 2.0, 0.0), ground);
        }
    }

    fn bevelled_ground(&self, top: Colour, lit: Colour, shaded: Colour) {
        let bevel = (self.side / 10.0).round();
        match self.outline(0.0, 0.0) {
            whole @ Outline::Rounded(square) => {
                self.fill(whole, top);
                let sides = [lit, shaded, shaded, lit].map(Colour::rgba);
                self.snapshot.append_border(&square, &[bevel; 4], &sides);
            }
            Outline::Hexagon([tip, upper_right, _, _, lower_left, upper_left], _) => {
                self.fill(self.outline(-OVERLAP, 0.0), shaded);
                // A rim stays shaded all round, or the lit sides would run into the window.
                self.inside(self.outline(self.line, 0.0), || {
                    let half = polygon(&[lower_left, upper_left, tip, upper_right], 0.0);
                    self.snapshot.append_fill(&half, gsk::FillRule::Winding, &lit.rgba());
                });
                self.fill(self.outline(bevel, 0.0), top);
            }
        }
    }

    /// Closed cells are clumps of long grass. Open ones are mown, in a chequer.
    pub(super) fn garden_ground(&self, look: Look) {
        let palette = self.style.palette;
        let in_stripe = |ground| if look.is_odd { palette.striped(ground) } else { ground };

        let tile = self.outline(self.line, 0.0);
        let mown = in_stripe(palette.open);
        if self.style.hexagon.is_some() {
            // Two tones cannot tell all hexagons apart.
            self.lined_ground(mown, palette.open.mixed(palette.closed, 0.35));
        } else {
            self.snapshot.append_color(&mown.rgba(), &self.square(0.0));
        }
        if look.face.is_open() {
            self.excess_disc(look);
        } else if let Some(ground) = self.flat_colour(look) {
            self.fill(tile, ground);
        } else {
            let top = self.raised_colour(look);
            let has_advice = look.advice_ground().is_some();
            self.fill(tile, self.edge_colour(look));
            self.fill(
                self.outline(self.line, self.line * 2.0),
                if has_advice { top } else { in_stripe(top) },
            );
            if has_advice {
                // The odds' sand is near the colour of mown grass.
                self.ring(tile, self.line, palette.edge);
            }
            // A mark reads better on plain ground.
            if look.face == Face::Closed && look.role.is_none() && !has_advice && !look.is_start {
                self.tufts(TUFTS[usize::from(look.is_odd)]);
            }
        }
        if let Some(outline) = palette.outline {
            self.ring(tile, self.line, outline);
        }
    }

    fn tufts(&self, roots: [(f32, f32); 3]) {
        let blades = gsk::PathBuilder::new();
        let half_width = self.side * 0.024;
        for (across, down) in roots {
            let y = down * self.side;
            for (beside, lean, height) in BLADES {
                let x = (across + beside) * self.side;
                let tip_x = x + lean * self.side;
                let tip_y = y - height * self.side;
                let bend_y = y - height * self.side * 0.6;
                blades.move_to(x - half_width, y);
                blades.quad_to(x - half_width, bend_y, tip_x, tip_y);
                blades.quad_to(x + half_width, bend_y, x + half_width, y);
                blades.close();
            }
        }
        let palette = self.style.palette;
        let colour = palette.closed.mixed(palette.edge, 0.6);
        self.snapshot.append_fill(&blades.to_path(), gsk::FillRule::Winding, &colour.rgba());
    }

    /// `None` for a cell that stands up.
    fn flat_colour(&self, look: Look) -> Option<Colour> {
        match (look.face, look.touch) {
            (Face::Open(_), _) => Some(self.style.palette.open),
            (Face::Exploded, _) => Some(palette::BLAST_GROUND),
            (_, Touch::Pressed) => Some(self.style.palette.pressed),
            _ => None,
        }
    }

    fn raised_colour(&self, look: Look) -> Colour {
        match (look.advice_ground(), look.touch) {
            (Some(advice), Touch::Hovered) => advice.mixed(WHITE, 0.3),
            (Some(advice), _) => advice,
            (None, Touch::Hovered) => self.style.palette.hovered,
            (None, _) => self.style.palette.closed,
        }
    }

    fn edge_colour(&self, look: Look) -> Colour {
        look.advice_ground().map_or(self.style.palette.edge, |advice| advice.mixed(BLACK, 0.3))
    }

    pub(super) fn excess_disc(&self, look: Look) {
        if look.tally == Some(Tally::Broken) {
            self.fill(Outline::disc(self.square(self.line * 3.0)), palette::BLAST_GROUND);
        }
    }
}
