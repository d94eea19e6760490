//! Draws the tiles of the map.

use glam::IVec2;
use gtk::graphene::{Point, Rect};
use gtk::prelude::*;
use gtk::{gdk, pango};

use crate::engine::{Cell, Face};
use crate::lawn::{Emphasis, Mark, Tile};
use crate::ui::art;
use crate::ui::art::palette::{self, Colour, Palette};

/// The part of the board that is on the map. x is the column, and y the row.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(super) struct MapSection {
    pub(super) first: IVec2,
    pub(super) tiles: IVec2,
    /// A tile's side in pixels.
    pub(super) side: i32,
}

const MOWN: [Colour; 2] = [Colour(0xeaf6d2), Colour(0xdfefc0)];
const TALL: [Colour; 2] = [Colour(0x39762b), Colour(0x478832)];
const FLAG: Colour = Colour(0xe0261f);
/// Light, so that only the tiles that are still to be settled are dark.
const FLAGGED: Colour = Colour(0xf6cdb4);

/// One picture, since hundreds of digits would cost too much in each frame.
pub(super) fn draw(
    widget: &gtk::Widget,
    section: MapSection,
    tile_at: impl Fn(Cell) -> Tile,
) -> Option<gdk::Texture> {
    let scale = widget.scale_factor();
    let side = section.side * scale;
    let digits: Vec<_> = (1..=8).map(|number| digit(widget, number, side)).collect();
    let snapshot = gtk::Snapshot::new();
    for row in 0..section.tiles.y {
        for column in 0..section.tiles.x {
            let cell = Cell::new((section.first.y + row) as u16, (section.first.x + column) as u16);
            let is_even = (cell.row + cell.column).is_multiple_of(2);
            snapshot.save();
            snapshot.translate(&Point::new((column * side) as f32, (row * side) as f32));
            draw_tile(&snapshot, tile_at(cell), is_even, side as f32, &digits);
            snapshot.restore();
        }
    }
    art::texture(&snapshot.to_node()?, section.tiles.x * side, section.tiles.y * side)
}

/// A digit, and the corner that puts it in the middle of a tile.
fn digit(widget: &gtk::Widget, number: u8, side: i32) -> (pango::Layout, Point) {
    let layout = widget.create_pango_layout(Some(&number.to_string()));
    let mut font = widget.pango_context().font_description().unwrap_or_default();
    font.set_weight(pango::Weight::Bold);
    font.set_absolute_size(f64::from(side * pango::SCALE) * 0.92);
    layout.set_font_description(Some(&font));
    let (ink, _) = layout.pixel_extents();
    let centred = |start: i32, length: i32| ((side - length) / 2 - start) as f32;
    let corner = Point::new(centred(ink.x(), ink.width()), centred(ink.y(), ink.height()));
    (layout, corner)
}

fn draw_tile(
    snapshot: &gtk::Snapshot,
    tile: Tile,
    is_even: bool,
    side: f32,
    digits: &[(pango::Layout, Point)],
) {
    let fill = |x: f32, y: f32, width: f32, height: f32, colour: Colour| {
        let [x, y, width, height] = [x, y, width, height].map(|share| (share * side).round());
        snapshot.append_color(&colour.rgba(), &Rect::new(x, y, width, height));
    };
    fill(0.0, 0.0, 1.0, 1.0, ground(tile, is_even));
    match tile.face {
        Face::Open(number @ 1..) if tile.is_mown => {
            let palette = Palette::of(false, false);
            let ink = match (tile.mark, tile.emphasis) {
                (Some(Mark::Reason), _) => palette::CIRCLE_INK,
                (Some(_), _) => palette::ADVICE_INK,
                (_, Emphasis::Usual) => palette.digits[usize::from(number - 1)],
                (_, Emphasis::Faint) => palette.dimmed(),
                (_, Emphasis::Alarm) => palette::EXCESS_INK,
            };
            let (layout, corner) = &digits[usize::from(number - 1)];
            snapshot.translate(corner);
            snapshot.append_layout(layout, &ink.rgba());
        }
        Face::Flag | Face::WrongFlag => {
            let cloth = if tile.face == Face::Flag { FLAG } else { palette::BLAST_MINE };
            fill(0.17, 0.12, 0.1, 0.78, palette::BLAST_MINE);
            fill(0.25, 0.12, 0.6, 0.44, cloth);
        }
        Face::Mine | Face::Exploded => {
            fill(0.25, 0.25, 0.5, 0.5, palette::BLAST_MINE);
            fill(0.08, 0.42, 0.84, 0.16, palette::BLAST_MINE);
            fill(0.42, 0.08, 0.16, 0.84, palette::BLAST_MINE);
        }
        _ => {}
    }
}

fn ground(tile: Tile, is_even: bool) -> Colour {
    match tile.mark {
        Some(Mark::Safe | Mark::WrongFlag | Mark::Start) => palette::SAFE,
        Some(Mark::Mined) => palette::HINTED_MINE,
        Some(Mark::Guess | Mark::SupposedMine | Mark::SupposedSafe) => palette::GUESS,
        Some(Mark::Reason) => palette::CIRCLE,
        Some(Mark::Shaded) => palette::SHADED,
        Some(Mark::SecondReason) => palette::BOX,
        Some(Mark::Striped) => palette::STRIPED,
        _ if tile.face == Face::Exploded => Colour(0xe67e00),
        _ if tile.emphasis == Emphasis::Alarm => palette::BLAST_GROUND,
        _ if matches!(tile.face, Face::Flag | Face::WrongFlag) => FLAGGED,
        _ if tile.is_mown => MOWN[usize::from(is_even)],
        _ => TALL[usize::from(is_even)],
    }
}

/// A tile as one pixel, for the small map of a large lawn.
pub(super) fn dot(tile: Tile, is_even: bool) -> Colour {
    match tile.face {
        Face::Flag => FLAG,
        Face::Mine => palette::BLAST_MINE,
        _ => ground(tile, is_even),
    }
}
