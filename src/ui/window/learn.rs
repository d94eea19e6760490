//! Opens the Learn page, and makes the offer that a launch may begin with: Fair, or else Learn.

use std::time::Duration;

use gtk::prelude::*;

use crate::engine::Guesses;
use crate::host::fair_notices;
use crate::i18n::gettext;
use crate::storage::Notice;
use crate::text::phrases;
use crate::ui::actions::Actions;
use crate::ui::timer::Timer;
use crate::ui::{Action, Parts, dialogs};

/// Until the first frame is long drawn, so that the offer costs the start nothing.
const OFFER_DELAY: Duration = Duration::from_millis(600);

pub(super) fn attach(actions: &Actions, parts: &Parts) {
    let offer_timer = Timer::default();
    let settings = parts.settings.clone();
    offer_timer.start(OFFER_DELAY, &parts.status_line, move |status_line| {
        if fair_notices::take_offer(&settings.presenter().session()) {
            status_line.offer(phrases::fair_offer(), gettext("Play Fair"), Action::PlayFair);
            settings.follow(status_line, |status_line, now| {
                if now.guesses != Guesses::Luck {
                    status_line.withdraw_offer();
                }
            });
        } else if !Notice::LearnPage.has_been_given() {
            Notice::LearnPage.note_given();
            status_line.offer(gettext("New to Minesweeper?"), gettext("Learn"), Action::Learn);
        }
    });
    actions.add(Action::Learn, move |parts| {
        offer_timer.stop();
        parts.status_line.withdraw_offer();
        Notice::LearnPage.note_given();
        let has_class = |class| parts.window().is_some_and(|window| window.has_css_class(class));
        let scale = [("huge-text", 1.6), ("large-text", 1.2)]
            .into_iter()
            .find(|(class, _)| has_class(class))
            .map_or(1.0, |(_, scale)| scale);
        parts.present(&dialogs::learn(&parts.presenter, scale));
    });
}
