//! The pictures of the cells. Each is drawn once for a size and a palette, and then only copied.

mod grounds;
mod outline;

use gtk::graphene::{Point, Rect};
use gtk::prelude::*;
use gtk::{gdk, pango};
use rustc_hash::FxHashMap;

use super::TileSize;
use super::palette::{self, Colour, Palette};
use crate::engine::{Face, Shape};
use crate::presenter::{Remark, Role, Tally};
use crate::solver::HintKind;
use crate::storage::Theme;
use crate::ui::toolkit::{self, ICONS};
use outline::Outline;

/// All that decides how a cell is drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[allow(clippy::struct_excessive_bools, reason = "each is drawn apart from the others")]
pub(in crate::ui) struct Look {
    pub(in crate::ui) face: Face,
    pub(in crate::ui) touch: Touch,
    pub(in crate::ui) percent: Option<u8>,
    pub(in crate::ui) role: Option<Role>,
    pub(in crate::ui) remark: Option<Remark>,
    pub(in crate::ui) tally: Option<Tally>,
    pub(in crate::ui) is_start: bool,
    pub(in crate::ui) has_cursor: bool,
    /// Whether it touches a number that is being pressed.
    pub(in crate::ui) is_lit: bool,
    /// Whether it is a dark square of the garden's chequer.
    pub(in crate::ui) is_odd: bool,
}

impl Look {
    pub(in crate::ui) fn plain(face: Face) -> Self {
        Self {
            face,
            touch: Touch::None,
            percent: None,
            role: None,
            remark: None,
            tally: None,
            is_start: false,
            has_cursor: false,
            is_lit: false,
            is_odd: false,
        }
    }

    /// A closed cell with a hint's mark.
    pub(in crate::ui) fn marked(kind: HintKind) -> Self {
        Self { role: Some(Role::Marked(kind)), ..Self::plain(Face::Closed) }
    }

    /// The colour that a hint or the odds give the cell.
    fn advice_ground(self) -> Option<Colour> {
        match self.role {
            Some(Role::Marked(HintKind::Safe | HintKind::WrongFlag)) => Some(palette::SAFE),
            Some(Role::Marked(HintKind::Mined)) => Some(palette::HINTED_MINE),
            Some(Role::Marked(HintKind::Guess) | Role::Supposed { .. }) => Some(palette::GUESS),
            Some(Role::Shaded) => Some(palette::SHADED),
            Some(Role::Striped) => Some(palette::STRIPED),
            Some(Role::WouldBe { .. }) => Some(palette::WOULD_BE),
            Some(_) => None,
            None => self.percent.map(palette::shade),
        }
    }
}

/// What the pointer is doing to a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::ui) enum Touch {
    None,
    Hovered,
    Pressed,
}

/// A picture that is drawn over the buttons, or beside them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::ui) enum Sprite {
    /// A tile without its mark.
    Ground(Look),
    /// The number, the flag or the mine.
    Mark(Look),
    /// What is left of a closed cell's ground while it opens. The number shows through it.
    Cover { is_odd: bool, has_shrunk: bool },
    /// The whole cell in a colour, this many percent opaque.
    Glow(Colour, u8),
    /// A whole tile, as its copy beyond the edge of a wrapped board.
    Dimmed(Look),
}

/// What all tiles of a board share.
#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) struct Style {
    /// A cell's side in the screen's own pixels.
    pub(in crate::ui) pixels: i32,
    /// `None` for squares.
    pub(in crate::ui) hexagon: Option<Hexagon>,
    pub(in crate::ui) palette: &'static Palette,
    pub(in crate::ui) text: pango::Context,
}

/// In the screen's own pixels.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::ui) struct Hexagon {
    /// From tip to tip.
    height: f32,
    picture_height: i32,
}

impl Style {
    /// For squares of this side in a widget: the standard theme, light or dark as the desktop is.
    pub(in crate::ui) fn of(widget: &impl IsA<gtk::Widget>, side: i32) -> Self {
        Self::for_tiles(widget, TileSize::new(Shape::Square, side), Theme::Standard)
    }

