//! The session's settings, for the widgets that show or change them. It also watches their file.

use std::cell::{OnceCell, RefCell};
use std::time::Duration;

use gio::prelude::*;
use glib::subclass::prelude::*;

use super::PresenterObject;
use super::timer::Timer;
use crate::host::Session;
use crate::storage::{Setting, Settings};

/// An editor saves in several steps, and only the result should be read.
const SETTLING_TIME: Duration = Duration::from_millis(100);

mod imp {
    use super::*;

    #[derive(Default)]
    pub(crate) struct SettingsObject {
        pub(super) presenter: OnceCell<PresenterObject>,
        pub(super) monitors: RefCell<Vec<gio::FileMonitor>>,
        pub(super) reload_timer: Timer,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for SettingsObject {
        const NAME: &str = "SapperSettings";
        type Type = super::SettingsObject;
    }

    impl ObjectImpl for SettingsObject {}
}

glib::wrapper! {
    pub(crate) struct SettingsObject(ObjectSubclass<imp::SettingsObject>);
}

impl SettingsObject {
    pub(super) fn new(presenter: &PresenterObject) -> Self {
        let object: Self = glib::Object::new();
        object.imp().presenter.get_or_init(|| presenter.clone());
        for path in presenter.session().settings().paths_to_watch() {
            object.watch(&gio::File::for_path(path));
        }
        object
    }

    pub(super) fn get(&self) -> Settings {
        self.presenter().session().settings().settings()
    }

    /// What is wrong with the file, or with saving it.
    pub(super) fn faults(&self) -> Vec<String> {
        self.presenter().session().settings().faults()
    }

    /// Takes the player's choice, and saves it.
    pub(super) fn change(&self, setting: Setting) {
        self.presenter().request(move |session| session.change_setting(setting));
    }

    /// The same for those of several settings that differ. No listener sees only some changed.
    pub(super) fn change_all(&self, settings: impl IntoIterator<Item = Setting> + 'static) {
        self.presenter().request(move |session| {
            for setting in settings {
                if !session.settings().settings().has(setting) {
                    session.change_setting(setting);
                }
            }
        });
    }

    /// Calls `handler` now and after each change, for as long as `listener` lives.
    pub(super) fn follow<T: IsA<glib::Object>>(
        &self,
        listener: &T,
        handler: impl Fn(&T, Settings) + 'static,
    ) {
        handler(listener, self.get());
        let settings = self.downgrade();
        self.presenter().connect_settings_changed(listener, move |listener| {
            if let Some(settings) = settings.upgrade() {
                handler(listener, settings.get());
            }
        });
    }

    pub(super) fn presenter(&self) -> &PresenterObject {
        self.imp().presenter.get().expect("set by `new`")
    }

    /// Where the system cannot watch a file, an edit takes effect at the next launch.
    fn watch(&self, file: &gio::File) {
        let Ok(monitor) = file.monitor_file(gio::FileMonitorFlags::NONE, gio::Cancellable::NONE)
        else {
            return;
        };
        monitor.connect_changed(glib::clone!(
            #[weak(rename_to = settings)]
            self,
            move |_, _, _, _| {
                settings.imp().reload_timer.start(SETTLING_TIME, &settings, |settings| {
                    settings.presenter().request(Session::reload_settings);
                });
            }
        ));
        self.imp().monitors.borrow_mut().push(monitor);
    }
}
