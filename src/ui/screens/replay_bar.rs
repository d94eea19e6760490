//! The controls of a replay.

use std::cell::{Cell, OnceCell};
use std::time::Duration;

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use crate::engine::Ruling;
use crate::presenter::{Command, ReplayCommand, ReplayScreen, Review};
use crate::ui::PresenterObject;

/// Marks that are closer than this share of the slider would run into each other.
const MARK_GAP: f64 = 0.035;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/sapper_game/Sapper/ui/replay-bar.ui")]
    pub(crate) struct ReplayBar {
        #[template_child]
        pub(super) slider: TemplateChild<gtk::Scale>,
        #[template_child]
        pub(super) buttons: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) previous_guess: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) previous: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) play: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) next: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) next_guess: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) speed: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) play_from_here: TemplateChild<gtk::Button>,

        pub(super) presenter: OnceCell<PresenterObject>,
        pub(super) has_marks: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ReplayBar {
        const NAME: &str = "SapperReplayBar";
        type Type = super::ReplayBar;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(bar: &glib::subclass::InitializingObject<Self>) {
            bar.init_template();
        }
    }

    impl ObjectImpl for ReplayBar {}
    impl WidgetImpl for ReplayBar {}
    impl BoxImpl for ReplayBar {}
}

glib::wrapper! {
    pub(crate) struct ReplayBar(ObjectSubclass<imp::ReplayBar>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl ReplayBar {
    pub(super) fn new(presenter: &PresenterObject) -> Self {
        let bar: Self = glib::Object::new();
        let imp = bar.imp();
        imp.presenter.get_or_init(|| presenter.clone());
        for (button, command) in [
            (&imp.previous_guess, ReplayCommand::PreviousFinding),
            (&imp.previous, ReplayCommand::Step(-1)),
            (&imp.play, ReplayCommand::TogglePlay),
            (&imp.next, ReplayCommand::Step(1)),
            (&imp.next_guess, ReplayCommand::NextFinding),
            (&imp.speed, ReplayCommand::ChangeSpeed),
            (&imp.play_from_here, ReplayCommand::PlayFromHere),
        ] {
            let presenter = presenter.clone();
            button.connect_clicked(move |_| presenter.send(Command::Replay(command)));
        }
        // In every script time runs to the right, as the icons and the arrow keys have it.
        imp.slider.set_direction(gtk::TextDirection::Ltr);
        imp.buttons.set_direction(gtk::TextDirection::Ltr);
        imp.slider.set_increments(1.0, 10.0);
        let seeker = presenter.clone();
        imp.slider.connect_change_value(move |_, _, seconds| {
            let time = Duration::from_millis((seconds.max(0.0) * 1000.0).round() as u64);
            seeker.send(Command::Replay(ReplayCommand::Seek(time)));
            glib::Propagation::Stop
        });
        presenter.connect_changed(&bar, Self::show);
        bar.show();
        bar
    }

    fn presenter(&self) -> &PresenterObject {
        self.imp().presenter.get().expect("set by `new`")
    }

    fn show(&self) {
        let imp = self.imp();
        let scene = self.presenter().scene();
        let Some(replay) = scene.replay() else { return };
        imp.slider.set_range(0.0, f64::from(replay.record.millis().max(1)) / 1000.0);
        if let Some(review) = &replay.review
            && !imp.has_marks.replace(true)
        {
            self.add_marks(replay, review);
        }
        imp.slider.set_value(replay.time.as_secs_f64());
        imp.play.set_icon_name(if replay.is_playing {
            "sapper-pause-symbolic"
        } else {
            "sapper-play-symbolic"
        });
        imp.speed.set_label(replay.speed_name());
    }

    fn add_marks(&self, replay: &ReplayScreen, review: &Review) {
        let imp = self.imp();
        let record = &replay.record;
        let mut marks: Vec<(usize, &str)> = Vec::new();
        for &(step, risk) in review.guesses.iter().rev() {
            let sign = match record.steps[step].ruling() {
                Some(Ruling::Rescued) => "<b>+</b>",
                _ if risk.is_needless() => "<b>!</b>",
                _ if risk.safer.is_some() => "?!",
                _ => "?",
            };
            marks.push((step, sign));
        }
        marks.extend(review.pauses.iter().map(|&(step, _)| (step, "…")));

        // Where marks crowd, the first in that list wins, so the fatal guess always has its own.
        let gap = imp.slider.adjustment().upper() * MARK_GAP;
        let mut taken: Vec<f64> = Vec::new();
        for (step, sign) in marks {
            let seconds = f64::from(record.steps[step].millis) / 1000.0;
            if taken.iter().all(|other| (other - seconds).abs() >= gap) {
                imp.slider.add_mark(seconds, gtk::PositionType::Bottom, Some(sign));
                taken.push(seconds);
            }
        }
    }
}
