//! The spot where a game was lost, as a small picture: the dialog covers it on the board.

use gtk::accessible::Property;
use gtk::prelude::*;

use crate::engine::Cell;
use crate::presenter::Scene;
use crate::solver::HintKind;
use crate::storage::Theme;
use crate::ui::art::{self, TileSize, tiles::Look};

/// Two pictures fit side by side in the narrowest window.
const CELL: i32 = 24;
/// How many cells a picture shows each way.
const SPAN: u16 = 5;

/// The cells around the `fatal` one. A `safe` one that lies outside them gets a second picture.
/// `words` say the same to a screen reader.
pub(super) fn spot(
    scene: &Scene,
    fatal: Cell,
    safe: Option<Cell>,
    theme: Theme,
    words: &str,
) -> gtk::Box {
    let spot = gtk::Box::builder()
        .spacing(18)
        .halign(gtk::Align::Center)
        .accessible_role(gtk::AccessibleRole::Img)
        .build();
    spot.update_property(&[Property::Label(words)]);
    let look = |cell| {
        if Some(cell) == safe {
            Look::marked(HintKind::Safe)
        } else {
            Look::plain(scene.face(cell))
        }
    };
    let (size, shape) = (scene.size(), scene.size().shape());
    for middle in [Some(fatal), safe].into_iter().flatten() {
        let rows = around(middle.row, size.height(), shape.wraps());
        let columns = around(middle.column, size.width(), shape.wraps());
        let shows_safe =
            safe.is_none_or(|safe| rows.contains(&safe.row) && columns.contains(&safe.column));
        let looks = rows
            .iter()
            .map(|&row| columns.iter().map(|&column| look(Cell::new(row, column))).collect());
        spot.append(&art::cut_out(looks.collect(), rows[0], TileSize::new(shape, CELL), theme));
        if shows_safe {
            break;
        }
    }
    spot
}

/// The rows or the columns of a picture. At an edge they move inward, or go round it if it `wraps`.
fn around(middle: u16, length: u16, wraps: bool) -> Vec<u16> {
    let span = SPAN.min(length);
    let first = if wraps {
        middle + length - span / 2
    } else {
        middle.saturating_sub(span / 2).min(length - span)
    };
    (first..first + span).map(|line| line % length).collect()
}
