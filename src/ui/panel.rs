//! The panel beside the board, for all that is too long for the status line.
//!
//! It opens only when the player asks for something, and it stays until it is closed or another
//! game begins. So it never comes or goes under a playing hand. With the figures switched on, it
//! shows those whenever it has nothing else.

use std::cell::{Cell, OnceCell};
use std::sync::LazyLock;
use std::time::Duration;

use glib::subclass::Signal;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::figures::Figures;
use super::listen::listen;
use super::replay_bar::ReplayBar;
use super::speech::Readable;
use super::step_bar::StepBar;
use super::timer::Timer;
use super::{Action, PresenterObject, SettingsObject, legend};
use crate::host::Update;
use crate::i18n::gettext;
use crate::message;
use crate::presenter::{Event, Playhead, Scene};
use crate::solver::{Hint, HintKind};
use crate::text::explain::{self, Voice};
use crate::text::{commentary, phrases};

/// The figures of a playing replay change no faster than they can be read.
const REPLAY_FIGURES: Duration = Duration::from_millis(100);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Content {
    Figures,
    Hint,
    Replay,
    Warnings,
}

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/sapper_game/Sapper/ui/panel.ui")]
    pub(crate) struct Panel {
        #[template_child]
        pub(super) top: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) heading: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) close_button: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) place: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) scroller: TemplateChild<gtk::ScrolledWindow>,
        #[template_child]
        pub(super) words: TemplateChild<gtk::Box>,
        #[template_child]
        pub(super) readable: TemplateChild<Readable>,
        #[template_child]
        pub(super) text: TemplateChild<gtk::Label>,

        pub(super) presenter: OnceCell<PresenterObject>,
        pub(super) settings: OnceCell<SettingsObject>,
        /// `None` while it is closed.
        pub(super) content: Cell<Option<Content>>,
        /// These two are made when it first opens.
        pub(super) legend: OnceCell<gtk::FlowBox>,
        pub(super) step_bar: OnceCell<StepBar>,
        /// Made for the first replay.
        pub(super) replay_bar: OnceCell<ReplayBar>,
        pub(super) figures: OnceCell<Figures>,
        pub(super) figures_timer: Timer,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Panel {
        const NAME: &str = "SapperPanel";
        type Type = super::Panel;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.set_accessible_role(gtk::AccessibleRole::Group);
        }

        fn instance_init(panel: &glib::subclass::InitializingObject<Self>) {
            panel.init_template();
        }
    }

    impl ObjectImpl for Panel {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 1]> =
                LazyLock::new(|| [Signal::builder("content-changed").build()]);
            &*SIGNALS
        }
    }

    impl WidgetImpl for Panel {}
    impl BoxImpl for Panel {}
}

