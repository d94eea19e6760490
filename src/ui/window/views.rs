//! Which view fills the window: the grid, the lawn, or the pause page over either.

use std::cell::{Cell, OnceCell, RefCell};
use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::Window;
use crate::engine::{Status, View};
use crate::i18n::{gettext, gettext_f};
use crate::message;
use crate::presenter::{Command, Event, State, phrases};
use crate::storage::story;
use crate::ui::dialogs;
use crate::ui::lawn::Lawn;
use crate::ui::replay_bar::ReplayBar;
use crate::ui::timer::Timer;

/// Long enough to see how a game on the grid ended, before a dialog covers it.
const ENDING_TIME: Duration = Duration::from_millis(500);

pub(super) const MOMENT: Duration = Duration::from_millis(30);

#[derive(Default)]
pub(super) struct Views {
    /// Made at the first visit, so that a player who stays on the grid pays nothing for it.
    lawn: RefCell<Option<Lawn>>,
    shown: Cell<View>,
    story_timer: Timer,
    focus_timer: Timer,
    has_told_story: Cell<bool>,
    /// Where the grid's cursor was when the lawn was left. A mere look at the grid moves nobody.
    cursor_on_leaving: Cell<Option<crate::engine::Cell>>,
    /// Made for the first replay.
    pub(super) replay_bar: OnceCell<ReplayBar>,
}

impl Window {
    pub(super) fn update_view(&self, event: &Event) {
        let imp = self.imp();
        match event {
            Event::Board(spec) if imp.views.shown.get() == View::Grid => self.fit(spec.size()),
            Event::State(state) => {
                if imp.views.shown.replace(state.view) != state.view {
                    self.switch_view(state);
                }
                self.update_switch();
                let page =
                    if state.paused { imp.pause_page.upcast_ref() } else { &*imp.board_page };
                if imp.pages.visible_child().as_ref() != Some(page) {
                    imp.pause_page.set_description(Some(&phrases::board_name(
                        self.presenter().scene().spec(),
                    )));
                    imp.pages.set_visible_child(page);
                    self.focus_view();
                }
            }
            Event::Replay(record) => {
                let bar = imp.views.replay_bar.get_or_init(|| {
                    let bar = ReplayBar::new(self.presenter());
                    imp.bars.add_bottom_bar(&bar);
                    bar
                });
                bar.set_visible(record.is_some());
                if imp.views.shown.get() == View::Grid {
                    self.fit(self.presenter().scene().size());
                }
                self.focus_view();
            }
            _ => {}
        }
    }

    /// The lawn, while it is the view.
    pub(super) fn lawn(&self) -> Option<Lawn> {
        let views = &self.imp().views;
        views.lawn.borrow().clone().filter(|_| views.shown.get() == View::Lawn)
    }

    /// How long an ending takes to be seen.
    pub(super) fn ending_time(&self) -> Duration {
        self.lawn().map_or(ENDING_TIME, |lawn| lawn.ending_time())
    }

    /// After the menu or a dialog, the next Space should open a cell, and not the menu again.
    pub(super) fn keep_focus_on_view(&self) {
        self.connect_visible_dialog_notify(|window| {
            window.focus_view();
        });
        self.imp().menu_button.connect_active_notify(glib::clone!(
            #[weak(rename_to = window)]
            self,
            move |button| {
                if !button.is_active() {
                    // The menu moves the focus itself while it closes.
                    window.imp().views.focus_timer.start(Duration::ZERO, &window, Self::focus_view);
                }
            }
        ));
        self.connect_is_active_notify(|window| {
            window.lawn().filter(|_| !window.is_active()).inspect(Lawn::let_go);
        });
        self.focus_view();
    }

    fn focus_view(&self) {
        let imp = self.imp();
        let target: gtk::Widget = match self.lawn() {
            _ if self.visible_dialog().is_some() => return,
            _ if self.presenter().scene().state().paused => imp.resume_button.get().upcast(),
            Some(lawn) => lawn.upcast(),
            None => imp.board.get().upcast(),
        };
        target.grab_focus();
    }

    /// The player comes out where they were in the other view.
    fn switch_view(&self, state: &State) {
        let imp = self.imp();
        if state.view == View::Lawn {
            let lawn = imp.views.lawn.borrow_mut().get_or_insert_with(|| self.make_lawn()).clone();
            let moved_to = Some(imp.board.cursor())
                .filter(|&cell| imp.views.cursor_on_leaving.get() != Some(cell));
            if let Some(cell) = state.start.or(moved_to.filter(|_| state.status == Status::Playing))
            {
                lawn.face(cell);
            }
            self.make_room_for_lawn();
            imp.view_stack.set_visible_child(&lawn);
            if !story::is_told() && !imp.views.has_told_story.get() {
                // Once the window is up, and the lawn has had its chance to fail.
                imp.views.story_timer.start(MOMENT, self, Self::tell_story);
            }
        } else {
            if let Some(cell) = imp.views.lawn.borrow().as_ref().and_then(Lawn::aim) {
                imp.board.move_cursor_to(cell);
            }
            imp.views.cursor_on_leaving.set(Some(imp.board.cursor()));
            imp.view_stack.set_visible_child(&*imp.grid_view);
            self.give_back_room();
            self.fit(self.presenter().scene().size());
        }
        self.focus_view();
    }

    fn tell_story(&self) {
        if self.lawn().is_some() {
            story::note_told();
            self.imp().views.has_told_story.set(true);
            self.show_dialog("story", || dialogs::story(self.default_width()));
        }
    }

    fn make_lawn(&self) -> Lawn {
        let on_failure = glib::clone!(
            #[weak(rename_to = window)]
            self,
            move |cause: String| window.give_up_lawn(&cause)
        );
        let lawn = Lawn::new(self.presenter(), self.settings(), on_failure);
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
        dialogs::failure(&gettext("Cannot Show the Lawn"), &text).present(Some(self));
    }
}