    pub(in crate::ui) fn for_tiles(
        widget: &impl IsA<gtk::Widget>,
        tile: TileSize,
        theme: Theme,
    ) -> Self {
        let scale = toolkit::scale_of(widget);
        let in_pixels = |length: i32| length as f32 * scale;
        let hexagon = Hexagon {
            // Rows of hexagons overlap by a quarter of their height.
            height: in_pixels(tile.row_height) * 4.0 / 3.0,
            picture_height: in_pixels(tile.row_height + 2 * tile.tip).round() as i32,
        };
        Self {
            pixels: in_pixels(tile.width).round() as i32,
            hexagon: tile.shape.is_staggered().then_some(hexagon),
            palette: Palette::on_desktop(theme),
            text: widget.pango_context(),
        }
    }

    fn picture_height(&self) -> i32 {
        self.hexagon.map_or(self.pixels, |hexagon| hexagon.picture_height)
    }
}

#[derive(Default)]
pub(in crate::ui) struct Tiles {
    style: Option<Style>,
    drawn: FxHashMap<Look, Option<gdk::Texture>>,
    sprites: FxHashMap<Sprite, Option<gdk::Texture>>,
}

impl Tiles {
    /// Returns whether it is a new one.
    pub(in crate::ui) fn set_style(&mut self, style: Style) -> bool {
        let is_new = self.style.as_ref() != Some(&style);
        if is_new {
            *self = Self { style: Some(style), ..Self::default() };
        }
        is_new
    }

    /// Whether the garden has a dark cell here: every second square, or every third hexagon.
    pub(in crate::ui) fn is_odd(&self, row: u16, column: u16) -> bool {
        match &self.style {
            Some(style) if style.palette.theme != Theme::Garden => false,
            Some(Style { hexagon: Some(_), .. }) => column % 3 == row % 2,
            _ => (row + column) % 2 == 1,
        }
    }

    /// Draws the tiles that a first click will need, so that it does not wait for them.
    pub(in crate::ui) fn draw_ahead(&mut self) {
        for face in (0..=5).map(Face::Open).chain([Face::Flag]) {
            self.get(Look::plain(face));
        }
        for has_shrunk in [false, true] {
            self.sprite(Sprite::Cover { is_odd: false, has_shrunk });
        }
        for touch in [Touch::Hovered, Touch::Pressed] {
            self.get(Look { touch, ..Look::plain(Face::Closed) });
        }
    }

    pub(in crate::ui) fn get(&mut self, look: Look) -> Option<&gdk::Texture> {
        let style = self.style.as_ref()?;
        self.drawn.entry(look).or_insert_with(|| Painter::new(style).paint(look)).as_ref()
    }

    pub(in crate::ui) fn sprite(&mut self, sprite: Sprite) -> Option<&gdk::Texture> {
        let style = self.style.as_ref()?;
        let paint = || Painter::new(style).paint_sprite(sprite);
        self.sprites.entry(sprite).or_insert_with(paint).as_ref()
    }
}

pub(in crate::ui) struct Painter<'a> {
    snapshot: gtk::Snapshot,
    style: &'a Style,
    side: f32,
    /// The marks are drawn in a square, which begins this far down a hexagon's picture.
    top: f32,
    /// The thinnest line that suits the size, in whole pixels.
    line: f32,
}

impl<'a> Painter<'a> {
    pub(in crate::ui) fn new(style: &'a Style) -> Self {
        let side = style.pixels as f32;
        let top = ((style.picture_height() - style.pixels) / 2) as f32;
        let snapshot = gtk::Snapshot::new();
        snapshot.translate(&Point::new(0.0, top));
        Self { snapshot, style, side, top, line: (side / 36.0).round().max(1.0) }
    }

    /// Text alone, with a rim that sets it off from any ground.
    pub(in crate::ui) fn outlined_text(
        self,
        text: &str,
        ink: Colour,
        halo: Colour,
    ) -> Option<gdk::Texture> {
        const STEPS: u8 = 20;
        for (colour, reach) in [(Colour(0x2c4a1e), 0.085), (halo, 0.07)] {
            for step in 0..STEPS {
                let (down, right) =
                    (f32::from(step) / f32::from(STEPS) * std::f32::consts::TAU).sin_cos();
                self.at(Point::new(right * reach * self.side, down * reach * self.side), || {
                    self.text(text, 0.92, 0.0, colour);
                });
            }
        }
        self.text(text, 0.92, 0.0, ink);
        self.into_texture()
    }

