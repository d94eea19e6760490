//! When a person is told about fair play. Each function returns `true` once, and never again.

use super::Session;
use crate::engine::Guesses;
use crate::presenter::GameScreen;
use crate::storage::Notice;

/// Whether to offer Fair now. Whoever has had it in their settings knows of it, and gets no offer.
pub(crate) fn take_offer(session: &Session) -> bool {
    let (saved, now) = (session.settings().saved(), session.settings().settings());
    let knows_fair = saved.guesses != Guesses::Luck;
    let plays_classic =
        now.guesses == Guesses::Luck && now.no_guess_grade().is_none() && !now.rankings_rules;
    if Notice::FairOffer.has_been_given() || !(knows_fair || plays_classic) {
        return false;
    }
    Notice::FairOffer.note_given();
    !knows_fair
}

/// Whether the game on the board has had the player's first rescue.
pub(crate) fn take_first_rescue(session: &Session) -> bool {
    // It is asked after every move, so the notice's file is looked for last.
    let is_due = session.scene().game().is_some_and(GameScreen::has_had_rescue)
        && !Notice::FirstRescue.has_been_given();
    if is_due {
        Notice::FirstRescue.note_given();
    }
    is_due
}
