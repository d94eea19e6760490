//! What the window says to a screen reader, beyond the names of its buttons.

mod narrator;
mod readable;
mod readouts;

use std::cell::RefCell;
use std::time::Duration;

use gtk::prelude::*;

use super::timer::Timer;
use super::window::Window;
use crate::presenter::{Event, Scene};
use narrator::Narrator;
pub(super) use narrator::Surroundings;
pub(super) use readable::Readable;
pub(super) use readouts::{neighbours, status};

/// A screen reader breaks off to name a new focus, so the words wait until the focus has moved.
const DELAY: Duration = Duration::from_millis(50);

/// Gathers all that one command brings, and announces it as one message.
#[derive(Default)]
pub(super) struct Speech {
    narrator: RefCell<Narrator>,
    /// The words of other widgets, which follow the narrator's.
    asides: RefCell<Vec<String>>,
    timer: Timer,
}

impl Speech {
    pub(super) fn hear(&self, window: &Window, event: &Event, scene: &Scene, at: Surroundings) {
        let mut narrator = self.narrator.borrow_mut();
        narrator.hear(event, scene, at);
        if !can_speak(window) {
            narrator.take_sentences(scene);
        } else if narrator.has_news() {
            self.announce_soon(window);
        }
    }

    fn announce_soon(&self, window: &Window) {
        if !self.timer.is_running() {
            self.timer.start(DELAY, window, Window::announce_news);
        }
    }

    /// Returns what it announced, if anything.
    pub(super) fn announce(&self, window: &Window, scene: &Scene) -> Option<String> {
        let mut sentences = self.narrator.borrow_mut().take_sentences(scene);
        sentences.append(&mut self.asides.borrow_mut());
        sentences.retain(|sentence| !sentence.is_empty());
        if sentences.is_empty() || !can_speak(window) {
            return None;
        }
        let message = as_message(&sentences);
        window.announce(&message, gtk::AccessibleAnnouncementPriority::Medium);
        Some(message)
    }
}

/// Has the window of this widget announce the words.
pub(super) fn say(widget: &impl IsA<gtk::Widget>, words: &str) {
    if let Some(window) = widget.root().and_downcast::<Window>()
        && can_speak(&window)
    {
        window.speech().asides.borrow_mut().push(words.into());
        window.speech().announce_soon(&window);
    }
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
fn can_speak(window: &Window) -> bool {
    let is_off =
        std::env::var_os("GTK_A11Y").is_some_and(|backend| backend.eq_ignore_ascii_case("none"));
    window.is_mapped() && !is_off && window.at_context().type_().name() != "GtkTestATContext"
}
