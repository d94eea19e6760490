//! The rows of figures in the panel.

use std::cell::RefCell;

use gtk::accessible::Property;
use gtk::prelude::*;

use crate::engine::{Figure, FigureSet, Scorecard};
use crate::host::scores::NO_VALUE;
use crate::i18n::gettext;
use crate::ui::speech::Readable;
use crate::ui::toolkit::set_class;

pub(super) struct Rows {
    pub(super) widget: gtk::Box,
    rows: RefCell<Vec<FigureRow>>,
}

struct FigureRow {
    figure: Figure,
    widget: Readable,
    trophy: gtk::Image,
    /// Unlike a label, it takes new text without a new layout of the window.
    value: gtk::Inscription,
}

impl Rows {
    pub(super) fn new() -> Self {
        let widget = gtk::Box::builder()
            .orientation(gtk::Orientation::Vertical)
            .accessible_role(gtk::AccessibleRole::Group)
            .build();
        widget.update_property(&[Property::Label(&gettext("Figures"))]);
        Self { widget, rows: RefCell::default() }
    }

    pub(super) fn show(&self, wanted: FigureSet, card: &Scorecard, bests: FigureSet) {
        let mut rows = self.rows.borrow_mut();
        if !rows.iter().map(|row| row.figure).eq(wanted.iter()) {
            for row in rows.drain(..) {
                self.widget.remove(&row.widget);
            }
            for row in wanted.iter().map(FigureRow::new) {
                self.widget.append(&row.widget);
                rows.push(row);
            }
        }
        for row in rows.iter() {
            row.show(card, bests);
        }
    }
}

impl FigureRow {
    fn new(figure: Figure) -> Self {
        let name = gtk::Label::builder()
            .label(figure.name())
            .xalign(0.0)
            .ellipsize(gtk::pango::EllipsizeMode::End)
            .css_classes(["dim-label"])
            .build();
        let trophy = gtk::Image::builder()
            .icon_name("sapper-trophy-symbolic")
            .tooltip_text(gettext("A personal best"))
            .visible(false)
            .build();
        let value = gtk::Inscription::builder()
            .xalign(1.0)
            .hexpand(true)
            .min_chars(if figure == Figure::ClickKinds { 13 } else { 9 })
            .text_overflow(gtk::InscriptionOverflow::EllipsizeEnd)
            .css_classes(["numeric"])
            .build();
        let widget = Readable::new(gtk::Orientation::Horizontal, &figure.name());
        widget.set_tooltip_text(Some(&figure.meaning()));
        widget.add_css_class("figure-row");
        widget.append(&name);
        widget.append(&trophy);
        widget.append(&value);
        Self { figure, widget, trophy, value }
    }

    fn show(&self, card: &Scorecard, bests: FigureSet) {
        self.widget.set_visible(!self.figure.repeats_time(card));
        let value = self.figure.value(card);
        let value = value.as_deref().unwrap_or(NO_VALUE);
        let is_best = bests.contains(self.figure);
        if self.value.text().as_deref() == Some(value) && self.trophy.get_visible() == is_best {
            return;
        }
        self.value.set_text(Some(value));
        self.trophy.set_visible(is_best);
        set_class(&self.widget, "best", is_best);
        let name = self.figure.line_with_best(card, bests).unwrap_or_else(|| self.figure.name());
        self.widget.set_words(&name);
    }
}
