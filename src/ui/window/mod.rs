//! The window: it joins its parts, each a widget of its own that listens to the presenter.

mod actions;
mod handouts;
mod held_keys;
mod learn;
mod modal;
mod opening;
mod quick_start;
mod side_buttons;
mod sizing;
mod statistics;

use std::cell::OnceCell;
use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::actions::Actions;
use super::header::Header;
use super::race_line::RaceLine;
use super::speech::{Readable, Speech};
use super::split::Split;
use super::stage::Stage;
use super::status_line::StatusLine;
use super::timer::Timer;
use super::touch_switch::TouchSwitch;
use super::{Parts, PresenterObject, SettingsObject, screens};
use crate::engine::View;

use crate::host::Session;
use crate::i18n::ngettext_f;
use crate::presenter::Command;

/// By then the first frame is drawn, and the first click is still to come.
const AFTER_START: Duration = Duration::from_millis(300);

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/sapper_game/Sapper/ui/window.ui")]
    pub(crate) struct Window {
        #[template_child]
        pub(super) header: TemplateChild<Header>,
        #[template_child]
        pub(super) race_line: TemplateChild<RaceLine>,
        #[template_child]
        pub(super) faults: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) split: TemplateChild<Split>,
        #[template_child]
        pub(super) stage: TemplateChild<Stage>,
        #[template_child]
        pub(super) touch_switch: TemplateChild<TouchSwitch>,
        #[template_child]
        pub(super) status_line: TemplateChild<StatusLine>,

        pub(super) parts: OnceCell<Parts>,
        pub(super) sizing: sizing::Sizing,
        pub(super) start_timer: Timer,
        pub(super) focus_timer: Timer,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Window {
        const NAME: &str = "SapperWindow";
        type Type = super::Window;
        type ParentType = adw::ApplicationWindow;

        fn class_init(class: &mut Self::Class) {
            Header::ensure_type();
            RaceLine::ensure_type();
            Readable::ensure_type();
            Split::ensure_type();
            Stage::ensure_type();
            StatusLine::ensure_type();
            TouchSwitch::ensure_type();
            class.bind_template();
        }

        fn instance_init(window: &glib::subclass::InitializingObject<Self>) {
            window.init_template();
        }
    }

    impl ObjectImpl for Window {}

    impl WidgetImpl for Window {
        fn size_allocate(&self, width: i32, height: i32, baseline: i32) {
            self.parent_size_allocate(width, height, baseline);
            self.obj().note_layout(width, height);
        }
    }

    impl WindowImpl for Window {}
    impl ApplicationWindowImpl for Window {}
    impl AdwApplicationWindowImpl for Window {}
}

glib::wrapper! {
    pub(crate) struct Window(ObjectSubclass<imp::Window>)
        @extends adw::ApplicationWindow, gtk::ApplicationWindow, gtk::Window, gtk::Widget,
        @implements gio::ActionGroup, gio::ActionMap, gtk::Accessible, gtk::Buildable,
            gtk::ConstraintTarget, gtk::Native, gtk::Root, gtk::ShortcutManager;
}

impl Window {
    pub(super) fn new(
        application: &adw::Application,
        presenter: &PresenterObject,
        view: View,
    ) -> Self {
        let window: Self = glib::Object::builder().property("application", application).build();
        let imp = window.imp();
        let settings = SettingsObject::new(presenter);
        let parts = imp.parts.get_or_init(|| Parts {
            presenter: presenter.clone(),
            settings: settings.clone(),
            stage: imp.stage.get(),
            split: imp.split.get(),
            status_line: imp.status_line.get(),
        });
        let frame = window.upcast_ref();

        imp.header.attach(presenter, &settings);
        imp.race_line.attach(&settings);
        imp.stage.attach(&settings);
        imp.status_line.attach(presenter);
        imp.stage.board().connect_stopped_asking(glib::clone!(
            #[weak(rename_to = line)]
            imp.status_line,
            move || line.forget_news()
        ));
        screens::attach(parts);
        settings.follow(&window, |window, _| window.show_faults());
        window.attach_speech();
        window.manage_size();

        let actions = Actions::new(parts, &window);
        actions::add(&actions, &imp.header, &imp.touch_switch);
        handouts::attach(&actions);
        learn::attach(&actions, parts);
        opening::attach(frame, &actions, parts);
        statistics::attach(&actions, parts);
        actions::set_keys(application, parts);
        quick_start::attach(frame, parts);
        side_buttons::attach(frame, &parts.stage);
        let held_keys = held_keys::HeldKeys::new(frame, &imp.header, &parts.stage);
        modal::attach(frame, presenter, held_keys.clone());
        // GTK gives a key first to the controller that was added last.
        window.add_controller(held_keys.guard());

        presenter.send(Command::SetView(view));
        window.keep_focus_on_view();
        imp.start_timer.start(AFTER_START, presenter, |presenter| {
            presenter.request(Session::open_history_ahead);
        });
        window
    }

    /// Tells why the file that was asked for is not on the board.
    pub(super) fn follow_launch(&self, failure: Option<String>) {
        if let Some(cause) = failure {
            opening::show_cannot_open(self.parts(), &cause);
        }
    }

    fn parts(&self) -> &Parts {
        self.imp().parts.get().expect("set by `new`")
    }

    fn presenter(&self) -> &PresenterObject {
        &self.parts().presenter
    }

    fn settings(&self) -> &SettingsObject {
        &self.parts().settings
    }

    /// The status line keeps each message, for a screen reader that ignores announcements.
    fn attach_speech(&self) {
        let Parts { presenter, stage, status_line, .. } = self.parts().clone();

        Speech::attach(
            self.upcast_ref(),
            &presenter,
            move || stage.board().focused_cell(),
            move |message| status_line.set_last_message(message),
        );
    }

    /// After a menu, the next Space should open a cell, and not the menu again.
    fn keep_focus_on_view(&self) {
        self.imp().header.connect_done(glib::clone!(
            #[weak(rename_to = window)]
            self,
            move || {
                // Later, since a menu moves the focus itself while it closes.
                let imp = window.imp();
                imp.focus_timer.start(Duration::ZERO, &*imp.stage, Stage::focus_view);
            }
        ));
        self.connect_is_active_notify(|window| {
            if !window.is_active()
                && let Some(lawn) = window.imp().stage.lawn()
            {
                lawn.release_input();
            }
        });
    }

    /// The faults in the settings file stay in sight for as long as they last.
    fn show_faults(&self) {
        let faults = self.settings().faults();
        let label = &self.imp().faults;
        label.set_visible(!faults.is_empty());
        label.set_tooltip_text(Some(&faults.join("\n")));
        label.set_text(&match &faults[..] {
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
}
