//! The pictures of the cells. Each is drawn once for a size and a palette, and then only copied.

mod grounds;

use gtk::graphene::{Point, Rect};
use gtk::prelude::*;
use gtk::{gdk, gsk, pango};
use rustc_hash::FxHashMap;

use super::palette::{self, Colour, Palette};
use crate::engine::Face;
use crate::presenter::{Remark, Role, Tally};
use crate::solver::HintKind;
use crate::storage::Theme;
use crate::ui::toolkit::ICONS;

/// All that decides how a cell is drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::ui) struct Look {
    pub(in crate::ui) face: Face,
    pub(in crate::ui) touch: Touch,
    pub(in crate::ui) percent: Option<u8>,
    pub(in crate::ui) role: Option<Role>,
    pub(in crate::ui) remark: Option<Remark>,
    pub(in crate::ui) tally: Option<Tally>,
    pub(in crate::ui) is_start: bool,
    pub(in crate::ui) has_cursor: bool,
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

/// One half of a tile, so that a mark can move over its ground.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::ui) enum Layer {
    Ground,
    /// The number, the flag or the mine.
    Mark,
}

/// What all tiles of a board share.
#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) struct Style {
    /// A cell's side in the screen's own pixels.
    pub(in crate::ui) pixels: i32,
    pub(in crate::ui) palette: &'static Palette,
    pub(in crate::ui) text: pango::Context,
}

impl Style {
    /// For cells of this side in a widget: the standard theme, light or dark as the desktop is.
    pub(in crate::ui) fn of(widget: &impl IsA<gtk::Widget>, side: i32) -> Self {
        let scale = widget
            .native()
            .and_then(|native| native.surface())
            .map_or(1.0, |surface| surface.scale());
        Self {
            pixels: (f64::from(side) * scale).round() as i32,
            palette: Palette::on_desktop(Theme::Standard),
            text: widget.pango_context(),
        }
    }

    pub(in crate::ui) fn in_theme(self, theme: Theme) -> Self {
        Self { palette: Palette::on_desktop(theme), ..self }
    }
}

#[derive(Default)]
pub(in crate::ui) struct Tiles {
    style: Option<Style>,
    drawn: FxHashMap<Look, Option<gdk::Texture>>,
    layers: FxHashMap<(Look, Layer), Option<gdk::Texture>>,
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

    /// Draws the tiles that a first click will need, so that it does not wait for them.
    pub(in crate::ui) fn draw_ahead(&mut self) {
        for face in (0..=5).map(Face::Open).chain([Face::Flag]) {
            self.get(Look::plain(face));
        }
        for touch in [Touch::Hovered, Touch::Pressed] {
            self.get(Look { touch, ..Look::plain(Face::Closed) });
        }
    }

    pub(in crate::ui) fn get(&mut self, look: Look) -> Option<&gdk::Texture> {
        let style = self.style.as_ref()?;
        self.drawn.entry(look).or_insert_with(|| Painter::new(style).paint(look)).as_ref()
    }

    pub(in crate::ui) fn layer(&mut self, look: Look, layer: Layer) -> Option<&gdk::Texture> {
        let style = self.style.as_ref()?;
        let paint = || Painter::new(style).paint_layer(look, layer);
        self.layers.entry((look, layer)).or_insert_with(paint).as_ref()
    }
}

pub(in crate::ui) struct Painter<'a> {
    snapshot: gtk::Snapshot,
    style: &'a Style,
    side: f32,
    /// The thinnest line that suits the size, in whole pixels.
    line: f32,
}

impl<'a> Painter<'a> {
    pub(in crate::ui) fn new(style: &'a Style) -> Self {
        let side = style.pixels as f32;
        Self { snapshot: gtk::Snapshot::new(), style, side, line: (side / 36.0).round().max(1.0) }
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
        self.fill(gsk::RoundedRect::from_rect(bounds, 0.2 * self.side), ground);
        self.text(text, if text.len() > 3 { 0.27 } else { 0.35 }, 0.0, palette::ADVICE_INK);
        self.into_texture()
    }

    /// A number that a hint speaks of, with no cell under it.
    pub(in crate::ui) fn badge(self, number: u8, role: Role) -> Option<gdk::Texture> {
        self.reason(number, role);
        self.into_texture()
    }

    pub(in crate::ui) fn paint(self, look: Look) -> Option<gdk::Texture> {
        self.snapshot.push_opacity(if look.remark == Some(Remark::Unseen) { 0.3 } else { 1.0 });
        self.ground_of_theme(look);
        self.content(look);
        self.snapshot.pop();
        self.remark(look);
        self.cursor(look);
        self.into_texture()
    }

    fn paint_layer(self, look: Look, layer: Layer) -> Option<gdk::Texture> {
        match layer {
            Layer::Ground => {
                self.ground_of_theme(look);
                self.cursor(look);
            }
            Layer::Mark => self.content(look),
        }
        self.into_texture()
    }

