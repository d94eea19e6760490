//! The controls of a replay, and what the review says of it.

use std::cell::{OnceCell, RefCell};
use std::time::Duration;

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::PresenterObject;
use crate::message;
use crate::presenter::{Command, Event, Scene, Transport, commentary};

/// Marks that are closer than this share of the slider would run into each other.
const MARK_GAP: f64 = 0.035;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/sapper_game/Sapper/ui/replay-bar.ui")]
    pub(crate) struct ReplayBar {
        #[template_child]
        pub(super) heading: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) player: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) text: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) words: TemplateChild<gtk::ScrolledWindow>,
        #[template_child]
        pub(super) slider: TemplateChild<gtk::Scale>,
        #[template_child]
        pub(super) close: TemplateChild<gtk::Button>,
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
        pub(super) take_over: TemplateChild<gtk::Button>,

        pub(super) presenter: OnceCell<PresenterObject>,
        pub(super) frames: RefCell<Option<gtk::TickCallbackId>>,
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
        for (button, transport) in [
            (&imp.close, Transport::Close),
            (&imp.previous_guess, Transport::PreviousGuess),
            (&imp.previous, Transport::Step(-1)),
            (&imp.play, Transport::TogglePlay),
            (&imp.next, Transport::Step(1)),
            (&imp.next_guess, Transport::NextGuess),
            (&imp.speed, Transport::ChangeSpeed),
            (&imp.take_over, Transport::PlayFromHere),
        ] {
            button.connect_clicked(glib::clone!(
                #[weak]
                bar,
                move |_| bar.send(transport)
            ));
        }
        imp.words.set_min_content_height(
            bar.create_pango_layout(Some("three\nwhole\nlines")).pixel_size().1 + 4,
        );
        imp.slider.set_increments(1.0, 10.0);
        imp.slider.connect_change_value(|slider, _, seconds| {
            let time = Duration::from_millis((seconds.max(0.0) * 1000.0).round() as u64);
            slider
                .ancestor(Self::static_type())
                .and_downcast::<Self>()
                .inspect(|bar| bar.send(Transport::Seek(time)));
            glib::Propagation::Stop
        });
        presenter.connect_event(&bar, |bar, event| {
            bar.show(matches!(event, Event::Replay(_) | Event::Reviewed(_)));
        });
        bar.show(true);
        bar
    }

    fn presenter(&self) -> &PresenterObject {
        self.imp().presenter.get().expect("set by `new`")
    }

    fn send(&self, transport: Transport) {
        self.presenter().send(Command::Replay(transport));
    }

    fn show(&self, is_new: bool) {
        let (imp, scene) = (self.imp(), self.presenter().scene());
        let head = scene.state().replay;
        if !head.is_some_and(|head| head.is_playing) {
            if let Some(frames) = imp.frames.take() {
                frames.remove();
            }
        } else if imp.frames.borrow().is_none() {
            imp.frames.replace(Some(self.add_tick_callback(|bar, _| {
                bar.send(Transport::Tick);
                glib::ControlFlow::Continue
            })));
        }
        let (Some(head), Some((heading, text))) = (head, commentary::of(&scene)) else { return };
        if is_new {
            self.show_record(&scene);
        }
        imp.heading.set_label(&heading);
        imp.text.set_label(&text);
        imp.slider.set_value(head.time.as_secs_f64());
        imp.play.set_icon_name(if head.is_playing {
            "sapper-pause-symbolic"
        } else {
            "sapper-play-symbolic"
        });
        imp.speed.set_label(head.speed_name());
    }

    fn show_record(&self, scene: &Scene) {
        let (imp, Some(record)) = (self.imp(), scene.record()) else { return };
        imp.player.set_label(&message::value(&record.player));
        imp.slider.set_range(0.0, f64::from(record.millis().max(1)) / 1000.0);
        imp.slider.clear_marks();
        let guesses = scene.review().map_or(&[][..], |review| &review.guesses);
        // From the end, so that the fatal guess has its mark.
        let (gap, mut next) = (imp.slider.adjustment().upper() * MARK_GAP, f64::MAX);
        for &(step, risk) in guesses.iter().rev() {
            let seconds = f64::from(record.steps[step].millis) / 1000.0;
            if next - seconds >= gap {
                let sign = if risk.is_needless() { "<b>!</b>" } else { "?" };
                imp.slider.add_mark(seconds, gtk::PositionType::Bottom, Some(sign));
                next = seconds;
            }
        }
    }
}
