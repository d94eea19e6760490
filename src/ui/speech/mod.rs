//! What the window says to a screen reader, beyond the names of its buttons.

mod narrator;
mod readable;
mod readouts;

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use gtk::prelude::*;

use super::PresenterObject;
use super::timer::Timer;
use crate::engine::Cell;
use narrator::Narrator;

pub(super) use readable::Readable;
pub(super) use readouts::{neighbours, status};

/// A screen reader breaks off to name a new focus, so the words wait until the focus has moved.
const DELAY: Duration = Duration::from_millis(50);

/// Gathers all that one command brings, and announces it as one message.
pub(super) struct Speech {
    presenter: PresenterObject,
    narrator: RefCell<Narrator>,
    /// The words of other widgets, which follow the narrator's.
    asides: RefCell<Vec<String>>,
    timer: Timer,
    on_message: Box<dyn Fn(&str)>,
}

impl Speech {
    /// A screen reader speaks the `focused_cell` by itself. `on_message` gets all that is announced.
    pub(super) fn attach(
        window: &gtk::ApplicationWindow,
        presenter: &PresenterObject,
        focused_cell: impl Fn() -> Option<Cell> + 'static,
        on_message: impl Fn(&str) + 'static,
    ) {
        let speech = Rc::new(Self {
            presenter: presenter.clone(),
            narrator: RefCell::new(Narrator::new(&presenter.scene())),
            asides: RefCell::default(),
            timer: Timer::default(),
            on_message: Box::new(on_message),
        });
        let listener = Rc::clone(&speech);
        presenter.connect_event(window, move |_, event| {
            let session = listener.presenter.session();
            listener.narrator.borrow_mut().hear(event, &session, focused_cell());
        });
        let listener = Rc::clone(&speech);
        presenter.connect_changed(window, move |window| {
            let has_dialog = listener.presenter.open_dialog().is_some();
            listener.narrator.borrow_mut().follow(&listener.presenter.scene(), has_dialog);
            listener.announce_soon(window);
        });
        let action = gio::SimpleAction::new("say", Some(glib::VariantTy::STRING));
        action.connect_activate(glib::clone!(
            #[weak]
            window,
            move |_, words| {
                speech.asides.borrow_mut().extend(words.and_then(glib::Variant::get));
                speech.announce_soon(&window);
            }
        ));
        window.add_action(&action);
    }

    /// What cannot be spoken now is dropped, and not saved up.
    fn announce_soon(self: &Rc<Self>, window: &gtk::ApplicationWindow) {
        let has_news = self.narrator.borrow().has_news() || !self.asides.borrow().is_empty();
        if has_news && !can_speak(window) {
            self.take_sentences();
        } else if has_news && !self.timer.is_running() {
            let speech = Rc::clone(self);
            self.timer.start(DELAY, window, move |window| speech.announce(window));
        }
    }

    fn announce(&self, window: &gtk::ApplicationWindow) {
        let sentences = self.take_sentences();
        if !sentences.is_empty() && can_speak(window) {
            let message = as_message(&sentences);
            window.announce(&message, gtk::AccessibleAnnouncementPriority::Medium);
            (self.on_message)(&message);
        }
    }

    fn take_sentences(&self) -> Vec<String> {
        let mut sentences = self.narrator.borrow_mut().take_sentences(&self.presenter.scene());
        sentences.append(&mut self.asides.borrow_mut());
        sentences.retain(|sentence| !sentence.is_empty());
        sentences
    }
}

/// Has the window of this widget announce the words. A widget outside any window says nothing.
pub(super) fn say(widget: &impl IsA<gtk::Widget>, words: &str) {
    let _ = widget.activate_action("win.say", Some(&words.to_variant()));
}

/// A full stop makes a screen reader pause between two phrases.
fn as_message(phrases: &[String]) -> String {
    let mut message = String::new();
    for phrase in phrases {
        if !message.is_empty() {
            let has_stop = message.ends_with(['.', '?', '!', '…', '。', '？', '！']);
            message.push_str(if has_stop { " " } else { ". " });
        }
        message.push_str(phrase);
    }
    message
}

/// With no accessibility bus GTK falls back on a stand-in, and crashes if that is told to speak.
fn can_speak(window: &gtk::ApplicationWindow) -> bool {
    let is_off =
        std::env::var_os("GTK_A11Y").is_some_and(|backend| backend.eq_ignore_ascii_case("none"));
    window.is_mapped() && !is_off && window.at_context().type_().name() != "GtkTestATContext"
}
