//! Says what the marks of a hint mean.

use gtk::prelude::*;

use super::art::tiles::{Look, Painter, Style};
use crate::engine::Face;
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
    let roles = hint.map(Role::all_in).unwrap_or_default();
    legend.set_visible(!roles.is_empty());
    // As high as a line of the panel's text, which grows with the window.
    let side = legend.create_pango_layout(Some("0")).pixel_size().1 * 5 / 4;
    let style = Style::of(legend, side);
    for role in roles {
        let is_number = matches!(role, Role::Reason | Role::SecondReason);
        let face = if is_number { Face::Open(1) } else { Face::Closed };
        let tile = Painter::new(&style).paint(Look { role: Some(role), ..Look::plain(face) });
        let picture = gtk::Image::from_paintable(tile.as_ref());
        picture.set_pixel_size(side);
        let entry = gtk::Box::new(gtk::Orientation::Horizontal, 4);
        entry.append(&picture);
        entry.append(&gtk::Label::new(Some(&role.meaning())));
        legend.append(&entry);
    }
}
