//! The figures in the panel. In a replay, a second page says where the time went.

mod pacing;
mod picker;
mod rows;

use std::cell::OnceCell;

use gtk::prelude::*;

use crate::i18n::gettext;
use crate::presenter::Ending;
use crate::ui::SettingsObject;
use rows::Rows;

pub(super) struct FigurePages {
    pub(super) widget: gtk::Box,
    /// The button that picks the rows, for the top of the panel.
    pub(super) picker: gtk::MenuButton,
    settings: SettingsObject,
    switcher: gtk::StackSwitcher,
    pages: gtk::Stack,
    rows: Rows,
    pacing: OnceCell<gtk::Box>,
}

impl FigurePages {
    pub(super) fn new(settings: &SettingsObject) -> Self {
        let rows = Rows::new();
        let pages = gtk::Stack::builder().vhomogeneous(false).hhomogeneous(false).build();
        pages.add_titled(&rows.widget, None, &gettext("Figures"));
        let switcher = gtk::StackSwitcher::builder().stack(&pages).visible(false).build();
        let widget = gtk::Box::new(gtk::Orientation::Vertical, 4);
        widget.append(&switcher);
        widget.append(&pages);
        Self {
            widget,
            picker: picker::new(settings),
            settings: settings.clone(),
            switcher,
            pages,
            rows,
            pacing: OnceCell::new(),
        }
    }

    pub(super) fn set_visible(&self, is_visible: bool) {
        self.widget.set_visible(is_visible);
        self.picker.set_visible(is_visible);
    }

    /// Brings the rows up to date.
    pub(super) fn show(&self) {
        let session = self.settings.presenter().session();
        let Some(card) = session.scorecard() else { return };
        let bests = session.scene().ending().map(Ending::bests).unwrap_or_default();
        self.rows.show(self.settings.get().figure_rows, &card, bests);
        let review = session.scene().replay().and_then(|replay| replay.review.as_ref());
        if let Some(pacing) = review.and_then(|review| review.pacing.as_ref()) {
            self.pacing.get_or_init(|| {
                let page = pacing::new(self.settings.presenter(), pacing);
                // Translators: how fast the game went, part by part.
                self.pages.add_titled(&page, None, &gettext("Pace"));
                self.switcher.set_visible(true);
                page
            });
        }
    }
}
