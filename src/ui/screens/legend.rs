//! Says what the marks of a hint mean.

use std::cell::RefCell;

use gtk::prelude::*;

use crate::engine::Face;
use crate::i18n::gettext;
use crate::presenter::Role;
use crate::solver::Hint;
use crate::ui::art::tiles::{Look, Painter, Style};

/// It is hidden while it has nothing to say.
pub(super) struct Legend {
    pub(super) widget: gtk::FlowBox,
    on_show: RefCell<(Vec<Role>, Option<u8>)>,
}

impl Default for Legend {
    fn default() -> Self {
        let widget = gtk::FlowBox::builder()
            .selection_mode(gtk::SelectionMode::None)
            .can_focus(false)
            .can_target(false)
            .visible(false)
            .css_classes(["legend"])
            // A screen reader is told rows and columns in place of the marks.
            .accessible_role(gtk::AccessibleRole::Presentation)
            .build();
        Self { widget, on_show: RefCell::default() }
    }
}

impl Legend {
    /// Shows each mark that the hint has on the board at its stage, and the percentage on the cells
    /// that a review shows beside a guess.
    pub(super) fn show(&self, hint: Option<&Hint>, lowest_risk: Option<u8>) {
        let wanted = (hint.map(Role::all_in).unwrap_or_default(), lowest_risk);
        if self.on_show.replace(wanted.clone()) == wanted {
            return;
        }
        self.widget.remove_all();
        self.widget.set_visible(false);
        for role in wanted.0 {
            if let Some(meaning) = role.meaning() {
                add(&self.widget, Look { role: Some(role), ..Look::plain(Face::Closed) }, &meaning);
            }
        }
        if let Some(percent) = lowest_risk {
            let look = Look { percent: Some(percent), ..Look::plain(Face::Closed) };
            // Translators: in a legend, the cells with the lowest chance of a mine. Keep it short.
            add(&self.widget, look, &gettext("lowest risk"));
        }
    }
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
