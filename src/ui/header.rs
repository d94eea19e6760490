//! The header bar: New Game, Pause, the mines left, the clock, Hint and the menu.

use std::cell::OnceCell;
use std::time::Instant;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::accessible::Property;

use super::new_game_popover::NewGamePopover;
use super::{PresenterObject, SettingsObject};

use crate::i18n::gettext;
use crate::presenter::Scene;
use crate::text::phrases;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/sapper_game/Sapper/ui/header.ui")]
    pub(crate) struct Header {
        #[template_child]
        pub(super) narrow: TemplateChild<adw::Breakpoint>,
        #[template_child]
        pub(super) bar: TemplateChild<adw::HeaderBar>,
        #[template_child]
        pub(super) new_game_button: TemplateChild<adw::SplitButton>,
        #[template_child]
        pub(super) pause_button: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) mines_left: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) timer: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) clock: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) menu_button: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub(super) main_menu: TemplateChild<gio::MenuModel>,

        pub(super) presenter: OnceCell<PresenterObject>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Header {
        const NAME: &str = "SapperHeader";
        type Type = super::Header;
        type ParentType = adw::BreakpointBin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(header: &glib::subclass::InitializingObject<Self>) {
            header.init_template();
        }
    }

    impl ObjectImpl for Header {}
    impl WidgetImpl for Header {}
    impl BreakpointBinImpl for Header {}
}

glib::wrapper! {
    pub(crate) struct Header(ObjectSubclass<imp::Header>)
        @extends adw::BreakpointBin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Header {
    pub(super) fn attach(&self, presenter: &PresenterObject, settings: &SettingsObject) {
        let imp = self.imp();
        imp.presenter.get_or_init(|| presenter.clone());
        imp.new_game_button.set_popover(Some(&NewGamePopover::new(settings)));
        // The menu's widgets are made when it is first opened, which spares the start.
        let menu = imp.main_menu.get();
        imp.menu_button.set_create_popup_func(move |button| {
            if button.menu_model().is_none() {
                button.set_menu_model(Some(&menu));
            }
        });
        imp.narrow.add_setter(&*imp.bar, "decoration-layout", Some(&self.narrow_layout().into()));
        presenter.connect_changed_or_ticked(self, Self::show_scene);
    }

    pub(super) fn open_new_game_popover(&self) {
        self.imp().new_game_button.popup();
    }

    /// Calls `handler` when the menu or the popover has closed, or New Game was clicked.
    pub(super) fn connect_done(&self, handler: impl Fn() + Clone + 'static) {
        let imp = self.imp();
        let on_menu_closed = handler.clone();
        imp.menu_button.connect_active_notify(move |button| {
            if !button.is_active() {
                on_menu_closed();
            }
        });
        if let Some(popover) = imp.new_game_button.popover() {
            let on_popover_closed = handler.clone();
            popover.connect_closed(move |_| on_popover_closed());
        }
        imp.new_game_button.connect_clicked(move |_| handler());
    }

    /// A narrow window has room for only one of its own buttons, the one that closes it.
    fn narrow_layout(&self) -> String {
        let usual = self.settings().gtk_decoration_layout().unwrap_or_default();
        let (start, end) = usual.split_once(':').unwrap_or((&usual, ""));
        let close_in = |side: &str| if side.contains("close") { "close" } else { "" };
        format!("{}:{}", close_in(start), close_in(end))
    }

    fn show_scene(&self) {
        let imp = self.imp();
        let presenter = imp.presenter.get().expect("set by `attach`");
        // F10 must not open the menu through a dialog.
        imp.menu_button.set_primary(presenter.open_dialog().is_none());
        let scene = presenter.scene();
        self.show_mines_left(&scene);
        self.show_time(&scene);
        let icon = if scene.is_paused() { "sapper-play-symbolic" } else { "sapper-pause-symbolic" };
        if imp.pause_button.icon_name().as_deref() != Some(icon) {
            let name = if scene.is_paused() { gettext("Resume") } else { gettext("Pause") };
            imp.pause_button.set_icon_name(icon);
            imp.pause_button.set_tooltip_text(Some(&name));
        }
    }

    fn show_mines_left(&self, scene: &Scene) {
        let label = &self.imp().mines_left;
        // Room for the longest count, so that the figures stay put while it falls.
        label.set_width_chars(scene.spec().mines().to_string().len().max(2) as i32);
        let count =
            scene.counter().map_or("?".to_owned(), |count| count.to_string().replace('-', "−"));
        if label.text() != count {
            label.set_text(&count);
            label.update_property(&[Property::Label(&phrases::counter(scene))]);
        }
    }

    fn show_time(&self, scene: &Scene) {
        let imp = self.imp();
        imp.timer.set_visible(scene.clock().is_some());
        let (clock, now) = (scene.clock().unwrap_or_default(), Instant::now());
        imp.clock.set_has_tooltip(!clock.counts_down());
        let time = phrases::clock(clock.reading(now));
        if imp.clock.text() != time {
            imp.clock.set_text(&time);
            imp.clock.update_property(&[Property::Label(&phrases::spoken_clock(clock, now))]);
        }
    }
}
