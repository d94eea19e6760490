//! The line under the board: what kind of game this is, short news, and the solver's work.

use std::cell::{Cell, OnceCell, RefCell};
use std::iter;
use std::time::{Duration, Instant};

use gtk::accessible::Property;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::timer::Timer;
use super::{Action, PresenterObject, background, speech};
use crate::engine::Status;
use crate::host::{Session, Warning, WarningTopic, fair_notices};
use crate::i18n::gettext;
use crate::presenter::{Event, GameScreen, Job, Scene, Screen};
use crate::text::{endings, explain, phrases};

/// A move sends news away, but not before it could be read.
const READING_TIME: Duration = Duration::from_secs(4);
/// Work shows once it has taken this long, and its bar then moves this often.
const PULSE: Duration = Duration::from_millis(100);

#[derive(Clone, PartialEq)]
struct StatusNews {
    text: String,
    /// A label, and what the button does.
    button: Option<(String, Action)>,
}

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/io/github/sapper_game/Sapper/ui/status-line.ui")]
    pub(crate) struct StatusLine {
        #[template_child]
        pub(super) words: TemplateChild<speech::Readable>,
        #[template_child]
        pub(super) kind: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) text: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) progress: TemplateChild<gtk::ProgressBar>,
        #[template_child]
        pub(super) pace_button: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) pace: TemplateChild<gtk::Label>,
        #[template_child]
        pub(super) button: TemplateChild<gtk::Button>,
        #[template_child]
        pub(super) dismiss_button: TemplateChild<gtk::Button>,

        pub(super) presenter: OnceCell<PresenterObject>,
        /// The latest news, and when it came.
        pub(super) news: RefCell<Option<(StatusNews, Instant)>>,
        /// Each is said only once, so they stay until they have been read.
        pub(super) warnings: RefCell<Vec<Warning>>,
        /// It waits behind all else, until a game has ended.
        pub(super) offer: RefCell<Option<StatusNews>>,
        /// The next thing to do. It shows between games, until it is taken or dismissed.
        pub(super) invitation: RefCell<Option<StatusNews>>,
        pub(super) on_show: RefCell<Option<StatusNews>>,
        pub(super) is_flagging: Cell<bool>,
        /// How many tasks [`super::StatusLine::wait_for`] is waiting for, and whether that shows yet.
        pub(super) tasks: Cell<u32>,
        pub(super) shows_task: Cell<bool>,
        pub(super) pulse_timer: Timer,
        pub(super) last_message: RefCell<Option<String>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for StatusLine {
        const NAME: &str = "SapperStatusLine";
        type Type = super::StatusLine;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(line: &glib::subclass::InitializingObject<Self>) {
            line.init_template();
        }
    }

    impl ObjectImpl for StatusLine {}
    impl WidgetImpl for StatusLine {}
    impl BoxImpl for StatusLine {}
}

