//! A few cells as a picture, for a dialog.

use gtk::prelude::*;
use gtk::{gdk, graphene};

use super::TileSize;
use super::tiles::{Look, Style, Tiles};
use crate::engine::Shape;
use crate::storage::Theme;
use crate::ui::listen::listen;

/// Draws these rows of squares, each `side` long. It follows the desktop from light to dark.
pub(in crate::ui) fn picture(rows: Vec<Vec<Look>>, side: i32, theme: Theme) -> gtk::Picture {
    cut_out(rows, 0, TileSize::new(Shape::Square, side), theme)
}

/// The same for a part of a board of any shape, from its row `first_row` on.
pub(in crate::ui) fn cut_out(
    rows: Vec<Vec<Look>>,
    first_row: u16,
    tile: TileSize,
    theme: Theme,
) -> gtk::Picture {
    let picture = gtk::Picture::builder()
        .halign(gtk::Align::Center)
        .valign(gtk::Align::Center)
        .can_shrink(false)
        .content_fit(gtk::ContentFit::ScaleDown)
        .accessible_role(gtk::AccessibleRole::Presentation)
        .build();
    let redraw = move |picture: &gtk::Picture| {
        let style = Style::for_tiles(picture, tile, theme);
        picture.set_paintable(draw(&rows, first_row, tile, style).as_ref());
    };
    for change in ["notify::dark", "notify::high-contrast"] {
        let redraw = redraw.clone();
        listen(&adw::StyleManager::default(), change, &picture, move |picture, _| redraw(picture));
    }
    redraw(&picture);
    // The screen's scale factor is known only once the widget is mapped.
    picture.connect_map(redraw);
    picture
}

fn draw(
    rows: &[Vec<Look>],
    first_row: u16,
    tile: TileSize,
    style: Style,
) -> Option<gdk::Paintable> {
    let mut tiles = Tiles::default();
    tiles.set_style(style);
    let snapshot = gtk::Snapshot::new();
    let mut whole = graphene::Rect::zero();
    for (row, looks) in (0..).zip(rows) {
        for (column, &look) in (0..).zip(looks) {
            let left = i32::from(column) * tile.width + tile.indent(first_row + row);
            let bounds = tile.bounds(left, i32::from(row) * tile.row_height + tile.tip);
            let is_odd = tiles.is_odd(first_row + row, column);
            snapshot.append_texture(tiles.get(Look { is_odd, ..look })?, &bounds);
            whole = whole.union(&bounds);
        }
    }
    snapshot.to_paintable(Some(&graphene::Size::new(whole.width(), whole.height())))
}
