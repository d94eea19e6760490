//! Two thin lines under the header: how far the player has come, and how far their rival had.

use std::cell::Cell;
use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::accessible::Property;
use gtk::{gdk, graphene};

use super::timer::Timer;
use super::{PresenterObject, SettingsObject};
use crate::engine::{RaceStanding, Status};
use crate::text::race;

const LANE: i32 = 3;
/// How often the rival moves on while the player does not.
const INTERVAL: Duration = Duration::from_millis(100);

mod imp {
    use super::*;

    #[derive(Default)]
    pub(crate) struct RaceLine {
        pub(super) standing: Cell<Option<RaceStanding>>,
        pub(super) timer: Timer,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for RaceLine {
        const NAME: &str = "SapperRaceLine";
        type Type = super::RaceLine;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_accessible_role(gtk::AccessibleRole::Img);
        }
    }

    impl ObjectImpl for RaceLine {}

    impl WidgetImpl for RaceLine {
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let Some(standing) = self.standing.get() else { return };
            let line = self.obj();
            let lanes = [(standing.own, line.color()), (standing.rival, GREY)];
            for ((share, colour), top) in lanes.into_iter().zip([0, LANE]) {
                let length = line.width() as f32 * share as f32;
                let lane = graphene::Rect::new(0.0, top as f32, length, LANE as f32);
                snapshot.append_color(&colour, &lane);
            }
        }
    }

    /// It shows on light and on dark.
    const GREY: gdk::RGBA = gdk::RGBA::new(0.5, 0.5, 0.5, 0.6);
}

glib::wrapper! {
    pub(crate) struct RaceLine(ObjectSubclass<imp::RaceLine>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl RaceLine {
    pub(super) fn attach(&self, settings: &SettingsObject) {
        self.set_height_request(2 * LANE);
        self.add_css_class("accent");
        // It keeps its room in a game without a rival, so that the board never jumps.
        settings.follow(self, |line, settings| line.set_visible(settings.figures));
        let presenter = settings.presenter().clone();
        settings.presenter().connect_changed(self, move |line| line.show_standing(&presenter));
        self.describe(None);
    }

    fn show_standing(&self, presenter: &PresenterObject) {
        let session = presenter.session();
        let standing = session.race();
        if self.imp().standing.replace(standing) != standing {
            self.describe(standing);
            self.queue_draw();
        }
        let is_running =
            session.scene().status() == Status::Playing && !session.scene().is_paused();
        if standing.is_some() && is_running && !self.imp().timer.is_running() {
            let presenter = presenter.clone();
            self.imp().timer.start(INTERVAL, self, move |line| line.show_standing(&presenter));
        }
    }

    fn describe(&self, standing: Option<RaceStanding>) {
        let words = standing.map(race::standing);
        self.set_tooltip_text(words.as_deref());
        let name = words.unwrap_or_else(|| crate::i18n::gettext("No game to race yet"));
        self.update_property(&[Property::Label(&name)]);
    }
}
