//! The two buttons that walk through a hint, or through a review's explanation.

use gtk::prelude::*;

use crate::i18n::gettext;
use crate::presenter::BoardCommand;
use crate::presenter::Command;
use crate::ui::{Action, PresenterObject};

pub(crate) struct StepBar {
    pub(super) widget: gtk::Box,
    back: gtk::Button,
    onward: gtk::Button,
    why: gtk::Button,
}

impl StepBar {
    pub(super) fn new(presenter: &PresenterObject) -> Self {
        let widget = gtk::Box::builder().css_classes(["choices"]).build();
        let button = |label: String| {
            let button = gtk::Button::with_mnemonic(&label);
            button.set_hexpand(true);
            button.set_focus_on_click(false);
            widget.append(&button);
            button
        };
        let back = button(gettext("_Back"));
        let onward = button(gettext("_Next"));
        let why = button(gettext("_Why?"));
        onward.add_css_class("suggested-action");
        why.set_action_name(Some(&Action::Why.detailed_name()));
        why.set_tooltip_text(Some(&gettext("Explain a Cell of Your Choice")));
        for (button, steps) in [(&back, -1), (&onward, 1)] {
            let presenter = presenter.clone();
            button.connect_clicked(move |_| {
                presenter.send(Command::Board(BoardCommand::HintStep(steps)));
            });
        }
        Self { widget, back, onward, why }
    }

    /// The buttons keep their places, so that a hand can stay on one.
    pub(super) fn show(&self, can_go_back: bool, can_go_on: bool, has_why: bool) {
        self.back.set_sensitive(can_go_back);
        self.onward.set_sensitive(can_go_on);
        self.why.set_visible(has_why);
    }
}