    /// A ring, and a sign in the corner, so that the two kinds differ in more than colour.
    fn remark(&self, look: Look) {
        let (remark, sign) = match look.remark {
            Some(remark @ Remark::Doubtful) => (remark, "?"),
            Some(remark @ Remark::Clashing) => (remark, "!"),
            Some(Remark::Unseen) | None => return,
        };
        let colour = palette::remark(remark);
        self.ring(self.shape(self.line, 0.0), self.line * 2.0, colour);
        let side = (self.side * 0.4).round();
        self.fill(
            gsk::RoundedRect::from_rect(Rect::new(self.side - side, 0.0, side, side), side / 2.0),
            colour,
        );
        let shift = (self.side - side) / 2.0;
        self.at(Point::new(shift, -shift), || self.text(sign, 0.33, 0.0, Colour(0xffffff)));
    }

    fn cursor(&self, look: Look) {
        if look.has_cursor {
            self.ring(self.shape(0.0, 0.0), self.line * 3.0, self.style.palette.cursor);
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
        let tile = self.shape(self.line, 0.0);
        match (look.face, look.touch) {
            (Face::Open(_), _) if look.tally == Some(Tally::Broken) => {
                self.fill(tile, palette.open);
                self.fill(
                    gsk::RoundedRect::from_rect(
                        *self.shape(self.line * 3.0, 0.0).bounds(),
                        self.side / 2.0,
                    ),
                    palette::BLAST_GROUND,
                );
            }
            (Face::Open(_), _) => self.fill(tile, palette.open),
            (Face::Exploded, _) => self.fill(tile, palette::BLAST_GROUND),
            (_, Touch::Pressed) => self.fill(tile, palette.pressed),
            (_, touch) => {
                let (edge, top, hovered) = match look.advice_ground() {
                    Some(top) => (top.mixed(Colour(0), 0.2), top, top.mixed(Colour(0xffffff), 0.3)),
                    None => (palette.edge, palette.closed, palette.hovered),
                };
                self.fill(tile, edge);
                self.fill(
                    self.shape(self.line, self.line * 2.0),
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
                let disc = |inset: f32| {
                    let bounds = Rect::new(
                        inset,
                        inset - raised,
                        self.side - 2.0 * inset,
                        self.side - 2.0 * inset,
                    );
                    gsk::RoundedRect::from_rect(bounds, bounds.width() / 2.0)
                };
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
                self.ring(self.shape(self.line, 0.0), self.line * 2.0, palette::GUESS);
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
        let (radius, ground, ink) = if role == Role::SecondReason {
            (0.0, palette::BOX, palette::ADVICE_INK)
        } else {
            (self.side / 2.0, palette::CIRCLE, palette::CIRCLE_INK)
        };
        let inset = self.line * if role == Role::SecondReason { 4.0 } else { 2.0 };
        let bounds = *self.shape(inset, 0.0).bounds();
        let shape = gsk::RoundedRect::from_rect(bounds, radius.min(bounds.width() / 2.0));
        self.fill(shape, ground);
        self.ring(shape, self.line, ink);
        self.text(&number.to_string(), 0.56, 0.0, ink);
    }

    fn stripes(&self) {
        let width = self.side / 8.0;
        self.snapshot.push_rounded_clip(&self.shape(self.line, self.line * 2.0));
        self.snapshot.save();
        self.snapshot.rotate(45.0);
        for nth in 0..6_u8 {
            let stripe =
                Rect::new(f32::from(nth) * 2.0 * width, -self.side, width, 2.0 * self.side);
            self.snapshot.append_color(&palette::BOX.rgba(), &stripe);
        }
        self.snapshot.restore();
        self.snapshot.pop();
    }

    fn faint_icon(&self, name: &str, raised: f32, ink: Colour) {
        self.snapshot.push_opacity(0.6);
        self.icon(name, 0.56, raised, ink);
        self.snapshot.pop();
    }

    fn wrong_flag(&self, raised: f32, ink: Colour) {
        self.snapshot.push_opacity(0.55);
        self.icon("flag", 0.62, raised, ink);
        self.snapshot.pop();
        self.icon("cross", 0.7, raised, ink);
    }

    /// The cell's rounded square, drawn in by `inset` all round and by `lift` more at the bottom.
    fn shape(&self, inset: f32, lift: f32) -> gsk::RoundedRect {
        let side = self.side - 2.0 * inset;
        gsk::RoundedRect::from_rect(
            Rect::new(inset, inset, side, side - lift),
            (self.side * self.style.palette.rounding() - inset).max(0.0),
        )
    }

    fn fill(&self, shape: gsk::RoundedRect, colour: Colour) {
        self.snapshot.push_rounded_clip(&shape);
        self.snapshot.append_color(&colour.rgba(), shape.bounds());
        self.snapshot.pop();
    }

    fn ring(&self, shape: gsk::RoundedRect, width: f32, colour: Colour) {
        self.snapshot.append_border(&shape, &[width; 4], &[colour.rgba(); 4]);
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
        let pixels = self.style.pixels;
        super::texture(&self.snapshot.to_node()?, pixels, pixels)
    }
}

fn icon_of(is_mine: bool) -> &'static str {
    if is_mine { "mine" } else { "check" }
}
