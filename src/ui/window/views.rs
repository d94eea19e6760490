//! Which view fills the window: the grid, the pause page in its place, or the lawn.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::Window;
use crate::engine::{self, Status, View};
use crate::i18n::{gettext, gettext_f};
use crate::message;
use crate::presenter::{Command, Event, State};
use crate::storage::Notice;
use crate::ui::dialogs;
use crate::ui::lawn::Lawn;
use crate::ui::timer::Timer;

/// Until the window is up, and the lawn has had its chance to fail.
const STORY_DELAY: Duration = Duration::from_millis(30);

#[derive(Default)]
pub(super) struct Views {
    /// Made at the first visit, so that a player who stays on the grid pays nothing for it.
    lawn: RefCell<Option<Lawn>>,
    shown: Cell<View>,
    story_timer: Timer,
    focus_timer: Timer,
    has_told_story: Cell<bool>,
    /// Where the cursor was when the lawn was left. If it is still there, the mower stays put too.
    cursor_on_leaving: Cell<Option<engine::Cell>>,
}

impl Window {
    pub(super) fn update_view(&self, event: &Event) {
        let views = &self.imp().views;
        match event {
            Event::Board(spec) if views.shown.get() == View::Grid => {
                self.update_touch_switch();
                // The boards of a lesson come and go, and must not make the window jump.
                if !self.presenter().scene().state().shows_exercise() {
                    self.fit(spec.size());
                }
            }
            Event::State(state) => {
                self.update_touch_switch();
                if state.view != views.shown.get() {
                    views.shown.set(state.view);
                    self.switch_view(state);
                }
                self.show_page(state.paused);
            }
            Event::Replay(_) => self.focus_view(),
            _ => {}
        }
    }

    /// The lawn, while it is the view.
    pub(super) fn lawn(&self) -> Option<Lawn> {
        let views = &self.imp().views;
        if views.shown.get() == View::Lawn { views.lawn.borrow().clone() } else { None }
    }

    /// After a menu, the next Space should open a cell, and not the menu again.
    pub(super) fn keep_focus_on_view(&self) {
        self.imp().header.connect_done(glib::clone!(
            #[weak(rename_to = window)]
            self,
            move || {
                // Later, since a menu moves the focus itself while it closes.
                window.imp().views.focus_timer.start(Duration::ZERO, &window, Self::focus_view);
            }
        ));
        self.connect_is_active_notify(|window| {
            if !window.is_active()
                && let Some(lawn) = window.lawn()
            {
                lawn.release_input();
            }
        });
        self.focus_view();
    }

    pub(super) fn focus_view(&self) {
        let imp = self.imp();
        if self.visible_dialog().is_some() {
            return;
        }
        if let Some(lawn) = self.lawn() {
            lawn.take_focus();
        } else if self.presenter().scene().state().paused {
            imp.resume_button.grab_focus();
        } else {
            imp.board.grab_focus();
        }
    }

    fn show_page(&self, is_paused: bool) {
        let imp = self.imp();
        // The lawn hides its own board.
        let lawn = self.lawn();
        let has_changed = lawn.as_ref().is_some_and(|lawn| lawn.set_paused(is_paused));
        let page: &gtk::Widget = if is_paused && lawn.is_none() {
            imp.pause_page.upcast_ref()
        } else {
            imp.view_stack.upcast_ref()
        };
        if has_changed || imp.pages.visible_child().as_ref() != Some(page) {
            page.set_visible(true);
            imp.pages.set_visible_child(page);
            // The Resume button takes the focus only once its action is enabled.
            self.update_actions();
            self.focus_view();
        }
    }

    /// The player comes out where they were in the other view.
    fn switch_view(&self, state: &State) {
        match state.view {
            View::Lawn => self.enter_lawn(state),
            View::Grid => self.leave_lawn(),
        }
        self.focus_view();
    }

    fn enter_lawn(&self, state: &State) {
        let imp = self.imp();
        let lawn = imp.views.lawn.borrow_mut().get_or_insert_with(|| self.make_lawn()).clone();
        let cursor = self.presenter().session().cursor();
        let has_moved = imp.views.cursor_on_leaving.get() != Some(cursor);
        if let Some(start) = state.start {
            lawn.face(start);
        } else if has_moved && state.status == Status::Playing {
            lawn.face(cursor);
        }
        self.make_room_for_lawn();
        imp.view_stack.set_visible_child(&lawn);
        if !Notice::LawnStory.has_been_given() && !imp.views.has_told_story.get() {
            imp.views.story_timer.start(STORY_DELAY, self, Self::tell_story);
        }
    }

    fn leave_lawn(&self) {
        let imp = self.imp();
        let aim = imp.views.lawn.borrow().as_ref().and_then(Lawn::aim);
        let cursor = aim.unwrap_or_else(|| self.presenter().session().cursor());
        if self.presenter().scene().state().replay.is_none() {
            self.presenter().request(move |session| session.move_cursor(cursor));
        }
        imp.views.cursor_on_leaving.set(Some(cursor));
        imp.view_stack.set_visible_child(&*imp.grid_view);
        self.give_back_room();
        let size = self.presenter().scene().size();
        self.fit(size);
    }

    fn tell_story(&self) {
        if self.lawn().is_some() && !self.has_dialog() {
            Notice::LawnStory.note_given();
            self.imp().views.has_told_story.set(true);
            dialogs::story(self.width()).present(Some(self));
        }
    }

    fn make_lawn(&self) -> Lawn {
        let on_failure = glib::clone!(
            #[weak(rename_to = window)]
            self,
            move |cause: String| window.give_up_lawn(&cause)
        );
        let lawn = Lawn::new(self.presenter(), self.settings(), &self.imp().sounds, on_failure);
        // Both make way for a dialog.
        self.imp()
            .pause_page
            .bind_property("opacity", lawn.pause_card(), "opacity")
            .sync_create()
            .build();
        self.imp().view_stack.add_child(&lawn);
        lawn
    }

    fn give_up_lawn(&self, cause: &str) {
        self.presenter().send(Command::SetView(View::Grid));
        if let Some(lawn) = self.imp().views.lawn.take() {
            self.imp().view_stack.remove(&lawn);
        }
        let cause = message::printable(cause.lines().next().unwrap_or_default());
        let text = gettext_f(
            "The lawn needs OpenGL 3.3 or OpenGL ES 3, so the game goes on in the grid. The system said: {cause}",
            &[("cause", &cause)],
        );
        message::warn(&text);
        dialogs::message(&gettext("Cannot Show the Lawn"), &text).present(Some(self));
    }
}
