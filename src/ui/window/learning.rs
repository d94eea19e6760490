//! Joins the Learn page and the panel for the presenter's cards to the window.

use std::cell::RefCell;
use std::sync::Arc;
use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::{Action, Window};
use crate::i18n::gettext;
use crate::presenter::{Card, Event};
use crate::storage::Notice;
use crate::ui::card_panel::CardPanel;
use crate::ui::dialogs;
use crate::ui::timer::Timer;

/// Until the first frame is long drawn, so that the offer costs the start nothing.
const OFFER_DELAY: Duration = Duration::from_millis(600);

#[derive(Default)]
pub(super) struct Learning {
    /// It exists only while a card is on show.
    panel: RefCell<Option<CardPanel>>,
    offer_timer: Timer,
}

impl Window {
    pub(super) fn attach_learning(&self) {
        self.presenter().connect_event(self, |window, event| match event {
            Event::Card(Some(card)) => window.show_card(card),
            Event::Card(None) => window.remove_card_panel(),
            _ => {}
        });
        self.imp().learning.offer_timer.start(OFFER_DELAY, self, Self::offer_learning_once);
    }

    pub(super) fn open_learn_page(&self) {
        let imp = self.imp();
        imp.learning.offer_timer.stop();
        imp.status_line.withdraw_offer();
        Notice::LearnPage.note_given();
        let scale = [("huge-text", 1.6), ("large-text", 1.2)]
            .into_iter()
            .find(|(class, _)| self.has_css_class(class))
            .map_or(1.0, |(_, scale)| scale);
        dialogs::learn(self.presenter(), scale).present(Some(self));
    }

    fn offer_learning_once(&self) {
        if !Notice::LearnPage.has_been_given() {
            Notice::LearnPage.note_given();
            let text = gettext("New to Minesweeper?");
            self.imp().status_line.offer(text, gettext("Learn"), Action::Learn);
        }
    }

    fn show_card(&self, card: &Arc<Card>) {
        let on_show = self.imp().learning.panel.borrow().clone();
        let panel = on_show.clone().unwrap_or_else(|| self.add_card_panel());
        let had_focus = panel.focus_child().is_some();
        panel.show_card(card);
        if on_show.is_none() {
            self.make_room_for_panel();
        }
        // A button has done its work, and may be gone. The next key is for the board.
        if on_show.is_none() || had_focus {
            self.focus_view();
        }
    }

    /// The split lays out its last child as the panel.
    fn add_card_panel(&self) -> CardPanel {
        let imp = self.imp();
        imp.panel.close();
        imp.panel.set_child_visible(false);
        let panel = CardPanel::new(self.presenter());
        panel.set_parent(&*imp.split);
        imp.learning.panel.replace(Some(panel.clone()));
        panel
    }

    fn remove_card_panel(&self) {
        let imp = self.imp();
        if let Some(panel) = imp.learning.panel.take() {
            panel.unparent();
            imp.panel.set_child_visible(true);
            self.make_room_for_panel();
            self.focus_view();
        }
    }
}
