//! Begins the path, practice or a timed run in the window.

use gtk::prelude::*;

use super::{PresenterObject, background};
use crate::host;
use crate::host::learning::{self, Activity};
use crate::text::coaching;

/// Reads the history off the main thread, and then shows the course.
pub(super) fn begin(presenter: &PresenterObject, activity: Activity) {
    let mut history = presenter.session().history();
    let reading = background::run(move || activity.course(&mut history, host::today()));
    let presenter = presenter.clone();
    glib::spawn_future_local(async move {
        let course = reading.await;
        presenter.request(move |session| session.learn(course));
    });
}

/// After a blunder, a button that names the missed pattern and leads to its lesson or its puzzles.
pub(super) fn missed_pattern_button(presenter: &PresenterObject) -> Option<gtk::Button> {
    let missed = learning::missed_pattern(&presenter.scene())?;
    let label = gtk::Label::builder()
        .label(coaching::learn_missed(missed.pattern))
        .use_underline(true)
        .wrap(true)
        .justify(gtk::Justification::Center)
        .build();
    let button = gtk::Button::builder()
        .child(&label)
        .halign(gtk::Align::Center)
        .focus_on_click(false)
        .css_classes(["flat", "link"])
        .build();
    label.set_mnemonic_widget(Some(&button));
    let presenter = presenter.clone();
    button.connect_clicked(move |_| begin(&presenter, Activity::Missed(missed)));
    Some(button)
}
