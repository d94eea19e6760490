//! The spot where a game was lost, as a small picture: the dialog covers it on the board.

use std::ops::Range;

use gtk::accessible::Property;
use gtk::prelude::*;

use crate::engine::Cell;
use crate::presenter::Scene;
use crate::solver::HintKind;
use crate::storage::Theme;
use crate::ui::art::{self, tiles::Look};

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
    for middle in [Some(fatal), safe].into_iter().flatten() {
        let rows = around(middle.row, scene.size().height());
        let columns = around(middle.column, scene.size().width());
        let shows_safe =
            safe.is_none_or(|safe| rows.contains(&safe.row) && columns.contains(&safe.column));
        let looks =
            rows.map(|row| columns.clone().map(|column| look(Cell::new(row, column))).collect());
        spot.append(&art::picture(looks.collect(), CELL, theme));
        if shows_safe {
            break;
        }
    }
    spot
}

/// The rows or the columns of a picture, moved inward at the board's edge.
fn around(middle: u16, length: u16) -> Range<u16> {
    let first = middle.saturating_sub(SPAN / 2).min(length.saturating_sub(SPAN));
    first..length.min(first + SPAN)
}
