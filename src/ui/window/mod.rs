//! The window: the board, with a header bar above it and news on top of it.

mod actions;
mod advice;
mod dialog_pause;
mod header;
mod held_keys;
mod news;
mod sharing;
mod sizing;
mod solving;
mod speech;
mod touch_switch;
mod views;

use std::cell::OnceCell;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::board::Board;
use super::timer::Timer;
use super::{Action, PresenterObject, SettingsObject};
use crate::engine::View;
use crate::host;
use crate::presenter::Command;
use crate::storage::Settings;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/sapper_game/Sapper/ui/window.ui")]
    pub(crate) struct Window {
        #[template_child]
        pub(super) bars: TemplateChild<adw::ToolbarView>,
        #[template_child]
        pub(super) header_bar: TemplateChild<adw::HeaderBar>,
        #[template_child]
        pub(super) pause_button: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) menu_button: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub(super) main_menu: TemplateChild<gio::MenuModel>,
        #[template_child]
        pub(super) mines_left: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) clock: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) faults: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) toasts: TemplateChild<adw::ToastOverlay>,
        #[template_child]
        pub(super) pages: TemplateChild<gtk::Stack>,
        #[template_child]
        pub(super) board_page: TemplateChild<gtk::Widget>,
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
        pub(super) advice: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) work_bar: TemplateChild<gtk::Widget>,
        #[template_child]
        pub(super) work_label: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) work_progress: TemplateChild<gtk::ProgressBar>,
        #[template_child]
        pub(super) pace_button: TemplateChild<gtk::Widget>,
        #[template_child]
        pub(super) pace_label: TemplateChild<gtk::Label>,

        pub(super) solving: solving::Solving,
        pub(super) presenter: OnceCell<PresenterObject>,
        pub(super) settings: OnceCell<SettingsObject>,
        pub(super) tick: Timer,
        pub(super) news: news::News,
        pub(super) views: views::Views,
        pub(super) sizing: sizing::Sizing,
        pub(super) speech: speech::Speech,
        pub(super) switch: touch_switch::TouchSwitch,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Window {
        const NAME: &str = "SapperWindow";
        type Type = super::Window;
        type ParentType = adw::ApplicationWindow;

        fn class_init(class: &mut Self::Class) {
            Board::ensure_type();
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
            self.obj().note_shape(width, height);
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
        settings: &SettingsObject,
        view: View,
    ) -> Self {
        let window: Self = glib::Object::builder().property("application", application).build();
        let imp = window.imp();
        imp.presenter.get_or_init(|| presenter.clone());
        imp.settings.get_or_init(|| settings.clone());
        window.add_actions(application);
        // Its widgets are made when it is first opened, which spares the start.
        let menu = imp.main_menu.get();
        imp.menu_button.set_create_popup_func(move |button| {
            if button.menu_model().is_none() {
                button.set_menu_model(Some(&menu));
            }
        });
        window.recall_size();
        window.accept_drops();
        window.let_pointer_see_through_advice();
        window.guard_against_held_keys();

        // Each part listens to the presenter by itself.
        imp.board.attach(presenter, settings);
        presenter.connect_event(&window, Self::update_view);
        presenter.connect_event(&window, Self::update_header);
        presenter.connect_event(&window, Self::update_actions);
        presenter.connect_event(&window, Self::update_news);
        presenter.connect_event(&window, Self::update_advice);
        presenter.connect_event(&window, Self::update_solving);
        presenter.connect_event(&window, Self::update_speech);
        presenter.send(Command::Describe);

        settings.follow(&window, Self::apply_settings);
        presenter.send(Command::SetView(view));
        window.keep_focus_on_view();
        window
    }

    fn presenter(&self) -> &PresenterObject {
        self.imp().presenter.get().expect("set by `new`")
    }

    fn settings(&self) -> &SettingsObject {
        self.imp().settings.get().expect("set by `new`")
    }

    fn apply_settings(&self, settings: Settings) {
        for command in host::commands_for(settings) {
            self.presenter().send(command);
        }
        self.show_faults(&self.settings().faults());
    }
}