glib::wrapper! {
    pub(crate) struct Panel(ObjectSubclass<imp::Panel>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl Panel {
    pub(super) fn attach(&self, presenter: &PresenterObject, settings: &SettingsObject) {
        self.imp().presenter.get_or_init(|| presenter.clone());
        self.imp().settings.get_or_init(|| settings.clone());
        presenter.connect_event(self, Self::follow);
        settings.follow(self, |panel, _| {
            if !panel.can_close() {
                panel.close();
            }
        });
        presenter.connect_update(self, |panel, update| {
            if !matches!(update, Update::Cursor(_)) {
                panel.show_figures_soon();
            }
        });
    }

    /// Calls `handler` when the panel opens, closes or needs another size.
    pub(super) fn connect_content_changed<T: IsA<glib::Object>>(
        &self,
        listener: &T,
        handler: impl Fn(&T) + 'static,
    ) {
        listen(self, "content-changed", listener, move |listener, _| handler(listener));
    }

    /// The figures stay until they are switched off.
    pub(super) fn can_close(&self) -> bool {
        !matches!(self.imp().content.get(), None | Some(Content::Figures))
    }

    pub(super) fn close(&self) {
        self.set_content(self.wants_figures().then_some(Content::Figures));
    }

    fn wants_figures(&self) -> bool {
        self.settings().get().figures
    }

    fn settings(&self) -> &SettingsObject {
        self.imp().settings.get().expect("set by `attach`")
    }

    /// One move brings several updates, and the figures are worked out once for them all.
    fn show_figures_soon(&self) {
        let imp = self.imp();
        if imp.content.get().is_none() || imp.figures_timer.is_running() {
            return;
        }
        let is_playing =
            self.presenter().scene().state().replay.is_some_and(|head| head.is_playing);
        let delay = if is_playing { REPLAY_FIGURES } else { Duration::ZERO };
        imp.figures_timer.start(delay, self, Self::show_figures);
    }

    /// In a replay they make way for an explanation.
    fn show_figures(&self) {
        let imp = self.imp();
        let scene = self.presenter().scene();
        let content = imp.content.get();
        let is_alone = content == Some(Content::Figures);
        let is_wanted = is_alone || content == Some(Content::Replay) && self.has_room(&scene);
        if !is_wanted && imp.figures.get().is_none() {
            return;
        }
        let figures = imp.figures.get_or_init(|| {
            let figures = Figures::new(self.settings());
            imp.words.insert_child_after(&figures.widget, Some(&*imp.readable));
            imp.top.insert_child_after(&figures.picker, Some(&*imp.heading));
            figures
        });
        figures.set_visible(is_wanted);
        if is_wanted {
            figures.show();
        }
        if is_alone {
            imp.place.set_label(&match scene.ending() {
                Some(ending) if ending.was_paused => phrases::was_paused(),
                Some(_) => String::new(),
                // Translators: under the heading "Figures", where most rows show a dash. Keep it short.
                None => gettext("Most come at the game’s end"),
            });
        }
    }

    /// A proof needs the whole panel. Beside the verdict on a guess, the figures would only
    /// puzzle a player who has not asked for them.
    fn has_room(&self, scene: &Scene) -> bool {
        if self.wants_figures() {
            return scene.hint().is_none_or(|hint| hint.kind == HintKind::Guess);
        }
        let Some((head, review)) = scene.state().replay.zip(scene.review()) else { return false };
        scene.hint().is_none() && (head.is_playing || review.guess_at(head.step).is_none())
    }

    pub(super) fn show_warnings(&self, warnings: &[String]) {
        self.show_words(&gettext("Warnings"), "", &warnings.join("\n\n"), None);
        self.set_content(Some(Content::Warnings));
    }

    fn presenter(&self) -> &PresenterObject {
        self.imp().presenter.get().expect("set by `attach`")
    }

    fn follow(&self, event: &Event) {
        let scene = self.presenter().scene();
        let content = self.imp().content.get();
        if matches!(event, Event::Replay(_) | Event::Reviewed(_))
            && let Some(figures) = self.imp().figures.get()
        {
            figures.show_pacing();
        }
        if let Some(head) = scene.state().replay {
            if matches!(event, Event::State(_) | Event::Reviewed(_) | Event::Hint(_)) {
                self.show_replay(&scene, head);
                self.set_content(Some(Content::Replay));
            }
            return;
        }
        match event {
            Event::Hint(Some(hint)) => {
                self.show_hint(hint);
                self.set_content(Some(Content::Hint));
            }
            Event::Hint(None) if content == Some(Content::Hint) && self.wants_figures() => {
                self.close();
            }
            Event::Hint(None) if content == Some(Content::Hint) => self.show_spent_hint(),
            Event::Began(_) | Event::Replay(None) => self.close(),
            _ => {}
        }
    }

    fn show_hint(&self, hint: &Hint) {
        let text = explain::stage(hint, Voice::Marks);
        self.show_words(&explain::heading(hint), &explain::progress(hint), &text, Some(hint));
        self.imp().readable.set_words(&explain::stage(hint, Voice::Places));
        self.step_bar().show(hint.has_previous_stage(), hint.has_next_stage(), false);
    }

    fn show_spent_hint(&self) {
        self.show_words(&gettext("Hint"), "", &gettext("The next hint will be here."), None);
        self.imp().text.add_css_class("dim-label");
        self.step_bar().show(false, false, false);
    }

    fn show_replay(&self, scene: &Scene, head: Playhead) {
        let mut place = vec![commentary::progress(head)];
        place.extend(scene.record().map(|record| message::value(&record.player)));
        place.retain(|part| !part.is_empty());
        if let Some((heading, text)) = commentary::of(scene, Voice::Marks) {
            self.show_words(&heading, &place.join(" · "), &text, scene.hint());
            if let Some(percent) = commentary::lowest_risk_on_show(scene) {
                legend::add_lowest_risk(self.legend(), percent);
            }
        }
        if let Some((_, text)) = commentary::of(scene, Voice::Places) {
            self.imp().readable.set_words(&text);
        }
        self.step_bar().show(head.page > 0, head.has_next_page(), true);
        self.step_bar().widget.set_visible(head.pages > 1);
        self.imp().replay_bar.get_or_init(|| {
            let bar = ReplayBar::new(self.presenter());
            self.append(&bar);
            bar
        });
    }

    fn show_words(&self, heading: &str, place: &str, text: &str, hint: Option<&Hint>) {
        let imp = self.imp();
        imp.heading.set_label(heading);
        imp.place.set_label(place);
        if imp.text.label() != text {
            imp.text.set_label(text);
            imp.readable.set_words(text);
            imp.scroller.vadjustment().set_value(0.0);
        }
        imp.text.remove_css_class("dim-label");
        legend::show(self.legend(), hint);
    }

    fn legend(&self) -> &gtk::FlowBox {
        self.imp().legend.get_or_init(|| {
            let legend = legend::new();
            self.imp().words.append(&legend);
            legend
        })
    }

    fn step_bar(&self) -> &StepBar {
        self.imp().step_bar.get_or_init(|| {
            let bar = StepBar::new(self.presenter());
            self.append(&bar.widget);
            bar
        })
    }

    fn set_content(&self, content: Option<Content>) {
        let imp = self.imp();
        if content == imp.content.get() {
            return;
        }
        imp.content.set(content);
        let is_replay = content == Some(Content::Replay);
        let is_figures = content == Some(Content::Figures);
        if let Some(bar) = imp.step_bar.get()
            && !is_replay
        {
            bar.widget.set_visible(content == Some(Content::Hint));
        }
        if is_figures {
            imp.heading.set_label(&gettext("Figures"));
            if let Some(legend) = imp.legend.get() {
                legend::show(legend, None);
            }
        }
        imp.readable.set_visible(!is_figures);
        let closer = if is_figures { Action::Figures } else { Action::Stop };
        imp.close_button.set_action_name(Some(&closer.detailed_name()));
        self.show_figures();
        if let Some(bar) = imp.replay_bar.get() {
            bar.set_visible(is_replay);
        }
        let name = if is_replay { gettext("Close the Replay") } else { gettext("Close the Panel") };
        imp.close_button.set_tooltip_text(Some(&name));
        self.set_visible(content.is_some());
        self.emit_by_name::<()>("content-changed", &[]);
    }
}
