//! The actions that lead to learning, and the status line's invitation between games.

use std::cell::Cell;
use std::time::Duration;

use gtk::prelude::*;

use crate::engine::Guesses;
use crate::host::learning::{Activity, Invitation};
use crate::host::{self, fair_notices};
use crate::i18n::gettext;
use crate::message;
use crate::presenter::{Event, Screen};
use crate::storage::Notice;
use crate::text::phrases;
use crate::ui::actions::Actions;
use crate::ui::{Action, Parts, activity, background, dialogs};

/// Until the first frame is long drawn, so that the offer costs the start nothing.
const OFFER_DELAY: Duration = Duration::from_millis(600);

pub(super) fn attach(actions: &Actions, parts: &Parts) {
    let own_parts = parts.clone();
    glib::timeout_add_local_once(OFFER_DELAY, move || {
        offer_fair_play(&own_parts);
        renew_invitation(&own_parts);
    });
    follow_progress(parts);

    actions.add(Action::Learn, |parts| {
        let has_class = |class| parts.window().is_some_and(|window| window.has_css_class(class));
        let scale = [("huge-text", 1.6), ("large-text", 1.2)]
            .into_iter()
            .find(|(class, _)| has_class(class))
            .map_or(1.0, |(_, scale)| scale);
        parts.present(&dialogs::learn(&parts.presenter, scale));
    });
    actions.add(Action::ContinuePath, |parts| activity::begin(&parts.presenter, Activity::Path));
    actions.add(Action::Practice, |parts| {
        activity::begin(&parts.presenter, Activity::Practice(None));
    });
    actions.add(Action::DismissInvitation, |parts| {
        let mut history = parts.presenter.session().history();
        if let Err(error) = Invitation::dismiss(&mut history, host::today()) {
            message::warn(&error.to_string());
        }
        parts.status_line.withdraw_invitation();
        parts.stage.focus_view();
    });
}

fn offer_fair_play(Parts { presenter, settings, status_line, .. }: &Parts) {
    if fair_notices::take_offer(&presenter.session()) {
        status_line.offer(phrases::fair_offer(), gettext("Play Fair"), Action::PlayFair);
        settings.follow(status_line, |status_line, now| {
            if now.guesses != Guesses::Luck {
                status_line.withdraw_offer();
            }
        });
    }
}

/// The next thing may be another after a game has ended, and after a visit to a course.
fn follow_progress(parts: &Parts) {
    let own_parts = parts.clone();
    let was_learning = Cell::new(false);
    parts.presenter.connect_event(&parts.status_line, move |status_line, event| {
        let is_learning = matches!(own_parts.presenter.scene().screen(), Screen::Exercise(_));
        if was_learning.replace(is_learning) && !is_learning {
            status_line.withdraw_invitation();
            renew_invitation(&own_parts);
        } else if *event == Event::Ended {
            renew_invitation(&own_parts);
        }
    });
}

fn renew_invitation(parts: &Parts) {
    let mut history = parts.presenter.session().history();
    let has_declined = Notice::PathDeclined.has_been_given();
    let reading = background::run(move || {
        // A history that cannot be read has a warning of its own.
        let invitation = Invitation::read(&mut history, host::today(), has_declined).ok()??;
        Some((invitation, invitation.text()))
    });
    let status_line = parts.status_line.clone();
    glib::spawn_future_local(async move {
        let Some((invitation, text)) = reading.await else {
            return status_line.withdraw_invitation();
        };
        let (label, action) = match invitation {
            Invitation::Newcomer => (gettext("Learn"), Action::ContinuePath),
            Invitation::Path(_) => (gettext("Continue"), Action::ContinuePath),
            Invitation::Daily(_) => (gettext("Play"), Action::Daily),
            Invitation::Practice(_) => (gettext("Practice"), Action::Practice),
        };
        status_line.invite(text, label, action);
    });
}