glib::wrapper! {
    pub(crate) struct StatusLine(ObjectSubclass<imp::StatusLine>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl StatusLine {
    pub(super) fn attach(&self, presenter: &PresenterObject) {
        self.imp().presenter.get_or_init(|| presenter.clone());
        self.name_by_message_while_focused();
        presenter.connect_event(self, Self::hear);
        presenter.connect_warning(self, Self::add_warning);
        presenter.connect_changed_or_ticked(self, Self::refresh);
    }

    /// Shows and speaks one line, in place of the last: news that waits in a queue comes too late.
    pub(super) fn tell(&self, text: String) {
        self.tell_news(StatusNews { text, button: None });
    }

    /// Runs a task on another thread, and shows that it is at work if it takes long.
    pub(super) async fn wait_for<T: Send + 'static>(
        &self,
        task: impl FnOnce() -> T + Send + 'static,
    ) -> T {
        let imp = self.imp();
        imp.tasks.set(imp.tasks.get() + 1);
        imp.pulse_timer.start(PULSE, self, Self::pulse);
        let result = background::run(task).await;
        imp.tasks.set(imp.tasks.get() - 1);
        if imp.tasks.get() == 0 {
            imp.pulse_timer.stop();
            imp.shows_task.set(false);
            self.refresh();
        }
        result
    }

    fn pulse(&self) {
        self.imp().shows_task.set(true);
        self.refresh();
        self.imp().pulse_timer.start(PULSE, self, Self::pulse);
    }

    /// A screen reader reads it when the line gets the focus.
    pub(super) fn set_last_message(&self, message: &str) {
        self.imp().last_message.replace(Some(message.to_owned()));
    }

    pub(super) fn focus_words(&self) {
        self.imp().words.grab_focus();
    }

    /// The message is the line's name, since Orca 43 reads no description of a label. It is so
    /// only while the line has the focus, or the line could be taken for the cell that it speaks of.
    fn name_by_message_while_focused(&self) {
        let focus = gtk::EventControllerFocus::new();
        focus.connect_contains_focus_notify(glib::clone!(
            #[weak(rename_to = line)]
            self,
            move |focus| match &*line.imp().last_message.borrow() {
                Some(message) if focus.contains_focus() => line.imp().words.set_words(message),
                _ => line.imp().words.set_words(&gettext("Status")),
            }
        ));
        self.imp().words.add_controller(focus);
    }

    pub(super) fn forget_news(&self) {
        self.imp().news.take();
        self.refresh();
    }

    /// Shows a line with a button, quietly.
    pub(super) fn offer(&self, text: String, label: String, action: Action) {
        speech::say(self, &format!("{text} {label}"));
        self.imp().offer.replace(Some(StatusNews { text, button: Some((label, action)) }));
        self.refresh();
    }

    pub(super) fn withdraw_offer(&self) {
        self.imp().offer.take();
        self.refresh();
    }

    pub(super) fn invite(&self, text: String, label: String, action: Action) {
        let words = format!("{text} {label}");
        let invitation = Some(StatusNews { text, button: Some((label, action)) });
        let is_new = self.imp().invitation.replace(invitation.clone()) != invitation;
        self.refresh();
        if is_new && *self.imp().on_show.borrow() == invitation {
            speech::say(self, &words);
        }
    }

    pub(super) fn withdraw_invitation(&self) {
        self.imp().invitation.take();
        self.refresh();
    }

    /// News stands on a second line in a narrow window, and wherever one line would cut it off.
    pub(super) fn fit_lines(&self) {
        let imp = self.imp();
        let both = format!("{}   {}", imp.kind.label(), imp.text.label());
        let mut wanted = self.create_pango_layout(Some(&both)).pixel_size().0;
        for other in iter::successors(imp.words.next_sibling(), WidgetExt::next_sibling) {
            wanted += other.measure(gtk::Orientation::Horizontal, -1).1 + self.spacing();
        }
        let is_narrow = self.root().is_some_and(|window| window.has_css_class("narrow"));
        if is_narrow || (wanted > self.width() && self.width() > 0) {
            imp.words.set_orientation(gtk::Orientation::Vertical);
            imp.words.set_spacing(0);
            imp.text.set_xalign(0.0);
        } else {
            imp.words.set_orientation(gtk::Orientation::Horizontal);
            imp.words.set_spacing(self.spacing());
            imp.text.set_xalign(1.0);
        }
    }

    /// Whether to say that a plain click flags.
    pub(super) fn set_flagging(&self, is_flagging: bool) {
        if is_flagging != self.imp().is_flagging.get() {
            self.imp().is_flagging.set(is_flagging);
            self.refresh();
        }
    }

    pub(super) fn has_warnings(&self) -> bool {
        !self.imp().warnings.borrow().is_empty()
    }

    /// Hands over the warnings, to be shown in full.
    pub(super) fn take_warnings(&self) -> Vec<String> {
        let warnings = self.imp().warnings.take();
        self.presenter().redraw();
        warnings.into_iter().map(|warning| warning.text).collect()
    }

    fn presenter(&self) -> &PresenterObject {
        self.imp().presenter.get().expect("set by `attach`")
    }

    fn tell_news(&self, news: StatusNews) {
        speech::say(self, &news.text);
        self.imp().news.replace(Some((news, Instant::now())));
        self.refresh();
    }

    fn hear(&self, event: &Event) {
        let imp = self.imp();
        match event {
            Event::NewBoard => *imp.news.borrow_mut() = None,
            Event::Ended => {
                imp.news.take();
                imp.offer.take();
                self.explain_first_rescue(Some((gettext("Review"), Action::Review)));
            }
            Event::Moved { .. } => {
                imp.news.borrow_mut().take_if(|(_, since)| since.elapsed() > READING_TIME);
                if !self.presenter().scene().status().is_over() {
                    self.explain_first_rescue(None);
                }
            }
            Event::OnlyFlagsMissing => self.tell(phrases::only_flags_missing()),
            Event::Began { has_set_aside, .. } => {
                imp.warnings.borrow_mut().retain(|warning| warning.topic != WarningTopic::Board);
                if *has_set_aside {
                    let button = Some((gettext("Go Back"), Action::GoBack));
                    self.tell_news(StatusNews { text: gettext("Game set aside"), button });
                }
            }
            _ => {}
        }
    }

    /// With a button, it takes the place of the result, beside which it would be cut off.
    fn explain_first_rescue(&self, button: Option<(String, Action)>) {
        if fair_notices::take_first_rescue(&self.presenter().session()) {
            self.tell_news(StatusNews { text: phrases::first_rescue(), button });
        }
    }

    /// The faults in the settings have a bar of their own.
    fn add_warning(&self, warning: &Warning) {
        if warning.topic != WarningTopic::Settings {
            let text = phrases::as_sentence(&warning.text);
            speech::say(self, &text);
            self.imp().warnings.borrow_mut().push(Warning { text, topic: warning.topic });
            self.presenter().redraw();
        }
    }

    fn refresh(&self) {
        let imp = self.imp();
        let session = self.presenter().session();
        if !session.has_unsaved_games() {
            imp.warnings.borrow_mut().retain(|warning| warning.topic != WarningTopic::Saving);
        }
        let news = self.most_pressing(&session);
        let old_kind = imp.kind.label();
        self.show_kind(&session);
        self.show_work(&session);
        let is_other_news = imp.on_show.replace(news.clone()) != news;
        if is_other_news {
            self.show_news(news.as_ref());
        }
        if is_other_news || imp.kind.label() != old_kind {
            self.fit_lines();
        }
    }

    fn show_news(&self, news: Option<&StatusNews>) {
        let imp = self.imp();
        let text = news.map(|news| news.text.as_str());
        imp.text.set_label(text.unwrap_or_default());
        imp.text.set_visible(text.is_some());
        imp.text.set_tooltip_text(text);
        let button = news.and_then(|news| news.button.as_ref());
        imp.button.set_visible(button.is_some());
        imp.dismiss_button.set_visible(news.is_some() && news == imp.invitation.borrow().as_ref());
        if let Some((label, action)) = button {
            imp.button.set_label(label);
            imp.button.set_action_name(Some(&action.detailed_name()));
        }
    }

    /// The line has room for one thing at a time.
    fn most_pressing(&self, session: &Session) -> Option<StatusNews> {
        let imp = self.imp();
        let scene = session.scene();
        if let Some(text) = work(session) {
            return Some(StatusNews { text, button: Some((gettext("Stop"), Action::Stop)) });
        }
        if imp.shows_task.get() {
            return Some(StatusNews { text: gettext("Working…"), button: None });
        }
        if let Some((news, _)) = &*imp.news.borrow() {
            return Some(with_result(news.clone(), session));
        }
        // Without the dialog, this is the only place that has the result.
        if let Some(result) = result(session) {
            return Some(result);
        }
        if let Some(warning) = imp.warnings.borrow().first() {
            let button = Some((gettext("Details"), Action::Details));
            return Some(StatusNews { text: warning.text.clone(), button });
        }
        if has_estimates(scene) {
            return Some(StatusNews { text: explain::odds_are_estimates(), button: None });
        }
        if scene.start().is_some() {
            return Some(StatusNews {
                text: gettext("The marked cell is a safe start"),
                button: None,
            });
        }
        let is_between_games = scene.game().is_some() && scene.status() == Status::Ready;
        if is_between_games && scene.game().is_some_and(GameScreen::is_kept_off_lawn) {
            return Some(StatusNews { text: phrases::no_lawn_for_shape(), button: None });
        }
        let invitation = imp.invitation.borrow().clone().filter(|_| is_between_games);
        imp.offer.borrow().clone().filter(|_| scene.card().is_none()).or(invitation)
    }

    fn show_kind(&self, session: &Session) {
        let label = &self.imp().kind;
        let scene = session.scene();
        let mut words = Vec::new();
        if !matches!(scene.screen(), Screen::Exercise(_)) {
            words.push(phrases::board_on_show(scene));
        }
        words.extend(phrases::screen_kind(scene));
        if session.has_unsaved_games() {
            words.push(phrases::not_saved());
        }
        if self.imp().is_flagging.get() {
            // Translators: a plain click now places a flag. Keep it short.
            words.push(gettext("Click flags"));
        }
        let kind = words.join(" · ");
        if label.label() != kind {
            label.set_label(&kind);
        }
        let mut reasons = Vec::new();
        reasons.extend(scene.game().and_then(GameScreen::assist).map(phrases::assist));
        reasons.extend(session.save_warning().as_deref().map(phrases::as_sentence));
        let reasons = reasons.join("\n");
        if label.tooltip_text().unwrap_or_default() != reasons {
            label.set_tooltip_text(Some(&reasons));
            label.update_property(&[Property::Description(&reasons)]);
        }
    }

    fn show_work(&self, session: &Session) {
        let imp = self.imp();
        let is_auto_play = session.scene().game().and_then(GameScreen::auto_play).is_some();
        imp.pace_button.set_visible(is_auto_play);
        if is_auto_play {
            imp.pace.set_label(&session.pace().name());
        }
        let job = slow_job(session);
        let is_at_work = job.is_some() || imp.shows_task.get();
        let was_at_work = imp.progress.get_visible();
        imp.progress.set_visible(is_at_work);
        match job.and_then(Job::progress) {
            Some(share) if share > 0.0 => imp.progress.set_fraction(share),
            _ if is_at_work => imp.progress.pulse(),
            // A bar that has pulsed asks for every frame, even hidden, until it is given a fraction.
            _ if was_at_work => imp.progress.set_fraction(0.0),
            _ => {}
        }
    }
}

/// In a replay, the panel says that the review is on its way.
fn slow_job(session: &Session) -> Option<&Job> {
    if session.scene().replay().is_some() { None } else { session.slow_job() }
}

/// What the solver is doing, if that takes long enough to be stopped.
fn work(session: &Session) -> Option<String> {
    let job = slow_job(session);
    let is_making_board = job.is_some_and(|job| job.progress().is_some());
    match session.scene().game().and_then(GameScreen::auto_play) {
        Some(reach) if !is_making_board => Some(phrases::auto_play(reach)),
        _ => job.map(phrases::work),
    }
}

/// News must not hide the result, since no move will send it away then.
fn with_result(news: StatusNews, session: &Session) -> StatusNews {
    match result(session) {
        Some(result) if news.button.is_none() => {
            StatusNews { text: format!("{} · {}", news.text, result.text), ..result }
        }
        _ => news,
    }
}

fn has_estimates(scene: &Scene) -> bool {
    // A position's panel says so itself.
    scene.replay().is_none()
        && scene.position().is_none()
        && scene.odds().is_some_and(|odds| !odds.is_exact())
}

fn result(session: &Session) -> Option<StatusNews> {
    let ending = session.scene().ending()?;
    let mut parts = vec![endings::result(ending, session.settings().settings().figures)];
    parts.extend(ending.rank().map(endings::rank));
    parts.extend(ending.verdict().map(endings::short_verdict));
    parts.extend(
        ending.fair_guesses.filter(|guesses| guesses.forced > 0).map(endings::fair_guesses),
    );
    let button = if ending.is_win() {
        (gettext("Review"), Action::Review)
    } else if session.scene().game()?.hides_lost_mines() {
        (gettext("Try Again"), Action::Restart)
    } else if ending.offers_fair_play() {
        (gettext("Try a Fair Game"), Action::PlayFair)
    } else {
        (gettext("Undo"), Action::Undo)
    };
    Some(StatusNews { text: parts.join(" · "), button: Some(button) })
}
