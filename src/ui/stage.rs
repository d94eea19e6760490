//! Where the board is shown: on the grid or on the lawn, or hidden by the pause page.

use std::cell::{Cell, OnceCell, RefCell};
use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::board::Board;
use super::lawn::Lawn;
use super::sounds::Sounds;
use super::timer::Timer;
use super::{Action, PresenterObject, SettingsObject, dialogs};
use crate::engine::{self, Status, View};
use crate::i18n::{gettext, gettext_f};
use crate::message;
use crate::presenter::Command;
use crate::storage::Notice;

/// Until the window is up, and the lawn has had its chance to fail.
const STORY_DELAY: Duration = Duration::from_millis(30);

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/sapper_game/Sapper/ui/stage.ui")]
    pub(crate) struct Stage {
        #[template_child]
        pub(super) pages: TemplateChild<gtk::Stack>,
        #[template_child]
        pub(super) view_stack: TemplateChild<gtk::Stack>,
        #[template_child]
        pub(super) grid_view: TemplateChild<gtk::Widget>,
        #[template_child]
        pub(super) board: TemplateChild<Board>,
        #[template_child]
        pub(super) pause_page: TemplateChild<adw::Bin>,

        pub(super) resume_button: OnceCell<gtk::Button>,

        pub(super) settings: OnceCell<SettingsObject>,
        pub(super) sounds: Sounds,
        /// Made at the first visit, so that a player who stays on the grid pays nothing for it.
        pub(super) lawn: RefCell<Option<Lawn>>,
        pub(super) view: Cell<View>,
        pub(super) story_timer: Timer,
        /// Where the cursor was when the lawn was left. If it is still there, the mower stays put too.
        pub(super) cursor_on_leaving: Cell<Option<engine::Cell>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Stage {
        const NAME: &str = "SapperStage";
        type Type = super::Stage;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            Board::ensure_type();
            class.bind_template();
        }

        fn instance_init(stage: &glib::subclass::InitializingObject<Self>) {
            stage.init_template();
        }
    }

    impl ObjectImpl for Stage {}
    impl WidgetImpl for Stage {}
    impl BinImpl for Stage {}
}

