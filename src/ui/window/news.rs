//! What the window has to tell: endings, toasts, and faults in the settings file.

use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::{Action, Window};
use crate::i18n::{gettext, ngettext_f};
use crate::message;
use crate::presenter::{Ending, Event, phrases};
use crate::ui::dialogs;
use crate::ui::timer::Timer;

/// A toast covers cells, so a move sends it away, but not before it could be read.
const READING_TIME: Duration = Duration::from_millis(1500);

/// A speed player leaves many games sooner than this, and is told of the way back only once.
const WORTH_GOING_BACK: Duration = Duration::from_secs(20);

#[derive(Default)]
pub(super) struct News {
    toast: RefCell<Option<adw::Toast>>,
    toast_since: Cell<Option<Instant>>,
    has_offered_way_back: Cell<bool>,
    /// Of the game before the one on the board.
    time_played: Cell<Duration>,
    ending_timer: Timer,
    ending_dialog: glib::WeakRef<adw::AlertDialog>,
}

impl Window {
    pub(super) fn update_news(&self, event: &Event) {
        let news = &self.imp().news;
        match event {
            Event::Board(_) => {
                // The state is still that of the last game.
                news.time_played
                    .set(self.presenter().scene().state().clock.elapsed(Instant::now()));
                news.ending_timer.stop();
                if let Some(dialog) = news.ending_dialog.upgrade() {
                    dialog.force_close();
                }
                self.dismiss_toast();
            }
            Event::Cells(_)
                if news.toast_since.get().is_some_and(|since| since.elapsed() > READING_TIME) =>
            {
                self.dismiss_toast();
            }
            Event::Ended(ending) => self.tell_ending(ending.clone()),
            Event::SetAside
                if !news.has_offered_way_back.replace(true)
                    || news.time_played.get() > WORTH_GOING_BACK =>
            {
                self.toast(
                    &gettext("Game set aside"),
                    Some((&gettext("_Go Back"), Action::GoBack)),
                );
            }
            Event::NoBoardFound(failure) => {
                let send = glib::clone!(
                    #[weak(rename_to = window)]
                    self,
                    move |command| window.switch_board(command)
                );
                dialogs::no_board(failure, send).present(Some(self));
            }
            Event::Warning(warning) => {
                message::warn(warning);
                self.toast(&phrases::as_sentence(warning), None);
                // It is said only once, so it stays until it is put away.
                news.toast.take().inspect(|toast| toast.set_timeout(0));
            }
            Event::Hint(Some(_)) => self.dismiss_toast(),
            Event::State(state) if state.auto_play.is_some() => self.dismiss_toast(),
            Event::OnlyFlagsMissing => self.toast(&phrases::only_flags_missing(), None),
            _ => {}
        }
    }

    /// The faults stay in sight for as long as they last.
    pub(super) fn show_faults(&self, faults: &[String]) {
        let label = &self.imp().faults;
        label.set_visible(!faults.is_empty());
        label.set_tooltip_text(Some(&faults.join("\n")));
        label.set_text(&match faults {
            [] => String::new(),
            [only] => only.clone(),
            [first, others @ ..] => ngettext_f(
                "{fault} (and {count} more fault)",
                "{fault} (and {count} more faults)",
                others.len() as u32,
                &[("fault", first)],
            ),
        });
    }

    fn tell_ending(&self, ending: Ending) {
        if !self.settings().get().end_dialog {
            let parts: Vec<String> =
                [phrases::result(&ending)].into_iter().chain(phrases::standing(&ending)).collect();
            return self.toast(&parts.join(" · "), Some((&gettext("Re_view"), Action::Review)));
        }
        self.dismiss_toast();
        self.imp().news.ending_timer.start(self.ending_time(), self, move |window| {
            let dialog = dialogs::ending(window.presenter(), &ending);
            dialog.connect_closed(glib::clone!(
                #[weak]
                window,
                move |_| window.imp().news.ending_dialog.set(None)
            ));
            dialog.add_controller(super::actions::keys_for_ending());
            window.imp().news.ending_dialog.set(Some(&dialog));
            dialog.present(Some(window));
        });
    }

    /// Shows one line, in place of the last: news that waits in a queue comes too late.
    pub(super) fn toast(&self, text: &str, button: Option<(&str, Action)>) {
        self.dismiss_toast();
        let toast = crate::ui::toast::wrapping(text);
        if let Some((label, action)) = button {
            toast.set_button_label(Some(label));
            toast.set_action_name(Some(&action.detailed_name()));
        }
        let imp = self.imp();
        imp.news.toast.replace(Some(toast.clone()));
        imp.news.toast_since.set(Some(Instant::now()));
        imp.toasts.add_toast(toast);
    }

    fn dismiss_toast(&self) {
        if let Some(toast) = self.imp().news.toast.take() {
            toast.dismiss();
        }
    }
}
