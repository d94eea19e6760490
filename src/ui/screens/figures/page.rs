//! The parts of the pages that a review adds to the figures.

use gtk::prelude::*;

use crate::presenter::{Command, ReplayCommand};
use crate::ui::PresenterObject;

pub(super) fn column() -> gtk::Box {
    gtk::Box::builder().orientation(gtk::Orientation::Vertical).css_classes(["pacing"]).build()
}

pub(super) fn label(text: &str, class: &str) -> gtk::Label {
    gtk::Label::builder().label(text).xalign(0.0).wrap(true).css_classes([class]).build()
}

/// A line that leads to a place in the replay.
pub(super) fn link(presenter: &PresenterObject, text: &str, command: ReplayCommand) -> gtk::Button {
    let button = gtk::Button::builder()
        .child(&label(text, "caption"))
        .focus_on_click(false)
        .css_classes(["flat"])
        .build();
    let presenter = presenter.clone();
    button.connect_clicked(move |_| presenter.send(Command::Replay(command)));
    button
}