    /// A low sign with a few digits on it.
    pub(in crate::ui) fn sign(self, text: &str, ground: Colour) -> Option<gdk::Texture> {
        let bounds =
            Rect::new(0.04 * self.side, 0.21 * self.side, 0.92 * self.side, 0.58 * self.side);
        self.fill(Outline::rounded(bounds, 0.2 * self.side), ground);
        self.text(text, if text.len() > 3 { 0.27 } else { 0.35 }, 0.0, palette::ADVICE_INK);
        self.into_texture()
    }

    /// A number that a hint speaks of, with no cell under it.
    pub(in crate::ui) fn badge(self, number: u8, role: Role) -> Option<gdk::Texture> {
        self.reason(number, role);
        self.into_texture()
    }

    pub(in crate::ui) fn paint(self, look: Look) -> Option<gdk::Texture> {
        self.tile(look);
        self.into_texture()
    }

    fn tile(&self, look: Look) {
        self.faded(if look.remark == Some(Remark::Unseen) { 0.3 } else { 1.0 }, || {
            self.ground_of_theme(look);
            self.light(look);
            self.content(look);
        });
        self.remark(look);
        self.cursor(look);
    }

    fn paint_sprite(self, sprite: Sprite) -> Option<gdk::Texture> {
        match sprite {
            Sprite::Ground(look) => {
                self.ground_of_theme(look);
                self.cursor(look);
            }
            Sprite::Mark(look) => self.content(look),
            Sprite::Cover { is_odd, has_shrunk } => self.cover(is_odd, has_shrunk),
            Sprite::Glow(colour, percent) => {
                self.faded(f32::from(percent) / 100.0, || {
                    self.fill(self.outline(0.0, 0.0), colour);
                });
            }
            Sprite::Dimmed(look) => self.faded(0.42, || self.tile(look)),
        }
        self.into_texture()
    }

    fn cover(&self, is_odd: bool, has_shrunk: bool) {
        let (opacity, scale) = if has_shrunk { (0.3, 0.7) } else { (0.55, 1.0) };
        let inset = self.side * (1.0 - scale) / 2.0;
        self.faded(opacity, || {
            self.at(Point::new(inset, inset), || {
                self.snapshot.scale(scale, scale);
                self.ground_of_theme(Look { is_odd, ..Look::plain(Face::Closed) });
            });
        });
    }

    fn light(&self, look: Look) {
        if look.is_lit {
            let outline = self.outline(self.line, 0.0);
            // With this tint an open cell would look closed.
            if !look.face.is_open() {
                self.faded(0.3, || self.fill(outline, palette::SHADED));
            }
            self.ring(outline, self.line * 2.0, palette::SHADED);
        }
    }

    /// A ring, and a sign in the corner, so that the two kinds differ in more than colour.
    fn remark(&self, look: Look) {
        let (remark, sign) = match look.remark {
            Some(remark @ Remark::Doubtful) => (remark, "?"),
            Some(remark @ Remark::Clashing) => (remark, "!"),
            Some(Remark::Unseen) | None => return,
        };
        let colour = palette::remark(remark);
        self.ring(self.outline(self.line, 0.0), self.line * 2.0, colour);
        let side = (self.side * 0.4).round();
        self.fill(Outline::disc(Rect::new(self.side - side, 0.0, side, side)), colour);
        let shift = (self.side - side) / 2.0;
        self.at(Point::new(shift, -shift), || self.text(sign, 0.33, 0.0, Colour(0xffffff)));
    }

    fn cursor(&self, look: Look) {
        if look.has_cursor {
            self.ring(self.outline(0.0, 0.0), self.line * 3.0, self.style.palette.cursor);
        }
    }

    fn ground_of_theme(&self, look: Look) {
        match self.style.palette.theme {
            Theme::Standard => self.ground(look),
            Theme::Classic => self.classic_ground(look),
            Theme::Garden => self.garden_ground(look),
        }
    }

