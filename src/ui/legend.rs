//! Says what the marks of a hint mean.

use gtk::prelude::*;

use super::art::tiles::{Look, Painter, Style};
use crate::engine::Face;
use crate::i18n::gettext;
use crate::presenter::Role;
use crate::solver::Hint;

/// Where a legend goes. It is hidden until it has something to say.
pub(super) fn new() -> gtk::FlowBox {
    gtk::FlowBox::builder()
        .selection_mode(gtk::SelectionMode::None)
        .can_focus(false)
        .can_target(false)
        .visible(false)
        .css_classes(["legend"])
        // A screen reader is told rows and columns in place of the marks.
        .accessible_role(gtk::AccessibleRole::Presentation)
        .build()
}

/// Shows each mark that the hint has on the board at its stage.
pub(super) fn show(legend: &gtk::FlowBox, hint: Option<&Hint>) {
    legend.remove_all();
    legend.set_visible(false);
    for role in hint.map(Role::all_in).unwrap_or_default() {
        let is_number = matches!(role, Role::Reason | Role::SecondReason);
        let face = if is_number { Face::Open(1) } else { Face::Closed };
        add(legend, Look { role: Some(role), ..Look::plain(face) }, &role.meaning());
    }
}

/// Adds the cells that a review shows beside a guess.
pub(super) fn add_lowest_risk(legend: &gtk::FlowBox, percent: u8) {
    let look = Look { percent: Some(percent), ..Look::plain(Face::Closed) };
    // Translators: in a legend, the cells with the lowest chance of a mine. Keep it short.
    add(legend, look, &gettext("lowest risk"));
}

fn add(legend: &gtk::FlowBox, look: Look, meaning: &str) {
    // As high as a line of the panel's text, which grows with the window.
    let side = legend.create_pango_layout(Some("0")).pixel_size().1 * 5 / 4;
    let tile = Painter::new(&Style::of(legend, side)).paint(look);
    let picture = gtk::Image::from_paintable(tile.as_ref());
    picture.set_pixel_size(side);
    let entry = gtk::Box::new(gtk::Orientation::Horizontal, 4);
    entry.append(&picture);
    entry.append(&gtk::Label::new(Some(meaning)));
    legend.append(&entry);
    legend.set_visible(true);
}
