//! The session as a `GObject`: commands go in by a method, and news comes out as signals.
//!
//! A request first emits its news, each kind as a signal of its own, and last `changed`. Listeners
//! read what they need from the scene, so none depends on the order of the others.

use std::cell::{Cell, OnceCell, Ref, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::LazyLock;

use glib::prelude::*;
use glib::subclass::Signal;
use glib::subclass::prelude::*;
use glib::subclass::signal::SignalBuilder;

use super::background;
use super::listen::listen;
use super::timer::Timer;
use crate::engine::Buttons;
use crate::host::{CursorCause, Session, Update, Warning};
use crate::message;
use crate::presenter::{Clock, Command, Event, Scene};

/// An update in a form that a signal can carry.
#[derive(Clone, glib::SharedBoxed)]
#[shared_boxed_type(name = "SapperUpdate")]
struct SharedUpdate(Rc<Update>);

/// What to do to the session, and the signal to emit after its news.
type Request = (Box<dyn FnOnce(&mut Session)>, &'static str);

/// What hides the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum OpenDialog {
    /// The dialog at a game's end, which lets some keys through.
    Ending,
    Other,
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub(crate) struct PresenterObject {
        pub(super) session: OnceCell<RefCell<Session>>,
        pub(super) requests: RefCell<VecDeque<Request>>,
        pub(super) is_busy: Cell<bool>,
        pub(super) wake_timer: Timer,
        pub(super) dialog: Cell<Option<OpenDialog>>,
        /// A file dialog is a window of its own, and can be open beside any other.
        pub(super) has_file_dialog: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PresenterObject {
        const NAME: &str = "SapperPresenter";
        type Type = super::PresenterObject;
    }

    impl ObjectImpl for PresenterObject {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<Vec<Signal>> = LazyLock::new(|| {
                let news = ["event", "cursor-moved", "settings-changed", "warning"]
                    .map(|name| Signal::builder(name).param_types([SharedUpdate::static_type()]));
                let redraws = ["changed", "ticked"].map(Signal::builder);
                news.into_iter().chain(redraws).map(SignalBuilder::build).collect()
            });
            &SIGNALS
        }
    }
}

glib::wrapper! {
    /// Owns the session, and so the presenter and the one scene that all widgets draw from.
    pub(crate) struct PresenterObject(ObjectSubclass<imp::PresenterObject>);
}

impl PresenterObject {
    pub(super) fn new(session: Session) -> Self {
        let object: Self = glib::Object::new();
        object.imp().session.get_or_init(|| RefCell::new(session));
        object
    }

    pub(super) fn send(&self, command: Command) {
        self.request(|session| session.send(command));
    }

    /// Lets `request` change the session, and then emits what came of it.
    pub(super) fn request(&self, request: impl FnOnce(&mut Session) + 'static) {
        self.run((Box::new(request), "changed"));
    }

    /// For when a widget has changed in a way that others show, such as by enabling an action.
    pub(super) fn redraw(&self) {
        self.request(|_| {});
    }

    /// The mouse reports up to a thousand times a second, so this takes the shortest way.
    pub(super) fn track_pointer(&self, place: (f32, f32), buttons: Buttons) {
        self.cell().borrow_mut().track_pointer(place, buttons);
    }

    pub(super) fn open_dialog(&self) -> Option<OpenDialog> {
        if self.imp().has_file_dialog.get() {
            Some(OpenDialog::Other)
        } else {
            self.imp().dialog.get()
        }
    }

    pub(super) fn set_dialog(&self, dialog: Option<OpenDialog>) {
        self.imp().dialog.set(dialog);
        self.follow_dialogs();
    }

    pub(super) fn set_has_file_dialog(&self, has_file_dialog: bool) {
        self.imp().has_file_dialog.set(has_file_dialog);
        self.follow_dialogs();
    }

    /// For when the window is gone.
    pub(super) fn close(&self) {
        self.imp().wake_timer.stop();
        let mut session = self.cell().borrow_mut();
        session.close();
        session.take_updates().iter().for_each(print_warning);
    }

    /// Let go of it before making a request.
    pub(super) fn session(&self) -> Ref<'_, Session> {
        self.cell().borrow()
    }

    /// Let go of it before making a request.
    pub(super) fn scene(&self) -> Ref<'_, Scene> {
        Ref::map(self.session(), Session::scene)
    }

    /// Calls `handler` after each request, for as long as `listener` lives. So do those below.
    pub(super) fn connect_changed<T: IsA<glib::Object>>(
        &self,
        listener: &T,
        handler: impl Fn(&T) + 'static,
    ) {
        listen(self, "changed", listener, move |listener, _| handler(listener));
    }

    /// The same, and also when only time has passed: for a clock, or the solver's progress.
    pub(super) fn connect_changed_or_ticked<T: IsA<glib::Object>>(
        &self,
        listener: &T,
        handler: fn(&T),
    ) {
        self.connect_changed(listener, handler);
        listen(self, "ticked", listener, move |listener, _| handler(listener));
    }

    pub(super) fn connect_event<T: IsA<glib::Object>>(
        &self,
        listener: &T,
        handler: impl Fn(&T, &Event) + 'static,
    ) {
        self.connect_news("event", listener, move |listener, update| {
            if let Update::Event(event) = update {
                handler(listener, event);
            }
        });
    }

    pub(super) fn connect_cursor_moved<T: IsA<glib::Object>>(
        &self,
        listener: &T,
        handler: fn(&T, CursorCause),
    ) {
        self.connect_news("cursor-moved", listener, move |listener, update| {
            if let Update::Cursor(cause) = update {
                handler(listener, *cause);
            }
        });
    }

    pub(super) fn connect_warning<T: IsA<glib::Object>>(
        &self,
        listener: &T,
        handler: fn(&T, &Warning),
    ) {
        self.connect_news("warning", listener, move |listener, update| {
            if let Update::Warning(warning) = update {
                handler(listener, warning);
            }
        });
    }

    pub(super) fn connect_settings_changed<T: IsA<glib::Object>>(
        &self,
        listener: &T,
        handler: impl Fn(&T) + 'static,
    ) {
        listen(self, "settings-changed", listener, move |listener, _| handler(listener));
    }

    fn connect_news<T: IsA<glib::Object>>(
        &self,
        signal: &str,
        listener: &T,
        handler: impl Fn(&T, &Update) + 'static,
    ) {
        listen(self, signal, listener, move |listener, arguments| {
            if let Ok(SharedUpdate(update)) = arguments[1].get() {
                handler(listener, &update);
            }
        });
    }

    /// A handler may make a request too. That one waits until every listener has had the news at
    /// hand, so all get it in one order, and the scene never runs ahead of it.
    fn run(&self, request: Request) {
        let imp = self.imp();
        imp.requests.borrow_mut().push_back(request);
        if imp.is_busy.replace(true) {
            return;
        }
        while let Some((request, last_signal)) = self.next_request() {
            request(&mut self.cell().borrow_mut());
            let updates = self.cell().borrow_mut().take_updates();
            for update in updates {
                print_warning(&update);
                let signal = match update {
                    Update::Event(_) => "event",
                    Update::Cursor(_) => "cursor-moved",
                    Update::Settings => "settings-changed",
                    Update::Warning(_) => "warning",
                };
                self.emit_by_name::<()>(signal, &[&SharedUpdate(Rc::new(update))]);
            }
            self.emit_by_name::<()>(last_signal, &[]);
        }
        imp.is_busy.set(false);
        self.start_jobs();
        self.schedule_wake();
    }

    fn cell(&self) -> &RefCell<Session> {
        self.imp().session.get().expect("set by `new`")
    }

    fn next_request(&self) -> Option<Request> {
        self.imp().requests.borrow_mut().pop_front()
    }

    fn follow_dialogs(&self) {
        let is_hidden = self.open_dialog().is_some();
        self.request(move |session| session.set_hidden(is_hidden));
    }

    fn start_jobs(&self) {
        let jobs = self.cell().borrow_mut().start_jobs();
        for job in jobs {
            let answer = background::run(move || job.run());
            let presenter = self.downgrade();
            glib::spawn_future_local(async move {
                let answer = answer.await;
                if let Some(presenter) = presenter.upgrade() {
                    presenter.send(Command::Answer(answer));
                }
            });
        }
    }

    fn schedule_wake(&self) {
        let timer = &self.imp().wake_timer;
        match self.session().next_wake() {
            Some(wait) => timer.start(wait, self, Self::wake),
            None => timer.stop(),
        }
    }

    fn wake(&self) {
        // A clock that counts down can end what is on show.
        let counts_down = self.scene().clock().is_some_and(Clock::counts_down);
        let signal =
            if counts_down || self.scene().plays_by_itself() { "changed" } else { "ticked" };
        self.run((Box::new(Session::wake), signal));
    }
}

fn print_warning(update: &Update) {
    if let Update::Warning(warning) = update {
        message::warn(&warning.text);
    }
}