    fn ground(&self, look: Look) {
        let palette = self.style.palette;
        let tile = self.outline(self.line, 0.0);
        match (look.face, look.touch) {
            (Face::Open(_), _) => {
                self.fill(tile, palette.open);
                self.excess_disc(look);
            }
            (Face::Exploded, _) => self.fill(tile, palette::BLAST_GROUND),
            (_, Touch::Pressed) => self.fill(tile, palette.pressed),
            (_, touch) => {
                let (edge, top, hovered) = match look.advice_ground() {
                    Some(top) => (top.mixed(Colour(0), 0.2), top, top.mixed(Colour(0xffffff), 0.3)),
                    None => (palette.edge, palette.closed, palette.hovered),
                };
                self.fill(tile, edge);
                self.fill(
                    self.outline(self.line, self.line * 2.0),
                    if touch == Touch::Hovered { hovered } else { top },
                );
            }
        }
        if let Some(outline) = palette.outline {
            self.ring(tile, self.line, outline);
        }
    }

    fn content(&self, look: Look) {
        let palette = self.style.palette;
        // What lies on a closed cell is centred on its top, above the edge.
        let raised = if look.touch == Touch::Pressed { 0.0 } else { self.line };
        if look.advice_ground().is_some() && look.touch != Touch::Pressed {
            self.advice(look, raised);
            return;
        }
        match (look.role, look.face) {
            (Some(Role::KnownMine), Face::Closed | Face::Question) => {
                self.faint_icon("mine", raised, palette.ink);
            }
            (Some(Role::KnownSafe), Face::Closed | Face::Question) => {
                self.faint_icon("check", raised, palette.ink);
            }
            (Some(role), Face::Open(number)) => self.reason(number, role),
            _ => self.face(look, raised),
        }
    }

    fn face(&self, look: Look, raised: f32) {
        let palette = self.style.palette;
        match look.face {
            Face::Closed if look.is_start => {
                let outer = (self.side * 0.27).round();
                let inner = (self.side * 0.42).round();
                let disc = |inset| Outline::disc(self.square(inset).offset_r(0.0, -raised));
                self.ring(disc(outer), self.line * 2.0, palette.ink);
                self.fill(disc(inner), palette.ink);
            }
            Face::Closed | Face::Open(0) => {}
            Face::Open(number) => {
                let number =
                    if let Some(Tally::Lacks(lacking)) = look.tally { lacking } else { number };
                let (share, colour) = match look.tally {
                    None | Some(Tally::Lacks(_)) => (0.6, palette.digits[usize::from(number - 1)]),
                    Some(Tally::Finished) => (0.48, palette.dimmed()),
                    Some(Tally::Broken) => (0.6, palette::EXCESS_INK),
                };
                self.text(&number.to_string(), share, 0.0, colour);
            }
            Face::Question => self.text("?", 0.6, raised, palette.ink),
            Face::Flag => self.icon("flag", 0.62, raised, palette.ink),
            Face::Mine => self.icon("mine", 0.66, raised, palette.ink),
            Face::Exploded => {
                self.icon("blast", 0.88, 0.0, palette::BLAST_FIRE);
                self.icon("mine", 0.56, 0.0, palette::BLAST_MINE);
            }
            Face::WrongFlag => self.wrong_flag(raised, palette.ink),
        }
    }

    fn advice(&self, look: Look, raised: f32) {
        let ink = palette::ADVICE_INK;
        match (look.role, look.percent) {
            (Some(Role::Marked(HintKind::Safe)), _) => self.icon("check", 0.56, raised, ink),
            (Some(Role::Marked(HintKind::Mined)), _) => self.icon("mine", 0.5, raised, ink),
            (Some(Role::Marked(HintKind::Guess)), _) => self.text("?", 0.6, raised, ink),
            (Some(Role::Marked(HintKind::WrongFlag)), _) => self.wrong_flag(raised, ink),
            (Some(Role::Supposed { is_mine }), _) => {
                let shift = (self.side * 0.16).round();
                self.at(Point::new(-shift, 0.0), || self.icon(icon_of(is_mine), 0.46, raised, ink));
                self.at(Point::new(shift * 1.5, 0.0), || self.text("?", 0.5, raised, ink));
            }
            (Some(Role::WouldBe { is_mine }), _) => {
                self.ring(self.outline(self.line, 0.0), self.line * 2.0, palette::GUESS);
                self.faint_icon(icon_of(is_mine), raised, ink);
            }
            (Some(role), _) => {
                if role == Role::Striped {
                    self.stripes();
                }
                if look.face == Face::Flag {
                    self.icon("flag", 0.62, raised, ink);
                }
            }
            // Small, light and with its sign, so that it is not taken for an open number.
            (None, percent) => {
                let text = format!("{}%", percent.unwrap_or_default());
                let share = if text.len() > 3 { 0.3 } else { 0.38 };
                self.weighted_text(&text, pango::Weight::Normal, share, raised, ink);
            }
        }
    }

