//! The presenter as a `GObject`: commands go in by a method, and events come out as a signal.

use std::cell::{Cell, OnceCell, Ref, RefCell, RefMut};
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::LazyLock;

use glib::prelude::*;
use glib::subclass::Signal;
use glib::subclass::prelude::*;

use super::listen::listen;
use crate::host::Host;
use crate::presenter::{Command, Event, Scene};

/// An event in a form that a signal can carry.
#[derive(Clone, glib::SharedBoxed)]
#[shared_boxed_type(name = "SapperEvent")]
struct SharedEvent(Rc<Event>);

mod imp {
    use super::*;

    #[derive(Default)]
    pub(crate) struct PresenterObject {
        pub(super) host: OnceCell<RefCell<Host>>,
        pub(super) scene: RefCell<Scene>,
        pub(super) untold: RefCell<VecDeque<Event>>,
        pub(super) is_telling: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PresenterObject {
        const NAME: &str = "SapperPresenter";
        type Type = super::PresenterObject;
    }

    impl ObjectImpl for PresenterObject {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 1]> = LazyLock::new(|| {
                [Signal::builder("event").param_types([SharedEvent::static_type()]).build()]
            });
            &*SIGNALS
        }
    }
}

glib::wrapper! {
    /// Owns the presenter, and the one scene that all parts of the window draw from.
    pub(crate) struct PresenterObject(ObjectSubclass<imp::PresenterObject>);
}

impl PresenterObject {
    pub(super) fn new(host: Host) -> Self {
        let object: Self = glib::Object::new();
        object.imp().host.get_or_init(|| RefCell::new(host));
        object
    }

    /// Borrows, applies, releases, and only then emits, so that a handler may send a command too.
    pub(super) fn send(&self, command: Command) {
        let events = self.host().apply(command);
        self.tell(events);
    }

    pub(super) fn keep_time(&self) {
        let events = self.host().keep_time();
        self.tell(events);
    }

    fn tell(&self, events: Vec<Event>) {
        let imp = self.imp();
        imp.untold.borrow_mut().extend(events);

        // The events of a handler's command wait their turn, so that every listener gets one order.
        if imp.is_telling.replace(true) {
            return;
        }
        let next = || imp.untold.borrow_mut().pop_front();
        while let Some(event) = next() {
            imp.scene.borrow_mut().update(&event);
            self.emit_by_name::<()>("event", &[&SharedEvent(Rc::new(event))]);
        }
        imp.is_telling.set(false);
    }

    pub(super) fn close(&self) {
        self.host().close();
    }

    fn host(&self) -> RefMut<'_, Host> {
        self.imp().host.get().expect("set by `new`").borrow_mut()
    }

    /// What the events so far describe. Let go of it before sending a command.
    pub(super) fn scene(&self) -> Ref<'_, Scene> {
        self.imp().scene.borrow()
    }

    /// Calls `handler` with each event, for as long as `listener` lives.
    pub(super) fn connect_event<T: IsA<glib::Object>>(
        &self,
        listener: &T,
        handler: impl Fn(&T, &Event) + 'static,
    ) {
        listen(self, "event", listener, move |listener, arguments| {
            if let Ok(SharedEvent(event)) = arguments[1].get() {
                handler(listener, &event);
            }
        });
    }
}
