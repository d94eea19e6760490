//! The settings as a `GObject`, which watches their file and signals each change.

use std::cell::RefCell;
use std::sync::LazyLock;
use std::time::Duration;

use gio::prelude::*;
use glib::subclass::Signal;
use glib::subclass::prelude::*;

use super::listen::listen;
use super::timer::Timer;
use crate::message;
use crate::storage::{Setting, Settings, SettingsStore};

/// An editor saves in several steps, and only the outcome should be read.
const SETTLING_TIME: Duration = Duration::from_millis(100);

mod imp {
    use super::*;

    #[derive(Default)]
    pub(crate) struct SettingsObject {
        pub(super) store: RefCell<SettingsStore>,
        pub(super) monitors: RefCell<Vec<gio::FileMonitor>>,
        pub(super) reload: Timer,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for SettingsObject {
        const NAME: &str = "SapperSettings";
        type Type = super::SettingsObject;
    }

    impl ObjectImpl for SettingsObject {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 1]> =
                LazyLock::new(|| [Signal::builder("changed").build()]);
            &*SIGNALS
        }
    }
}

glib::wrapper! {
    pub(crate) struct SettingsObject(ObjectSubclass<imp::SettingsObject>);
}

impl SettingsObject {
    pub(super) fn new(store: SettingsStore) -> Self {
        let object: Self = glib::Object::new();
        let monitors = store
            .paths_to_watch()
            .into_iter()
            .filter_map(|path| object.watch(&gio::File::for_path(path)));
        object.imp().monitors.replace(monitors.collect());
        object.imp().store.replace(store);
        object.update(|_| {});
        object
    }

    pub(super) fn get(&self) -> Settings {
        self.imp().store.borrow().settings()
    }

    /// What is wrong with the file, or with saving it.
    pub(super) fn faults(&self) -> Vec<String> {
        self.imp().store.borrow().faults()
    }

    /// Takes the player's choice, and saves it.
    pub(super) fn change(&self, setting: Setting) {
        self.update(|store| store.change(setting));
    }

    /// Holds a setting for this launch, without saving it.
    pub(super) fn pin(&self, setting: Setting) {
        self.update(|store| store.pin(setting));
    }

    /// Calls `handler` now and after each change, for as long as `listener` lives.
    pub(super) fn follow<T: IsA<glib::Object>>(
        &self,
        listener: &T,
        handler: impl Fn(&T, Settings) + 'static,
    ) {
        handler(listener, self.get());
        listen(self, "changed", listener, move |listener, arguments| {
            if let Ok(settings) = arguments[0].get::<Self>() {
                handler(listener, settings.get());
            }
        });
    }

    fn watch(&self, file: &gio::File) -> Option<gio::FileMonitor> {
        let monitor =
            file.monitor_file(gio::FileMonitorFlags::NONE, gio::Cancellable::NONE).ok()?;
        monitor.connect_changed(glib::clone!(
            #[weak(rename_to = settings)]
            self,
            move |_, _, _, _| {
                settings.imp().reload.start(SETTLING_TIME, &settings, |settings| {
                    settings.update(SettingsStore::reload);
                });
            }
        ));
        Some(monitor)
    }

    fn update(&self, change: impl FnOnce(&mut SettingsStore)) {
        let before = (self.get(), self.faults());
        change(&mut self.imp().store.borrow_mut());
        for warning in self.imp().store.borrow_mut().take_warnings() {
            message::warn(&warning);
        }
        if (self.get(), self.faults()) != before {
            self.emit_by_name::<()>("changed", &[]);
        }
    }
}
