//! The figures in the panel. In a replay, two more pages say where the time and the clicks went.

mod clicks;
mod pacing;
mod page;
mod picker;
mod rows;

use std::cell::OnceCell;

use gtk::prelude::*;

use crate::i18n::gettext;
use crate::presenter::Ending;
use crate::ui::{Action, SettingsObject};
use rows::Rows;

pub(super) struct FigurePages {
    pub(super) pages: gtk::Stack,
    /// The tabs, which show once there is more than one page.
    pub(super) switcher: gtk::StackSwitcher,
    /// The button that picks the rows, for the top of the panel.
    pub(super) picker: gtk::MenuButton,
    settings: SettingsObject,
    rows: Rows,
    pacing: OnceCell<gtk::Box>,
    clicks: OnceCell<gtk::Box>,
}

impl FigurePages {
    pub(super) fn new(settings: &SettingsObject) -> Self {
        let rows = Rows::new();
        let pages = gtk::Stack::builder().vhomogeneous(false).hhomogeneous(false).build();
        let first_page = gtk::Box::new(gtk::Orientation::Vertical, 6);
        first_page.append(&rows.widget);
        if settings.presenter().scene().replay().is_some() {
            first_page.append(&race_button());
        }
        pages.add_titled(&first_page, None, &gettext("Figures"));
        let switcher = gtk::StackSwitcher::builder().stack(&pages).visible(false).build();
        Self {
            picker: picker::new(settings),
            settings: settings.clone(),
            switcher,
            pages,
            rows,
            pacing: OnceCell::new(),
            clicks: OnceCell::new(),
        }
    }

    pub(super) fn set_visible(&self, is_visible: bool) {
        self.pages.set_visible(is_visible);
        self.switcher.set_visible(is_visible && self.pages.pages().n_items() > 1);
        self.picker.set_visible(is_visible);
    }

    /// Brings the rows up to date.
    pub(super) fn show(&self) {
        let session = self.settings.presenter().session();
        let Some(card) = session.scorecard() else { return };
        let bests = session.scene().ending().map(Ending::bests).unwrap_or_default();
        self.rows.show(self.settings.get().figure_rows, &card, bests);
        let Some(replay) = session.scene().replay() else { return };
        // The pages keep their order, whichever of the two reviews is back first.
        let Some(review) = &replay.review else { return };
        let presenter = self.settings.presenter();
        if let Some(pacing) = &review.pacing {
            // Translators: how fast the game went, part by part.
            self.pacing.get_or_init(|| self.add(pacing::new(presenter, pacing), &gettext("Pace")));
        }
        if let Some(review) = replay.clicks() {
            self.clicks.get_or_init(|| {
                let page =
                    self.add(clicks::new(presenter, review, &replay.record), &gettext("Clicks"));
                if replay.is_back_from_best_line {
                    self.pages.set_visible_child(&page);
                }
                page
            });
        }
    }

    fn add(&self, page: gtk::Box, title: &str) -> gtk::Box {
        self.pages.add_titled(&page, None, title);
        self.set_visible(self.pages.get_visible());
        page
    }
}

fn race_button() -> gtk::Button {
    gtk::Button::builder()
        .label(gettext("R_ace This Replay"))
        .use_underline(true)
        .can_shrink(true)
        .action_name(Action::Restart.detailed_name())
        .build()
}