    /// A number that a hint speaks of. Two in one sentence differ in both colour and shape.
    fn reason(&self, number: u8, role: Role) {
        let (outline, ground, ink) = if role == Role::SecondReason {
            // A hexagon has less room for the corners of a box.
            let inset = self.line * if self.style.hexagon.is_some() { 5.0 } else { 4.0 };
            (Outline::rounded(self.square(inset), 0.0), palette::BOX, palette::ADVICE_INK)
        } else {
            (Outline::disc(self.square(self.line * 2.0)), palette::CIRCLE, palette::CIRCLE_INK)
        };
        self.fill(outline, ground);
        self.ring(outline, self.line, ink);
        self.text(&number.to_string(), 0.56, 0.0, ink);
    }

    fn stripes(&self) {
        let width = self.side / 8.0;
        self.inside(self.outline(self.line, self.line * 2.0), || {
            self.snapshot.rotate(45.0);
            for nth in 0..6_u8 {
                let stripe =
                    Rect::new(f32::from(nth) * 2.0 * width, -self.side, width, 2.0 * self.side);
                self.snapshot.append_color(&palette::BOX.rgba(), &stripe);
            }
        });
    }

    fn faint_icon(&self, name: &str, raised: f32, ink: Colour) {
        self.faded(0.6, || self.icon(name, 0.56, raised, ink));
    }

    fn wrong_flag(&self, raised: f32, ink: Colour) {
        self.faded(0.55, || self.icon("flag", 0.62, raised, ink));
        self.icon("cross", 0.7, raised, ink);
    }

    fn faded(&self, opacity: f32, draw: impl FnOnce()) {
        self.snapshot.push_opacity(opacity.into());
        draw();
        self.snapshot.pop();
    }

    fn text(&self, text: &str, share: f32, raised: f32, colour: Colour) {
        self.weighted_text(text, pango::Weight::Ultrabold, share, raised, colour);
    }

    /// Centres the ink itself, which a font's own measures would not.
    fn weighted_text(
        &self,
        text: &str,
        weight: pango::Weight,
        share: f32,
        raised: f32,
        colour: Colour,
    ) {
        let mut font = self.style.text.font_description().unwrap_or_default();
        font.set_weight(weight);
        font.set_absolute_size(f64::from(self.side * share) * f64::from(pango::SCALE));
        let layout = pango::Layout::new(&self.style.text);
        layout.set_font_description(Some(&font));
        layout.set_text(text);
        let (ink, _) = layout.pixel_extents();
        let centred = |start: i32, length: i32| ((self.style.pixels - length) / 2 - start) as f32;
        let corner =
            Point::new(centred(ink.x(), ink.width()), centred(ink.y(), ink.height()) - raised);
        self.at(corner, || self.snapshot.append_layout(&layout, &colour.rgba()));
    }

    fn icon(&self, name: &str, share: f32, raised: f32, colour: Colour) {
        let inset = (self.side * (1.0 - share) / 2.0).round();
        let side = f64::from(self.side - 2.0 * inset);
        let uri = format!("resource://{ICONS}/scalable/actions/sapper-{name}-symbolic.svg");
        let icon = gtk::IconPaintable::for_file(&gio::File::for_uri(&uri), side as i32, 1);
        // The second colour is that of the class "error", which the flag's cloth has.
        let colours = [colour, self.style.palette.flag, colour, colour].map(Colour::rgba);
        self.at(Point::new(inset, inset - raised), || {
            icon.snapshot_symbolic(&self.snapshot, side, side, &colours);
        });
    }

    fn at(&self, corner: Point, draw: impl FnOnce()) {
        self.snapshot.save();
        self.snapshot.translate(&corner);
        draw();
        self.snapshot.restore();
    }

    fn into_texture(self) -> Option<gdk::Texture> {
        super::texture(&self.snapshot.to_node()?, self.style.pixels, self.style.picture_height())
    }
}

fn icon_of(is_mine: bool) -> &'static str {
    if is_mine { "mine" } else { "check" }
}