glib::wrapper! {
    pub(crate) struct Stage(ObjectSubclass<imp::Stage>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Stage {
    pub(super) fn attach(&self, settings: &SettingsObject) {
        let imp = self.imp();
        let presenter = settings.presenter().clone();
        imp.settings.get_or_init(|| settings.clone());
        imp.sounds.attach(&presenter);
        imp.board.attach(&presenter, settings);
        presenter.connect_changed(self, Self::show_scene);
    }

    pub(super) fn board(&self) -> &Board {
        &self.imp().board
    }

    /// The lawn, while it is the view.
    pub(super) fn lawn(&self) -> Option<Lawn> {
        if self.imp().view.get() == View::Lawn { self.imp().lawn.borrow().clone() } else { None }
    }

    /// The grid and the lawn, without the pause page.
    pub(super) fn views(&self) -> &gtk::Stack {
        &self.imp().view_stack
    }

    pub(super) fn focus_view(&self) {
        let imp = self.imp();
        if self.presenter().open_dialog().is_some() {
            return;
        }
        if let Some(lawn) = self.lawn() {
            lawn.take_focus();
        } else if self.presenter().scene().is_paused() {
            self.resume_button().grab_focus();
        } else {
            imp.board.grab_focus();
        }
    }

    pub(super) fn tell_story(&self) {
        let width = self.root().map_or(0, |window| window.width());
        dialogs::story(width).present(Some(self));
    }

    fn settings(&self) -> &SettingsObject {
        self.imp().settings.get().expect("set by `attach`")
    }

    fn presenter(&self) -> &PresenterObject {
        self.settings().presenter()
    }

    fn show_scene(&self) {
        let imp = self.imp();
        let has_dialog = self.presenter().open_dialog().is_some();
        let has_lost_dialog = !has_dialog && !imp.pages.can_focus();
        // Its words would stick out from under the dialog.
        imp.pause_page.set_opacity(if has_dialog { 0.0 } else { 1.0 });
        // Or the focus would go from the hidden board to Resume, before the dialog takes it.
        imp.pages.set_can_focus(!has_dialog);

        // The player comes out where they were in the other view.
        let view = self.presenter().scene().view();
        let is_new_view = imp.view.replace(view) != view;
        match view {
            View::Lawn if is_new_view => self.enter_lawn(),
            View::Grid if is_new_view => self.leave_lawn(),
            View::Lawn | View::Grid => {}
        }
        let is_new_page = self.show_page();
        if is_new_page || is_new_view || has_lost_dialog {
            self.focus_view();
        }
    }

    /// Returns whether the pause has come or gone.
    fn show_page(&self) -> bool {
        let imp = self.imp();
        let is_paused = self.presenter().scene().is_paused();
        // The lawn hides its own board.
        let lawn = self.lawn();
        let has_lawn_changed = lawn.as_ref().is_some_and(|lawn| lawn.set_paused(is_paused));
        let page: &gtk::Widget = if is_paused && lawn.is_none() {
            self.resume_button();
            imp.pause_page.upcast_ref()
        } else {
            imp.view_stack.upcast_ref()
        };
        let is_new_page = imp.pages.visible_child().as_ref() != Some(page);
        page.set_visible(true);
        imp.pages.set_visible_child(page);
        is_new_page || has_lawn_changed
    }

    /// The first call fills the pause page.
    fn resume_button(&self) -> &gtk::Button {
        self.imp().resume_button.get_or_init(|| {
            let pill = |label| {
                gtk::Button::builder().label(label).use_underline(true).css_classes(["pill"])
            };
            let resume = pill(gettext("_Resume")).build();
            resume.add_css_class("suggested-action");
            let presenter = self.presenter().clone();
            resume.connect_clicked(move |_| presenter.send(Command::SetPaused(false)));
            let buttons = gtk::Box::new(gtk::Orientation::Vertical, 12);
            buttons.set_halign(gtk::Align::Center);
            buttons.append(&resume);
            buttons.append(
                &pill(gettext("_New Game")).action_name(Action::NewGame.detailed_name()).build(),
            );
            let page = adw::StatusPage::builder().title(gettext("Paused")).child(&buttons).build();
            self.imp().pause_page.set_child(Some(&page));
            resume
        })
    }

    fn enter_lawn(&self) {
        let imp = self.imp();
        let lawn = imp.lawn.borrow_mut().get_or_insert_with(|| self.make_lawn()).clone();
        let session = self.presenter().session();
        let has_moved = imp.cursor_on_leaving.get() != Some(session.cursor());
        if let Some(start) = session.scene().start() {
            lawn.face(start);
        } else if has_moved && session.scene().status() == Status::Playing {
            lawn.face(session.cursor());
        }
        imp.view_stack.set_visible_child(&lawn);
        if !Notice::LawnStory.has_been_given() {
            imp.story_timer.start(STORY_DELAY, self, Self::tell_story_once);
        }
    }

    fn leave_lawn(&self) {
        let imp = self.imp();
        let aim = imp.lawn.borrow().as_ref().and_then(Lawn::aim);
        let cursor = aim.unwrap_or_else(|| self.presenter().session().cursor());
        if self.presenter().scene().game().is_some() {
            self.presenter().request(move |session| session.move_cursor(cursor));
        }
        imp.cursor_on_leaving.set(Some(cursor));
        imp.view_stack.set_visible_child(&*imp.grid_view);
    }

    fn tell_story_once(&self) {
        if self.lawn().is_some() && self.presenter().open_dialog().is_none() {
            Notice::LawnStory.note_given();
            self.tell_story();
        }
    }

    fn make_lawn(&self) -> Lawn {
        let on_failure = glib::clone!(
            #[weak(rename_to = stage)]
            self,
            move |cause: String| stage.give_up_lawn(&cause)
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
        if let Some(lawn) = self.imp().lawn.take() {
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
