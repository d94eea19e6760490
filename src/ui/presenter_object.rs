//! The session as a `GObject`: commands go in by a method, and updates come out as a signal.

use std::cell::{Cell, OnceCell, Ref, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::LazyLock;

use glib::prelude::*;
use glib::subclass::Signal;
use glib::subclass::prelude::*;

use super::background;
use super::listen::listen;
use super::timer::Timer;
use crate::engine::Buttons;
use crate::host::{Session, Update};
use crate::message;
use crate::presenter::{Command, Event, Scene};

/// An update in a form that a signal can carry.
#[derive(Clone, glib::SharedBoxed)]
#[shared_boxed_type(name = "SapperUpdate")]
struct SharedUpdate(Rc<Update>);

type Request = Box<dyn FnOnce(&mut Session)>;

mod imp {
    use super::*;

    #[derive(Default)]
    pub(crate) struct PresenterObject {
        pub(super) session: OnceCell<RefCell<Session>>,
        pub(super) requests: RefCell<VecDeque<Request>>,
        pub(super) is_busy: Cell<bool>,
        pub(super) wake_timer: Timer,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PresenterObject {
        const NAME: &str = "SapperPresenter";
        type Type = super::PresenterObject;
    }

    impl ObjectImpl for PresenterObject {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 1]> = LazyLock::new(|| {
                [Signal::builder("update").param_types([SharedUpdate::static_type()]).build()]
            });
            &*SIGNALS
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
    ///
    /// A handler may make a request too. That one waits until every listener has had the updates at
    /// hand, so all get them in one order, and the scene never runs ahead of them.
    pub(super) fn request(&self, request: impl FnOnce(&mut Session) + 'static) {
        let imp = self.imp();
        imp.requests.borrow_mut().push_back(Box::new(request));
        if imp.is_busy.get() {
            return;
        }
        imp.is_busy.set(true);
        while let Some(request) = self.next_request() {
            request(&mut self.cell().borrow_mut());
            let updates = self.cell().borrow_mut().take_updates();
            for update in updates {
                print_warning(&update);
                self.emit_by_name::<()>("update", &[&SharedUpdate(Rc::new(update))]);
            }
        }
        imp.is_busy.set(false);
        self.start_jobs();
        self.schedule_wake();
    }

    /// The mouse reports up to a thousand times a second, so this takes the shortest way.
    pub(super) fn track_pointer(&self, place: (f32, f32), buttons: Buttons) {
        self.cell().borrow_mut().track_pointer(place, buttons);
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

    /// What the events so far describe. Let go of it before making a request.
    pub(super) fn scene(&self) -> Ref<'_, Scene> {
        Ref::map(self.session(), Session::scene)
    }

    /// Calls `handler` with each update, for as long as `listener` lives.
    pub(super) fn connect_update<T: IsA<glib::Object>>(
        &self,
        listener: &T,
        handler: impl Fn(&T, &Update) + 'static,
    ) {
        listen(self, "update", listener, move |listener, arguments| {
            if let Ok(SharedUpdate(update)) = arguments[1].get() {
                handler(listener, &update);
            }
        });
    }

    /// The same, for the presenter's events alone.
    pub(super) fn connect_event<T: IsA<glib::Object>>(
        &self,
        listener: &T,
        handler: impl Fn(&T, &Event) + 'static,
    ) {
        self.connect_update(listener, move |listener, update| {
            if let Update::Game(event) = update {
                handler(listener, event);
            }
        });
    }

    fn cell(&self) -> &RefCell<Session> {
        self.imp().session.get().expect("set by `new`")
    }

    fn next_request(&self) -> Option<Request> {
        self.imp().requests.borrow_mut().pop_front()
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
            Some(wait) => timer.start(wait, self, |presenter| presenter.request(Session::wake)),
            None => timer.stop(),
        }
    }
}

fn print_warning(update: &Update) {
    if let Update::SettingsWarning(warning)
    | Update::BoardWarning(warning)
    | Update::Game(Event::Warning(warning)) = update
    {
        message::warn(warning);
    }
}
