//! A hint's sentence, on a card over the board. It takes no clicks and moves no cell.

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::graphene::Point;

use super::Window;
use crate::presenter::{Event, explain};

impl Window {
    /// The card fades while the pointer is on it, so that no cell is played unseen.
    pub(super) fn let_pointer_see_through_advice(&self) {
        let (motion, card) = (gtk::EventControllerMotion::new(), self.imp().advice.get());
        motion.connect_leave(glib::clone!(
            #[weak]
            card,
            move |_| card.set_opacity(1.0)
        ));
        motion.connect_motion(move |motion, x, y| {
            let bounds = motion
                .widget()
                .filter(|_| card.is_visible())
                .and_then(|page| card.compute_bounds(&page));
            let is_on_card =
                bounds.is_some_and(|bounds| bounds.contains_point(&Point::new(x as f32, y as f32)));
            card.set_opacity(if is_on_card { 0.2 } else { 1.0 });
        });
        self.imp().board_page.add_controller(motion);
    }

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
        card.set_opacity(1.0);
        card.set_label(&text.unwrap_or_default());

        if let (Event::Hint(_), Some(hint), true) = (event, scene.hint(), card.is_visible()) {
            // A board that scrolls keeps the cell away from its edges, and has its map at the bottom.
            let is_low = hint.cell.row >= (scene.size().height() / 2).min(8);
            card.set_valign(if is_low && self.lawn().is_none() {
                gtk::Align::Start
            } else {
                gtk::Align::End
            });
        }
    }
}
