//! A hint's sentence, on a card over the board. It takes no clicks and moves no cell.

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::Window;
use crate::presenter::{Event, explain};

impl Window {
    pub(super) fn update_advice(&self, event: &Event) {
        if !matches!(event, Event::Hint(_) | Event::Odds(_) | Event::Board(_)) {
            return;
        }
        let (card, scene) = (&self.imp().advice, self.presenter().scene());
        let estimates =
            scene.odds().filter(|odds| !odds.is_exact()).map(|_| explain::odds_are_estimates());
        // A replay has its own place for words.
        let text = scene
            .hint()
            .map(explain::hint)
            .or(estimates)
            .filter(|_| scene.state().replay.is_none());
        card.set_visible(text.is_some());
        card.set_label(&text.unwrap_or_default());

        if let (Event::Hint(_), Some(hint), true) = (event, scene.hint(), card.is_visible()) {
            // A board that scrolls keeps the cell away from its edges, so either edge will do there.
            let is_low = hint.cell.row >= scene.size().height() / 2;
            card.set_valign(if is_low && self.lawn().is_none() {
                gtk::Align::Start
            } else {
                gtk::Align::End
            });
        }
    }
}
