//! The screen of a lesson, a board of the path or a puzzle.

use gtk::prelude::*;

use super::card_panel::CardPanel;
use super::shared_actions;
use crate::presenter::Screen;
use crate::ui::actions::Actions;
use crate::ui::{Action, Parts};

pub(super) fn build(parts: &Parts, actions: &Actions) -> gtk::Widget {
    actions.add_commands(&[Action::Restart]);
    shared_actions::add_hints(actions);
    shared_actions::add_lawn(
        actions,
        |session| matches!(session.scene().screen(), Screen::Exercise(screen) if screen.is_board_in_play()),
    );
    shared_actions::add_stop_and_details(actions, parts);
    let panel = CardPanel::new(parts);
    panel.show_learn_button();
    panel.upcast()
}
