//! The window: it joins its parts, each a widget of its own that listens to the presenter.

mod actions;
mod endings;
mod held_keys;
mod help_cost;
mod learning;
mod modal;
mod quick_start;
mod sharing;
mod side_buttons;
mod sizing;
mod sketches;
mod speaking;
mod statistics;
mod views;
mod why;

use std::cell::OnceCell;
use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::board::Board;
use super::header::Header;
use super::panel::Panel;
use super::sounds::Sounds;
use super::speech::{Readable, Speech};
use super::split::Split;
use super::status_line::StatusLine;
use super::timer::Timer;
use super::touch_switch::TouchSwitch;
use super::{Action, PresenterObject, SettingsObject};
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
        pub(super) faults: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) split: TemplateChild<Split>,
        #[template_child]
        pub(super) pages: TemplateChild<gtk::Stack>,
        #[template_child]
        pub(super) view_stack: TemplateChild<gtk::Stack>,
        #[template_child]
        pub(super) grid_view: TemplateChild<gtk::Widget>,
        #[template_child]
        pub(super) board: TemplateChild<Board>,
        #[template_child]
        pub(super) pause_page: TemplateChild<adw::StatusPage>,
        #[template_child]
        pub(super) resume_button: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) panel: TemplateChild<Panel>,
        #[template_child]
        pub(super) touch_switch: TemplateChild<TouchSwitch>,
        #[template_child]
        pub(super) status_line: TemplateChild<StatusLine>,

        pub(super) presenter: OnceCell<PresenterObject>,
        pub(super) settings: OnceCell<SettingsObject>,
        pub(super) endings: endings::Endings,
        pub(super) held_keys: held_keys::HeldKeys,
        pub(super) help_cost: help_cost::HelpCost,
        pub(super) learning: learning::Learning,
        pub(super) modal: modal::Modal,
        pub(super) side_button_timer: Timer,
        pub(super) sizing: sizing::Sizing,
        pub(super) sounds: Sounds,
        pub(super) speech: Speech,
        pub(super) start_timer: Timer,
        pub(super) statistics: statistics::Return,
        pub(super) views: views::Views,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Window {
        const NAME: &str = "SapperWindow";
        type Type = super::Window;
        type ParentType = adw::ApplicationWindow;

        fn class_init(class: &mut Self::Class) {
            Board::ensure_type();
            Header::ensure_type();
            Panel::ensure_type();
            Readable::ensure_type();
            Split::ensure_type();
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
        imp.presenter.get_or_init(|| presenter.clone());
        let settings = imp.settings.get_or_init(|| SettingsObject::new(presenter));

        // First, so that a move is heard without waiting for it to be drawn.
        imp.sounds.attach(presenter);
        imp.header.attach(presenter, settings);
        imp.board.attach(presenter, settings);
        imp.status_line.attach(presenter);
        presenter.connect_event(&window, Self::update_view);
        imp.panel.attach(presenter, settings);
        presenter.connect_event(&window, Self::narrate);
        presenter.connect_event(&window, Self::update_endings);
        settings.follow(&window, |window, _| window.show_faults());
        window.attach_learning();
        window.add_actions(application);
        window.accept_drops();
        window.start_games_by_middle_button();
        presenter.connect_event(&window, Self::return_to_statistics);
        window.guard_against_side_buttons();
        window.watch_dialogs();
        // After the other controllers, so that it gets each key before them.
        window.guard_against_held_keys();
        window.manage_size();

        presenter.send(Command::Describe);
        presenter.send(Command::SetView(view));
        window.keep_focus_on_view();
        imp.start_timer.start(AFTER_START, presenter, |presenter| {
            presenter.request(Session::open_history_ahead);
        });
        window
    }

    fn presenter(&self) -> &PresenterObject {
        self.imp().presenter.get().expect("set by `new`")
    }

    fn settings(&self) -> &SettingsObject {
        self.imp().settings.get().expect("set by `new`")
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
